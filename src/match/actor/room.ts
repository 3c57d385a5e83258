import { ballotsOf } from '../decisions/ballots.ts';
import { allowsClaims, claimsOf } from '../decisions/claims.ts';
import { motionsOf } from '../decisions/motions.ts';
import type { TableClocks } from '../decisions/table-clocks.ts';
import { mannerOf } from '../manners/manner-of.ts';
import type { ChatLine } from '../model/chat.ts';
import { asksReady, seatOnOffer, veterans } from '../model/lobby.ts';
import { isArrangedTable, type Match, phaseOf } from '../model/match.ts';
import { hostOf, namesOf } from '../model/seats.ts';
import { isCoached } from './hints.ts';
import type { Room } from './scene.ts';

export function describeRoom(
  code: string,
  match: Match,
  { absences, turns, news }: TableClocks,
  chat: readonly ChatLine[],
  spectators: number,
): Room {
  const { game, options, seats, playthrough, rematchVotes } = match;
  return {
    code,
    game: game.id,
    options,
    manner: mannerOf(match),
    isPublic: match.isPublic,
    inCircle: match.circle !== undefined,
    isArranged: isArrangedTable(match),
    isClosed: match.isClosed === true,
    clock: match.clock,
    phase: phaseOf(match),
    seats: seats.map(
      (occupant, index) =>
        occupant && {
          name: occupant.name,
          awaySince: absences.awaySince(index + 1),
          open: occupant.open === true,
          isPerson: occupant.player !== undefined,
          bot: occupant.bot,
          idle: occupant.idle === true,
        },
    ),
    names: playthrough?.names ?? namesOf(seats),
    vacant: seatOnOffer(match) !== undefined,
    claimable: allowsClaims(match),
    host: hostOf(seats),
    veterans: veterans(match),
    asksReady: asksReady(match),
    expected: match.expected,
    ready: match.ready,
    coached: isCoached(match),
    spectators,
    ballots: ballotsOf(match, absences, turns),
    motions: motionsOf(match, absences),
    claims: claimsOf(match, absences),
    pausedAt: playthrough?.pausedAt,
    turns: turns.shown,
    late: playthrough?.late ?? [],
    news,
    playthroughId: playthrough?.id,
    previousId: match.reopened?.previous?.id,
    outcomes: playthrough?.outcomes,
    rematchVotes,
    chat,
  };
}

/** Nobody is away or on a clock and nothing is being decided, as for most of a game. */
export function isUntouchedByMoves(room: Room | undefined): boolean {
  if (!room || room.clock > 0 || room.turns.length + room.ballots.length + room.motions.length > 0) return false;
  return room.seats.every((seat) => seat?.awaySince === undefined);
}
