import { type Card, cardOf, RANKS, type Rank, rankAfter, rankOf, type Suit, suitOf } from './deck.ts';

export interface Layout {
  /** Fixed by the first card of the deal. */
  readonly startingRank: Rank | undefined;
  readonly rows: Readonly<Record<Suit, readonly Card[]>>;
}

export const EMPTY_LAYOUT: Layout = { startingRank: undefined, rows: { S: [], H: [], C: [], D: [] } };

/** A row opens on the starting rank, builds upward, and closes at eight cards. */
export function nextInRow({ startingRank, rows }: Layout, suit: Suit): Card | undefined {
  const row = rows[suit];
  if (!startingRank || row.length === RANKS.length) return undefined;
  const top = row.at(-1);
  return cardOf(top ? rankAfter(rankOf(top)) : startingRank, suit);
}

export function playableInLayout(hand: readonly Card[], layout: Layout): readonly Card[] {
  if (!layout.startingRank) return hand;
  return hand.filter((card) => card === nextInRow(layout, suitOf(card)));
}

export function laid({ startingRank, rows }: Layout, card: Card): Layout {
  const suit = suitOf(card);
  return { startingRank: startingRank ?? rankOf(card), rows: { ...rows, [suit]: [...rows[suit], card] } };
}
