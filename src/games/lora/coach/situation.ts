import { type CardIndex, type CardSet, indicesIn, size, suitSet } from '../bot/bits.ts';
import type { Model, Terms } from '../bot/model.ts';
import { type Card, DECK, SUITS, type Suit } from '../rules/deck.ts';
import type { Prospect } from './prospect.ts';

/** A cause is named only if it accounts for this much of the gap between two cards. */
const ENOUGH = 0.4;
/** Shares closer than this are not worth a sentence. */
export const TELLING = 0.04;

/** What the player on turn can see or count. It keeps nothing of how the sampled deal behind it lies. */
export class Situation {
  readonly terms: Terms;
  readonly me: number;
  readonly hand: CardSet;
  readonly legal: CardSet;
  /** The cards in the other three hands together. */
  readonly out: CardSet;
  readonly handSizes: readonly number[];
  readonly trick: CardSet;
  /** Undefined for the player who leads. */
  readonly top: CardIndex | undefined;
  /** The players still to play to this trick. */
  readonly behind: readonly number[];
  readonly takers: readonly number[];
  readonly startingRank: number | undefined;
  readonly settled: boolean;
  readonly #voids: number;

  constructor(model: Model) {
    this.terms = model.terms;
    this.me = model.turn;
    this.hand = model.hand;
    this.legal = model.legal();
    this.out = model.held & ~model.hand;
    this.handSizes = Array.from(model.hands, size);
    this.trick = model.trick;
    this.top = model.trick === 0 ? undefined : model.best;
    this.behind = [1, 2, 3].slice(0, 3 - size(model.trick)).map((steps) => (model.turn + steps) & 3);
    this.takers = indicesIn(model.takers);
    this.startingRank = model.startingRank < 0 ? undefined : model.startingRank;
    this.settled = model.settled;
    this.#voids = model.voids;
  }

  get isLast(): boolean {
    return this.behind.length === 0;
  }

  isPenalty(card: CardIndex): boolean {
    return (this.terms.penalties & (1 << card)) !== 0;
  }

  discards(card: CardIndex): boolean {
    return this.top !== undefined && !sameSuit(card, this.top);
  }

  /** A card already in the trick beats it. */
  isBeaten(card: CardIndex): boolean {
    return this.top !== undefined && (this.discards(card) || card < this.top);
  }

  surelyWins(card: CardIndex): boolean {
    return !this.isBeaten(card) && (this.isLast || (this.out & over(card)) === 0);
  }

  /** A player still to play who has failed to follow this card's suit. */
  voidBehind(card: CardIndex): number | undefined {
    return this.behind.find((player) => this.#voids & (1 << ((card >> 3) * 4 + player)));
  }

  /** The legal cards, in groups that nothing held by others or on the table can tell apart. */
  groups(): CardIndex[][] {
    const groups: CardIndex[][] = [];
    for (const card of indicesIn(this.legal)) {
      const group = groups.at(-1);
      if (group && this.#areTwins(group.at(-1) as CardIndex, card)) group.push(card);
      else groups.push([card]);
    }
    return groups;
  }

  #areTwins(lower: CardIndex, higher: CardIndex): boolean {
    if (this.terms.isLayout || !sameSuit(lower, higher) || this.isPenalty(lower) !== this.isPenalty(higher))
      return false;
    const rivals = this.top === undefined ? this.out : this.out | (1 << this.top);
    return (rivals & over(lower) & under(higher)) === 0;
  }
}

/** A better card and a worse one, with what followed each. */
export interface Comparison {
  readonly here: Situation;
  readonly best: CardIndex;
  readonly other: CardIndex;
  readonly afterBest: Prospect;
  readonly afterOther: Prospect;
}

export function explains({ afterBest, afterOther }: Comparison, points: number): boolean {
  return points > 0 && points >= ENOUGH * (afterOther.standing - afterBest.standing);
}

export function suitAround(card: CardIndex): CardSet {
  return suitSet(card >> 3);
}

/** The higher cards of its suit. */
export function over(card: CardIndex): CardSet {
  return suitAround(card) & (-2 << card);
}

export function under(card: CardIndex): CardSet {
  return suitAround(card) & ~(-1 << card);
}

export function sameSuit(card: CardIndex, another: CardIndex): boolean {
  return card >> 3 === another >> 3;
}

export function named(card: CardIndex): Card {
  return DECK[card] as Card;
}

export function suitNamed(card: CardIndex): Suit {
  return SUITS[card >> 3] as Suit;
}

export function most<Item>(items: readonly Item[], worth: (item: Item) => number): Item | undefined {
  return items.toSorted((a, b) => worth(b) - worth(a))[0];
}
