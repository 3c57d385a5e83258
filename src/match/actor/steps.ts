import type { Fields, Seat } from '../../core/game.ts';
import type { MatchEvent } from '../model/events.ts';
import { isReadyToStart, mannerOf, seatsBeside } from '../model/lobby.ts';
import type { Match, Playthrough } from '../model/match.ts';
import { type Occupant, seatOf, seatsWhere } from '../model/seats.ts';
import { newSecret, type PlayerId } from '../secrets.ts';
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
  if (playthrough.outcomes) return wantsRematch(match, absences) ? start() : undefined;
  return (
    pauseStep(match, playthrough, absences) ??
    ballotStep(match, absences) ??
    assistStep(match, playthrough, pace) ??
    timerStep(match, playthrough, pace)
  );
}

/** The game names a decision, and the playthrough's number keeps the name from coming back in a rematch. */
export function promptOf({ game, playthrough, earlier }: Match, seat: Seat): string | undefined {
  const decision = playthrough && game.prompt(playthrough.state, seat);
  return decision && `${earlier.length + 1}.${decision}`;
}

/** Of the seats that one browser holds, it acts for the first with a decision. */
export function actingSeat(match: Match, player: PlayerId | undefined): Seat | undefined {
  const first = seatOf(match.seats, player);
  if (!first || mannerOf(match) !== 'one-device') return first;
  return seatsBeside(match.seats, first).find((seat) => promptOf(match, seat)) ?? first;
}

function atOnce(event: MatchEvent): Step {
  return { key: event.type, ms: 0, event };
}

function start(): Step {
  return atOnce({ type: 'start', id: newSecret() });
}

function isLent(occupant: Occupant | undefined): boolean {
  return occupant?.player !== undefined && (occupant.open === true || occupant.bot !== undefined);
}

/**
 * Bots and those who have gone are not waited for, but someone left all alone cannot clear the result away.
 * At leisure nobody counts as gone.
 */
function wantsRematch(match: Match, absences: Absences): boolean {
  const { seats, rematchVotes } = match;
  const asked = seatsWhere(seats, ({ bot }) => bot === undefined);
  if (mannerOf(match) === 'leisure') return asked.length > 0 && asked.every((seat) => rematchVotes.includes(seat));
  const undecided = asked.filter((seat) => !rematchVotes.includes(seat) && !absences.isOverdue(seat));
  const waiting = rematchVotes.filter((seat) => absences.awaySince(seat) === undefined);
  const bots = seats.length - asked.length;
  return undecided.length === 0 && waiting.length >= (bots > 0 ? 1 : 2);
}

function pauseStep({ game }: Match, { state }: Playthrough, absences: Absences): Step | undefined {
  if (!game.race) return undefined;
  const { away } = absences;
  return away.length > 0 && game.race.pause(state, away) ? atOnce({ type: 'pause', away }) : undefined;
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
