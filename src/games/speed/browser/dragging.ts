import { closest, onHtmx } from '../../../browser/dom.ts';
import { admits } from '../../../browser/page/press.ts';
import { isLocked } from '../../../browser/table/connection.ts';
import { middleOf } from '../../../browser/table/flight.ts';
import { isLifted, Lifted } from './loose-cards.ts';
import { felt, handCard, PILES, pileNumbered, pilesFor, stage } from './parts.ts';
import { playCard } from './plays.ts';

/** A hurried tap slides. Up to this many card widths from where it began, it is still a tap. */
const TAP_SLIDE = 0.3;
const LIFT_PX = 6;
/** A card counts as over a pile within this many of the pile's heights from its middle. */
const REACH = 1;
/** A click this soon after a release belongs to it. */
const CLICK_MS = 500;
/** A race is played faster than anything else, so only a quicker second press counts as a slip. */
const SLIP_MS = 250;

interface Grip {
  readonly button: HTMLButtonElement;
  readonly card: string;
  readonly start: PointerEvent;
  readonly home: DOMRect;
  lifted?: Lifted;
  wandered?: boolean;
}

/** One for each pointer: two thumbs may play at once. */
const grips = new Map<number, Grip>();
let releasedAt = -Infinity;

export function enableDragging(): void {
  felt.addEventListener('pointerdown', grip);
  felt.addEventListener('pointermove', drag);
  felt.addEventListener('pointerup', drop);
  felt.addEventListener('pointercancel', (event) => void release(event.pointerId)?.lifted?.putBack());
  // Keys and screen readers click with no pointer.
  felt.addEventListener('click', (event) => {
    const button = closest<HTMLButtonElement>(event, 'button[name=card]');
    if (button && (event.detail === 0 || event.timeStamp - releasedAt > CLICK_MS)) tap(button, event);
  });
  onHtmx('after:swap', () => {
    for (const [pointer, { card }] of grips) {
      if (stage() !== 'racing' || !handCard(card)) release(pointer)?.lifted?.remove();
    }
  });
}

/** The second half of a double tap would play the card that has just been drawn into the slot. */
export function meansCard(button: HTMLButtonElement, input: PointerEvent | KeyboardEvent): boolean {
  return admits(button, input, SLIP_MS, SLIP_MS);
}

export function tap(button: HTMLButtonElement, { shiftKey }: MouseEvent | KeyboardEvent): void {
  playCard(button, shiftKey ? pilesFor(button).at(-1) : undefined);
}

/** The slot takes the press and not its card, which may still be on its way from the draw pile. */
function grip(start: PointerEvent): void {
  const slot = closest(start, '[id^=slot-]');
  const button = slot?.querySelector('button');
  if (!slot || !button || start.button !== 0 || isLifted(button) || isLocked() || !meansCard(button, start)) return;
  slot.setPointerCapture(start.pointerId);
  grips.set(start.pointerId, { button, card: button.value, start, home: slot.getBoundingClientRect() });
}

function drag({ pointerId, clientX, clientY }: PointerEvent): void {
  const held = grips.get(pointerId);
  if (!held) return;
  const [dx, dy] = [clientX - held.start.clientX, clientY - held.start.clientY];
  const distance = Math.hypot(dx, dy);
  if (distance > LIFT_PX) held.lifted ??= new Lifted(held.button);
  held.wandered ||= distance > held.home.width * TAP_SLIDE;
  const [x, y] = middleOf(held.home);
  held.lifted?.moveTo(x + dx, y + dy);
  aimAt(pileUnder(held.lifted));
}

function drop(event: PointerEvent): void {
  const held = release(event.pointerId);
  if (!held) return;
  releasedAt = event.timeStamp;
  const { button, lifted, wandered } = held;
  if (!wandered) {
    lifted?.remove();
    tap(button, event);
    return;
  }
  const pile = pileUnder(lifted);
  if (pile) playCard(button, pile, lifted);
  else void lifted?.putBack();
}

function release(pointer: number): Grip | undefined {
  const held = grips.get(pointer);
  grips.delete(pointer);
  aimAt(undefined);
  return held;
}

function pileUnder(lifted: Lifted | undefined): string | undefined {
  if (!lifted) return undefined;
  const [x, y] = middleOf(lifted.box);
  const [left = Infinity, right = Infinity] = PILES.map((pile) => {
    const box = pileNumbered(pile)?.getBoundingClientRect() ?? new DOMRect();
    const [pileX, pileY] = middleOf(box);
    return Math.hypot(x - pileX, y - pileY) / box.height;
  });
  return Math.min(left, right) > REACH ? undefined : PILES[left <= right ? 0 : 1];
}

function aimAt(target: string | undefined): void {
  for (const pile of PILES) pileNumbered(pile)?.toggleAttribute('data-local-aimed', pile === target);
}
