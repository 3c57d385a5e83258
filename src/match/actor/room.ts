import { mannerOf } from '../manners/manner-of.ts';
import type { ChatLine } from '../model/chat.ts';
import { seatOnOffer } from '../model/lobby.ts';
import { type Match, phaseOf } from '../model/match.ts';
import { namesOf } from '../model/seats.ts';
import type { Absences } from './absences.ts';
import { isCoached } from './hints.ts';
import type { Room } from './scene.ts';

export function describeRoom(
  code: string,
  match: Match,
  absences: Absences,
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
    names: playthrough?.names ?? namesOf(seats),
    vacant: seatOnOffer(match) !== undefined,
    ready: match.ready,
    coached: isCoached(match),
    spectators,
    ballots: absences.ballots(match),
    playthroughId: playthrough?.id,
    outcomes: playthrough?.outcomes,
    rematchVotes,
    chat,
  };
}
