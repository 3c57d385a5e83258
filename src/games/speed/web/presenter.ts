import type { Presenter } from '../../../web/presenter.ts';
import { cardNames } from '../../../web/render/cards.ts';
import { TUTOR } from '../bot/bot.ts';
import { ROUNDS } from '../rules/game.ts';
import type { SpeedOptions } from '../rules/state.ts';
import type { SpeedView } from '../rules/view.ts';
import { SPEED_REGIONS, WALKOVER_SECONDS } from './regions.ts';
import { sheetOf, sheetRows } from './sheet.ts';

export const speedPresenter: Presenter<SpeedView, SpeedOptions> = {
  selections: [{ name: 'rounds', values: ROUNDS.map(String) }],
  drawers: [{ id: 'help', icon: 'help', title: 'site.rules' }],
  regions: SPEED_REGIONS,
  wordProgress: ({ part, parts = part }, t) => t('speed.round', { round: part, rounds: parts }),
  rulesPage: (t) => ({ cards: cardNames(t), seconds: WALKOVER_SECONDS, tutor: TUTOR }),
  recordPage: ({ table }, names) => ({ sheet: sheetOf(table, names) }),
  sheetRows: ({ table }, names, t) => sheetRows(sheetOf(table, names), t),
};
