import { type Card, RANKS, type Rank, SUITS } from '../../../core/cards.ts';

export type { Card };

export const DECK: readonly Card[] = SUITS.flatMap((suit) => RANKS.map((rank): Card => `${rank}${suit}`));

export function rankOf(card: Card): Rank {
  return card[0] as Rank;
}

/** One rank above or one below, whatever the suit. The ranks are a ring: the 2 follows the ace. */
export function fits(card: Card, top: Card): boolean {
  const gap = Math.abs(RANKS.indexOf(rankOf(card)) - RANKS.indexOf(rankOf(top)));
  return gap === 1 || gap === RANKS.length - 1;
}

export function parseCard(input: unknown): Card | undefined {
  return DECK.find((card) => card === input);
}
