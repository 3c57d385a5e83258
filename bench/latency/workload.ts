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
}

/** Each table moves once a second, at its own phase in the second, whether or not the others are late. */
export async function runWorkload(tables: readonly Table[], seconds: number, random: Random): Promise<Timings> {
  const timings: Timings = { latencies: [], lags: [], skipped: 0, unseen: 0 };
  const start = performance.now();

  const drive = async (table: Table): Promise<void> => {
    const phase = random(1000);
    for (let second = 0; second < seconds; second++) {
      const due = start + second * 1000 + phase;
      await sleep(Math.max(0, due - performance.now()));
      timings.lags.push(Math.max(0, performance.now() - due));
      if (table.isWaiting) timings.skipped++;
      else void table.move().then((ms) => timings.latencies.push(ms));
    }
  };

  await Promise.all(tables.map(drive));
  await eventually(STRAGGLER_MS, () => tables.every((table) => !table.isWaiting));
  timings.unseen = tables.filter((table) => table.isWaiting).length;
  return timings;
}
