import type { Outcome, Seat } from '../../../core/game.ts';
import { type Contract, parseContract, USUAL_POINTS } from './contracts.ts';
import type { Deal } from './deal.ts';
import { contractsOf, dealersOf, type HouseRules, pointsFor } from './house-rules.ts';
import { type Charge, chargesFor, type Haul, haulOf, placesOf, pointsOf } from './scoring.ts';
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

/** Each dealer deals the whole list. With fewer than four dealers, or a leader who chooses, the deal moves on every hand. */
export function blankSheet(firstDealer: Seat, rules: HouseRules): Sheet {
  const contracts = contractsOf(rules);
  const dealers = dealersOf(rules);
  const dealsEach = rules['leader-chooses'] || dealers < SEATS.length ? 1 : contracts.length;
  const schedule = SEATS.slice(0, dealers).flatMap(() => contracts);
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

/** Writes deal `number`, counted from 1, and carries its points on through any later rows that are scored. */
export function withHaulsScored(
  sheet: Sheet,
  number: number,
  contract: Contract,
  hauls: BySeat<Haul>,
  rules: HouseRules,
): Sheet {
  const charges = bySeat((seat) => shared(chargesFor(contract, ofSeat(hauls, seat), rules)));
  const points = bySeat((seat) => pointsOf(ofSeat(charges, seat)));
  let totals = totalsOf(sheet.slice(0, number - 1));
  return sheet.map((row, index) => {
    const isWritten = index === number - 1;
    const score = isWritten ? { charges, points } : index >= number && row.score;
    if (!score) return row;
    totals = bySeat((seat) => ofSeat(totals, seat) + ofSeat(score.points, seat));
    return { dealer: row.dealer, contract: isWritten ? contract : row.contract, score: { ...score, totals } };
  });
}

export function withDealScored(sheet: Sheet, number: number, deal: Deal, rules: HouseRules): Sheet {
  const hauls = bySeat((seat) => haulOf(deal, seat, rules));
  return withHaulsScored(sheet, number, deal.contract as Contract, hauls, rules);
}

/**
 * What may be picked for deal `number`, given the sheet's other rows. With four dealers each leader picks each contract
 * once. With fewer, the table does, each time through the list.
 */
export function contractsLeft(sheet: Sheet, number: number, rules: HouseRules): Contract[] {
  const contracts = contractsOf(rules);
  const groupOf = (index: number): number | undefined =>
    dealersOf(rules) === SEATS.length ? sheet[index]?.dealer : Math.floor(index / contracts.length);
  const others = sheet.filter((_, index) => index !== number - 1 && groupOf(index) === groupOf(number - 1));
  return contracts.filter((contract) => !others.some((row) => row.contract === contract));
}

export function pointsIn(sheet: Sheet, contract: Contract, seat: Seat): number[] {
  return sheet.flatMap((row) => (row.score && row.contract === contract ? [ofSeat(row.score.points, seat)] : []));
}

/** How the game ended for each seat, if it ends with this sheet. */
export function outcomesOf(sheet: Sheet, rules: HouseRules): Outcome[] {
  const totals = totalsOf(sheet);
  return SEATS.map((seat) => ({
    place: ofSeat(placesOf(totals), seat),
    score: ofSeat(totals, seat),
    endedEarly: sheet.some(({ score }) => !score),
    parts: Object.fromEntries(contractsOf(rules).map((each) => [partOf(each, rules), pointsIn(sheet, each, seat)])),
  }));
}

/** Queens at 5 points are averaged apart from queens at 2, as `queens:5`. */
function partOf(contract: Contract, rules: HouseRules): string {
  const points = pointsFor(contract, rules);
  return points === USUAL_POINTS[contract] ? contract : `${contract}:${points}`;
}

export function readPart(part: string): { contract: Contract | undefined; points: string | undefined } {
  const [id, points] = part.split(':');
  return { contract: parseContract(id), points };
}
