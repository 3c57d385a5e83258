import type { Presenter } from '../../../web/presenter.ts';
import { CHOICES } from '../rules/game.ts';
import type { HoverOptions, HoverState } from '../rules/state.ts';
import { MAPS } from '../sim/maps.ts';
import { HEIGHT, TILE, WIDTH } from '../sim/tiles.ts';
import { PILLAR_RADIUS } from '../sim/walls.ts';
import { FIGURES } from './figures.ts';
import { HOVER_REGIONS } from './regions.ts';
import { sheetOf, sheetRows } from './sheet.ts';

export const hoverDuelPresenter: Presenter<HoverState, HoverOptions> = {
  cardless: true,
  asksToGoOn: true,
  selections: (['manner', 'rounds', 'map'] as const).map((name) => ({
    name,
    values: CHOICES[name].map(String),
    isNamed: name === 'map',
  })),
  drawers: [
    { id: 'help', icon: 'help', title: 'site.rules' },
    { id: 'controls', icon: 'keyboard', title: 'hover-duel.controls' },
  ],
  regions: HOVER_REGIONS,
  wordProgress: ({ part, parts = part }, t) => t('hover-duel.round', { round: part, rounds: parts }),
  rulesPage: () => ({
    figures: FIGURES,
    maps: MAPS,
    size: { width: WIDTH, height: HEIGHT, tile: TILE, pillar: PILLAR_RADIUS },
  }),
  recordPage: (view, names) => ({ sheet: sheetOf(view, names) }),
  sheetRows: (view, names, t) => sheetRows(sheetOf(view, names), t),
};
