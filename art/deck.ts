export const RANKS = ['7', '8', '9', 'T', 'J', 'Q', 'K', 'A'] as const;
/** The rest of a full deck, which only Speed loads. */
export const LOW_RANKS = ['2', '3', '4', '5', '6'] as const;
export const SUITS = ['C', 'D', 'H', 'S'] as const;

export type Rank = (typeof RANKS | typeof LOW_RANKS)[number];
export type Suit = (typeof SUITS)[number];
export type Court = 'J' | 'Q' | 'K';
export type Card = `${Rank}${Suit}`;

export const COLOURS = {
  black: '#22201c',
  red: '#c4202b',
  blue: '#1558c0',
  green: '#14753b',
  navy: '#1f2f52',
  robe: '#35609c',
  gold: '#e9b949',
  brass: '#b98d2f',
  paper: '#f7f1e3',
  burgundy: '#6b1626',
  wine: '#480d19',
} as const;

export function isCourt(rank: Rank): rank is Court {
  return rank === 'J' || rank === 'Q' || rank === 'K';
}

export function suitColour(suit: Suit): string {
  return suit === 'D' || suit === 'H' ? COLOURS.red : COLOURS.black;
}
