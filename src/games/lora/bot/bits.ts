import type { Random } from '../../../core/random.ts';
import { type Card, DECK } from '../rules/deck.ts';

/** A card's place in `DECK`: eight times its suit, plus its rank. */
export type CardIndex = number;
/** One bit for each card index, so each suit is a byte. */
export type CardSet = number;

export function indexOf(card: Card): CardIndex {
  return DECK.indexOf(card);
}

export function setOf(cards: readonly Card[]): CardSet {
  return cards.reduce((set, card) => set | (1 << indexOf(card)), 0);
}

export function indicesIn(set: CardSet): CardIndex[] {
  const indices: CardIndex[] = [];
  for (let rest = set; rest !== 0; rest &= rest - 1) indices.push(lowest(rest));
  return indices;
}

export function suitSet(suit: number): CardSet {
  return 0xff << (suit * 8);
}

/** The ranks that a set holds in one suit. */
export function ranksIn(set: CardSet, suit: number): number {
  return (set >>> (suit * 8)) & 0xff;
}

export function lowest(set: CardSet): CardIndex {
  return 31 - Math.clz32(set & -set);
}

export function highest(set: CardSet): CardIndex {
  return 31 - Math.clz32(set);
}

export function below(ranks: number, rank: number): number {
  return ranks & ((1 << rank) - 1);
}

export function above(ranks: number, rank: number): number {
  return ranks & (0xfe << rank);
}

export function size(set: CardSet): number {
  const pairs = set - ((set >>> 1) & 0x55555555);
  const nibbles = (pairs & 0x33333333) + ((pairs >>> 2) & 0x33333333);
  return Math.imul((nibbles + (nibbles >>> 4)) & 0x0f0f0f0f, 0x01010101) >>> 24;
}

export function anyOf(set: CardSet, random: Random): CardIndex {
  let rest = set;
  for (let skipped = random(size(set)); skipped > 0; skipped--) rest &= rest - 1;
  return lowest(rest);
}
