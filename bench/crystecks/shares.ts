import type { ChildProcess } from 'node:child_process';
import { check, sum } from '../driver/report.ts';
import type { Played } from './duel.ts';

export const Z = 1.96;

export interface Plan {
  readonly workers: readonly ChildProcess[];
  readonly seed: number;
  readonly percent: number;
}

export function shareOf({ winner }: Played, seat: number): number {
  return winner === undefined ? 0.5 : Number(winner === seat);
}

export function checkShare(name: string, shares: readonly number[], least: number, most: number): void {
  const percent = (100 * sum(shares)) / shares.length;
  const target = least === 0 ? `at most ${most}%` : most === 100 ? `at least ${least}%` : `${least} to ${most}%`;
  check(name, worded(shares), target, percent >= least && percent <= most);
}

/** With Wilson's interval, which stays sound near 100%. */
export function worded(shares: readonly number[]): string {
  const [count, mean] = [shares.length, sum(shares) / shares.length];
  const half = Z * Math.sqrt((mean * (1 - mean)) / count + (Z / (2 * count)) ** 2);
  const [low, high] = [-half, half].map((side) => (100 * (mean + Z ** 2 / (2 * count) + side)) / (1 + Z ** 2 / count));
  return `${(100 * mean).toFixed(1)}% (${low?.toFixed(1)} to ${high?.toFixed(1)})`;
}
