import type { Seat } from '../../../core/game.ts';
import { type Contract, PENALTY_CARDS, penaltiesAmong } from './contracts.ts';
import { type Deal, HAND_SIZE, passesBy, tricksTakenBy } from './deal.ts';
import type { HouseRules } from './house-rules.ts';
import { type BySeat, bySeat, ofSeat } from './seats.ts';
import { cardsIn, type TakenTrick } from './tricks.ts';

export type Reason =
  | 'tricks'
  | 'queens'
  | 'hearts'
  | 'sweep'
  | 'jack'
  | 'king'
  | 'last-trick'
  | 'sixth-trick'
  | 'double-king'
  | 'went-out'
  | 'cards-left'
  | 'passes';

/** One reason why a score changed. */
export interface Charge {
  readonly reason: Reason;
  readonly count: number;
  readonly points: number;
}

function charge(reason: Reason, count: number, pointsEach: number): Charge[] {
  return count > 0 ? [{ reason, count, points: count * pointsEach }] : [];
}

function penalties(tricks: readonly TakenTrick[], contract: Contract): number {
  return penaltiesAmong(cardsIn(tricks), contract).length;
}

/** Taking every heart turns the penalty into a bonus. */
function scoreHearts(tricks: readonly TakenTrick[]): Charge[] {
  const hearts = penalties(tricks, 'hearts');
  return hearts === PENALTY_CARDS.hearts.length ? charge('sweep', hearts, -1) : charge('hearts', hearts, 1);
}

function scoreKingAndLast(tricks: readonly TakenTrick[], rules: HouseRules): Charge[] {
  const penalised = tricks.filter((trick) => trick.number === (rules['sixth-trick'] ? 6 : HAND_SIZE));
  if (rules['double-king'] && penalties(penalised, 'king-and-last') > 0) return charge('double-king', 1, 16);
  return [
    ...charge('king', penalties(tricks, 'king-and-last'), 4),
    ...charge(rules['sixth-trick'] ? 'sixth-trick' : 'last-trick', penalised.length, 4),
  ];
}

const TRICK_SCORING: Record<
  Exclude<Contract, 'lora'>,
  (tricks: readonly TakenTrick[], rules: HouseRules) => Charge[]
> = {
  minimum: (tricks) => charge('tricks', tricks.length, 1),
  maximum: (tricks) => charge('tricks', tricks.length, -1),
  queens: (tricks) => charge('queens', penalties(tricks, 'queens'), 2),
  hearts: scoreHearts,
  'jack-of-clubs': (tricks) => charge('jack', penalties(tricks, 'jack-of-clubs'), 8),
  'king-and-last': scoreKingAndLast,
};

function scoreLayout(deal: Deal, seat: Seat, rules: HouseRules): Charge[] {
  const passing = rules['passing-costs'] ? charge('passes', passesBy(deal, seat), 1) : [];
  if (deal.turn) return passing;
  const left = ofSeat(deal.hands, seat).length;
  return [...(left === 0 ? charge('went-out', 1, -8) : charge('cards-left', left, 1)), ...passing];
}

/** What a seat has run up in a deal so far. */
export function chargesOf(deal: Deal, seat: Seat, rules: HouseRules): Charge[] {
  if (!deal.contract) return [];
  if (deal.contract === 'lora') return scoreLayout(deal, seat, rules);
  return TRICK_SCORING[deal.contract](tricksTakenBy(deal, seat), rules);
}

export function pointsOf(charges: readonly Charge[]): number {
  return charges.reduce((sum, { points }) => sum + points, 0);
}

/** The lowest total wins, and equal totals share a place. */
export function placesOf(totals: BySeat<number>): BySeat<number> {
  return bySeat((seat) => 1 + totals.filter((total) => total < ofSeat(totals, seat)).length);
}
