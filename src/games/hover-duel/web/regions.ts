import { type Region, regionsOf } from '../../../web/render/screen.ts';
import { winsOf } from '../rules/state.ts';
import { FIRST_AMMO, FULL_HEALTH, KEYS, MOST_AMMO } from '../sim/craft.ts';
import { callOf, type HoverScene, isAlone, ownSeats, verdictOf } from './call.ts';
import { sendersOf } from './call-buttons.ts';
import { FIGURES } from './figures.ts';
import { sheetOf } from './sheet.ts';

const METERS = { health: FULL_HEALTH, ammo: FIRST_AMMO, mostAmmo: MOST_AMMO };

const region = regionsOf<HoverScene>();

/** Nothing here changes during a duel: the page's script draws that, and keeps the meters, from the snapshots. */
export const HOVER_REGIONS: readonly Region<HoverScene>[] = [
  region({
    id: 'billing',
    slot: 'banner',
    template: 'hover-duel/table/billing',
    select: ({ room }) => (room.phase === 'lobby' ? {} : undefined),
  }),
  region({
    id: 'round',
    slot: 'banner',
    template: 'hover-duel/table/round',
    select: ({ view }) => view && { round: view.round, rounds: view.rounds, stage: view.stage, wins: winsOf(view) },
  }),
  region({
    id: 'pilots',
    slot: 'felt',
    template: 'hover-duel/table/pilots',
    personal: true,
    select: (scene) => scene.view && { seats: ownSeats(scene), isAlone: isAlone(scene) },
  }),
  region({
    id: 'meters',
    slot: 'felt',
    template: 'hover-duel/table/meters',
    select: ({ view }) => view && METERS,
  }),
  region({ id: 'fixtures', slot: 'felt', template: 'hover-duel/table/fixtures', steady: true, select: () => ({}) }),
  region({
    id: 'news',
    slot: 'felt',
    template: 'hover-duel/table/news',
    personal: true,
    select: (scene) => ({ verdict: verdictOf(scene), wins: scene.view && winsOf(scene.view) }),
  }),
  region({
    id: 'call',
    slot: 'felt',
    template: 'hover-duel/table/call',
    personal: true,
    select: callOf,
    present: (call, t) => ({ ...call, senders: sendersOf(call, t), seconds: FIGURES.seconds }),
  }),
  region({
    id: 'review',
    slot: 'finale',
    template: 'hover-duel/sheet',
    select: ({ view, room }) => view?.ending && sheetOf(view, room.names),
  }),
  region({ id: 'table-rules', slot: 'help', template: 'hover-duel/help', steady: true, select: () => FIGURES }),
  region({
    id: 'key-panel',
    slot: 'controls',
    template: 'hover-duel/table/key-panel',
    steady: true,
    select: () => ({ actions: Object.keys(KEYS) }),
  }),
];
