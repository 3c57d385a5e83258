import type { PriceList } from './price-list.ts';

export const VERSION_1: PriceList = {
  budgets: [32, 50, 68, 86, 104, 122, 140, 158, 176],
  aColour: 3,
  rarities: { common: 0, uncommon: 3, rare: 6, mythic: 12 },
  aPower: 10,
  aHealth: 10,
  keywords: {
    ...{ drifting: [2, 5], towering: [3, 0], eager: [0, 2], keen: [0, 5] },
    ...{ surging: [1, 1], leeching: [3, 5], tireless: [2, 1], veiled: [2, 1] },
  },
  usualPower: 3,
  actions: {
    ...{ heal: 5, draw: 26, damage: 13, discard: 22, exhaust: 9, ready: 5, dismiss: 27, destroy: 76, revive: 80 },
    ...{ make: 22, attune: 23, charge: 8, cancel: 46, shield: 7, drain: 18, borrow: 34, recall: 26, shatter: 10 },
    ...{ lull: 22, strengthen: 9, grow: 19, weaken: 17, wither: 22, enrage: 6, sharpen: 11, dull: 11 },
    ...{ lend: 0.6, teach: 1 },
  },
  onPlayers: { damage: 0.65, shield: 0.75, drain: 0.75 },
  conditions: {
    ...{ arrives: 1, dies: 0.6, attacks: 1.15, blocks: 0.8, hits: 1, upkeep: 2.6, end: 3, attuning: 1.5 },
    ...{ cantrip: 0.8, healing: 1.2, allyArrives: 2.3, allyDies: 1.2, standing: 1, anyDies: 2.4, spell: 0.7 },
    ...{ bearerUpkeep: 2.5, lowHealth: 0.4, highAttunement: 0.55, withKin: 0.7 },
  },
  targets: {
    ...{ itself: 1, enemy: 1.12, enemyFiend: 1, ownFiend: 1, allFiends: 1.3, allies: 2.3, enemyFiends: 3.2, kin: 1.4 },
    ...{ you: 1, opponent: 1, players: 0.6, charmedPlayer: 1, waitingCard: 1, fallenFiend: 1, enemyCharm: 1 },
  },
  weights: { cantrip: 1.1, prism: 1.2, arrivingFiend: 1.15, lastingCharm: 1.2, contrary: 0.3 },
};
