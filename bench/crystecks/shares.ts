import type { ChildProcess } from 'node:child_process';
import { check, sum, wordShare } from '../driver/report.ts';
import type { Played } from './duel.ts';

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
  check(name, wordShare(shares), target, percent >= least && percent <= most);
}
