import { aroundSwaps, first, pace } from '../../../browser/dom.ts';
import { play } from '../../../browser/table/sound.ts';
import { stage } from './parts.ts';
import { COUNT } from './tunes.ts';

const FROM = 3;
const SECOND_MS = 1000;
const GO_MS = 600;

let timer: number | undefined;

/** Shows 3, 2, 1 while the server counts. Only the server's word starts the duel. */
export function runCountdowns(): void {
  aroundSwaps(stage, (before) => {
    if (stage() === before) return;
    clearTimeout(timer);
    if (stage() === 'countdown') count(FROM);
    else if (stage() === 'racing' && before === 'countdown') go();
    else show(undefined);
  });
}

function count(left: number): void {
  show(`${left}`);
  play(COUNT);
  if (left > 1) timer = setTimeout(() => count(left - 1), SECOND_MS * pace);
}

function go(): void {
  show(first('.count')?.dataset.go);
  timer = setTimeout(() => show(undefined), GO_MS);
}

/** Each word is a new element, so that its animation starts afresh. */
function show(word: string | undefined): void {
  const shown = word ? [Object.assign(document.createElement('b'), { textContent: word })] : [];
  first('.count')?.replaceChildren(...shown);
}
