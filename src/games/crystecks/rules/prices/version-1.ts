import type { PriceList } from './price-list.ts';

export const VERSION_1: PriceList = {
  budgets: [39, 58, 70, 82, 102, 124, 146, 168, 190],
  rarities: { common: 0, uncommon: 1, rare: 2, mythic: 3 },
  aPower: 10,
  aHealth: 10,
  leastForPower: 5,
  leastForHealth: 15,
  keywords: {
    ...{ drifting: [2, 6], towering: [4, 0], eager: [0, 3], keen: [0, 7] },
    ...{ surging: [1, 1], leeching: [4, 7], tireless: [2, 1], veiled: [3, 0] },
  },
  usualPower: 3,
  actions: {
    ...{ heal: 6, draw: 28, damage: 16, discard: 22, exhaust: 12, ready: 5, dismiss: 41, destroy: 78, revive: 70 },
    ...{ make: 19, attune: 26, charge: 9, cancel: 47, shield: 8, drain: 23, borrow: 40, recall: 26, shatter: 9 },
    ...{ lull: 26, strengthen: 9, grow: 22, weaken: 18, wither: 24, enrage: 8, sharpen: 14, dull: 15 },
    ...{ lend: 0.6, teach: 1 },
  },
  onPlayers: { shield: 0.85, drain: 0.85 },
  contraries: { draw: 1, dismiss: 0.5 },
  conditions: {
    ...{ arrives: 1, dies: 0.5, attacks: 0.9, blocks: 0.9, hits: 0.8, upkeep: 2.75, end: 3.3, attuning: 1.2 },
    ...{ cantrip: 0.68, healing: 1.3, allyArrives: 2.4, allyDies: 1.1, standing: 1.25, anyDies: 2.4, spell: 0.7 },
    ...{ bearerUpkeep: 2.55, lowHealth: 0.45, highAttunement: 0.6, withKin: 0.9 },
  },
  sureAtCost: { highAttunement: 5 },
  targets: {
    ...{ itself: 1, enemy: 1.05, enemyFiend: 1, ownFiend: 1, allFiends: 2.2, allies: 2.3, enemyFiends: 3, kin: 2.2 },
    ...{ you: 1, opponent: 1, players: 0.8, charmedPlayer: 1, waitingCard: 1, fallenFiend: 1, enemyCharm: 1 },
  },
  weights: { notFiend: 1.1, cantrip: 1.1, prism: 1.1, lastingCharm: 1.2, contrary: 0.3 },
};
