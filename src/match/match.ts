import type { Game, GameRefusal, Outcome, Seat } from '../core/game.ts';
import type { Random } from '../core/random.ts';
import { accept, type Result, refuse } from '../core/result.ts';
import type { Entry, Header, MatchEvent } from './events.ts';
import { namesOf, type Occupant, type Seats, seatOf } from './seats.ts';
import { sameNickname } from './text.ts';

export type Phase = 'lobby' | 'playing' | 'finished';

export type MatchRefusal =
  | 'table-full'
  | 'nickname-taken'
  | 'already-seated'
  | 'seat-empty'
  | 'not-started'
  | 'already-started'
  | 'game-over'
  | 'not-over'
  | 'already-voted'
  | 'malformed';

/** One game at the table: the first, or a rematch. */
export interface Round {
  /** Unguessable, so that results and replays can be shared without the table's code. */
  readonly id: string;
  readonly names: readonly string[];
  readonly state: unknown;
  readonly outcomes: readonly Outcome[] | undefined;
  readonly movedAt: number;
}

export interface Match {
  readonly game: Game;
  readonly options: unknown;
  readonly seats: Seats;
  readonly round: Round | undefined;
  readonly earlier: readonly Round[];
  readonly rematchVotes: readonly Seat[];
  readonly changedAt: number;
}

export function openMatch(game: Game, options: unknown, at: number): Match {
  const seats = Array.from({ length: game.seats.max }, () => undefined);
  return { game, options, seats, round: undefined, earlier: [], rematchVotes: [], changedAt: at };
}

export function phaseOf({ round }: Match): Phase {
  if (!round) return 'lobby';
  return round.outcomes ? 'finished' : 'playing';
}

/** Live play and recovery both come through here. */
export function applyEvent(
  before: Match,
  event: MatchEvent,
  at: number,
  random: Random,
): Result<Match, MatchRefusal | GameRefusal> {
  const match = { ...before, changedAt: at };
  const { game } = match;
  switch (event.type) {
    case 'sit':
      return sit(match, event.seat, { name: event.name, player: event.player, assists: event.assists });
    case 'bot':
      if (!game.bots?.levels.includes(event.level)) return refuse('malformed');
      if (match.round) return refuse('already-started');
      return sit(match, event.seat, { name: event.name, player: undefined, bot: event.level, assists: [] });
    case 'hold':
      if (!game.bots?.levels.includes(event.level)) return refuse('malformed');
      return reseat(match, event.seat, (occupant) => ({ ...occupant, open: false, bot: event.level }));
    case 'leave':
      return match.round ? refuse('already-started') : reseat(match, event.seat, () => undefined);
    case 'start':
      return start(match, event.id, random);
    case 'move': {
      const move = game.parseMove(event.move);
      if (move === undefined || !match.seats[event.seat - 1]) return refuse('malformed');
      return advance(match, (state) => game.play(state, event.seat, move, random));
    }
    case 'expire':
      return advance(match, (state) => {
        const timer = game.timer(state);
        return timer ? accept(timer.expire(random)) : refuse('malformed');
      });
    case 'stop':
      return advance(match, (state) => accept(game.stop(state)));
    case 'open':
      return reseat(match, event.seat, (occupant) => ({ ...occupant, open: true }));
    case 'reclaim':
      return reseat(match, event.seat, (occupant) => ({ ...occupant, open: false, bot: undefined }));
    case 'link':
      return reseat(match, event.seat, (occupant) => ({ ...occupant, link: event.link }));
    case 'transfer':
      if (seatOf(match.seats, event.player)) return refuse('already-seated');
      return reseat(match, event.seat, ({ name, assists }) => ({ name, assists, player: event.player }));
    case 'assist':
      return reseat(match, event.seat, (occupant) => ({ ...occupant, assists: event.assists }));
    case 'rematch':
      if (phaseOf(match) !== 'finished') return refuse('not-over');
      if (match.rematchVotes.includes(event.seat)) return refuse('already-voted');
      return accept({ ...match, rematchVotes: [...match.rematchVotes, event.seat] });
  }
}

/** Undefined when the entries are not a match that this game could have produced. */
export function recoverMatch(game: Game, header: Header, entries: readonly Entry[]): Match | undefined {
  const options = game.parseOptions(header.options);
  if (options === undefined) return undefined;
  let match = openMatch(game, options, header.at);
  for (const { event, at, draws = [] } of entries) {
    let drawn = 0;
    let faithful = true;
    const applied = applyEvent(match, event, at, (below) => {
      const draw = draws[drawn++] ?? below;
      faithful &&= draw < below;
      return draw % below;
    });
    if (!applied.ok || !faithful || drawn !== draws.length) return undefined;
    match = applied.value;
  }
  return match;
}

function sit(match: Match, seat: Seat, newcomer: Occupant): Result<Match, MatchRefusal> {
  const sitting = match.seats[seat - 1];
  if (seatOf(match.seats, newcomer.player)) return refuse('already-seated');
  if (seat > match.seats.length || (sitting && !sitting.open)) return refuse('table-full');
  if (match.seats.some((other) => other && other !== sitting && sameNickname(other.name, newcomer.name))) {
    return refuse('nickname-taken');
  }
  const seats = match.seats.with(seat - 1, newcomer);
  return accept({ ...match, seats, round: match.round && { ...match.round, names: namesOf(seats) } });
}

function reseat(
  match: Match,
  seat: Seat,
  change: (occupant: Occupant) => Occupant | undefined,
): Result<Match, MatchRefusal> {
  const occupant = match.seats[seat - 1];
  return occupant ? accept({ ...match, seats: match.seats.with(seat - 1, change(occupant)) }) : refuse('seat-empty');
}

function start(match: Match, id: string, random: Random): Result<Match, MatchRefusal> {
  if (phaseOf(match) === 'playing') return refuse('already-started');
  if (match.seats.includes(undefined)) return refuse('seat-empty');
  const earlier = match.round ? [...match.earlier, match.round] : [];
  const setup = { seatCount: match.seats.length, options: match.options, rematches: earlier.length };
  const state = match.game.start(setup, random);
  const round = { id, names: namesOf(match.seats), state, outcomes: undefined, movedAt: match.changedAt };
  return accept({ ...match, round, earlier, rematchVotes: [] });
}

function advance(match: Match, step: (state: unknown) => Result<unknown>): Result<Match, MatchRefusal | GameRefusal> {
  if (!match.round) return refuse('not-started');
  if (match.round.outcomes) return refuse('game-over');
  const stepped = step(match.round.state);
  if (!stepped.ok) return refuse(stepped.refusal as GameRefusal);
  const outcomes = match.game.outcomes(stepped.value);
  // A result belongs to those who played for it, so no seat stays on offer.
  const seats = outcomes ? match.seats.map((occupant) => occupant && { ...occupant, open: false }) : match.seats;
  return accept({
    ...match,
    seats,
    round: { ...match.round, state: stepped.value, outcomes, movedAt: match.changedAt },
  });
}
