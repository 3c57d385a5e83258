import { all, first, onHtmx } from '../../../../browser/dom.ts';
import { middleOf } from '../../../../browser/table/flight.ts';

const HEAD_PX = 9;
/** How far a line bows, as a share of its length. */
const BOW = 0.12;

type Point = readonly [x: number, y: number];

/** Joins each blocker to its attacker, and each card that is being cast to its targets. */
export function drawArrows(): void {
  const resizing = new ResizeObserver(draw);
  for (const field of all('#far-field, #near-field')) resizing.observe(field);
  onHtmx('after:swap', draw);
  document.addEventListener('scroll', draw, { capture: true });
}

function draw(): void {
  const sheet = first<SVGElement>('#arrows');
  const arrows = all('.thing[data-aims]').flatMap((source) =>
    (source.dataset.aims as string).split(',').flatMap((id) => {
      const target = first(`#thing-${id}`);
      return sheet && target ? arrow(source, target, sheet.getBoundingClientRect()) : [];
    }),
  );
  sheet?.replaceChildren(...arrows);
}

function arrow(source: Element, target: Element, sheet: DOMRect): SVGElement {
  const [from, to] = [source.getBoundingClientRect(), target.getBoundingClientRect()];
  const [x1, y1] = edgeOf(from, middleOf(to));
  const [x2, y2] = edgeOf(to, middleOf(from));
  const [bendX, bendY] = [(x1 + x2) / 2 + (y2 - y1) * BOW, (y1 + y2) / 2 - (x2 - x1) * BOW];
  const heading = Math.atan2(y2 - bendY, x2 - bendX);
  const barb = (turn: number): string =>
    `${x2 - HEAD_PX * Math.cos(heading + turn)} ${y2 - HEAD_PX * Math.sin(heading + turn)}`;
  const path = document.createElementNS('http://www.w3.org/2000/svg', 'path');
  path.setAttribute('d', `M${x1} ${y1}Q${bendX} ${bendY} ${x2} ${y2}M${barb(0.5)}L${x2} ${y2}L${barb(-0.5)}`);
  path.setAttribute('transform', `translate(${-sheet.x} ${-sheet.y})`);
  path.classList.toggle('block', source.matches('.blocks'));
  return path;
}

/** The point at a box's edge, on the way from its middle to somewhere else. */
function edgeOf(box: DOMRect, [towardsX, towardsY]: Point): Point {
  const [x, y] = middleOf(box);
  const reach = Math.min(box.width / Math.abs(towardsX - x), box.height / Math.abs(towardsY - y), 1) / 2;
  return [x + (towardsX - x) * (reach || 0), y + (towardsY - y) * (reach || 0)];
}
