import { first } from '../../../../browser/dom.ts';

/** What the table knows of a card beyond its face: how it stands, or why it cannot be played. */
export function notesOn(thing: Element): Node[] {
  const words = thing.querySelector('q')?.textContent ?? '';
  const note = paragraph(words.charAt(0).toUpperCase() + words.slice(1));
  // They have the glossary explain a keyword that the card was given.
  note.prepend(...Array.from(thing.querySelectorAll('.marks [data-keyword]'), (icon) => icon.cloneNode()));
  const legends = Array.from(thing.querySelectorAll<HTMLElement>('[data-mark]'), ({ dataset }) =>
    (first(`#help [data-legend=${dataset.mark}]`) as Element).cloneNode(true),
  );
  return words ? [note, ...legends] : legends;
}

/** The notes, and a large button for each of the card's moves. */
export function extrasFor(thing: Element): Node | undefined {
  const attuned = thing.closest<HTMLElement>('[data-note]')?.dataset.note;
  const buttons = Array.from(thing.querySelectorAll<HTMLElement>('[data-move], [data-send]'), standInFor);
  const row = Object.assign(document.createElement('div'), { className: 'deeds' });
  row.append(...buttons);
  const extras = new DocumentFragment();
  extras.append(...(buttons.length > 0 ? [row] : []), ...notesOn(thing), ...(attuned ? [paragraph(attuned)] : []));
  return extras.hasChildNodes() ? extras : undefined;
}

/** It presses the table's own control, so that each move still has exactly one `data-move`. */
function standInFor(control: HTMLElement): HTMLButtonElement {
  const value = control.getAttribute('value');
  const className = value === 'attune' ? 'button' : 'button primary';
  const button = Object.assign(document.createElement('button'), { id: `large-${control.id}`, className, value });
  const isCard = !control.matches('.deed');
  const label = isCard ? [control.firstChild?.textContent ?? ''] : [...control.cloneNode(true).childNodes];
  button.append(...label);
  button.toggleAttribute('data-local-advised', control.hasAttribute('data-local-advised'));
  button.addEventListener('click', () => first(`#${control.id}[value=${value}]`)?.click());
  return button;
}

function paragraph(textContent: string): HTMLParagraphElement {
  return Object.assign(document.createElement('p'), { textContent });
}
