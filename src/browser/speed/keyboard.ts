import { aroundSwaps, closest, first, isTyping } from '../dom.ts';
import { tap } from './dragging.ts';
import { handCards } from './parts.ts';

const STEPS: Readonly<Record<string, number>> = { ArrowLeft: -1, ArrowRight: 1 };
const OTHER_CONTROLS = 'a, select, summary, button:not([name=card]), [popover]';

export function enableKeyboard(): void {
  document.addEventListener('keydown', (event) => {
    if (isTyping(event) || closest(event, 'select') || event.ctrlKey || event.metaKey || event.altKey) return;
    const action = actionFor(event);
    if (!action) return;
    event.preventDefault();
    // A key held down would play every card drawn into its slot.
    if (!event.repeat || STEPS[event.key]) action();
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
  const step = STEPS[event.key];
  if (step) return () => moveFocus(step);
  if (event.key === ' ')
    return ownsSpace(event) ? undefined : () => (first('#play button') ?? first('.reserve'))?.click();
  // The code and not the key, which Shift and some layouts turn into another character.
  const slot = /^(?:Digit|Numpad)(\d)$/.exec(event.code)?.[1];
  const card =
    event.key === 'Enter'
      ? closest<HTMLButtonElement>(event, 'button[name=card]')
      : first<HTMLButtonElement>(`#key-${slot}`);
  return card && (() => tap(card, event));
}

/** A panel that closes leaves the focus on its button in the bar, where Space would open it again in mid-race. */
function ownsSpace(event: KeyboardEvent): boolean {
  const panel = closest<HTMLButtonElement>(event, '.tools [popovertarget]')?.popoverTargetElement;
  if (panel && first('#play')) return panel.matches(':popover-open');
  return closest(event, OTHER_CONTROLS) !== undefined;
}

function moveFocus(step: number): void {
  const cards = handCards();
  const from = cards.indexOf(document.activeElement as HTMLButtonElement);
  cards.at((Math.max(from, step > 0 ? -1 : 0) + step) % cards.length)?.focus({ preventScroll: true });
}
