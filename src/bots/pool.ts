import { randomInt } from 'node:crypto';
import { availableParallelism } from 'node:os';
import { Piscina } from 'piscina';
import type { Bots, Game } from '../core/game.ts';
import { seeded } from '../core/random.ts';
import type { Log } from '../match/log.ts';
import type { Task } from './tasks.ts';

/** One core is left for the tables themselves. */
export const THREADS = Math.min(4, Math.max(1, availableParallelism() - 1));
export const MOST_WAITING = 64 * THREADS;
export const DEADLINE_MS = 2000;
/** A worker that takes this long is stuck, and is replaced. */
const STUCK_MS = 30_000;
const IDLE_MS = 300_000;

export interface Workers {
  run(task: Task, options: { signal: AbortSignal }): Promise<unknown>;
  destroy(): Promise<void>;
}

function startWorkers(log: Log): Workers {
  return new Piscina({
    // Workers run the compiled code, even when the server runs from source.
    filename: new URL('../../dist/bots/worker.js', import.meta.url).href,
    execArgv: [],
    minThreads: 0,
    maxThreads: THREADS,
    idleTimeout: IDLE_MS,
    // Only Linux lowers one thread by this. Windows throws in the worker, and macOS would lower the tables too.
    niceIncrement: process.platform === 'linux' ? 10 : 0,
  }).on('error', (error) => log.error({ err: error }, 'bot worker failed'));
}

/** Keeps searches off the event loop. The workers start on first need. */
export class BotPool {
  readonly moves = { searched: 0, fallback: 0 };
  readonly #log: Log;
  readonly #start: (log: Log) => Workers;
  readonly #searches = new Set<Promise<unknown>>();
  #workers: Workers | undefined;
  #lastAnalysis: Promise<unknown> = Promise.resolve();
  #closed = false;

  constructor(log: Log, start: (log: Log) => Workers = startWorkers) {
    this.#log = log;
    this.#start = start;
  }

  get closed(): boolean {
    return this.#closed;
  }

  /** A table never waits long: on overload, error or deadline the move is made by the game's usual bot. */
  async move(game: Game, view: unknown, level: string): Promise<unknown> {
    const bots = game.bots as Bots;
    const seed = randomInt(2 ** 32);
    if (!bots.searches(view, level)) return bots.move(view, level, seeded(seed));
    const task: Task = { kind: 'move', game: game.id, view, level, seed, dueAt: Date.now() + DEADLINE_MS };
    const found = this.#searches.size < MOST_WAITING ? await this.#search(task) : undefined;
    this.moves[found ? 'searched' : 'fallback']++;
    return found ?? bots.move(view, bots.usual, seeded(seed));
  }

  /** Analysis takes one decision at a time, and only when the tables leave a worker free. */
  judge(game: Game, question: unknown): Promise<unknown> {
    const verdict = this.#lastAnalysis.then(async () => {
      while (this.#searches.size >= THREADS) await Promise.race(this.#searches);
      return this.#run({ kind: 'judge', game: game.id, question });
    });
    this.#lastAnalysis = verdict.catch(() => undefined);
    return verdict;
  }

  async close(): Promise<void> {
    this.#closed = true;
    await this.#workers?.destroy();
  }

  #search(task: Task): Promise<unknown> {
    const search = this.#run(task).catch((error: unknown) => {
      if (!this.#closed) this.#log.error({ err: error }, 'bot search failed');
    });
    this.#searches.add(search);
    return new Promise((resolve) => {
      const deadline = setTimeout(resolve, DEADLINE_MS).unref();
      void search.then((move) => {
        this.#searches.delete(search);
        clearTimeout(deadline);
        resolve(move);
      });
    });
  }

  async #run(task: Task): Promise<unknown> {
    if (this.#closed) throw new Error('The pool is closed');
    this.#workers ??= this.#start(this.#log);
    return this.#workers.run(task, { signal: AbortSignal.timeout(STUCK_MS) });
  }
}
