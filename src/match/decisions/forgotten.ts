import { mannerOf } from '../manners/manner-of.ts';
import type { MatchEvent } from '../model/events.ts';
import { type Match, phaseOf } from '../model/match.ts';
import { isForgotten } from '../secrets.ts';

/**
 * A forgotten player will not be back, so the table need not vote on them: they leave a lobby, and a bot plays on for
 * them. A race has no stand-ins, and there they are away like anyone else.
 */
export function eventForForgotten(match: Match): MatchEvent | undefined {
  const { game, seats, playthrough, proposals } = match;
  const claim = proposals.find(({ claimant }) => isForgotten(claimant));
  if (claim) return { type: 'dismiss', choice: 'claim', about: claim.about };
  const seat = seats.findIndex((each) => isForgotten(each?.player) && !each?.bot && !each?.open) + 1;
  if (!seat) return undefined;
  if (!playthrough) return { type: 'leave', seat };
  // After a game, only a table at leisure would wait for them.
  const isAwaited = !playthrough.outcomes || mannerOf(match).goesOnUnattended;
  const hasCompany = seats.some((each) => each?.player && !isForgotten(each.player));
  return game.bots && !game.race && isAwaited && hasCompany
    ? { type: 'hold', seat, level: game.bots.usual }
    : undefined;
}

/** Others follow such a match from their home pages, so it cannot wait for a visitor to wake it. */
export function isFollowedAsleep(match: Match): boolean {
  const { goesOnUnattended, lobbyMs } = mannerOf(match);
  const phase = phaseOf(match);
  if (match.isClosed) return false;
  return phase === 'lobby' ? Date.now() - match.changedAt < lobbyMs : phase === 'playing' && goesOnUnattended;
}
