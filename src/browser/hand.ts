import { all, aroundSwaps, closest, first, isDisabled } from './dom.ts';
import { isLocked } from './link.ts';

const DOUBLE_CLICK_MS = 500;
const DOUBLE_CLICK_PX = 6;
/** `data-local` attributes survive a morph. */
const LIFTED = 'data-local-lifted';

let lastPlay: MouseEvent | undefined;
let touched = false;

export function prompt(): string | undefined {
  return first<HTMLInputElement>('input[name=prompt]')?.value;
}

/** Decides which presses in the hand are meant. Whether a card is legal is the server's to say. */
export function guardHand(): void {
  document.addEventListener('pointerdown', (event) => {
    touched = event.pointerType === 'touch';
    if (!closest(event, '.hand button')) lower();
  });
  document.addEventListener('keydown', (event) => {
    touched = false;
    if (event.key !== 'Enter' && event.key !== ' ') lastPlay = undefined;
    else if (event.repeat && closest(event, '#play')) event.preventDefault();
  });
  document.addEventListener('click', onPress, { capture: true });
  aroundSwaps(prompt, (before) => prompt() === before || lower());
}

function onPress(event: MouseEvent): void {
  const button = closest<HTMLButtonElement>(event, '#play button');
  if (!button) return;
  const playsCard = button.name === 'card' && !isDisabled(button);
  const needsSecondTap = playsCard && touched && !button.hasAttribute(LIFTED);
  if (isLocked() || repeats(event) || needsSecondTap) {
    event.preventDefault();
    event.stopPropagation();
    if (needsSecondTap) lift(button);
  } else if (!isDisabled(button)) {
    lastPlay = event;
    if (playsCard) lift(button, 'sent');
  }
}

/** The hand closes up between the clicks of a double click, so the second lands on another card. */
function repeats(event: MouseEvent): boolean {
  return (
    lastPlay !== undefined &&
    event.timeStamp - lastPlay.timeStamp < DOUBLE_CLICK_MS &&
    Math.hypot(event.clientX - lastPlay.clientX, event.clientY - lastPlay.clientY) < DOUBLE_CLICK_PX
  );
}

function lift(card: HTMLElement, why: 'picked' | 'sent' = 'picked'): void {
  lower();
  card.setAttribute(LIFTED, why);
}

function lower(): void {
  for (const card of all(`[${LIFTED}]`)) card.removeAttribute(LIFTED);
}
