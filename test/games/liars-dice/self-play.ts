import { seeded } from '../../../src/core/random.ts';
import { bots } from '../../../src/games/liars-dice/bot/bot.ts';
import type { Reveal } from '../../../src/games/liars-dice/rules/bids.ts';
import { liarsDice } from '../../../src/games/liars-dice/rules/game.ts';

export const ROUNDS = 20;

/** One game between bots of these levels, in seat order. */
export function selfPlay(levels: readonly string[], seed: number): readonly Reveal[] {
  const random = seeded(seed);
  const options = { manner: 'leisure', rounds: ROUNDS } as const;
  let state = liarsDice.start({ seatCount: levels.length, options, rematches: 0 }, random);
  while (!liarsDice.outcomes(state)) {
    const move = bots.move(liarsDice.view(state, state.turn), levels[state.turn - 1] as string, random);
    const played = liarsDice.play(state, state.turn, move, random);
    if (!played.ok) throw new Error(`${JSON.stringify(move)} was refused: ${played.refusal}`);
    state = played.value;
  }
  return state.reveals;
}

/** For each game, the share of the beers that one bot gets at a table of others. */
export function beerShares(level: string, others: string, seatCount: number, games: number, firstSeed = 0): number[] {
  const levels = [level, ...Array.from({ length: seatCount - 1 }, () => others)];
  return Array.from(
    { length: games },
    (_, game) => selfPlay(levels, firstSeed + game).filter(({ loser }) => loser === 1).length / ROUNDS,
  );
}

export function mean(numbers: readonly number[]): number {
  return numbers.reduce((sum, each) => sum + each, 0) / numbers.length;
}
