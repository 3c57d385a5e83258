import type { Game, Seat } from '../../core/game.ts';
import { mannerOf } from '../manners/manner-of.ts';
import type { Match } from './match.ts';
import { people, type Seats, vacantSeat } from './seats.ts';

/** A table of no fixed size cannot tell by itself that everyone has come. */
export function startsWhenReady({ seats }: Game): boolean {
  return seats.min < seats.max;
}

const USUAL_BOTS = 3;

/** How many bots someone gets who wants to play at once. */
export function botsForOne({ seats }: Game): number {
  return Math.min(seats.max - 1, Math.max(seats.min - 1, USUAL_BOTS));
}

/** The seat that a visitor may take. A device that is passed round has its table to itself. */
export function seatOnOffer(lobby: Match): Seat | undefined {
  return mannerOf(lobby).sharesDevice && people(lobby.seats).length > 0 ? undefined : vacantSeat(lobby.seats);
}

export function seatsMissing({ game, seats }: { game: Game; seats: readonly unknown[] }): number {
  return Math.max(0, game.seats.min - seats.filter(Boolean).length);
}

export function isReadyToStart(lobby: Match): boolean {
  if (seatsMissing(lobby) > 0) return false;
  const asked = people(lobby.seats);
  return !startsWhenReady(lobby.game) || (asked.length > 0 && asked.every((seat) => lobby.ready.includes(seat)));
}

/** One browser's word counts for all its seats. */
export function seatsBeside(seats: Seats, seat: Seat): Seat[] {
  const player = seats[seat - 1]?.player;
  return player ? people(seats).filter((each) => seats[each - 1]?.player === player) : [seat];
}

/** Bots play on until it is a person's turn, so there has to be a person whose turn will come. */
export function goesOnUnattended(match: Match): boolean {
  return mannerOf(match).goesOnUnattended && match.seats.some((occupant) => occupant && !occupant.bot);
}
