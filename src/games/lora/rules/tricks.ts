import type { Seat } from '../../../core/game.ts';
import { type Card, outranks, suitOf } from './deck.ts';

export interface Play {
  readonly seat: Seat;
  readonly card: Card;
}

export type Trick = readonly Play[];

export interface TakenTrick {
  /** Counted from 1 within its deal. */
  readonly number: number;
  readonly plays: Trick;
  readonly taker: Seat;
}

/** Follow suit if you can. Nothing else limits a play. */
export function playableInTrick(hand: readonly Card[], trick: Trick): readonly Card[] {
  const [lead] = trick;
  if (!lead) return hand;
  const following = hand.filter((card) => suitOf(card) === suitOf(lead.card));
  return following.length > 0 ? following : hand;
}

/** The highest card of the suit led wins. There are no trumps. */
export function trickWinner(trick: Trick): Seat {
  const beats = (play: Play, best: Play): boolean =>
    suitOf(play.card) === suitOf(best.card) && outranks(play.card, best.card);
  return trick.reduce((best, play) => (beats(play, best) ? play : best)).seat;
}

export function cardsIn(tricks: readonly TakenTrick[]): Card[] {
  const cards: Card[] = [];
  for (const { plays } of tricks) for (const { card } of plays) cards.push(card);
  return cards;
}
