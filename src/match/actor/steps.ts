import type { Fields } from '../../core/game.ts';
import { mannerOf } from '../manners/manner-of.ts';
import type { MatchEvent } from '../model/events.ts';
import { isReadyToStart } from '../model/lobby.ts';
import type { Match, Playthrough } from '../model/match.ts';
import { promptOf } from '../model/prompts.ts';
import type { Occupant } from '../model/seats.ts';
import { newSecret } from '../secrets.ts';
import { type Absences, carried } from './absences.ts';

/** Long enough to see whose turn it was. */
const ASSIST_MS = 800;

/** Something that happens with nobody asking. At 0 ms it joins the frame of the change that caused it. */
export interface Step {
  readonly key: string;
  readonly ms: number;
  readonly event: MatchEvent;
}

/** Steps follow from state alone, so a recovered match picks up where it stopped. */
export function nextStep(match: Match, absences: Absences, pace: number): Step | undefined {
  const { playthrough, seats } = match;
  if (!playthrough) return isReadyToStart(match) ? start() : undefined;
  const returned = seats.findIndex((occupant, index) => isLent(occupant) && !absences.awaySince(index + 1)) + 1;
  if (returned) return atOnce({ type: 'reclaim', seat: returned });
  if (playthrough.outcomes) return mannerOf(match).wantsRematch(match, absences) ? start() : undefined;
  return (
    absenceStep(match, playthrough, absences) ??
    ballotStep(match, absences) ??
    assistStep(match, playthrough, pace) ??
    timerStep(match, playthrough, pace)
  );
}

export function atOnce(event: MatchEvent): Step {
  return { key: event.type, ms: 0, event };
}

function start(): Step {
  return atOnce({ type: 'start', id: newSecret() });
}

function isLent(occupant: Occupant | undefined): boolean {
  return occupant?.player !== undefined && (occupant.open === true || occupant.bot !== undefined);
}

function absenceStep(match: Match, playthrough: Playthrough, absences: Absences): Step | undefined {
  const event = absences.away.length > 0 ? mannerOf(match).onAbsence(match, playthrough, absences) : undefined;
  return event && atOnce(event);
}

function ballotStep(match: Match, absences: Absences): Step | undefined {
  for (const ballot of absences.ballots(match)) {
    const choice = carried(ballot);
    if (choice === 'wait') return atOnce({ type: 'reclaim', seat: ballot.seat });
    if (choice === 'bot') return atOnce({ type: 'hold', seat: ballot.seat, level: match.game.bots?.usual as string });
    if (choice === 'open') return atOnce({ type: 'open', seat: ballot.seat });
    if (choice === 'walkover') return atOnce({ type: 'forfeit', seat: ballot.seat });
    if (choice === 'end') return atOnce({ type: 'stop' });
  }
  return undefined;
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

function timerStep({ game }: Match, { state }: Playthrough, pace: number): Step | undefined {
  const timer = game.timer(state);
  return timer && { key: `timer ${timer.key}`, ms: timer.ms * pace, event: { type: 'expire' } };
}
