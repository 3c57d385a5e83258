import { duplicate, type Edit, flip, nudge, remove, reorder } from './edits.ts';

const SIZE_STEP = 2;
const TURN_STEP = 5;
const LONG_STEP = 10;

/** What a key does on the picture. Holding it goes on moving, sizing and turning, and repeats nothing else. */
export function editFor(event: KeyboardEvent): Edit | undefined {
  if (event.ctrlKey || event.metaKey || event.altKey) return undefined;
  const step = event.shiftKey ? LONG_STEP : 1;
  const once = (edit: Edit): Edit => (event.repeat ? (easel) => easel : edit);
  const key = letterOf(event) ?? event.key;
  if (/^[1-9]$/.test(key))
    return (easel) => (Number(key) > easel.layers.length ? easel : { ...easel, chosen: Number(key) - 1 });
  const edits: Record<string, Edit> = {
    ArrowLeft: nudge('x', -step),
    ArrowRight: nudge('x', step),
    ArrowUp: nudge('y', -step),
    ArrowDown: nudge('y', step),
    '+': nudge('size', SIZE_STEP),
    '=': nudge('size', SIZE_STEP),
    '-': nudge('size', -SIZE_STEP),
    r: nudge('turn', event.shiftKey ? -TURN_STEP : TURN_STEP),
    PageUp: reorder(1),
    PageDown: reorder(-1),
    f: once(flip),
    d: once(duplicate),
    Delete: once(remove),
    Backspace: once(remove),
  };
  return edits[key];
}

export function travelFor(event: KeyboardEvent): 'undo' | 'redo' | undefined {
  if (!(event.ctrlKey || event.metaKey) || event.altKey) return undefined;
  const letter = letterOf(event);
  if (letter === 'z') return event.shiftKey ? 'redo' : 'undo';
  return letter === 'y' ? 'redo' : undefined;
}

/** A Cyrillic key stands for the Latin one in its place, but the Serbian layout has its З where others have Y. */
function letterOf({ key, code }: KeyboardEvent): string | undefined {
  if (/^[a-z]$/i.test(key)) return key.toLowerCase();
  if (!/^\p{Letter}$/u.test(key)) return undefined;
  return /з/i.test(key) ? 'z' : /^Key(.)$/.exec(code)?.[1]?.toLowerCase();
}
