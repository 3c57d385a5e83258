import type { Game, GameRefusal, Seat } from '../../core/game.ts';
import type { Random } from '../../core/random.ts';
import { accept, type Result, refuse } from '../../core/result.ts';
import type { EventOf } from './events.ts';
import { parseLoadout } from './loadouts.ts';
import {
  latestPlaythrough,
  type Match,
  matchWith,
  type Playthrough,
  phaseOf,
  playthroughAt,
  playthroughsSoFar,
} from './match.ts';
import { isClaim, isMotion, isOnBallot, type Proposal } from './proposals.ts';
import { namesOf, type Occupant, seatsBeside, seatsMissing, seatsWhere } from './seats.ts';

export type PlayRefusal =
  | 'seat-empty'
  | 'not-started'
  | 'already-started'
  | 'game-over'
  | 'not-over'
  | 'paused'
  | 'nothing-to-take-back'
  | 'malformed'
  | GameRefusal;

type Played = Result<Match, PlayRefusal>;
/** The game's next state, or its own refusal. */
type Step = (playthrough: Playthrough) => Result<Partial<Playthrough>>;

/** The seats that nobody took are cleared away. */
export function start(match: Match, { id, loadouts: drawn = [] }: EventOf<'start'>, random: Random): Played {
  if (phaseOf(match) === 'playing') return refuse('already-started');
  if (seatsMissing(match) > 0) return refuse('seat-empty');
  const occupants = match.seats.filter((occupant) => occupant !== undefined);
  const given = drawn.map((each) => parseLoadout(match.game, each));
  if (given.some(({ ok }) => !ok)) return refuse('malformed');
  const loadouts = occupants.map(
    ({ loadout }, index) => loadout ?? (given[index]?.ok ? given[index].value : undefined),
  );
  const seats = occupants.map((each, index) => (each.player ? { ...each, loadout: loadouts[index] } : each));
  const setup = { seatCount: seats.length, options: match.options, ...(match.game.loadouts && { loadouts }) };
  const rematches = playthroughsSoFar(match);
  const bots = seatsWhere(seats, ({ player }) => player === undefined);
  const playthrough: Playthrough = {
    id,
    rematches,
    previous: latestPlaythrough(match),
    names: namesOf(seats),
    state: match.game.start({ ...setup, rematches, bots, arrangement: match.arrangement }, random),
    outcomes: undefined,
    finishers: undefined,
    movedAt: match.changedAt,
    turnAt: match.changedAt,
    earlier: [],
    takeBacks: 0,
    late: [],
    ownMoves: seats.map(() => 0),
    excused: [],
  };
  const proposals = match.proposals.filter(isClaim).map((each) => ({
    ...each,
    about: occupants.indexOf(match.seats[(each.about as Seat) - 1] as Occupant) + 1,
    ayes: [],
    noes: [],
  }));
  return accept({ ...match, ...UNDECIDED, seats, playthrough, proposals, reopened: undefined });
}

const UNDECIDED = { ready: [], expected: 0, rematchVotes: [], rematchNeedsAll: false } as const;

/** Back to the lobby, where everyone has their own seat again. A race that has not begun leaves no trace. */
export function reopen(match: Match): Played {
  const { game, playthrough } = match;
  if (!playthrough) return refuse('not-started');
  if (!playthrough.outcomes && hasBegun(match)) return refuse('not-over');
  const seats = Array.from({ length: game.seats.max }, (_, index): Occupant | undefined => {
    const occupant = match.seats[index];
    if (!occupant?.player) return occupant;
    return { ...occupant, bot: undefined, open: false, idle: false, away: undefined };
  });
  const reopened = { previous: playthrough.outcomes ? playthrough : playthrough.previous };
  const proposals = match.proposals.filter(isClaim);
  return accept({ ...match, ...UNDECIDED, seats, playthrough: undefined, proposals, reopened });
}

/** For good. A game in play ends as it stands. */
export function close(match: Match): Played {
  const stopped = phaseOf(match) === 'playing' ? changeState(match, (state) => match.game.stop(state)) : accept(match);
  return stopped.ok ? accept({ ...stopped.value, ...UNDECIDED, proposals: [], isClosed: true }) : stopped;
}

export function hasBegun({ game, playthrough }: Match): boolean {
  return playthrough !== undefined && (game.race?.hasBegun(playthrough.state) ?? true);
}

export function move(match: Match, event: EventOf<'move'>, random: Random): Played {
  const { game } = match;
  const { seat } = event;
  const made = game.parseMove(event.move);
  const occupant = match.seats[seat - 1];
  if (made === undefined || !occupant) return refuse('malformed');
  const played = advance(match, ({ state, pausedAt, turnAt, earlier, late, ownMoves, excused }) => {
    if (pausedAt !== undefined) return refuse('paused');
    const next = game.play(state, seat, made, random);
    if (!next.ok) return next;
    const prompt = game.prompt(state, seat);
    const wasAsked = prompt !== game.prompt(next.value, seat);
    const mayReturn = game.takeBack?.covers(made) && isOwnChoice(match, occupant, seat);
    const onTime = late.includes(seat) ? late.filter((each) => each !== seat) : late;
    return accept({
      state: next.value,
      turnAt: wasAsked ? match.changedAt : turnAt,
      earlier: mayReturn ? withMark(earlier, seat, markOf(game, state)) : earlier,
      late: event.late ? [...onTime, seat] : onTime,
      ownMoves: ownMoves.with(seat - 1, (ownMoves[seat - 1] as number) + (occupant.bot || event.late ? -1 : 1)),
      excused: game.coach && prompt ? excusedAfter(excused, event, occupant, prompt) : excused,
    });
  });
  if (!played.ok || match.proposals.length === 0) return played;
  const proposals = played.value.proposals.filter((each) => !isOvertaken(each, match, played.value, seat));
  return accept({ ...played.value, proposals });
}

