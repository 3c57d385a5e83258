/** In the order of a sorted hand, colours alternating. */
export const SUITS = ['S', 'H', 'C', 'D'] as const;
/** From low to high. */
export const RANKS = ['7', '8', '9', 'T', 'J', 'Q', 'K', 'A'] as const;

export type Suit = (typeof SUITS)[number];
export type Rank = (typeof RANKS)[number];
export type Card = `${Rank}${Suit}`;

/** Written out, because the engine compares literal strings by address and computed ones letter by letter. */
const BY_SUIT: Readonly<Record<Suit, readonly Card[]>> = {
  S: ['7S', '8S', '9S', 'TS', 'JS', 'QS', 'KS', 'AS'],
  H: ['7H', '8H', '9H', 'TH', 'JH', 'QH', 'KH', 'AH'],
  C: ['7C', '8C', '9C', 'TC', 'JC', 'QC', 'KC', 'AC'],
  D: ['7D', '8D', '9D', 'TD', 'JD', 'QD', 'KD', 'AD'],
};

export const DECK: readonly Card[] = SUITS.flatMap((suit) => BY_SUIT[suit]);

export function cardOf(rank: Rank, suit: Suit): Card {
  return BY_SUIT[suit][RANKS.indexOf(rank)] as Card;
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
  return DECK[DECK.indexOf(input as Card)];
}
