import { availableParallelism, cpus } from 'node:os';

/** Standard errors to each side of a 95% interval. */
export const Z = 1.96;

export function printMachine(): void {
  console.log(`Node ${process.version} on ${availableParallelism()} cores of ${cpus()[0]?.model ?? 'an unknown CPU'}`);
}

export function heading(text: string): void {
  console.log(`\n${text}`);
}

export function figure(name: string, value: string | number): void {
  console.log(`  ${name.padEnd(45)} ${value}`);
}

/** A miss makes the run exit non-zero. */
export function check(name: string, value: string | number, target: string, met: boolean): void {
  figure(name, `${String(value).padEnd(12)} ${met ? 'ok  ' : 'MISS'} (${target})`);
  if (!met) process.exitCode = 1;
}

/** A run fails past the floor, which is set a little short of what the code achieves. The goal may be further off. */
export interface Aim {
  readonly goal: number;
  readonly floor: number;
}

/** For a figure that should be low. */
export function aimBelow(name: string, value: number, { goal, floor }: Aim, word: (value: number) => string): void {
  const distance = value <= goal ? 'met' : `${Math.round(100 * (value / goal - 1))}% over`;
  const bound = floor === Infinity ? 'no floor' : `floor ${word(floor)}`;
  check(name, word(value), `${bound}; goal ${word(goal)}: ${distance}`, value > 0 && value <= floor);
}

/** For a figure that should be high. `shown` may add its error. */
export function aimAbove(name: string, value: number, { goal, floor }: Aim, shown: string): void {
  const distance = value >= goal ? 'met' : `${(goal - value).toFixed(1)} short`;
  check(name, shown, `floor ${floor}; goal ${goal}: ${distance}`, value >= floor);
}

export function checkNone(name: string, count: number): void {
  check(name, count, 'must be 0', count === 0);
}

export function ms(value: number): string {
  return `${value.toFixed(value < 100 ? 2 : 0)} ms`;
}

/** By nearest rank. With no samples it is NaN, which meets no target. */
export function percentile(samples: readonly number[], percent: number): number {
  return samples.toSorted((a, b) => a - b)[Math.ceil((samples.length * percent) / 100) - 1] ?? Number.NaN;
}

export function spread(samples: readonly number[]): string {
  const at = (percent: number): string => ms(percentile(samples, percent));
  return `p50 ${at(50)}, p99 ${at(99)}, max ${at(100)}`;
}

export function sum(values: readonly number[]): number {
  return values.reduce((total, value) => total + value, 0);
}

/** The mean of results from 0 to 1, with Wilson's interval, which stays sound near 100%. */
export function wordShare(shares: readonly number[]): string {
  const [count, mean] = [shares.length, sum(shares) / shares.length];
  const half = Z * Math.sqrt((mean * (1 - mean)) / count + (Z / (2 * count)) ** 2);
  const [low, high] = [-half, half].map((side) => (100 * (mean + Z ** 2 / (2 * count) + side)) / (1 + Z ** 2 / count));
  return `${(100 * mean).toFixed(1)}% (${low?.toFixed(1)} to ${high?.toFixed(1)})`;
}
