import type { Fields, Seat } from '../../../../core/game.ts';
import { type Contract, parseContract } from '../contracts.ts';
import { type Deal, type DealRecord, openDeal, readRecord, takeTurn } from '../deal.ts';
import { DECK } from '../deck.ts';
import { contractsOf, type HouseRules } from '../house-rules.ts';
import { SEATS } from '../seats.ts';
import { LESSON_RULES, LESSONS } from './lessons.ts';

/** The lessons, from this one on. */
export interface Course {
  readonly kind: 'lessons';
  readonly from: number;
}

/** A finished deal, to be played again in one seat from after `step` turns. */
export interface Retry {
  readonly kind: 'retry';
  /** Where the deal was played: the playthrough's id, and the deal's number in it. */
  readonly playthrough: string;
  readonly number: number;
  /** That game was over, so it has a review to go back to. */
  readonly isReviewed: boolean;
  readonly step: number;
  readonly seat: Seat;
  readonly dealer: Seat;
  readonly contract: Contract;
  readonly record: DealRecord;
}

export type Arrangement = Course | Retry;

export function parseArrangement(input: unknown, rules: HouseRules): Arrangement | undefined {
  if (typeof input !== 'object' || input === null) return undefined;
  const fields = input as Fields;
  return fields.kind === 'lessons'
    ? parseCourse(fields, rules)
    : fields.kind === 'retry'
      ? parseRetry(fields, rules)
      : undefined;
}

/** The deal as it was played the first time, to its end. Undefined if the record is not that of a whole deal. */
export function firstTry({ dealer, contract, record }: Retry, rules: HouseRules): Deal | undefined {
  const { hands, actions } = readRecord(record);
  if (!DECK.every((card) => hands.some((hand) => hand.includes(card)))) return undefined;
  let deal = openDeal(dealer, contract, hands);
  for (const action of actions) {
    const played = takeTurn(deal, { seat: deal.turn ?? dealer, action }, rules);
    if (!played.ok) return undefined;
    deal = played.value;
  }
  return deal.turn ? undefined : deal;
}

function parseCourse({ from }: Fields, rules: HouseRules): Course | undefined {
  const fits = JSON.stringify(rules) === JSON.stringify(LESSON_RULES);
  return fits && isWithin(from, 1, LESSONS.length) ? { kind: 'lessons', from } : undefined;
}

function parseRetry(fields: Fields, rules: HouseRules): Retry | undefined {
  const { playthrough, number, step, seat, dealer, record } = fields;
  const contract = parseContract(fields.contract);
  if (!contract || !contractsOf(rules).includes(contract) || typeof record !== 'string') return undefined;
  if (typeof playthrough !== 'string' || !/^[\w-]+$/.test(playthrough) || !isWithin(number, 1, Infinity))
    return undefined;
  if (!isWithin(seat, 1, SEATS.length) || !isWithin(dealer, 1, SEATS.length)) return undefined;
  if (!isWithin(step, 0, rules['leader-chooses'] ? 0 : readRecord(record).actions.length - 1)) return undefined;
  const isReviewed = fields.isReviewed === true;
  const retry: Retry = { kind: 'retry', playthrough, number, isReviewed, step, seat, dealer, contract, record };
  return firstTry(retry, rules) && retry;
}

function isWithin(input: unknown, least: number, most: number): input is number {
  return Number.isInteger(input) && (input as number) >= least && (input as number) <= most;
}
