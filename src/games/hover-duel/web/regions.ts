import type { Scene } from '../../../match/actor/scene.ts';
import { type Region, regionsOf } from '../../../web/render/screen.ts';
import { type HoverOptions, type HoverState, winsOf } from '../rules/state.ts';

type HoverScene = Scene<HoverState, HoverOptions>;

const region = regionsOf<HoverScene>();

export const HOVER_REGIONS: readonly Region<HoverScene>[] = [
  region({
    id: 'round',
    slot: 'banner',
    template: 'hover-duel/round',
    select: ({ view }) => view && { round: view.round, rounds: view.rounds, stage: view.stage, wins: winsOf(view) },
  }),
  region({
    id: 'pilots',
    slot: 'felt',
    template: 'hover-duel/pilots',
    personal: true,
    select: ({ view, me }) => view && { seats: !me ? [] : view.manner === 'one-device' ? view.people : [me] },
  }),
  region({
    id: 'call',
    slot: 'felt',
    template: 'hover-duel/call',
    personal: true,
    select: ({ prompt }) => (prompt ? { prompt } : undefined),
  }),
];
