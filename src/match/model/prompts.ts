import type { Seat } from '../../core/game.ts';
import { mannerOf } from '../manners/manner-of.ts';
import type { PlayerId } from '../secrets.ts';
import { seatsBeside } from './lobby.ts';
import type { Match } from './match.ts';
import { seatOf } from './seats.ts';

/** The game names a decision, and the playthrough's number keeps the name from coming back in a rematch. */
export function promptOf({ game, playthrough }: Match, seat: Seat): string | undefined {
  const decision = playthrough && game.prompt(playthrough.state, seat);
  return decision && `${playthrough.rematches + 1}.${decision}`;
}

/** Of the seats that one browser holds, it acts for the first with a decision. */
export function actingSeat(match: Match, player: PlayerId | undefined): Seat | undefined {
  const first = seatOf(match.seats, player);
  if (!first || !mannerOf(match).sharesDevice) return first;
  return seatsBeside(match.seats, first).find((seat) => promptOf(match, seat)) ?? first;
}
