import { all, aroundSwaps, closest, isDisabled, lastNotice, onHtmx, prompt } from '../dom.ts';
import { isLocked } from '../link.ts';

const DOUBLE_CLICK_MS = 500;
const DOUBLE_CLICK_PX = 6;
/** `data-local` attributes survive a morph. */
const LIFTED = 'data-local-lifted';

interface Press {
  readonly at: number;
  readonly x: number;
  readonly y: number;
  readonly prompt: string | undefined;
}

let lastPlay: Press | undefined;
let touched = false;

/** Decides which presses in the hand are meant. Whether a card is legal is the server's to say. */
export function guardHand(): void {
  document.addEventListener('pointerdown', (event) => {
    touched = event.pointerType === 'touch';
    const card = closest(event, '.hand button');
    if (!card) lower();
    // A card in motion would be elsewhere by the release, and the click would miss it.
    else if (card.getAnimations().length > 0) card.setPointerCapture(event.pointerId);
  });
  document.addEventListener('keydown', (event) => {
    touched = false;
    if (event.key !== 'Enter' && event.key !== ' ') lastPlay = undefined;
    else if (event.repeat && closest(event, '#play')) event.preventDefault();
  });
  document.addEventListener('click', onPress, { capture: true });
  aroundSwaps(answer, (before) => answer() === before || lower());
  onHtmx('ws:before:connection', lower);
}

/** Changes when the server takes a move, or refuses one. */
function answer(): string {
  return `${prompt()} ${lastNotice()}`;
}

function onPress(event: MouseEvent): void {
  const button = closest<HTMLButtonElement>(event, '#play button');
  if (!button) return;
  const playsCard = button.name === 'card' && !isDisabled(button);
  const needsSecondTap = playsCard && touched && !button.hasAttribute(LIFTED);
  if (isLocked() || repeats(event, button) || needsSecondTap) {
    event.preventDefault();
    event.stopPropagation();
    if (needsSecondTap) lift(button);
  } else if (!isDisabled(button)) {
    lastPlay = { at: event.timeStamp, x: event.clientX, y: event.clientY, prompt: prompt() };
    if (playsCard) lift(button, 'sent');
  }
}

/** The hand closes up between the clicks of a double click, so the second lands on another card. */
function repeats(event: MouseEvent, button: HTMLElement): boolean {
  // Pass and Ready appear in one place and leave no choice, so pressing a new one is never a slip.
  if (!lastPlay || (button.matches('.call button') && prompt() !== lastPlay.prompt)) return false;
  return (
    event.timeStamp - lastPlay.at < DOUBLE_CLICK_MS &&
    Math.hypot(event.clientX - lastPlay.x, event.clientY - lastPlay.y) < DOUBLE_CLICK_PX
  );
}

function lift(card: HTMLElement, why: 'picked' | 'sent' = 'picked'): void {
  lower();
  card.setAttribute(LIFTED, why);
}

function lower(): void {
  for (const card of all(`[${LIFTED}]`)) card.removeAttribute(LIFTED);
}
