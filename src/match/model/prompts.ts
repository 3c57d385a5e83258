import type { Seat, Timer } from '../../core/game.ts';
import { mannerOf } from '../manners/manner-of.ts';
import type { PlayerId } from '../secrets.ts';
import { isPaused, type Match } from './match.ts';
import { people, seatOf, seatsBeside, seatsWhere } from './seats.ts';

/** The game names a decision. The counts keep that name from coming back in a rematch, or after a take-back. */
export function promptOf({ game, playthrough }: Match, seat: Seat): string | undefined {
  const decision = playthrough && game.prompt(playthrough.state, seat);
  if (!decision) return undefined;
  const { rematches, takeBacks } = playthrough;
  return `${rematches + 1}.${decision}${takeBacks ? `.t${takeBacks}` : ''}`;
}

/** Of the seats that one browser holds, it acts for the first with a decision. */
export function actingSeat(match: Match, player: PlayerId | undefined): Seat | undefined {
  const first = seatOf(match.seats, player);
  if (!first || !mannerOf(match).sharesDevice) return first;
  return seatsBeside(match.seats, first).find((seat) => promptOf(match, seat)) ?? first;
}

/** The game's timer, unless the table waits for its people in place of it. */
export function runningTimer(match: Match): Timer<unknown> | undefined {
  const { game, playthrough, seats, unhurried } = match;
  const timer = playthrough && game.timer(playthrough.state);
  if (!timer || isPaused(match)) return undefined;
  const isWaived = timer.key === playthrough.stoppedTimer || (unhurried && people(seats).length === 1);
  return isWaived && askedPeople(match).length > 0 ? undefined : timer;
}

/** Only a countdown that people can also end by themselves may be stopped. */
export function mayStopCountdown(match: Match): boolean {
  return runningTimer(match) !== undefined && mannerOf(match).mindsDelay && askedPeople(match).length > 0;
}

/** The people without whom play cannot go on. */
export function awaitedPeople(match: Match): readonly Seat[] {
  const { game, playthrough, seats } = match;
  if (!playthrough || isPaused(match) || runningTimer(match)) return [];
  return game.race?.awaited(playthrough.state).filter((seat) => !seats[seat - 1]?.bot) ?? askedPeople(match);
}

function askedPeople({ game, playthrough, seats }: Match): Seat[] {
  return playthrough ? seatsWhere(seats, ({ bot }, seat) => !bot && Boolean(game.prompt(playthrough.state, seat))) : [];
}
