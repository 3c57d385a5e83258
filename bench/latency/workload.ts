import { setTimeout as sleep } from 'node:timers/promises';
import type { Random } from '../../src/core/random.ts';
import { eventually } from '../driver/lifetime.ts';
import type { Table } from '../driver/table.ts';

const STRAGGLER_MS = 3000;

export interface Timings {
  readonly latencies: number[];
  /** How late the generator was for each move that fell due. */
  readonly lags: number[];
  /** Moves that fell due while their table's last one was still on its way. */
  skipped: number;
  unseen: number;
  /** When the slowest move was sent, in milliseconds from the start. */
  slowestAt: number;
}

/**
 * Each table moves once a second, at its own phase in the second, whether or not the others are late.
 * Play goes past `seconds` for as long as `goesOn` says so.
 */
export async function runWorkload(
  tables: readonly Table[],
  seconds: number,
  random: Random,
  goesOn: (second: number) => boolean = () => false,
): Promise<Timings> {
  const timings: Timings = { latencies: [], lags: [], skipped: 0, unseen: 0, slowestAt: 0 };
  const start = performance.now();
  let slowest = 0;

  const record = (ms: number): void => {
    timings.latencies.push(ms);
    if (ms <= slowest) return;
    slowest = ms;
    timings.slowestAt = performance.now() - ms - start;
  };

  const drive = async (table: Table): Promise<void> => {
    const phase = random(1000);
    for (let second = 0; second < seconds || goesOn(second); second++) {
      const due = start + second * 1000 + phase;
      await sleep(Math.max(0, due - performance.now()));
      timings.lags.push(Math.max(0, performance.now() - due));
      if (table.isWaiting) timings.skipped++;
      else void table.move().then(record);
    }
  };

  await Promise.all(tables.map(drive));
  await eventually(STRAGGLER_MS, () => tables.every((table) => !table.isWaiting));
  timings.unseen = tables.filter((table) => table.isWaiting).length;
  return timings;
}
