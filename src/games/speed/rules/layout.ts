import type { Seat } from '../../../core/game.ts';
import { type Random, shuffled } from '../../../core/random.ts';
import { type Card, DECK, fits } from './deck.ts';
import { at, BOTH, type Pair, pairOf, replaced } from './pair.ts';

export const HAND_SIZE = 5;
export const STOCK_SIZE = 15;
const RESERVE_SIZE = 5;

/** A drawn card takes the place of the one played, so that no other card moves under a finger. */
export type Hand = readonly (Card | undefined)[];

export interface Side {
  readonly hand: Hand;
  /** The draw pile. Here and in every pile, the top card comes first. */
  readonly stock: readonly Card[];
}

export interface Pile {
  readonly cards: readonly [Card, ...Card[]];
  /** The replacement pile beside it. */
  readonly reserve: readonly Card[];
  /** Who played the top card, and how many in a row. Undefined for a card that was turned over. */
  readonly run: { readonly seat: Seat; readonly length: number } | undefined;
}

/** Where the 52 cards lie. */
export interface Layout {
  readonly sides: Pair<Side>;
  readonly piles: Pair<Pile>;
}

export interface Play {
  readonly card: Card;
  readonly pile: number;
}

export function deal(random: Random): Layout {
  const deck = shuffled(DECK, random);
  return {
    sides: pairOf(() => ({ hand: deck.splice(0, HAND_SIZE), stock: deck.splice(0, STOCK_SIZE) })),
    piles: pairOf(() => ({ cards: [deck.shift() as Card], reserve: deck.splice(0, RESERVE_SIZE), run: undefined })),
  };
}

export function cardsIn(hand: Hand): Card[] {
  return hand.filter((card) => card !== undefined);
}

export function cardsLeft({ hand, stock }: Side): number {
  return cardsIn(hand).length + stock.length;
}

export function playsOf({ sides, piles }: Layout, seat: Seat): Play[] {
  const plays: Play[] = [];
  for (const card of cardsIn(at(sides, seat).hand)) {
    for (const pile of BOTH) if (fits(card, at(piles, pile).cards[0])) plays.push({ card, pile });
  }
  return plays;
}

export function isStuck({ sides, piles }: Layout): boolean {
  return !piles.some(({ cards }) => opensPlay(cards[0], sides));
}

/** Flips and rebuilds bring up every card in the middle sooner or later, and never any other. */
export function isDead({ sides, piles }: Layout): boolean {
  const opens = (card: Card): boolean => opensPlay(card, sides);
  return !piles.some(({ cards, reserve }) => cards.some(opens) || reserve.some(opens));
}

/** Whether the card would have fitted, but for what the other player has just put on this pile. */
export function wasBeaten({ cards, run }: Pile, seat: Seat, card: Card): boolean {
  return run !== undefined && run.seat !== seat && cards.slice(1, run.length + 1).some((top) => fits(card, top));
}

export function place({ sides, piles }: Layout, seat: Seat, { card, pile }: Play): Layout {
  const { hand, stock } = at(sides, seat);
  const { cards, reserve, run } = at(piles, pile);
  const length = run?.seat === seat ? run.length + 1 : 1;
  return {
    sides: replaced(sides, seat, { hand: hand.with(hand.indexOf(card), stock[0]), stock: stock.slice(1) }),
    piles: replaced(piles, pile, { cards: [card, ...cards], reserve, run: { seat, length } }),
  };
}

export function flip({ sides, piles }: Layout, random: Random): Layout {
  return { sides, piles: pairOf((pile) => turnOver(at(piles, pile), random)) };
}

function turnOver({ cards, reserve }: Pile, random: Random): Pile {
  const rebuilt = reserve.length === 0;
  const [top, ...rest] = rebuilt ? shuffled(cards, random) : reserve;
  return { cards: [top as Card, ...(rebuilt ? [] : cards)], reserve: rest, run: undefined };
}

function opensPlay(top: Card, sides: Pair<Side>): boolean {
  return sides.some(({ hand }) => hand.some((card) => card !== undefined && fits(card, top)));
}
