// These run in a page of the game, in any browser, so they see nothing but their arguments.

/** Replaces the page's content with these faces, each in a button, and loads the sprite as a page would. */
export async function showFaces(faces: string[], more = ''): Promise<void> {
  const buttons = faces.map((face) => `<button type="button">${face}</button>`);
  document.body.innerHTML = `<main>${buttons.join('')}</main>${more}`;
  Object.assign(document.querySelector('main').style, {
    display: 'flex',
    flexWrap: 'wrap',
    alignItems: 'start',
    gap: '8px',
  });
  const sheet = document.querySelector('link[href$="/crystecks.css"]');
  const script = Object.assign(document.createElement('script'), { type: 'module' });
  script.src = sheet.href.replace('.css', '/sprite.js');
  document.head.append(script);
  await new Promise((loaded) => new MutationObserver(loaded).observe(document.body, { childList: true }));
}

/** Gives the faces this width, and says which parts they show and what is wrong with them. */
export async function inspectFaces(width: number) {
  for (const button of document.querySelectorAll('main > button')) button.style.width = `${width}px`;
  document.body.getBoundingClientRect();
  await document.fonts.ready;
  const faults = [];
  const parts = new Set();
  const taller = [];
  for (const face of document.querySelectorAll('main .face')) {
    const name = face.querySelector('.face-name').textContent;
    const frame = face.getBoundingClientRect();
    const shown = [...face.querySelectorAll('[class^=face-]')].filter(
      (part) => getComputedStyle(part).clipPath === 'none',
    );
    if (frame.height > width * 1.4 + 1) taller.push(name);
    if ([...face.querySelectorAll('use')].some((use) => use.getBBox().width === 0))
      faults.push(`${name}: a blank sticker`);
    const earlier = [];
    for (const part of shown) {
      const report = (fault) => faults.push(`${name}: ${part.className} ${fault}`);
      const texts = [part, ...part.querySelectorAll('*')]
        .flatMap((each) => [...each.childNodes])
        .filter((node) => node.data?.trim());
      const lines = texts.flatMap((text) => {
        if (Number.parseFloat(getComputedStyle(text.parentElement).fontSize) < 11) report('is under 11 px');
        const range = new Range();
        range.selectNode(text);
        // A line's box is taller than its letters.
        return [...range.getClientRects()].map(({ left, right, top, bottom }) => ({
          left,
          right,
          top: top + 3,
          bottom: bottom - 3,
        }));
      });
      const overlaps = (a, b) => a.left < b.right && b.left < a.right && a.top < b.bottom && b.top < a.bottom;
      for (const line of lines) {
        const overhang = Math.max(
          frame.left - line.left,
          line.right - frame.right,
          frame.top - line.top,
          line.bottom - frame.bottom,
        );
        if (overhang > 0.5) report('leaves the card');
        if (earlier.some((other) => overlaps(line, other))) report('lies on other text');
      }
      earlier.push(...lines);
      parts.add(part.className.replace('face-', ''));
    }
  }
  return { faults, taller, parts: [...parts].sort() };
}
