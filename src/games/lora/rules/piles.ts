import type { Seat } from '../../../core/game.ts';
import { penaltiesAmong } from './contracts.ts';
import { type Deal, tricksTakenBy } from './deal.ts';
import type { Card } from './deck.ts';
import type { HouseRules } from './house-rules.ts';
import { chargesOf, pointsOf } from './scoring.ts';
import { type BySeat, bySeat, ofSeat } from './seats.ts';
import { cardsIn } from './tricks.ts';

/** What a seat has taken in this deal. */
export interface Pile {
  readonly tricks: number;
  readonly penalties: readonly Card[];
  readonly points: number;
}

export const NO_PILES: BySeat<Pile> = bySeat(() => ({ tricks: 0, penalties: [], points: 0 }));

export function pilesOf(deal: Deal, rules: HouseRules): BySeat<Pile> {
  return bySeat((seat) => pileOf(deal, seat, rules));
}

/** A turn changes only the pile of a trick's taker or of a passer who pays, until the deal's end scores them all. */
export function pilesAfter(piles: BySeat<Pile>, deal: Deal, rules: HouseRules): BySeat<Pile> {
  if (!deal.turn) return pilesOf(deal, rules);
  const last = deal.turns.at(-1);
  const charged = last?.action === 'pass' && rules['passing-costs'] && last.seat;
  const changed = charged || (deal.trick.length === 0 && deal.taken.at(-1)?.taker);
  return changed ? bySeat((seat) => (seat === changed ? pileOf(deal, seat, rules) : ofSeat(piles, seat))) : piles;
}

function pileOf(deal: Deal, seat: Seat, rules: HouseRules): Pile {
  const tricks = tricksTakenBy(deal, seat);
  return {
    tricks: tricks.length,
    penalties: deal.contract ? penaltiesAmong(cardsIn(tricks), deal.contract) : [],
    points: pointsOf(chargesOf(deal, seat, rules)),
  };
}
