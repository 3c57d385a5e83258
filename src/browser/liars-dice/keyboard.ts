import { aroundSwaps, closest, first } from '../dom.ts';
import { stepCount, stepFace } from './picker.ts';

/** A second Enter this soon is a slip, and would make the next decision unseen. */
const BOUNCE_MS = 400;

const COUNT_STEPS: Readonly<Record<string, number>> = { ArrowUp: 1, ArrowDown: -1, '+': 1, '-': -1 };
const FACE_STEPS: Readonly<Record<string, number>> = { ArrowRight: 1, ArrowLeft: -1 };

let enteredAt = -Infinity;

export function enableKeyboard(): void {
  document.addEventListener('keydown', (event) => {
    if (event.ctrlKey || event.metaKey || event.altKey || closest(event, '[popover], .lobby, .ballots, .trail')) return;
    if (event.key === 'Enter') enter(event);
    else if (first('#picker') && pick(event)) event.preventDefault();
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
  if (closest(event, 'a, button')) {
    enteredAt = closest(event, '#play [name=event]') ? event.timeStamp : enteredAt;
    return;
  }
  event.preventDefault();
  if (event.repeat || event.timeStamp - enteredAt < BOUNCE_MS) return;
  enteredAt = event.timeStamp;
  first('#play .primary')?.click();
}

/** Says whether the key was the picker's. */
function pick(event: KeyboardEvent): boolean {
  const { key, code, repeat } = event;
  const countStep = COUNT_STEPS[key];
  const faceStep = FACE_STEPS[key];
  // A focused list or radio button keeps the keys that it has of its own.
  if (closest(event, 'select') && code !== 'KeyC') return false;
  if (faceStep && closest(event, '[name=face]')) return false;
  if (countStep) stepCount(countStep);
  else if (faceStep) stepFace(faceStep);
  else if (/^[1-6]$/.test(key)) first(`#face-${key}`)?.click();
  else if (code === 'KeyC' && !repeat) first('#challenge')?.click();
  else return false;
  return true;
}
