import { type Action, HAND_SIZE, type Hands, type Turn } from './deal.ts';
import { type Card, DECK } from './deck.ts';
import { bySeat } from './seats.ts';

/** Enough to play a deal again: the cards as dealt, then each turn. As text it takes a fifth of the memory. */
export type DealRecord = string;

export function recordOf(dealt: Hands, turns: readonly Turn[]): DealRecord {
  return [...dealt.map((hand) => hand.join(' ')), ...turns.map(({ action }) => action)].join(' ');
}

export function readRecord(record: DealRecord): { hands: Hands; actions: Action[] } {
  const words = record.split(' ');
  return {
    hands: bySeat((seat) => words.slice((seat - 1) * HAND_SIZE, seat * HAND_SIZE) as Card[]),
    actions: words.slice(DECK.length) as Action[],
  };
}
