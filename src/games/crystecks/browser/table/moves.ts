import { closest, first, onHtmx, room } from '../../../../browser/dom.ts';

const END_TURN = '#do-end';
/** The last thing that this page did in its player's turn was not to end it. */
const BY_ITSELF = 'ends-by-itself';

/** A move's control can lie anywhere on the page. Its frame is sent by the form, which adds the prompt. */
export function sendMoves(): void {
  document.addEventListener('click', (click) => {
    const control = closest(click, '[data-move], [data-send]');
    if (!control) return;
    if (first(END_TURN)) room.classList.toggle(BY_ITSELF, !control.matches(END_TURN));
    const frame: object = JSON.parse((control.dataset.move ?? control.dataset.send) as string);
    first('#move-fields')?.replaceChildren(...Object.entries(frame).map(fieldOf));
    first<HTMLFormElement>('#play')?.requestSubmit();
  });
  onHtmx('after:swap', () => first(`${END_TURN}, #do-keep`) && room.classList.remove(BY_ITSELF));
}

function fieldOf([name, value]: [string, unknown]): HTMLInputElement {
  return Object.assign(document.createElement('input'), { type: 'hidden', name, value: `${value}` });
}
