import type { Seat } from '../../core/game.ts';
import { accept, type Result, refuse } from '../../core/result.ts';
import type { Presence } from '../manners/manner.ts';
import { mannerOf } from '../manners/manner-of.ts';
import type { MatchEvent } from '../model/events.ts';
import type { Match } from '../model/match.ts';
import { isClaim, proposalOn } from '../model/proposals.ts';
import { claimedSeat, exitOf } from '../model/seating.ts';
import { hostOf, seatOf } from '../model/seats.ts';
import { isForgotten, type PlayerId } from '../secrets.ts';
import { afterAye, type Tally, tallyOf } from './tally.ts';

export type ClaimRefusal = 'seat-forgotten' | 'needs-key' | 'removed' | 'no-vote';

/** Someone in another browser says that this seat is theirs. */
export interface Claim extends Tally {
  readonly seat: Seat;
}

/** With two seats, the only one who could vouch for a claim is the opponent. */
export function allowsClaims(match: Match): boolean {
  return mannerOf(match).allowsClaims && match.seats.length > 2;
}

/** Someone whom the host has removed from a public table would otherwise be back at once. */
export function isBarred(match: Match, player: PlayerId): boolean {
  return match.isPublic && exitOf(match, player)?.why === 'removed';
}

/** While the seat's own browser is connected it alone decides, and always for a host who is waiting among strangers. */
export function claimsOf(match: Match, presence: Presence): Claim[] {
  return match.proposals.filter(isClaim).map((proposal) => {
    const seat = proposal.about as Seat;
    const others = mannerOf(match)
      .stakeholders(match, presence)
      .filter((each) => each !== seat);
    const isHostAmongStrangers = match.isPublic && !match.playthrough && seat === hostOf(match.seats);
    return {
      seat,
      ...tallyOf(match, proposal, presence.away.includes(seat) && !isHostAmongStrangers ? others : [seat]),
    };
  });
}

export function claimBy({ proposals }: Match, player: PlayerId | undefined): Seat | undefined {
  return player === undefined ? undefined : proposals.find(({ claimant }) => claimant === player)?.about;
}

/** A browser that lost this seat to a claim gets it back without asking. */
export function askForSeat(match: Match, player: PlayerId, seat: Seat): Result<MatchEvent | undefined, ClaimRefusal> {
  if (seatOf(match.seats, player) || claimBy(match, player) === seat) return accept(undefined);
  if (claimedSeat(match, player) === seat) return accept({ type: 'transfer', seat, player, how: 'retake' });
  if (isForgotten(match.seats[seat - 1]?.player)) return refuse('seat-forgotten');
  if (isBarred(match, player)) return refuse('removed');
  return allowsClaims(match) ? accept({ type: 'claim', seat, player }) : refuse('needs-key');
}

export function confirmClaim(
  match: Match,
  presence: Presence,
  voter: Seat,
  seat: Seat,
): Result<MatchEvent | undefined, ClaimRefusal> {
  const subject = { choice: 'claim', about: seat } as const;
  const claim = claimsOf(match, presence).find((each) => each.seat === seat);
  const player = proposalOn(match.proposals, subject)?.claimant;
  if (!player || !claim?.electors.includes(voter) || !allowsClaims(match)) return refuse('no-vote');
  return accept(afterAye(match, subject, claim, voter, { type: 'transfer', seat, player, how: 'claim' }));
}
