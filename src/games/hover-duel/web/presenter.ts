import type { Presenter } from '../../../web/presenter.ts';
import { CHOICES } from '../rules/game.ts';
import { type HoverOptions, type HoverState, winnerOf } from '../rules/state.ts';
import { HOVER_REGIONS } from './regions.ts';

export const hoverDuelPresenter: Presenter<HoverState, HoverOptions> = {
  cardless: true,
  selections: (['manner', 'rounds', 'map'] as const).map((name) => ({ name, values: CHOICES[name].map(String) })),
  drawers: [],
  regions: HOVER_REGIONS,
  wordProgress: ({ part, parts = part }, t) => t('hover-duel.round', { round: part, rounds: parts }),
  rulesPage: () => ({}),
  recordPage: () => ({}),
  sheetRows: ({ results }, names, t) => [
    [t('hover-duel.sheet.duel'), t('hover-duel.sheet.winner')],
    ...results.map((result, index) => [index + 1, names[(winnerOf(result) ?? 0) - 1] ?? '']),
  ],
};
