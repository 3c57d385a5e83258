import type { Random } from '../../../../core/random.ts';

const FINENESS = 2 ** 30;

export function anyOf<Item>(items: readonly Item[], random: Random): Item {
  return items[random(items.length)] as Item;
}

/** Each item is as likely as its weight. Undefined if none has any. */
export function weighted<Item>(
  items: readonly Item[],
  weightOf: (item: Item) => number,
  random: Random,
): Item | undefined {
  const weights = items.map(weightOf);
  let left = (weights.reduce((sum, weight) => sum + weight, 0) * random(FINENESS)) / FINENESS;
  return items.find((_, index) => {
    left -= weights[index] as number;
    return left < 0;
  });
}

/** A whole number from `least` to `most`. */
export function between(least: number, most: number, random: Random): number {
  return least + random(most - least + 1);
}
