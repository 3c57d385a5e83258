import type { Presenter } from '../../../web/presenter.ts';
import { DUEL_MANNERS, type DuelOptions } from '../rules/input.ts';
import type { DuelView } from '../rules/view.ts';

export const crystecksPresenter: Presenter<DuelView, DuelOptions> = {
  cardless: true,
  ticks: ['guided'],
  starter: 'guided',
  selections: [{ name: 'manner', values: DUEL_MANNERS }],
  drawers: [],
  regions: [],
  rulesPage: () => ({}),
  recordPage: () => ({}),
  sheetRows: () => [],
};
