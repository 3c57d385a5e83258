import { all, aroundSwaps, first, isDisabled } from '../../../browser/dom.ts';
import { ARROW_STEPS, onGameKey, pressByKey } from '../../../browser/table/keys.ts';

const CALLS = '.call button, .choices button, .onward button';

function cards(): HTMLElement[] {
  return all('.hand button');
}

export function enableKeyboard(): void {
  onGameKey((event) => {
    const step = ARROW_STEPS[event.key];
    if (step) {
      event.preventDefault();
      moveFocus(step);
    } else if (event.code === 'KeyP') pressByKey('#pass', event);
    else if (event.code === 'KeyH') pressByKey('#hint', event);
  });

  aroundSwaps(readFocus, ({ focused, parked, index }) => {
    if (!parked && (!focused || focused.isConnected || document.activeElement !== document.body)) return;
    // After anything but a card, focus rests on the hand itself, where a late Enter plays nothing.
    const neighbour = index < 0 ? undefined : (cards()[index] ?? cards().at(-1));
    (neighbour ?? first(CALLS) ?? first('.hand'))?.focus({ preventScroll: true });
  });
}

/** Read before the morph, which may turn an empty hand into another element. */
function readFocus(): { focused: Element | null; parked: boolean; index: number } {
  const focused = document.activeElement;
  return { focused, parked: focused === first('.hand'), index: cards().indexOf(focused as HTMLElement) };
}

/** Arrows visit what can be played now, or the whole hand when nothing can. */
function moveFocus(step: number): void {
  const playable = [...all(CALLS), ...cards()].filter((button) => !isDisabled(button));
  const stops = playable.length > 0 ? playable : cards();
  const ring = [...all(CALLS), ...cards()];
  const from = ring.indexOf(document.activeElement as HTMLElement);
  const ordered =
    step > 0 ? [...ring.slice(from + 1), ...ring] : [...ring, ...ring.slice(0, Math.max(from, 0))].reverse();
  ordered.find((button) => stops.includes(button))?.focus({ preventScroll: true });
}
