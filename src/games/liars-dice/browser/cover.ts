import { aroundSwaps, closest, first, prompt, room } from '../../../browser/dom.ts';

const COVERED = 'covered';

export function isCovered(): boolean {
  return room.classList.contains(COVERED);
}

/** On a device that is passed round, the dice are covered again without waiting for the server, which may be out of reach. */
export function offerCover(): void {
  document.addEventListener('click', (event) => {
    if (closest(event, '#cover-dice')) cover();
    if (closest(event, '#uncover')) uncover();
  });
  document.addEventListener('submit', (event) => closest(event, '#play') && cover(), { capture: true });
  document.addEventListener('visibilitychange', () => document.hidden && cover());
  aroundSwaps(prompt, (before) => prompt() === before || room.classList.remove(COVERED));
}

function cover(): void {
  if (!first('#uncover')) return;
  room.classList.add(COVERED);
  first('#uncover')?.focus({ preventScroll: true });
}

function uncover(): void {
  room.classList.remove(COVERED);
  first('#play')?.focus({ preventScroll: true });
}
