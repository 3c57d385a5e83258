import type { CountedGame } from '../../../src/players/circles/book.ts';
import { type Circle, NO_CIRCLE } from '../../../src/players/circles/circle.ts';
import { NAMES } from '../../match/table.ts';

export const FOUR: Circle = { ...NO_CIRCLE, members: NAMES.map((name, index) => ({ id: index + 1, name })) };

let made = 0;

/** A game of one deal of Minimum, in which members 1 to 4 had these totals. */
export function gameOf(scores: readonly number[], change: Partial<CountedGame> = {}): CountedGame {
  const seats = scores.map((score, index) => ({
    member: index + 1,
    place: 1 + scores.filter((other) => other < score).length,
    score,
    points: [score],
  }));
  return { id: `game-${++made}`, at: made, game: 'lora', parts: { minimum: 1 }, seats, ...change };
}
