import type { Fields, Seat } from '../core/game.ts';
import { type Absences, carried } from './absences.ts';
import type { MatchEvent } from './events.ts';
import type { Match, Round } from './match.ts';
import { type Occupant, people, seatsWhere } from './seats.ts';
import { newSecret } from './secrets.ts';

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
  const { round, seats } = match;
  if (!round) return seats.includes(undefined) ? undefined : start();
  const returned = people(seats).find((seat) => isLent(seats[seat - 1]) && absences.awaySince(seat) === undefined);
  if (returned) return atOnce({ type: 'reclaim', seat: returned });
  if (round.outcomes) return wantsRematch(match, absences) ? start() : undefined;
  return ballotStep(match, absences) ?? assistStep(match, round, pace) ?? timerStep(match, round, pace);
}

/** The game names a decision, and the round's number keeps the name from coming back in a rematch. */
export function promptOf({ game, round, earlier }: Match, seat: Seat): string | undefined {
  const decision = round && game.prompt(round.state, seat);
  return decision && `${earlier.length + 1}.${decision}`;
}

function atOnce(event: MatchEvent): Step {
  return { key: event.type, ms: 0, event };
}

function start(): Step {
  return atOnce({ type: 'start', id: newSecret() });
}

function isLent(occupant: Occupant | undefined): boolean {
  return occupant?.open === true || occupant?.bot !== undefined;
}

/** Bots and those who have gone are not waited for, but someone left all alone cannot clear the result away. */
function wantsRematch({ seats, rematchVotes }: Match, absences: Absences): boolean {
  const asked = seatsWhere(seats, ({ bot }) => bot === undefined);
  const undecided = asked.filter((seat) => !rematchVotes.includes(seat) && !absences.isOverdue(seat));
  const waiting = rematchVotes.filter((seat) => absences.awaySince(seat) === undefined);
  const bots = seats.length - asked.length;
  return undecided.length === 0 && waiting.length >= (bots > 0 ? 1 : 2);
}

function ballotStep(match: Match, absences: Absences): Step | undefined {
  for (const ballot of absences.ballots(match)) {
    const choice = carried(ballot);
    if (choice === 'wait') return atOnce({ type: 'reclaim', seat: ballot.seat });
    if (choice === 'bot') return atOnce({ type: 'hold', seat: ballot.seat, level: match.game.bots?.usual as string });
    if (choice === 'open') return atOnce({ type: 'open', seat: ballot.seat });
    if (choice === 'end') return atOnce({ type: 'stop' });
  }
  return undefined;
}

function assistStep(match: Match, { state }: Round, pace: number): Step | undefined {
  const { game, seats } = match;
  for (const [index, occupant] of seats.entries()) {
    const seat = index + 1;
    if (!occupant?.assists.length || occupant.bot) continue;
    const move = game.assistedMove?.(game.view(state, seat), occupant.assists) as Fields | undefined;
    // Never 0 ms: every move gets a frame of its own.
    if (move)
      return { key: `assist ${promptOf(match, seat)}`, ms: ASSIST_MS * pace + 1, event: { type: 'move', seat, move } };
  }
  return undefined;
}

function timerStep({ game }: Match, { state }: Round, pace: number): Step | undefined {
  const timer = game.timer(state);
  return timer && { key: `timer ${timer.key}`, ms: timer.ms * pace, event: { type: 'expire' } };
}
