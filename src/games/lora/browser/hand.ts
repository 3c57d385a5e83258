import { all, aroundSwaps, closest, isDisabled, lastNotice, onHtmx, prompt } from '../../../browser/dom.ts';

/** `data-local` attributes survive a morph. */
const LIFTED = 'data-local-lifted';

let touched = false;

/** A finger lifts a card with one tap and plays it with another. Whether a card is legal is the server's to say. */
export function liftCards(): void {
  document.addEventListener('pointerdown', (event) => {
    touched = event.pointerType === 'touch';
    const card = closest(event, '.hand button');
    if (!card) lower();
    // A card in motion would be elsewhere by the release, and the click would miss it.
    else if (card.getAnimations().length > 0) card.setPointerCapture(event.pointerId);
  });
  document.addEventListener('keydown', () => {
    touched = false;
  });
  // The first tap is heard before the guard on presses, which would take the second for a slip.
  window.addEventListener('click', liftAtFirstTap, { capture: true });
  document.addEventListener('click', liftPlayed);
  aroundSwaps(answer, (before) => answer() === before || lower());
  onHtmx('ws:before:connection', lower);
}

/** Changes when the server takes a move, or refuses one. */
function answer(): string {
  return `${prompt()} ${lastNotice()}`;
}

function playable(event: Event): HTMLElement | undefined {
  const card = closest(event, '.hand button');
  return card && !isDisabled(card) ? card : undefined;
}

function liftAtFirstTap(event: MouseEvent): void {
  const card = playable(event);
  if (!card || !touched || card.hasAttribute(LIFTED)) return;
  event.preventDefault();
  event.stopPropagation();
  lift(card, 'picked');
}

function liftPlayed(event: MouseEvent): void {
  const card = playable(event);
  if (card) lift(card, 'sent');
}

function lift(card: HTMLElement, why: 'picked' | 'sent'): void {
  lower();
  card.setAttribute(LIFTED, why);
}

function lower(): void {
  for (const card of all(`[${LIFTED}]`)) card.removeAttribute(LIFTED);
}
