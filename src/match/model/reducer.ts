import type { GameRefusal, Seat } from '../../core/game.ts';
import type { Random } from '../../core/random.ts';
import { accept, type Result, refuse } from '../../core/result.ts';
import { mannerOf } from '../manners/manner-of.ts';
import type { PlayerId } from '../secrets.ts';
import type { MatchEvent } from './events.ts';
import { seatsBeside, seatsMissing } from './lobby.ts';
import { type Match, phaseOf } from './match.ts';
import { namesOf, type Occupant, seatOf, seatsWhere } from './seats.ts';
import { sameNickname } from './text.ts';

export type MatchRefusal =
  | 'table-full'
  | 'nickname-taken'
  | 'already-seated'
  | 'own-devices'
  | 'seat-empty'
  | 'not-started'
  | 'already-started'
  | 'game-over'
  | 'not-over'
  | 'already-voted'
  | 'malformed';

/** Live play and recovery both come through here. */
export function applyEvent(
  before: Match,
  event: MatchEvent,
  at: number,
  random: Random,
): Result<Match, MatchRefusal | GameRefusal> {
  const match = { ...before, changedAt: at, latestAt: Math.max(before.latestAt, at) };
  const { game } = match;
  switch (event.type) {
    case 'sit':
      if (seatOf(match.seats, event.player)) return refuse('already-seated');
      return sit(match, event.seat, { name: event.name, player: event.player, assists: event.assists });
    case 'bot':
      if (!game.bots?.levels.includes(event.level)) return refuse('malformed');
      if (match.playthrough) return refuse('already-started');
      return sit(match, event.seat, { name: event.name, player: undefined, bot: event.level, assists: [] });
    case 'companion':
      if (match.playthrough) return refuse('already-started');
      if (!mannerOf(match).sharesDevice) return refuse('own-devices');
      return sit({ ...match, ready: [] }, event.seat, { name: event.name, player: event.player, assists: [] });
    case 'hold':
      if (!game.bots?.levels.includes(event.level)) return refuse('malformed');
      return reseat(match, event.seat, (occupant) => ({ ...occupant, open: false, bot: event.level }));
    case 'leave':
      if (match.playthrough) return refuse('already-started');
      return reseat(
        { ...match, ready: match.ready.filter((seat) => seat !== event.seat) },
        event.seat,
        () => undefined,
      );
    case 'ready': {
      if (match.playthrough) return refuse('already-started');
      const own = seatsBeside(match.seats, event.seat);
      const others = match.ready.filter((seat) => !own.includes(seat));
      return accept({ ...match, ready: event.ready ? [...others, ...own] : others });
    }
    case 'options': {
      if (match.playthrough) return refuse('already-started');
      const options = game.parseOptions(event.options);
      // Those who were ready had agreed to something else.
      return options === undefined ? refuse('malformed') : accept({ ...match, options, ready: [] });
    }
    case 'start':
      return start(match, event.id, random);
    case 'move': {
      const move = game.parseMove(event.move);
      if (move === undefined || !match.seats[event.seat - 1]) return refuse('malformed');
      return advance(match, (state) => game.play(state, event.seat, move, random));
    }
    case 'expire':
      return advance(match, (state) => changedTo(game.timer(state)?.expire(random)));
    case 'stop':
      return advance(match, (state) => accept(game.stop(state)));
    case 'pause':
      return advance(match, (state) => changedTo(game.race?.pause(state, event.away)));
    case 'forfeit':
      return advance(match, (state) => changedTo(game.race?.forfeit(state, event.seat)));
    case 'open':
      return reseat(match, event.seat, (occupant) => ({ ...occupant, open: true }));
    case 'reclaim':
      return reseat(match, event.seat, (occupant) => ({ ...occupant, open: false, bot: undefined }));
    case 'link':
      return reseat(match, event.seat, (occupant) => ({ ...occupant, link: event.link }));
    case 'transfer':
      return transfer(match, event.seat, event.player);
    case 'assist':
      return reseat(match, event.seat, (occupant) => ({ ...occupant, assists: event.assists }));
    case 'rematch':
      if (phaseOf(match) !== 'finished') return refuse('not-over');
      if (match.rematchVotes.includes(event.seat)) return refuse('already-voted');
      return accept({ ...match, rematchVotes: [...match.rematchVotes, ...seatsBeside(match.seats, event.seat)] });
  }
}

function sit(match: Match, seat: Seat, newcomer: Occupant): Result<Match, MatchRefusal> {
  const sitting = match.seats[seat - 1];
  if (seat > match.seats.length || (sitting && !sitting.open)) return refuse('table-full');
  if (match.seats.some((other) => other && other !== sitting && sameNickname(other.name, newcomer.name))) {
    return refuse('nickname-taken');
  }
  const seats = match.seats.with(seat - 1, newcomer);
  return accept({ ...match, seats, playthrough: match.playthrough && { ...match.playthrough, names: namesOf(seats) } });
}

function reseat(
  match: Match,
  seat: Seat,
  change: (occupant: Occupant) => Occupant | undefined,
): Result<Match, MatchRefusal> {
  const occupant = match.seats[seat - 1];
  return occupant ? accept({ ...match, seats: match.seats.with(seat - 1, change(occupant)) }) : refuse('seat-empty');
}

/** A device that is passed round takes all its seats along. */
function transfer(match: Match, seat: Seat, player: PlayerId): Result<Match, MatchRefusal> {
  if (seatOf(match.seats, player)) return refuse('already-seated');
  if (!match.seats[seat - 1]) return refuse('seat-empty');
  const moved = seatsBeside(match.seats, seat);
  const seats = match.seats.map((occupant, index) =>
    occupant && moved.includes(index + 1) ? { name: occupant.name, assists: occupant.assists, player } : occupant,
  );
  return accept({ ...match, seats });
}

/** The seats that nobody took are cleared away. */
function start(match: Match, id: string, random: Random): Result<Match, MatchRefusal> {
  if (phaseOf(match) === 'playing') return refuse('already-started');
  if (seatsMissing(match) > 0) return refuse('seat-empty');
  const seats = match.seats.filter(Boolean);
  const previous = match.playthrough;
  const rematches = previous ? previous.rematches + 1 : 0;
  const bots = seatsWhere(seats, ({ player }) => player === undefined);
  const setup = { seatCount: seats.length, options: match.options, rematches, bots };
  const state = match.game.start(setup, random);
  const playthrough = {
    id,
    rematches,
    previous,
    names: namesOf(seats),
    state,
    outcomes: undefined,
    finishers: undefined,
    movedAt: match.changedAt,
  };
  return accept({ ...match, seats, playthrough, ready: [], rematchVotes: [] });
}

function changedTo(state: unknown): Result<unknown> {
  return state === undefined ? refuse('malformed') : accept(state);
}

function advance(match: Match, step: (state: unknown) => Result<unknown>): Result<Match, MatchRefusal | GameRefusal> {
  if (!match.playthrough) return refuse('not-started');
  if (match.playthrough.outcomes) return refuse('game-over');
  const stepped = step(match.playthrough.state);
  if (!stepped.ok) return refuse(stepped.refusal as GameRefusal);
  const outcomes = match.game.outcomes(stepped.value);
  // A result belongs to those who played for it, so no seat stays on offer.
  const seats = outcomes ? match.seats.map((occupant) => occupant && { ...occupant, open: false }) : match.seats;
  const finishers = outcomes && seats.map((occupant) => occupant?.player);
  const playthrough = { ...match.playthrough, state: stepped.value, outcomes, finishers, movedAt: match.changedAt };
  return accept({ ...match, seats, playthrough });
}
