import type { Seat } from '../../core/game.ts';
import { LEISURE_MS } from '../manners/leisure.ts';
import { mannerOf } from '../manners/manner-of.ts';
import { asksReady } from '../model/lobby.ts';
import { isPaused, type Match, type Playthrough } from '../model/match.ts';
import { promptOf } from '../model/prompts.ts';
import { isOnBallot, type Proposal } from '../model/proposals.ts';
import { seatsMissing, seatsWhere } from '../model/seats.ts';

/** What a table wants of a player. Only a turn has a prompt. */
export interface Awaiting {
  readonly kind: 'turn' | 'ready' | 'vote' | 'rematch';
  readonly prompt?: string;
}

/** It goes by the journal alone, so it can be asked of a match that is asleep. */
export function awaitingOf(match: Match, seat: Seat): Awaiting | undefined {
  const { playthrough, proposals, rematchVotes, seats } = match;
  if (!playthrough) {
    const canStart = !match.isClosed && asksReady(match) && seatsMissing(match) === 0;
    return canStart && !match.ready.includes(seat) ? { kind: 'ready' } : undefined;
  }
  const isAsked = proposals.some((each) => !isOnBallot(each) && !hasAnswered(each, seat));
  if (playthrough.outcomes)
    return isAsked || (rematchVotes.length > 0 && !rematchVotes.includes(seat)) ? { kind: 'rematch' } : undefined;
  // A seat that a bot is holding keeps nobody waiting.
  const prompt = seats[seat - 1]?.bot || isPaused(match) ? undefined : promptOf(match, seat);
  if (prompt) return { kind: 'turn', prompt };
  return isAsked || missesSomeone(match, playthrough, seat) ? { kind: 'vote' } : undefined;
}

function hasAnswered({ ayes, noes }: Proposal, seat: Seat): boolean {
  return ayes.includes(seat) || noes.includes(seat);
}

/** A table that has voted to wait is not called back to vote again before as much time has passed once more. */
function missesSomeone(match: Match, playthrough: Playthrough, voter: Seat): boolean {
  const manner = mannerOf(match);
  if (!manner.goesOnUnattended || isPaused(match)) return false;
  const missed = seatsWhere(
    match.seats,
    ({ bot, open, waitedAt = 0 }, seat) =>
      !bot && !open && Date.now() - waitedAt >= LEISURE_MS && manner.misses(match, playthrough, seat),
  );
  return missed.some((seat) => !match.proposals.some((each) => each.about === seat && each.ayes.includes(voter)));
}
