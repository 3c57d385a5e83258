import type { Translate } from '../../../i18n/translate.ts';
import type { Reveal } from '../rules/bids.ts';
import type { TableView } from '../rules/view.ts';
import { nameOf, wordBid } from './showing.ts';

export interface Sheet {
  readonly beers: readonly number[];
  readonly reveals: readonly Reveal[];
  readonly names: readonly string[];
}

const COLUMNS = ['round', 'bidder', 'count', 'face', 'challenger', 'found'] as const;

/** The latest round comes first. */
export function presentSheet({ beers, reveals, names }: Sheet, t: Translate): object {
  return {
    tally: names.map((name, index) => ({ seat: index + 1, name, beers: beers[index] })),
    rounds: reveals.toReversed().map(({ round, bid, found, loser }) => ({
      round,
      found,
      loser,
      bid: wordBid(bid, names, t),
      name: nameOf(names, loser),
    })),
  };
}

/** A row for each round, with a column of beers for each player. */
export function sheetRows(
  { reveals, beers }: TableView,
  names: readonly string[],
  t: Translate,
): (string | number)[][] {
  return [
    [...COLUMNS.map((column) => t(`liars-dice.sheet.${column}`)), ...names],
    ...reveals.map(({ round, bid, challenger, found, loser }) => [
      round,
      nameOf(names, bid.seat),
      bid.count,
      bid.face,
      nameOf(names, challenger),
      found,
      ...names.map((_, index) => Number(index + 1 === loser)),
    ]),
    [t('liars-dice.sheet.total'), ...COLUMNS.slice(1).map(() => ''), ...beers],
  ];
}
