import { aroundSwaps, closest, first } from '../../../browser/dom.ts';
import { ARROW_STEPS, onGameKey, pressByKey } from '../../../browser/table/keys.ts';
import { isCovered } from './cover.ts';
import { stepCount, stepFace } from './picker.ts';

const COUNT_STEPS: Readonly<Record<string, number>> = { ArrowUp: 1, ArrowDown: -1, '+': 1, '-': -1 };

export function enableKeyboard(): void {
  onGameKey((event) => {
    if (event.key === 'Enter') enter(event);
    else if (first('#picker') && !isCovered() && pick(event)) event.preventDefault();
  });

  // When its button goes, focus rests on the form, from where every key and Tab still work.
  aroundSwaps(
    () => document.activeElement,
    (focused) => {
      const lost = focused !== document.body && document.activeElement === document.body;
      if (lost) (first('#play') ?? first('.onward button'))?.focus({ preventScroll: true });
    },
  );
}

function enter(event: KeyboardEvent): void {
  if (closest(event, 'a, button')) return;
  event.preventDefault();
  pressByKey(isCovered() ? '#uncover' : '#play .primary', event);
}

/** Says whether the key was the picker's. */
function pick(event: KeyboardEvent): boolean {
  const { key, code } = event;
  const countStep = COUNT_STEPS[key];
  const faceStep = ARROW_STEPS[key];
  // A focused list or radio button keeps the keys that it has of its own.
  if (closest(event, 'select') && code !== 'KeyC') return false;
  if (faceStep && closest(event, '[name=face]')) return false;
  if (countStep) stepCount(countStep);
  else if (faceStep) stepFace(faceStep);
  else if (/^[1-6]$/.test(key)) first(`#face-${key}`)?.click();
  else if (code === 'KeyC') pressByKey('#challenge', event);
  else return false;
  return true;
}
