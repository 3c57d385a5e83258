import { MANNERS } from '../../../core/game.ts';
import type { Presenter } from '../../../web/presenter.ts';
import type { Cup } from '../rules/dice.ts';
import type { DiceOptions } from '../rules/input.ts';
import type { DiceView } from '../rules/view.ts';
import { DICE_REGIONS } from './regions.ts';
import { presentSheet, sheetRows } from './sheet.ts';
import { counted, wordBid } from './showing.ts';

const EXAMPLE_CUPS: readonly Cup[] = [
  [1, 2, 2, 5, 6],
  [2, 2, 3, 4, 5],
];
const EXAMPLE_BIDS = [
  { seat: 1, count: 2, face: 5 },
  { seat: 2, count: 3, face: 2 },
] as const;

export const liarsDicePresenter: Presenter<DiceView, DiceOptions> = {
  cardless: true,
  crowded: true,
  selections: [
    { name: 'manner', values: MANNERS },
    { name: 'rounds', values: ['0', '3', '5', '10', '20'] },
  ],
  drawers: [
    { id: 'recall', icon: 'recall', title: 'liars-dice.drawer.recall' },
    { id: 'sheet', icon: 'sheet', title: 'liars-dice.drawer.sheet' },
    { id: 'help', icon: 'help', title: 'liars-dice.drawer.help' },
  ],
  regions: DICE_REGIONS,
  wordProgress: ({ part: round, parts: rounds }, t) =>
    rounds ? t('liars-dice.round-of', { round, rounds }) : t('liars-dice.round', { round }),
  rulesPage: (t) => ({
    manners: MANNERS,
    cup: EXAMPLE_CUPS[0]?.map((face) => ({ face })),
    bids: EXAMPLE_BIDS.map((bid) => wordBid(bid, [], t)),
    revealed: counted(EXAMPLE_CUPS, EXAMPLE_BIDS[1].face),
  }),
  recordPage: ({ table: { beers, reveals } }, names, t) => presentSheet({ beers, reveals, names }, t),
  sheetRows: ({ table }, names, t) => sheetRows(table, names, t),
};
