import type { Seat } from '../../core/game.ts';
import { accept, type Result, refuse } from '../../core/result.ts';
import type { Presence } from '../manners/manner.ts';
import { mannerOf } from '../manners/manner-of.ts';
import type { MatchEvent } from '../model/events.ts';
import { isPaused, type Match, phaseOf } from '../model/match.ts';
import { hasBegun, lastMoveOf } from '../model/play.ts';
import { isMotion, type Motion, proposalOn } from '../model/proposals.ts';
import { people } from '../model/seats.ts';
import { afterAye, type Tally, tallyOf } from './tally.ts';

/** Once a pause has lasted this long, one person is enough to end it. */
export const LONG_PAUSE_MS = 5 * 60_000;

export type MotionRefusal = 'not-started' | 'game-over' | 'not-over' | 'nothing-to-take-back' | 'no-take-backs';

export interface OpenMotion extends Tally {
  readonly motion: Motion;
  readonly proposer: Seat;
}

/** The latest first. */
export function motionsOf(match: Match, presence: Presence): OpenMotion[] {
  return match.proposals
    .filter(isMotion)
    .reverse()
    .map(({ choice, ayes }) => {
      const motion = choice as Motion;
      return { motion, proposer: ayes[0] as Seat, ...tallyOn(match, presence, motion) };
    });
}

/** Proposes or seconds a motion. Undefined when things already stand that way. */
export function backMotion(
  match: Match,
  presence: Presence,
  voter: Seat,
  motion: Motion,
): Result<MatchEvent | undefined, MotionRefusal> {
  const phase = phaseOf(match);
  if (phase === 'lobby') return motion === 'lobby' ? accept(undefined) : refuse('not-started');
  if (phase !== (motion === 'lobby' ? 'finished' : 'playing'))
    return refuse(motion === 'lobby' ? 'not-over' : 'game-over');
  if (motion === (isPaused(match) ? 'pause' : 'resume')) return accept(undefined);
  const proposer = proposalOn(match.proposals, { choice: motion })?.ayes[0] ?? voter;
  if (motion === 'take-back' && !lastMoveOf(match, proposer))
    return refuse(match.game.takeBack ? 'nothing-to-take-back' : 'no-take-backs');
  const outcome = outcomeOf(match, motion, proposer);
  return accept(afterAye(match, { choice: motion }, tallyOn(match, presence, motion), voter, outcome));
}

export function ending(match: Match): MatchEvent {
  return hasBegun(match) ? { type: 'stop' } : { type: 'reopen' };
}

function tallyOn(match: Match, presence: Presence, choice: Motion): Tally {
  const manner = mannerOf(match);
  if (choice === 'end') return tallyOf(match, { choice }, manner.stakeholders(match, presence));
  const everyone = people(match.seats);
  if (choice === 'take-back') return tallyOf(match, { choice }, everyone, everyone.length);
  const isLongPause = Date.now() - (match.playthrough?.pausedAt ?? Infinity) >= LONG_PAUSE_MS;
  const needed = choice === 'resume' && isLongPause ? 1 : undefined;
  return tallyOf(match, { choice }, manner.attendees(match, presence), needed);
}

function outcomeOf(match: Match, motion: Motion, proposer: Seat): MatchEvent {
  switch (motion) {
    case 'pause':
      return { type: 'table-pause' };
    case 'resume':
      return { type: 'table-resume' };
    case 'end':
      return ending(match);
    case 'take-back':
      return { type: 'take-back', seat: proposer };
    case 'lobby':
      return { type: 'reopen' };
  }
}
