import { all, closest, first } from '../../../../browser/dom.ts';
import { enlarge } from '../enlarge.ts';

export const TILES = '.card-gallery > li';

/** A gallery is one stop for Tab. The arrows move inside it, and a press on a card enlarges it. */
export function openGallery(): void {
  enterAt(first(TILES));
  document.addEventListener('click', (event) => {
    const tile = tileOf(closest(event, '[data-enlarges]')?.dataset.enlarges);
    if (tile) enlarge(tile, tile.querySelector('.card-copies')?.cloneNode(true));
  });
  document.addEventListener('focusin', (event) => enterAt(closest(event, TILES)));
  document.addEventListener('keydown', (event) => {
    const tile = closest(event, TILES);
    const next = tile && !event.altKey && !event.metaKey && neighbour(tile, event.key);
    if (!next) return;
    event.preventDefault();
    focusOn(next);
  });
}

export function tileOf(key: string | undefined): HTMLElement | undefined {
  return all(TILES).find(({ dataset }) => dataset.key === key);
}

export function shownTiles(): HTMLElement[] {
  return all(TILES).filter(({ hidden }) => !hidden);
}

/** Makes this tile the one that Tab stops at. */
export function enterAt(tile: HTMLElement | undefined): void {
  if (!tile) return;
  for (const button of all(`${TILES} button`)) button.tabIndex = tile.contains(button) ? 0 : -1;
}

export function focusOn(tile: HTMLElement | undefined): void {
  tile?.querySelector('button')?.focus({ preventScroll: true });
  tile?.scrollIntoView({ block: 'nearest' });
}

function neighbour(tile: HTMLElement, key: string): HTMLElement | undefined {
  const tiles = shownTiles();
  const columns = tiles.filter(({ offsetTop }) => offsetTop === tiles[0]?.offsetTop).length;
  const steps: Record<string, number> = {
    ...{ ArrowLeft: -1, ArrowRight: 1, ArrowUp: -columns, ArrowDown: columns },
    ...{ Home: -tiles.length, End: tiles.length },
  };
  const step = steps[key];
  return step ? tiles[Math.max(0, Math.min(tiles.length - 1, tiles.indexOf(tile) + step))] : undefined;
}
