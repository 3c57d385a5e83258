import { FACES } from '../rules/dice.ts';

/** The chance of each number of dice showing one face, from none upward. */
export type Spread = readonly number[];

const ONE_DIE: Spread = [1 - 1 / FACES.length, 1 / FACES.length];
const FAIR: Spread[] = [[1]];

/** For dice of which nothing is known. */
export function fairSpread(dice: number): Spread {
  FAIR[dice] ??= together(fairSpread(dice - 1), ONE_DIE);
  return FAIR[dice];
}

export function together(some: Spread, others: Spread): Spread {
  const sum = new Array<number>(some.length + others.length - 1).fill(0);
  for (const [here, chance] of some.entries()) {
    for (const [there, other] of others.entries()) sum[here + there] = (sum[here + there] as number) + chance * other;
  }
  return sum;
}

export function atLeast(spread: Spread, count: number): number {
  return count <= 0 ? 1 : spread.slice(count).reduce((sum, chance) => sum + chance, 0);
}
