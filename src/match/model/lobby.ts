import type { Game, Seat } from '../../core/game.ts';
import { mannerOf } from '../manners/manner-of.ts';
import type { Match } from './match.ts';
import { people, seatsMissing, seatsWhere, vacantSeat } from './seats.ts';
import { sameNickname } from './text.ts';

/** A table of no fixed size cannot tell by itself that everyone has come. */
export function startsWhenReady({ seats }: Game): boolean {
  return seats.min < seats.max;
}

/** Nor can one that has come back to its lobby, whose seats are still taken. */
export function asksReady({ game, reopened }: Pick<Match, 'game' | 'reopened'>): boolean {
  return startsWhenReady(game) || reopened !== undefined;
}

const USUAL_BOTS = 3;

/** How many bots someone gets who wants to play at once. */
export function botsForOne({ seats }: Game): number {
  return Math.min(seats.max - 1, Math.max(seats.min - 1, USUAL_BOTS));
}

/** The seat that a visitor may take. A device that is passed round has its table to itself. */
export function seatOnOffer(lobby: Match): Seat | undefined {
  if (lobby.isClosed) return undefined;
  return mannerOf(lobby).sharesDevice && people(lobby.seats).length > 0 ? undefined : vacantSeat(lobby.seats);
}

/** Of several opened seats, a visitor gets the one that bears their name. */
export function seatFor(match: Match, name: string): Seat | undefined {
  const [own] = seatsWhere(match.seats, (occupant) => occupant.open === true && sameNickname(occupant.name, name));
  return own ?? seatOnOffer(match);
}

/** Those in a lobby who also played its last game. To the host, everyone else is a newcomer. */
export function veterans({ seats, reopened }: Match): Seat[] {
  return seatsWhere(
    seats,
    ({ player }) => player !== undefined && reopened?.previous?.finishers?.includes(player) === true,
  );
}

export function isReadyToStart(lobby: Match): boolean {
  if (seatsMissing(lobby) > 0 || lobby.seats.filter(Boolean).length < lobby.expected) return false;
  const asked = people(lobby.seats);
  return !asksReady(lobby) || (asked.length > 0 && asked.every((seat) => lobby.ready.includes(seat)));
}

/** Bots play on until it is a person's turn, so there has to be a person whose turn will come. */
export function goesOnUnattended(match: Match): boolean {
  return mannerOf(match).goesOnUnattended && match.seats.some((occupant) => occupant && !occupant.bot);
}
