import type { Seat } from '../../../core/game.ts';
import { CONTRACTS, type Contract } from './contracts.ts';
import type { Deal } from './deal.ts';
import type { HouseRules } from './house-rules.ts';
import { type Charge, chargesOf, pointsOf } from './scoring.ts';
import { type BySeat, bySeat, ofSeat, SEATS, seatAfter } from './seats.ts';

export interface Score {
  readonly charges: BySeat<readonly Charge[]>;
  readonly points: BySeat<number>;
  /** Running totals, this deal included. */
  readonly totals: BySeat<number>;
}

export interface SheetRow {
  readonly dealer: Seat;
  /** Undefined until chosen, when the leader chooses. */
  readonly contract: Contract | undefined;
  readonly score: Score | undefined;
}

/** A row for every deal of the game, played or not. */
export type Sheet = readonly SheetRow[];

/** Each dealer deals all seven contracts, unless a house rule moves the deal on after every hand. */
export function blankSheet(firstDealer: Seat, rules: HouseRules): Sheet {
  const dealsEach = rules['leader-chooses'] || rules['short-game'] ? 1 : CONTRACTS.length;
  const schedule = rules['short-game'] ? CONTRACTS : SEATS.flatMap(() => CONTRACTS);
  return schedule.map((contract, index) => ({
    dealer: seatAfter(firstDealer, Math.floor(index / dealsEach)),
    contract: rules['leader-chooses'] ? undefined : contract,
    score: undefined,
  }));
}

export function totalsOf(sheet: Sheet): BySeat<number> {
  return sheet.findLast((row) => row.score)?.score?.totals ?? [0, 0, 0, 0];
}

const chargesSeen = new Map<string, readonly Charge[]>();

/** A deal can be scored in only so many ways, so all the sheets in memory share one copy of each. */
function shared(charges: readonly Charge[]): readonly Charge[] {
  const key = JSON.stringify(charges);
  if (!chargesSeen.has(key)) chargesSeen.set(key, charges);
  return chargesSeen.get(key) as readonly Charge[];
}

export function withDealScored(sheet: Sheet, number: number, deal: Deal, rules: HouseRules): Sheet {
  const charges = bySeat((seat) => shared(chargesOf(deal, seat, rules)));
  const points = bySeat((seat) => pointsOf(ofSeat(charges, seat)));
  const totals = bySeat((seat) => ofSeat(totalsOf(sheet), seat) + ofSeat(points, seat));
  return sheet.with(number - 1, { dealer: deal.dealer, contract: deal.contract, score: { charges, points, totals } });
}

/** A leader picks each contract once. In a short game the whole table does. */
export function contractsLeft(sheet: Sheet, dealer: Seat, rules: HouseRules): Contract[] {
  const picked = sheet.filter((row) => rules['short-game'] || row.dealer === dealer).map((row) => row.contract);
  return CONTRACTS.filter((contract) => !picked.includes(contract));
}

export function pointsIn(sheet: Sheet, contract: Contract, seat: Seat): number[] {
  return sheet.flatMap((row) => (row.score && row.contract === contract ? [ofSeat(row.score.points, seat)] : []));
}
