import type { Naming, PrintedCard } from './card.ts';
import { identityOf } from './check.ts';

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

/** Cards that play alike count as one, whatever their sets. Otherwise a renamed file would lift the limit. */
export function hasTooManyCopies(lines: readonly DeckLine[]): boolean {
  const counts = new Map<string, number>();
  for (const { card, copies } of lines) counts.set(identityOf(card), (counts.get(identityOf(card)) ?? 0) + copies);
  return Math.max(0, ...counts.values()) > MOST_COPIES;
}