export function markOf({ takeBack }: Game, state: unknown): unknown {
  return takeBack?.mark ? takeBack.mark(state) : state;
}

function withMark(earlier: Playthrough['earlier'], seat: Seat, mark: unknown): Playthrough['earlier'] {
  const others = earlier.filter((each) => each.seat !== seat);
  return others.toSpliced(others.length, 0, { seat, mark });
}

/** After a take-back the same prompt comes again, and only the move that stands counts. */
function excusedAfter(
  excused: Playthrough['excused'],
  { seat, late }: EventOf<'move'>,
  { player, bot }: Occupant,
  prompt: string,
): Playthrough['excused'] {
  const madeBy = player && (late ? 'clock' : bot && 'stand-in');
  if (!madeBy && excused.length === 0) return excused;
  const others = excused.filter((each) => each.seat !== seat || each.prompt !== prompt);
  return madeBy ? [...others, { seat, prompt, madeBy }] : others;
}

/** A forced move that is made for a player would only be made again, so a take-back goes past it. */
function isOwnChoice({ game, playthrough }: Match, { player, assists }: Occupant, seat: Seat): boolean {
  if (!player) return false;
  return assists.length === 0 || !game.assistedMove?.(game.view(playthrough?.state, seat), assists);
}

/** Someone who moves is holding nobody up, and a take-back is for the very move that was asked about. */
function isOvertaken(proposal: Proposal, before: Match, after: Match, mover: Seat): boolean {
  const { bot, away } = after.seats[mover - 1] as Occupant;
  if (isOnBallot(proposal)) return proposal.about === mover && !bot && !away;
  if (proposal.choice !== 'take-back') return false;
  const proposer = proposal.ayes[0] as Seat;
  return lastMoveOf(before, proposer) !== lastMoveOf(after, proposer);
}

/** The latest move of this seat's browser, if it can still be taken back. */
export function lastMoveOf(
  { game, playthrough, seats }: Match,
  seat: Seat,
): Playthrough['earlier'][number] | undefined {
  const own = seatsBeside(seats, seat);
  const last = playthrough?.earlier.findLast((each) => own.includes(each.seat));
  return last && game.takeBack?.restore(last.mark, playthrough?.state) !== undefined ? last : undefined;
}

/** Every move since goes with it. The moves before stand for good, so that a vote sent twice asks for nothing more. */
export function takeBack(match: Match, seat: Seat): Played {
  const last = lastMoveOf(match, seat);
  const proposals = match.proposals.filter((each) => each.choice !== 'take-back' && !isOnBallot(each));
  return advance({ ...match, proposals }, ({ state, takeBacks }) => {
    if (!last) return refuse('nothing-to-take-back');
    return accept({
      state: match.game.takeBack?.restore(last.mark, state),
      earlier: [],
      takeBacks: takeBacks + 1,
      late: [],
    });
  });
}

/** A race turns its cards over, as it does when a player drops. */
export function setPaused(match: Match, isPaused: boolean): Played {
  const everyone = seatsWhere(match.seats, () => true);
  const proposals = match.proposals.filter((each) =>
    isMotion(each) ? each.choice !== 'pause' && each.choice !== 'resume' : isClaim(each),
  );
  return advance({ ...match, proposals }, ({ state, pausedAt }) => {
    if (isPaused === (pausedAt !== undefined)) return refuse('malformed');
    if (!isPaused) return accept({ pausedAt: undefined });
    return accept({ pausedAt: match.changedAt, state: match.game.race?.pause(state, everyone) ?? state });
  });
}

/** For a step that the game may have no answer to. */
export function changeState(match: Match, change: (state: unknown) => unknown): Played {
  return advance(match, (playthrough) => {
    const state = change(playthrough.state);
    return state === undefined ? refuse('malformed') : accept({ state });
  });
}

export function advance(match: Match, step: Step): Played {
  const { game, changedAt } = match;
  if (!match.playthrough) return refuse('not-started');
  if (match.playthrough.outcomes) return refuse('game-over');
  const stepped = step(match.playthrough);
  if (!stepped.ok) return refuse(stepped.refusal as PlayRefusal);
  const playthrough = playthroughAt(match.playthrough, changedAt, stepped.value);
  const outcomes = game.outcomes(playthrough.state);
  if (!outcomes) return accept(matchWith(match, { playthrough }));
  // A result belongs to those who played for it, so no seat stays on offer.
  const seats = match.seats.map((occupant) => occupant && { ...occupant, open: false });
  const finishers = seats.map((occupant) => occupant?.player);
  const botLevels = seats.map((occupant) => occupant?.bot);
  return accept({
    ...match,
    seats,
    proposals: match.proposals.filter(isClaim),
    playthrough: { ...playthrough, outcomes, finishers, botLevels, pausedAt: undefined, earlier: [], late: [] },
  });
}
