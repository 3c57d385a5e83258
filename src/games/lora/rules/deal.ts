import type { Seat } from '../../../core/game.ts';
import { type Random, shuffled } from '../../../core/random.ts';
import { accept, type Result, refuse } from '../../../core/result.ts';
import { type Contract, PENALTY_CARDS, penaltiesAmong, SETTLED_BY_CARDS } from './contracts.ts';
import { type Card, DECK, sorted } from './deck.ts';
import type { HouseRules } from './house-rules.ts';
import { EMPTY_LAYOUT, type Layout, laid, playableInLayout } from './layout.ts';
import { type BySeat, bySeat, ofSeat, SEATS, seatAfter } from './seats.ts';
import { cardsIn, type Play, playableInTrick, type TakenTrick, type Trick, trickWinner } from './tricks.ts';

export const HAND_SIZE = DECK.length / SEATS.length;

export type Hands = BySeat<readonly Card[]>;
export type Action = Card | 'pass';

export interface Turn {
  readonly seat: Seat;
  readonly action: Action;
}

export interface Deal {
  readonly dealer: Seat;
  /** Undefined while the leader has yet to choose. */
  readonly contract: Contract | undefined;
  readonly hands: Hands;
  /** Undefined once the deal is over. */
  readonly turn: Seat | undefined;
  readonly turns: readonly Turn[];
  readonly trick: Trick;
  readonly taken: readonly TakenTrick[];
  readonly layout: Layout;
}

export type DealRefusal =
  'not-your-turn' | 'choose-first' | 'not-in-hand' | 'follow-suit' | 'does-not-fit' | 'no-passing' | 'must-play';

/** There are only so many, so every deal in memory shares them. */
const TURNS = bySeat((seat) => new Map([...DECK, 'pass' as const].map((action) => [action, { seat, action }])));
const PLAYS = bySeat((seat) => new Map(DECK.map((card) => [card, { seat, card }])));

export function turnBy(seat: Seat, action: Action): Turn {
  return ofSeat(TURNS, seat).get(action) as Turn;
}

export function dealHands(random: Random): Hands {
  const deck = shuffled(DECK, random);
  return bySeat((seat) => sorted(deck.slice((seat - 1) * HAND_SIZE, seat * HAND_SIZE)));
}

export function openDeal(dealer: Seat, contract: Contract | undefined, hands: Hands): Deal {
  return { dealer, contract, hands, turn: seatAfter(dealer), turns: [], trick: [], taken: [], layout: EMPTY_LAYOUT };
}

export function legalCards(deal: Deal, seat: Seat): readonly Card[] {
  if (deal.turn !== seat || !deal.contract) return [];
  const hand = ofSeat(deal.hands, seat);
  return deal.contract === 'lora' ? playableInLayout(hand, deal.layout) : playableInTrick(hand, deal.trick);
}

export function mustPass(deal: Deal, seat: Seat): boolean {
  return deal.contract === 'lora' && deal.turn === seat && legalCards(deal, seat).length === 0;
}

export function takeTurn(deal: Deal, turn: Turn, rules: HouseRules): Result<Deal, DealRefusal> {
  const { seat, action } = turn;
  const { contract } = deal;
  if (deal.turn !== seat) return refuse('not-your-turn');
  if (!contract) return refuse('choose-first');

  const hand = ofSeat(deal.hands, seat);
  if (action === 'pass') {
    if (contract !== 'lora') return refuse('no-passing');
    if (!mustPass(deal, seat)) return refuse('must-play');
  } else if (!hand.includes(action)) return refuse('not-in-hand');
  else if (!legalCards(deal, seat).includes(action))
    return refuse(contract === 'lora' ? 'does-not-fit' : 'follow-suit');

  const kept = action === 'pass' ? hand : hand.toSpliced(hand.indexOf(action), 1);
  const hands = bySeat((each) => (each === seat ? kept : ofSeat(deal.hands, each)));
  const turns = appended(deal.turns, turn);
  const after = (next: Seat | undefined, trick: Trick, taken = deal.taken, layout = deal.layout): Result<Deal, never> =>
    accept({ dealer: deal.dealer, contract, hands, turn: next, turns, trick, taken, layout });
  if (action === 'pass') return after(seatAfter(seat), deal.trick);
  if (contract === 'lora') {
    return after(kept.length > 0 ? seatAfter(seat) : undefined, deal.trick, deal.taken, laid(deal.layout, action));
  }

  const trick = appended(deal.trick, ofSeat(PLAYS, seat).get(action) as Play);
  if (trick.length < SEATS.length) return after(seatAfter(seat), trick);

  const taker = trickWinner(trick);
  const taken = appended(deal.taken, { number: deal.taken.length + 1, plays: trick, taker });
  const over = taken.length === HAND_SIZE || (rules['early-end'] && isSettled(contract, taken));
  return after(over ? undefined : taker, [], taken);
}

export function tricksTakenBy(deal: Deal, seat: Seat): TakenTrick[] {
  return deal.taken.filter((trick) => trick.taker === seat);
}

export function passesBy(deal: Deal, seat: Seat): number {
  return deal.turns.filter((turn) => turn.seat === seat && turn.action === 'pass').length;
}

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

/** A spread would leave room for sixteen more, in a list that is replaced at every turn. */
function appended<Item>(list: readonly Item[], item: Item): Item[] {
  return list.toSpliced(list.length, 0, item);
}

function isSettled(contract: Contract, taken: readonly TakenTrick[]): boolean {
  return (
    SETTLED_BY_CARDS.includes(contract) &&
    penaltiesAmong(cardsIn(taken), contract).length === PENALTY_CARDS[contract].length
  );
}
