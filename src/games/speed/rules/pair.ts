/** Speed has two of everything, numbered 1 and 2: seats, centre piles and replacement piles. */
export const BOTH = [1, 2] as const;

export type Pair<T> = readonly [T, T];

export function pairOf<T>(make: (number: number) => T): Pair<T> {
  return [make(1), make(2)];
}

export function at<T>(pair: Pair<T>, number: number): T {
  return number === 1 ? pair[0] : pair[1];
}

export function replaced<T>(pair: Pair<T>, number: number, value: T): Pair<T> {
  return number === 1 ? [value, pair[1]] : [pair[0], value];
}
