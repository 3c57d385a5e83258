import { all, closest, first } from '../../../../browser/dom.ts';
import { enterAt, focusOn, shownTiles, TILES } from './gallery.ts';

const FACETS = ['crystal', 'type', 'cost', 'rarity', 'set'];

export function followFilters(form: HTMLFormElement): void {
  const search = form.elements.namedItem('words') as HTMLInputElement;
  form.addEventListener('input', () => filter(form));
  // The fields are cleared only after this event.
  form.addEventListener('reset', () => setTimeout(() => filter(form)));
  form.addEventListener('submit', (event) => {
    event.preventDefault();
    focusOn(shownTiles()[0]);
  });
  form.addEventListener('click', (event) => {
    const more = closest(event, '#more-filters');
    more?.setAttribute('aria-expanded', `${more.getAttribute('aria-expanded') !== 'true'}`);
  });
  document.addEventListener('keydown', (event) => {
    if (event.key !== '/' || closest(event, 'input, textarea, select')) return;
    event.preventDefault();
    search.focus();
    search.select();
  });
}

/** A card must fit every filter, and any one of the crystals that are ticked. */
function filter(form: HTMLFormElement): void {
  const asked = new FormData(form);
  const words = plain(`${asked.get('words')}`).split(/\s+/);
  for (const tile of all(TILES)) {
    const text = plain(`${tile.dataset.names} ${tile.querySelector('.face')?.textContent}`);
    const fits = (facet: string): boolean => {
      const wanted = asked.getAll(facet).filter(Boolean);
      return wanted.length === 0 || `${tile.dataset[facet]}`.split(' ').some((value) => wanted.includes(value));
    };
    tile.hidden = !FACETS.every(fits) || !words.every((word) => text.includes(word));
  }
  const [firstShown] = shownTiles();
  first('#no-match')?.toggleAttribute('hidden', firstShown !== undefined);
  enterAt(firstShown);
}

/** People type "zar" for "Žar", and a phone types a curly apostrophe. */
function plain(text: string): string {
  return text
    .normalize('NFKD')
    .toLowerCase()
    .replaceAll('đ', 'dj')
    .replace(/[\p{M}'’]/gu, '');
}
