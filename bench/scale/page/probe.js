// Runs in each page as it is written, so it is plain JavaScript. It keeps no element, which would count as a leak.
// Times are by the wall clock, the only one that the pages share.
{
  const OFFERED = 'button[name=card]:not([aria-disabled=true]), button[value=pass]';
  /** The page takes a second press this near the first for half of a double click. */
  const APART_PX = 8;

  /** @type {{ value: string, at: number } | undefined} */
  let press;
  let pressedAt = { x: 0, y: 0 };
  /** When each card last came into the middle. @type {Map<string, number>} */
  const arrivals = new Map();
  /** @type {string[]} */
  let inCentre = [];
  let deal = { name: '', since: 0 };
  /** @type {(() => void) | undefined} */
  let onChange;

  /** @param {string} name */
  const hook = (name) => document.querySelector(`[data-${name}]`)?.getAttribute(`data-${name}`) ?? '';
  const prompt = () => document.querySelector('input[name=prompt]')?.getAttribute('value');

  /** @param {() => unknown} holds @returns {Promise<void>} */
  const until = (holds) =>
    new Promise((resolve) => {
      onChange = () => holds() && resolve();
      onChange();
    });

  new MutationObserver(() => {
    const before = inCentre;
    inCentre = [];
    for (const element of document.querySelectorAll('[data-centre] [data-card]')) {
      const card = element.getAttribute('data-card') ?? '';
      // A deal's first card may also be in the last deal's trick, which it replaces.
      const key = `${element.parentElement?.id} ${card}`;
      if (!before.includes(key)) arrivals.set(card, Date.now());
      inCentre.push(key);
    }
    const name = `${hook('phase')} ${hook('deal')}`;
    if (name !== deal.name) deal = { name, since: Date.now() };
    onChange?.();
  }).observe(document, { subtree: true, childList: true, attributes: true });

  window.addEventListener(
    'click',
    ({ target, timeStamp, clientX, clientY }) => {
      const value = target instanceof Element && target.closest(OFFERED)?.getAttribute('value');
      if (!value) return;
      press = { value, at: Date.now() - (performance.now() - timeStamp) };
      pressedAt = { x: clientX, y: clientY };
    },
    { capture: true },
  );

  /** @param {Node} node @returns {number} */
  const sizeOf = (node) => {
    let size = 1;
    for (let child = node.firstChild; child; child = child.nextSibling) size += sizeOf(child);
    return size;
  };

  /** A point at which a legal card or Pass is uppermost. */
  const target = () => {
    for (const button of document.querySelectorAll(OFFERED)) {
      const { left, top, width, height } = button.getBoundingClientRect();
      for (const across of [0.25, 0.5, 0.75]) {
        for (const down of [0.5, 0.3]) {
          const point = { x: left + width * across, y: top + height * down };
          const isApart = Math.hypot(point.x - pressedAt.x, point.y - pressedAt.y) > APART_PX;
          if (isApart && button.contains(document.elementFromPoint(point.x, point.y))) return point;
        }
      }
    }
    return undefined;
  };

  /** @type {string | null | undefined} */
  let decision;

  const probe = {
    async aim() {
      press = undefined;
      await until(() => document.querySelector(OFFERED));
      decision = prompt();
      while (!target()) await new Promise(requestAnimationFrame);
      return target();
    },
    /** Undefined if the click missed. Otherwise it waits for the server to take the move. */
    async outcome() {
      if (press) await until(() => prompt() !== decision);
      return press;
    },
    /**
     * At pace 0 the card that ends a layout is never drawn: what arrives is the next deal, or the results.
     * @param {string} card
     * @param {number} clickedAt
     */
    async arrival(card, clickedAt) {
      const shownAt = () => [arrivals.get(card) ?? 0, deal.since].find((at) => at >= Math.floor(clickedAt));
      await until(shownAt);
      return shownAt();
    },
    async position() {
      await until(() => hook('turn') || hook('phase') === 'finished');
      return { deal: Number(hook('deal')), turn: Number(hook('turn')) };
    },
    /** @param {Node[]} alive Every object on the heap that inherits from `Node`, prototypes too. */
    count(alive) {
      const sheet = document.querySelector('.sheet');
      if (!sheet) throw new Error('The page has no score sheet');
      // An attribute is its own root even while its element is in the page.
      const nodes = alive.filter((node) => !Object.hasOwn(node, 'constructor') && !(node instanceof Attr));
      const roots = new Set(nodes.map((node) => node.getRootNode()));
      roots.delete(document);
      return {
        sheet: sizeOf(sheet),
        attached: sizeOf(document) - sizeOf(sheet),
        detached: [...roots].reduce((total, root) => total + sizeOf(root), 0),
      };
    },
  };
  Object.assign(window, { probe });
}
