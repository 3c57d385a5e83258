import type { Absences, Ballot } from './absences.ts';
import { isCoached } from './hints.ts';
import { type Match, phaseOf } from './match.ts';
import type { ChatLine, Room } from './scene.ts';
import { namesOf, vacantSeat } from './seats.ts';

export function ballotsOf(match: Match, absences: Absences): Ballot[] {
  return phaseOf(match) === 'playing' ? absences.ballots(match) : [];
}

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
    phase: phaseOf(match),
    view: round && game.view(round.state, 'spectator'),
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
    vacant: vacantSeat(seats) !== undefined,
    coached: isCoached(match),
    spectators,
    ballots: ballotsOf(match, absences),
    roundId: round?.id,
    outcomes: round?.outcomes,
    rematchVotes,
    chat,
  };
}
