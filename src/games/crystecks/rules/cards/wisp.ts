import { WISP_PICTURE } from '../sets/pictures/wisp.ts';
import type { PrintedCard } from './card.ts';
import { PRISM } from './crystals.ts';

/** The small fiend that effects make. It is in no set, and has no effects, so every chain of triggers ends. */
export const WISP: PrintedCard = {
  ...{ set: '', number: 0, name: 'Wisp', kind: 'Spirit', serbian: { name: 'Iskra', kind: 'Duh' }, art: WISP_PICTURE },
  ...{ type: 'fiend', rarity: 'common', crystal: PRISM, cost: [], traits: [], power: 1, health: 1, effects: [] },
};
