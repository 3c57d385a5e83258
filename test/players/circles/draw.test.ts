import fc from 'fast-check';
import { expect, it } from 'vitest';
import { seeded } from '../../../src/core/random.ts';
import { drawTables } from '../../../src/players/circles/draw.ts';

type Tables = number[][];

const people = (count: number) => Array.from({ length: count }, (_, index) => index + 1);

function evening(count: number, rounds: number, seed: number): Tables[] {
  const random = seeded(seed);
  const drawn: Tables[] = [];
  while (drawn.length < rounds) drawn.push(drawTables(people(count), 4, drawn.flat(), random));
  return drawn;
}

function repeats(round: Tables, earlier: Tables): number {
  const pairs = round.flatMap((table) =>
    table.flatMap((one, index) => table.slice(index + 1).map((other) => [one, other])),
  );
  return pairs.reduce(
    (sum, pair) => sum + earlier.filter((table) => pair.every((each) => table.includes(each))).length ** 2,
    0,
  );
}

function* everyDraw(left: number[], sizes: number[], table: number[] = []): Generator<Tables> {
  if (sizes.length === 0) return yield [];
  if (table.length === sizes[0]) {
    for (const rest of everyDraw(left, sizes.slice(1))) yield [table, ...rest];
    return;
  }
  for (const next of left.filter((each) => each > (table.at(-1) ?? 0)))
    yield* everyDraw(
      left.filter((each) => each !== next),
      sizes,
      [...table, next],
    );
}

it('seats everyone once, at as few tables as hold them, evenly', () => {
  fc.assert(
    fc.property(fc.integer({ min: 2, max: 40 }), fc.nat(), (count, seed) => {
      const round = evening(count, 2, seed)[1];
      const sizes = round.map(({ length }) => length);
      expect(round.flat().sort((a, b) => a - b)).toEqual(people(count));
      expect(sizes).toHaveLength(Math.ceil(count / 4));
      expect(Math.max(...sizes) - Math.min(...sizes)).toBeLessThanOrEqual(1);
    }),
    { seed: 1, numRuns: 40 },
  );
});

it.each([5, 6, 7, 8, 9, 10])('no draw of %i has fewer repeats', (count) => {
  const rounds = evening(count, 4, count);
  for (const [index, round] of rounds.entries()) {
    const earlier = rounds.slice(0, index).flat();
    const all = [
      ...everyDraw(
        people(count),
        round.map(({ length }) => length),
      ),
    ];
    expect(repeats(round, earlier)).toBe(Math.min(...all.map((each) => repeats(each, earlier))));
  }
});

it.each([
  [16, 2],
  [24, 4],
  [40, 7],
])('%i people meet nobody twice in %i rounds', (count, length) => {
  for (const seed of [1, 2, 3]) {
    const rounds = evening(count, length, seed);
    expect(rounds.map((round, index) => repeats(round, rounds.slice(0, index).flat()))).toEqual(rounds.map(() => 0));
  }
});

it('shares the bots out', () => {
  const withBots = evening(39, 4, 1)
    .flat()
    .filter(({ length }) => length < 4);
  expect(new Set(withBots.flat()).size).toBe(12);
});
