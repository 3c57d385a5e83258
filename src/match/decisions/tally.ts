import type { Seat } from '../../core/game.ts';
import { majorityOf } from '../../core/majority.ts';
import type { MatchEvent } from '../model/events.ts';
import type { Match } from '../model/match.ts';
import { countsFor, isMotion, proposalOn, type Subject } from '../model/proposals.ts';
import { seatsBeside } from '../model/seats.ts';

/** Where a vote stands, counting only those who have a say in it now. */
export interface Tally {
  readonly electors: readonly Seat[];
  readonly needed: number;
  readonly ayes: readonly Seat[];
  readonly noes: readonly Seat[];
}

export function tallyOf(
  { proposals }: Match,
  subject: Subject,
  electors: readonly Seat[],
  needed = majorityOf(electors.length),
): Tally {
  const ayes = proposals.filter((each) => countsFor(each, subject)).flatMap((each) => each.ayes);
  const noes = proposalOn(proposals, subject)?.noes.filter((seat) => !ayes.includes(seat)) ?? [];
  const counted = (seats: readonly Seat[]): Seat[] => electors.filter((seat) => seats.includes(seat));
  return { electors, needed, ayes: counted(ayes), noes: counted(noes) };
}

/**
 * The outcome itself if this vote carries it, and otherwise the vote, unless that is already cast.
 * Only a vote carries anything, so nothing is decided merely because people leave.
 */
export function afterAye(
  { seats, proposals }: Match,
  subject: Subject,
  { electors, needed, ayes }: Tally,
  voter: Seat,
  outcome: MatchEvent,
): MatchEvent | undefined {
  const own = seatsBeside(seats, voter);
  if (electors.filter((seat) => ayes.includes(seat) || own.includes(seat)).length >= needed) return outcome;
  return proposalOn(proposals, subject)?.ayes.includes(voter) ? undefined : { type: 'vote', seat: voter, ...subject };
}

/** A proposal falls when its proposer withdraws it, or when too few are left who could carry it. */
export function afterNo(
  { proposals }: Match,
  subject: Subject,
  { electors, needed, noes }: Tally,
  voter: Seat,
): MatchEvent | undefined {
  const isProposer = isMotion(subject) && proposalOn(proposals, subject)?.ayes[0] === voter;
  const willing = electors.filter((seat) => seat !== voter && !noes.includes(seat));
  if (isProposer || willing.length < needed) return { type: 'dismiss', ...subject };
  return noes.includes(voter) ? undefined : { type: 'object', seat: voter, ...subject };
}
