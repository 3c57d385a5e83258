// Prints the bots' table in docs/games/liars-dice.md: npx tsx test/games/liars-dice/strength.ts [GAMES] [FIRST_SEED]
import { countOf } from '../../../src/games/liars-dice/rules/dice.ts';
import { beerShares, mean, selfPlay } from './self-play.ts';

const games = Number(process.argv[2] ?? 500);
const firstSeed = Number(process.argv[3] ?? 100_000);
const percent = (share: number): string => (100 * share).toFixed(1);

for (const [level, others] of [
  ['medium', 'easy'],
  ['expert', 'easy'],
  ['expert', 'medium'],
] as const) {
  const cells = [2, 4, 6].map((seatCount) => {
    const shares = beerShares(level, others, seatCount, games, firstSeed);
    const average = mean(shares);
    const error = 1.96 * Math.sqrt(mean(shares.map((share) => (share - average) ** 2)) / (games - 1));
    return `${percent(average)} ± ${percent(error)}`;
  });
  console.log(`| ${level} among ${others} | ${cells.join(' | ')} |`);
}

for (const level of ['easy', 'medium', 'expert']) {
  const reveals = Array.from({ length: 50 }, (_, game) =>
    selfPlay([level, level, level, level], firstSeed + game),
  ).flat();
  const bare = reveals.flatMap(({ bids, cups }) => bids.map(({ seat, face }) => +!countOf(cups[seat - 1] ?? [], face)));
  console.log(
    `${level}: ${percent(mean(bare))}% of bids name a face it lacks; ${bare.length / reveals.length} bids a round`,
  );
}
