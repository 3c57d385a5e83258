export const SUITS = ['C', 'D', 'H', 'S'] as const;
/** A ring: the 2 follows the ace. */
export const RANKS = ['2', '3', '4', '5', '6', '7', '8', '9', 'T', 'J', 'Q', 'K', 'A'] as const;

export type Suit = (typeof SUITS)[number];
export type Rank = (typeof RANKS)[number];
export type Card = `${Rank}${Suit}`;

export const DECK: readonly Card[] = SUITS.flatMap((suit) => RANKS.map((rank): Card => `${rank}${suit}`));

export function rankOf(card: Card): Rank {
  return card[0] as Rank;
}

/** One rank above or one below, whatever the suit. */
export function fits(card: Card, top: Card): boolean {
  const gap = Math.abs(RANKS.indexOf(rankOf(card)) - RANKS.indexOf(rankOf(top)));
  return gap === 1 || gap === RANKS.length - 1;
}

export function parseCard(input: unknown): Card | undefined {
  return DECK.find((card) => card === input);
}
