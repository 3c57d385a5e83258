/** In the order of a sorted hand, colours alternating. */
export const SUITS = ['S', 'H', 'C', 'D'] as const;
/** From low to high. */
export const RANKS = ['7', '8', '9', 'T', 'J', 'Q', 'K', 'A'] as const;

export type Suit = (typeof SUITS)[number];
export type Rank = (typeof RANKS)[number];
export type Card = `${Rank}${Suit}`;

export const DECK: readonly Card[] = SUITS.flatMap((suit) => RANKS.map((rank) => cardOf(rank, suit)));

export function cardOf(rank: Rank, suit: Suit): Card {
  return `${rank}${suit}`;
}

export function rankOf(card: Card): Rank {
  return card[0] as Rank;
}

export function suitOf(card: Card): Suit {
  return card[1] as Suit;
}

export function outranks(card: Card, other: Card): boolean {
  return RANKS.indexOf(rankOf(card)) > RANKS.indexOf(rankOf(other));
}

/** In a sequence the 7 follows the ace. */
export function rankAfter(rank: Rank): Rank {
  return RANKS[RANKS.indexOf(rank) + 1] ?? '7';
}

export function sorted(cards: readonly Card[]): Card[] {
  return DECK.filter((card) => cards.includes(card));
}

export function parseCard(input: unknown): Card | undefined {
  return DECK.find((card) => card === input);
}
