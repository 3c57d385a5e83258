import { aroundSwaps, closest, first } from '../../../browser/dom.ts';
import { ARROW_STEPS, onGameKey, pressByKey } from '../../../browser/table/keys.ts';
import { meansCard, tap } from './dragging.ts';
import { handCards } from './parts.ts';

export function enableKeyboard(): void {
  onGameKey((event) => {
    const action = actionFor(event);
    if (!action) return;
    event.preventDefault();
    action();
  });

  // Focus follows the game from button to cards and back, and rests on the form while there is nothing to press.
  aroundSwaps(
    () => document.activeElement?.matches('#play, #play button, [name=card]'),
    (wasInPlay) => {
      if (!wasInPlay || !document.activeElement?.matches('body, #play')) return;
      (first('#play button') ?? handCards()[0] ?? first('#play'))?.focus({ preventScroll: true });
    },
  );
}

function actionFor(event: KeyboardEvent): (() => void) | undefined {
  const step = ARROW_STEPS[event.key];
  if (step) return () => moveFocus(step);
  if (event.key === ' ')
    return ownsSpace(event) ? undefined : () => pressByKey(first('#play button') ? '#play button' : '.reserve', event);
  // The code and not the key, which Shift and some layouts turn into another character.
  const slot = /^(?:Digit|Numpad)(\d)$/.exec(event.code)?.[1];
  const card =
    event.key === 'Enter'
      ? closest<HTMLButtonElement>(event, 'button[name=card]')
      : first<HTMLButtonElement>(`#key-${slot}`);
  return card && (() => meansCard(card, event) && tap(card, event));
}

/** A panel that closes leaves the focus on its button in the bar, where Space would open it again in mid-race. */
function ownsSpace(event: KeyboardEvent): boolean {
  if (closest(event, '.tools [popovertarget]') && first('#play')) return false;
  return closest(event, 'a, button:not([name=card])') !== undefined;
}

function moveFocus(step: number): void {
  const cards = handCards();
  const from = cards.indexOf(document.activeElement as HTMLButtonElement);
  cards.at((Math.max(from, step > 0 ? -1 : 0) + step) % cards.length)?.focus({ preventScroll: true });
}
