import { all, first } from '../../../../browser/dom.ts';
import type { Draft } from './draft.ts';

/** A deal on the sheet that the keeper may write: one that has been entered, or the next. */
export interface Row {
  /** It changes once the server has other figures for the deal, which is how the page learns that they arrived. */
  readonly key: string;
  readonly deal: number;
  readonly entered: Draft | undefined;
  readonly isLatest: boolean;
  readonly contracts: readonly string[];
  readonly label: string;
}

export function writableRows(): Row[] {
  const playthrough = first('[data-playthrough]')?.dataset.playthrough;
  const rows = all('[data-entry]');
  const latest = rows.findLast(({ dataset }) => dataset.entry);
  return rows.map((row) => {
    const { line: deal, entry, contracts = '', label = '' } = row.dataset;
    return {
      key: `${playthrough} ${deal} ${entry}`,
      deal: Number(deal),
      entered: entry ? JSON.parse(entry) : undefined,
      isLatest: row === latest,
      contracts: contracts.split(' '),
      label,
    };
  });
}

/** The sheet scrolls by itself to what has just changed. */
export function showNews(): void {
  const amended = first('[data-amended]')?.dataset.amended;
  const row = first(amended ? `[data-line="${amended}"]` : '[data-line][aria-current]') ?? all('[data-line]').at(-1);
  const rows = first('.rows');
  if (!row || !rows) return;
  const below = row.getBoundingClientRect().top - rows.getBoundingClientRect().top;
  // Most of the room goes to the deals that have been played.
  rows.scrollTop += below - (rows.clientHeight - row.offsetHeight * 2) * 0.65;
}
