import type { Seat } from '../../../core/game.ts';
import { type Contract, PENALTY_CARDS, penaltiesAmong } from './contracts.ts';
import { type Deal, HAND_SIZE, passesBy, tricksTakenBy } from './deal.ts';
import { type HouseRules, pointsFor } from './house-rules.ts';
import { type BySeat, bySeat, ofSeat } from './seats.ts';
import { cardsIn } from './tricks.ts';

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

/** What one seat took in a deal, as plain figures. A contract reads only its own, and a missing one is none. */
export interface Haul {
  readonly tricks?: number;
  readonly queens?: number;
  readonly hearts?: number;
  readonly jack?: boolean;
  readonly king?: boolean;
  /** The trick that `penalisedTrickOf` names. */
  readonly penalisedTrick?: boolean;
  /** The king fell in the penalised trick. */
  readonly kingInTrick?: boolean;
  /** 0 for the seat that went out. Missing while the layout is still being played. */
  readonly cardsLeft?: number;
  readonly passes?: number;
}

/** A double king costs twice the contract's two halves. */
export const DOUBLE_KING = 4;

/** The number of the trick that costs points in itself, or 0. */
export function penalisedTrickOf(contract: Contract, rules: HouseRules): number {
  if (contract === 'king-and-last') return rules['sixth-trick'] ? 6 : HAND_SIZE;
  return contract === 'jack-and-last' ? HAND_SIZE : 0;
}

function charge(reason: Reason, taken: number | boolean | undefined, pointsEach: number): Charge[] {
  const count = Number(taken ?? 0);
  return count > 0 ? [{ reason, count, points: count * pointsEach }] : [];
}

const SCORING: Readonly<Record<Contract, (haul: Haul, points: number, rules: HouseRules) => Charge[]>> = {
  minimum: ({ tricks }, points) => charge('tricks', tricks, points),
  maximum: ({ tricks }, points) => charge('tricks', tricks, -points),
  queens: ({ queens }, points) => charge('queens', queens, points),
  hearts: ({ hearts }, points) =>
    hearts === PENALTY_CARDS.hearts.length ? charge('sweep', hearts, -points) : charge('hearts', hearts, points),
  'jack-of-clubs': ({ jack }, points) => charge('jack', jack, points),
  'jack-and-last': ({ jack, penalisedTrick }, points) => [
    ...charge('jack', jack, points),
    ...charge('last-trick', penalisedTrick, points),
  ],
  'king-and-last': ({ king, penalisedTrick, kingInTrick }, points, rules) =>
    rules['double-king'] && kingInTrick
      ? charge('double-king', 1, DOUBLE_KING * points)
      : [
          ...charge('king', king, points),
          ...charge(rules['sixth-trick'] ? 'sixth-trick' : 'last-trick', penalisedTrick, points),
        ],
  lora: ({ cardsLeft, passes }, points, rules) => [
    ...(cardsLeft === 0 ? charge('went-out', 1, -points) : charge('cards-left', cardsLeft, 1)),
    ...(rules['passing-costs'] ? charge('passes', passes, 1) : []),
  ],
};

export function chargesFor(contract: Contract, haul: Haul, rules: HouseRules): Charge[] {
  return SCORING[contract](haul, pointsFor(contract, rules), rules);
}

/** What a seat has taken so far in a deal that is played with cards. */
export function haulOf(deal: Deal, seat: Seat, rules: HouseRules): Haul {
  const { contract } = deal;
  if (!contract) return {};
  if (contract === 'lora') {
    const passes = rules['passing-costs'] ? passesBy(deal, seat) : 0;
    return deal.turn ? { passes } : { passes, cardsLeft: ofSeat(deal.hands, seat).length };
  }
  const tricks = tricksTakenBy(deal, seat);
  if (contract === 'minimum' || contract === 'maximum') return { tricks: tricks.length };
  const cards = penaltiesAmong(cardsIn(tricks), contract).length;
  if (contract === 'queens') return { queens: cards };
  if (contract === 'hearts') return { hearts: cards };
  if (contract === 'jack-of-clubs') return { jack: cards > 0 };
  const penalised = tricks.filter(({ number }) => number === penalisedTrickOf(contract, rules));
  const penalisedTrick = penalised.length > 0;
  if (contract === 'jack-and-last') return { jack: cards > 0, penalisedTrick };
  return { king: cards > 0, penalisedTrick, kingInTrick: penaltiesAmong(cardsIn(penalised), contract).length > 0 };
}

/** What a seat has run up in a deal so far. */
export function chargesOf(deal: Deal, seat: Seat, rules: HouseRules): Charge[] {
  return deal.contract ? chargesFor(deal.contract, haulOf(deal, seat, rules), rules) : [];
}

export function pointsOf(charges: readonly Charge[]): number {
  return charges.reduce((sum, { points }) => sum + points, 0);
}

/** The lowest total wins, and equal totals share a place. */
export function placesOf(totals: BySeat<number>): BySeat<number> {
  return bySeat((seat) => 1 + totals.filter((total) => total < ofSeat(totals, seat)).length);
}
