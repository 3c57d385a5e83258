import type { Fields } from '../../core/game.ts';
import type { Absences } from '../decisions/absences.ts';
import { eventForForgotten } from '../decisions/forgotten.ts';
import type { TableClocks } from '../decisions/table-clocks.ts';
import type { Turns } from '../decisions/turns.ts';
import { mannerOf } from '../manners/manner-of.ts';
import type { MatchEvent } from '../model/events.ts';
import { isReadyToStart } from '../model/lobby.ts';
import { isPaused, type Match, type Playthrough } from '../model/match.ts';
import { promptOf, runningTimer } from '../model/prompts.ts';
import type { Occupant } from '../model/seats.ts';
import { newSecret } from '../secrets.ts';
import { anyBelow } from './bot-turns.ts';

/** Long enough to see whose turn it was. */
const ASSIST_MS = 800;

/** Something that happens with nobody asking. At 0 ms it joins the frame of the change that caused it. */
export interface Step {
  readonly key: string;
  readonly ms: number;
  readonly event: MatchEvent;
}

/** Steps follow from state alone, so a recovered match picks up where it stopped. */
export function nextStep(match: Match, { absences, turns }: TableClocks, pace: number): Step | undefined {
  const { playthrough, seats, isClosed } = match;
  if (isClosed) return undefined;
  const forgotten = eventForForgotten(match);
  if (forgotten) return atOnce(forgotten);
  if (!playthrough) return isReadyToStart(match) ? start() : undefined;
  const returned = seats.findIndex((occupant, index) => isLent(occupant) && !absences.awaySince(index + 1)) + 1;
  if (returned) return atOnce({ type: 'reclaim', seat: returned });
  const unnoted = absences.unnoted(match);
  if (unnoted) return atOnce(unnoted);
  if (playthrough.outcomes) return mannerOf(match).wantsRematch(match, absences) ? start() : undefined;
  return absenceStep(match, playthrough, absences) ?? playStep(match, pace) ?? clockStep(match, playthrough, turns);
}

/** What the game does next by itself: a forced move that was asked for, or the end of a countdown. */
export function playStep(match: Match, pace: number): Step | undefined {
  const { playthrough } = match;
  if (!playthrough || isPaused(match)) return undefined;
  return assistStep(match, playthrough, pace) ?? timerStep(match, pace);
}

export function atOnce(event: MatchEvent): Step {
  return { key: event.type, ms: 0, event };
}

function start(): Step {
  return atOnce({ type: 'start', id: newSecret() });
}

/** Until its player connects. Someone who was connected all along has to touch the page. */
function isLent(occupant: Occupant | undefined): boolean {
  return occupant?.player !== undefined && !occupant.idle && (occupant.open === true || occupant.bot !== undefined);
}

function absenceStep(match: Match, playthrough: Playthrough, absences: Absences): Step | undefined {
  const event = absences.away.length > 0 ? mannerOf(match).onAbsence(match, playthrough, absences) : undefined;
  return event && atOnce(event);
}

function assistStep(match: Match, { state }: Playthrough, pace: number): Step | undefined {
  const { game, seats } = match;
  for (let seat = 1; seat <= seats.length; seat++) {
    const occupant = seats[seat - 1];
    if (!occupant?.assists.length || occupant.bot) continue;
    const move = game.assistedMove?.(game.view(state, seat), occupant.assists) as Fields | undefined;
    // Never 0 ms: every move gets a frame of its own.
    if (move)
      return { key: `assist ${promptOf(match, seat)}`, ms: ASSIST_MS * pace + 1, event: { type: 'move', seat, move } };
  }
  return undefined;
}

function timerStep(match: Match, pace: number): Step | undefined {
  const timer = runningTimer(match);
  return timer && { key: `timer ${timer.key}`, ms: timer.ms * pace, event: { type: 'expire' } };
}

/** When the time runs out, the move is the one that the usual bot would make. */
function clockStep(match: Match, { state }: Playthrough, turns: Turns): Step | undefined {
  const { game } = match;
  const { seat, leftMs = 0 } = turns.running ?? {};
  if (!seat || !game.bots) return undefined;
  const move = game.bots.move(game.view(state, seat), game.bots.usual, anyBelow) as Fields;
  const key = `clock ${promptOf(match, seat)} ${turns.since(seat)}`;
  return { key, ms: Math.max(1, Math.ceil(leftMs)), event: { type: 'move', seat, move, late: true } };
}
