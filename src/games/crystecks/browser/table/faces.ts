import { all, first, onHtmx } from '../../../../browser/dom.ts';

/** The server sends each face once, in a hidden region of its own. */
export function faceNumbered(number: string | undefined): Element | undefined {
  return first(`#face-${number} .face`);
}

export function fillFaces(): void {
  fill();
  onHtmx('after:swap', fill);
}

function fill(): void {
  for (const slot of all('[data-face]')) {
    const face = faceNumbered(slot.dataset.face);
    if (face && !face.isEqualNode(slot.firstChild)) slot.replaceChildren(face.cloneNode(true));
  }
}
