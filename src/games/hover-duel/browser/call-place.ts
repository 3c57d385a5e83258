import { first } from '../../../browser/dom.ts';
import { CRAFT_RADIUS } from '../sim/craft.ts';
import { HEIGHT, type Point, WIDTH } from '../sim/tiles.ts';
import type { World } from '../sim/world.ts';
import { fitted } from './screen/view.ts';

/** How far a craft's marker reaches across, and how far the card keeps from the outer wall, in the arena's units. */
const MARKER = 2.6 * CRAFT_RADIUS;
const INSET = 8;
/** Where the card may lie, as shares of the way to a side and to the top or the foot. The first is the best. */
const PLACES = [0, 1, -1].flatMap((x) => [0, 1, -1].map((y) => ({ x, y })));

/**
 * Moves the call's card off the page's own craft, and off the other if it can. The card is under half as wide as the
 * arena, so one of the sides is always clear of one craft.
 */
export function placeCall(canvas: HTMLElement, { crafts }: World, seats: readonly number[]): void {
  const card = first('.call');
  if (!card) return;
  const { scale } = fitted(canvas.clientWidth, canvas.clientHeight);
  const half = { x: card.offsetWidth / scale / 2, y: card.offsetHeight / scale / 2 };
  const slack = { x: Math.max(0, WIDTH / 2 - INSET - half.x), y: Math.max(0, HEIGHT / 2 - INSET - half.y) };
  const covers = (shift: Point, { x, y }: Point): boolean =>
    Math.abs(WIDTH / 2 + shift.x - x) < half.x + MARKER && Math.abs(HEIGHT / 2 + shift.y - y) < half.y + MARKER;
  const harmOf = (shift: Point): number =>
    crafts.reduce((harm, craft, index) => harm + (covers(shift, craft) ? (seats.includes(index + 1) ? 2 : 1) : 0), 0);
  const best = PLACES.map(({ x, y }) => ({ x: x * slack.x, y: y * slack.y })).reduce((kept, shift) =>
    harmOf(shift) < harmOf(kept) ? shift : kept,
  );
  // On the playing area, since a swap would strip the card of them.
  for (const axis of ['x', 'y'] as const)
    canvas.parentElement?.style.setProperty(`--call-${axis}`, `${Math.round(best[axis] * scale)}px`);
}
