import type { Naming, PrintedCard } from './card.ts';

export const DECK_SIZE = 30;
export const MOST_COPIES = 2;

export interface DeckLine {
  readonly card: PrintedCard;
  readonly copies: number;
}

/** What a seat brings to a duel. It holds its cards whole, so that a journal depends on no set. */
export interface Deck extends Naming {
  readonly serbian?: Naming;
  readonly lines: readonly DeckLine[];
}

export function sizeOf(lines: readonly DeckLine[]): number {
  return lines.reduce((size, { copies }) => size + copies, 0);
}
