import type { Page } from 'playwright-core';

const RULES = {
  controls: 'a[href], button:enabled, summary, select, textarea, input:not([type=hidden])',
  /** Cards and dice, which are read by their pictures. A card is read by its corner. */
  pieces: '.felt :is([data-card], [name=card], .die)',
  controlPx: 24,
  textPx: 11,
  /** iOS zooms the page in on a smaller field. */
  fieldPx: 16,
  centreCardPx: 28,
};

/**
 * Whatever is covered, clipped or too small. `over` names what the state lays over the table on purpose: that may
 * cover text and cards, though never a control. While a panel is open, only the panel is looked at.
 */
export function misfits(page: Page, over = ':not(*)'): Promise<string[]> {
  return page.evaluate(inspect, { ...RULES, over });
}

async function inspect(rules: typeof RULES & { over: string }): Promise<string[]> {
  await document.fonts.ready;
  for (const animation of document.getAnimations()) animation.finish();
  const found = new Set<string>();
  const nameOf = (element: Element) => `${element.outerHTML.match(/^<[^>]{0,60}/)}>${element.textContent.slice(0, 24)}`;
  const report = (element: Element, fault: string) => found.add(`${nameOf(element)} ${fault}`);
  const ancestry = (element: Element | null): Element[] =>
    element ? [element, ...ancestry(element.parentElement)] : [];

  const isShown = (element: Element): boolean =>
    element.checkVisibility({ opacityProperty: true, visibilityProperty: true }) &&
    ancestry(element).every((each) => getComputedStyle(each).clipPath === 'none');

  const ownTexts = (element: Element): Node[] => {
    const { color, fontSize } = getComputedStyle(element);
    if (color === 'rgba(0, 0, 0, 0)' || fontSize === '0px') return [];
    return [...element.childNodes].filter((node) => node instanceof Text && node.data.trim());
  };

  const lineBoxes = (text: Node): DOMRect[] => {
    const range = new Range();
    range.selectNode(text);
    return [...range.getClientRects()];
  };

  const paintsAt = (element: Element, x: number, y: number): boolean => {
    const { backgroundColor, backgroundImage } = getComputedStyle(element);
    const inText = ownTexts(element)
      .flatMap(lineBoxes)
      .some(({ left, right, top, bottom }) => left < x && x < right && top + 2 < y && y < bottom - 2);
    return isShown(element) && (backgroundColor !== 'rgba(0, 0, 0, 0)' || backgroundImage !== 'none' || inText);
  };

  const scrollTo = (element: Element): void => {
    const scrolls = (each: Element) =>
      each.scrollHeight > each.clientHeight + 1 || each.scrollWidth > each.clientWidth + 1
        ? each === document.documentElement || getComputedStyle(each).overflow.includes('auto')
        : false;
    if (ancestry(element).some(scrolls)) element.scrollIntoView({ block: 'center', inline: 'nearest' });
  };

  const expectClear = (element: Element, points: number[][], excused: string): void => {
    for (const [x = 0, y = 0] of points) {
      const stack = document.elementsFromPoint(x, y);
      const depth = stack.findIndex((each) => element.contains(each));
      const cover = stack.slice(0, depth).find((each) => !each.contains(element) && paintsAt(each, x, y));
      if (depth < 0) report(element, 'is clipped');
      else if (cover && !cover.closest(excused)) report(element, `is under ${nameOf(cover)}`);
    }
  };

  const pointsIn = (box: DOMRect, shares: number[][]): number[][] =>
    shares.map(([across = 0, down = 0]) => [box.x + box.width * across, box.y + box.height * down]);

  const checkControl = (control: HTMLElement): void => {
    const target = control.closest('label') ?? control;
    const isCard = control.matches(rules.pieces);
    const isInText = getComputedStyle(target).display === 'inline';
    const box = target.getClientRects()[0] as DOMRect;
    if (!isInText && Math.min(box.width, box.height) < rules.controlPx - 0.5) report(control, 'is too small to press');
    const edges =
      isCard || isInText
        ? []
        : [
            [0.5, 0.1],
            [0.5, 0.9],
            [0.1, 0.5],
            [0.9, 0.5],
          ];
    expectClear(target, pointsIn(box, [isInText ? [0.1, 0.5] : [isCard ? 0.4 : 0.5, 0.5], ...edges]), ':not(*)');
    const isField = control.matches('select, textarea, input:not([type=checkbox], [type=radio])');
    if (isField && Number.parseFloat(getComputedStyle(control).fontSize) < rules.fieldPx) report(control, 'would zoom');
    if (control.matches('.button') && control.scrollWidth > control.clientWidth + 1) report(control, 'overflows');
  };

  const checkPiece = (piece: HTMLElement): void => {
    const shares = piece.matches('.die')
      ? [
          [0.5, 0.2],
          [0.5, 0.8],
        ]
      : [
          [0.17, 0.08],
          [0.17, 0.25],
        ];
    expectClear(piece, pointsIn(piece.getBoundingClientRect(), shares), rules.over);
    if (piece.closest('[data-centre]') && piece.offsetWidth < rules.centreCardPx) report(piece, 'is too small a card');
  };

  const checkText = (element: Element): void => {
    const { fontSize } = getComputedStyle(element);
    if (Number.parseFloat(fontSize) < rules.textPx - 0.05) report(element, `has text of ${fontSize}`);
    // Text that is cut short with an ellipsis only has to begin in view.
    const isCut = ancestry(element)
      .slice(0, 3)
      .some((each) => getComputedStyle(each).overflowX === 'hidden');
    const lines = ownTexts(element).flatMap(lineBoxes);
    const line = lines[isCut ? 0 : Math.floor(lines.length / 2)];
    const points =
      line &&
      (isCut
        ? [[line.x + 3, line.y + line.height / 2]]
        : pointsIn(line, [
            [0.1, 0.5],
            [0.9, 0.5],
          ]));
    const isCutOff = isCut && Number(line?.x) + 3 > element.getBoundingClientRect().right;
    if (points && !isCutOff && element.clientHeight < innerHeight / 2) expectClear(element, points, rules.over);
  };

  // Much of the table lets presses through, and would be missed by looking for what lies at a point.
  const solid = new CSSStyleSheet();
  solid.replaceSync('* { pointer-events: auto !important }');
  document.adoptedStyleSheets = [solid];
  const scope = document.querySelector('dialog:modal, :popover-open:not(#chat)') ?? document.body;
  for (const element of [...scope.querySelectorAll<HTMLElement>(':not(option)')].filter(isShown)) {
    const checks = [
      element.matches(rules.controls) && checkControl,
      element.matches(rules.pieces) && checkPiece,
      ownTexts(element).length > 0 && checkText,
    ].filter((check) => check !== false);
    if (checks.length > 0) scrollTo(element);
    for (const check of checks) check(element);
  }
  document.adoptedStyleSheets = [];
  for (const element of document.querySelectorAll('*')) element.scrollTo(0, 0);

  const { scrollWidth, scrollHeight, clientWidth, clientHeight } = document.documentElement;
  const mayScroll = !document.querySelector('.room:not(.replay)');
  if (scrollWidth > clientWidth || (!mayScroll && scrollHeight > clientHeight)) found.add('the page scrolls');
  return [...found];
}
