import type { Presenter } from '../../../web/presenter.ts';
import { LOG_LINES } from '../rules/duel/log.ts';
import { DUEL_MANNERS, type DuelOptions } from '../rules/input.ts';
import type { DuelView } from '../rules/view.ts';
import { rulesPage } from './rules-page.ts';
import { recordOf, sheetRows } from './table/record.ts';
import { DUEL_REGIONS } from './table/regions.ts';

export const crystecksPresenter: Presenter<DuelView, DuelOptions> = {
  cardless: true,
  ticks: ['guided'],
  starter: 'guided',
  selections: [{ name: 'manner', values: DUEL_MANNERS }],
  drawers: [
    { id: 'log', icon: 'sheet', title: 'crystecks.drawer.log' },
    { id: 'piles', icon: 'fallen', title: 'crystecks.drawer.piles' },
    { id: 'help', icon: 'help', title: 'crystecks.drawer.help' },
  ],
  regions: DUEL_REGIONS,
  wordProgress: ({ part }, t) => t('crystecks.turn', { turn: part }),
  rulesPage,
  recordPage: ({ table }, names, t) => recordOf(table, names, LOG_LINES, t),
  sheetRows: ({ table }, names, t) => sheetRows(table, names, t),
};
