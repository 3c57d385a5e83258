import type { Seat } from '../../core/game.ts';
import type { Presence } from '../manners/manner.ts';
import type { Command } from '../model/commands.ts';
import type { MatchEvent } from '../model/events.ts';
import type { Match } from '../model/match.ts';
import { isMotion, isOnBallot } from '../model/proposals.ts';
import { claimsOf } from './claims.ts';
import { motionsOf } from './motions.ts';
import { afterNo } from './tally.ts';

/**
 * Turns down the latest motion, or else a claim, or else withdraws the voter's vote on a ballot.
 * `motion` and `seat` say which, when several are open. With nothing to turn down, nothing happens.
 */
export function objection(
  match: Match,
  presence: Presence,
  voter: Seat,
  { motion, seat }: Extract<Command, { type: 'object' }>,
): MatchEvent | undefined {
  const open = !seat && motionsOf(match, presence).find((each) => each.motion === (motion ?? each.motion));
  if (open) return afterNo(match, { choice: open.motion }, open, voter);
  const meansClaim = motion === 'claim' || (!motion && !seat);
  const claim =
    meansClaim &&
    claimsOf(match, presence).find((each) => each.seat === (seat ?? each.seat) && each.electors.includes(voter));
  if (claim) return afterNo(match, { choice: 'claim', about: claim.seat }, claim, voter);
  const own = motion ? [] : match.proposals.filter((each) => each.ayes.includes(voter));
  const cast =
    own.findLast((each) => isOnBallot(each) && each.about === (seat ?? each.about)) ??
    own.find(({ choice }) => choice === 'end');
  if (cast && isMotion(cast)) return objection(match, presence, voter, { type: 'object', motion: 'end' });
  return cast && { type: 'object', seat: voter, choice: cast.choice, about: cast.about };
}
