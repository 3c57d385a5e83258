import { TUTOR } from '../../games/speed/bot.ts';
import { ROUNDS } from '../../games/speed/game.ts';
import type { SpeedOptions } from '../../games/speed/state.ts';
import type { SpeedView } from '../../games/speed/view.ts';
import { cardNames } from '../cards.ts';
import type { Presenter } from '../presenter.ts';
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
