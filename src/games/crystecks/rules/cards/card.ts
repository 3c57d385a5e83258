import type { Art } from './art.ts';
import type { Crystal, Trait } from './crystals.ts';

export const CARD_TYPES = ['fiend', 'spell', 'cantrip', 'charm'] as const;
export type CardType = (typeof CARD_TYPES)[number];

/** From the lowest to the highest. */
export const RARITIES = ['common', 'uncommon', 'rare', 'mythic'] as const;
export type Rarity = (typeof RARITIES)[number];

export const CHARM_PLACES = ['battlefield', 'fiend', 'player'] as const;
export type CharmPlace = (typeof CHARM_PLACES)[number];

export const PARADIGMS = ['hybrid', 'standard', 'prismatic', 'pyramid', 'duel', 'void'] as const;
export type Paradigm = (typeof PARADIGMS)[number];

/** All of a card that matters in play. */
export interface CardRules {
  readonly type: CardType;
  /** Where a charm stays. */
  readonly on?: CharmPlace;
  readonly rarity: Rarity;
  /** Its home crystal, for which it counts in a set. */
  readonly crystal: Crystal;
  readonly cost: readonly Crystal[];
  readonly traits: readonly Trait[];
  /** 0 for all but a fiend. */
  readonly power: number;
  readonly health: number;
  /** Codes, such as `K3` for a keyword and `C1E3N2` for an effect. */
  readonly effects: readonly string[];
}

export interface Naming {
  readonly name: string;
  /** What a fiend is, such as a deer. No rule reads it. */
  readonly kind?: string;
}

/** A card as a set's file has it. */
export interface Card extends CardRules, Naming {
  readonly art: Art;
  /** In Latin letters. The Cyrillic is derived. */
  readonly serbian?: Naming;
}

/** A card that knows where it is from. Names repeat, so this is what tells two cards apart. */
export interface PrintedCard extends Card {
  /** The id of its set. */
  readonly set: string;
  /** Its place in that set, from 1. */
  readonly number: number;
}

/** In characters as a reader counts them. docs/limits.md states each. */
export const NAME_LENGTHS = { set: 40, card: 32, kind: 20 } as const;

/** A set as its file has it, before it has an id. */
export interface SetContent extends Naming {
  readonly serbian?: Naming;
  readonly paradigm: Paradigm;
  readonly cards: readonly Card[];
}

export interface CardSet {
  readonly id: string;
  readonly name: string;
  readonly serbian?: Naming;
  readonly paradigm: Paradigm;
  readonly cards: readonly PrintedCard[];
}

export function rankOf(rarity: Rarity): number {
  return RARITIES.indexOf(rarity);
}
