import { vi } from 'vitest';
import { BotPool, type Workers } from '../../src/bots/pool.ts';
import type { Task } from '../../src/bots/tasks.ts';
import { loraListing } from '../../src/games/lora/index.ts';

interface Job {
  readonly task: Task;
  resolve(result: unknown): void;
  reject(error: Error): void;
}

/** A pool whose workers finish nothing until the test settles their jobs. */
export function heldPool() {
  const jobs: Job[] = [];
  const workers = {
    run: (task: Task) => new Promise((resolve, reject) => void jobs.push({ task, resolve, reject })),
    destroy: vi.fn(async () => {
      for (const job of jobs) job.reject(new Error('Terminated'));
    }),
  } satisfies Workers;
  const start = vi.fn(() => workers);
  const log = { info: vi.fn(), error: vi.fn() };
  return { pool: new BotPool([loraListing], log, start), jobs, start, workers, log };
}

/** Lets every promise that can settle do so. */
export function flush(): Promise<void> {
  return new Promise((resolve) => setImmediate(resolve));
}
