import type { Absences } from './absences.ts';
import type { ChatLine } from './chat.ts';
import { isCoached } from './hints.ts';
import { mannerOf, seatOnOffer } from './lobby.ts';
import { type Match, phaseOf } from './match.ts';
import type { Room } from './scene.ts';
import { namesOf } from './seats.ts';

export function describeRoom(
  code: string,
  match: Match,
  absences: Absences,
  chat: readonly ChatLine[],
  spectators: number,
): Room {
  const { game, options, seats, round, rematchVotes } = match;
  return {
    code,
    game: game.id,
    options,
    manner: mannerOf(match),
    isPublic: match.isPublic,
    phase: phaseOf(match),
    seats: seats.map(
      (occupant, index) =>
        occupant && {
          name: occupant.name,
          awaySince: absences.awaySince(index + 1),
          open: occupant.open === true,
          bot: occupant.bot,
        },
    ),
    names: round?.names ?? namesOf(seats),
    vacant: seatOnOffer(match) !== undefined,
    ready: match.ready,
    coached: isCoached(match),
    spectators,
    ballots: absences.ballots(match),
    roundId: round?.id,
    outcomes: round?.outcomes,
    rematchVotes,
    chat,
  };
}
