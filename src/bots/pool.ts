import { randomInt } from 'node:crypto';
import { availableParallelism } from 'node:os';
import { Piscina } from 'piscina';
import type { Advice } from '../core/coach.ts';
import type { Bots, Game } from '../core/game.ts';
import type { Log } from '../core/log.ts';
import { seeded } from '../core/random.ts';
import type { Task } from './tasks.ts';

/** One core is left for the tables themselves. */
export const THREADS = Math.min(4, Math.max(1, availableParallelism() - 1));
export const MOST_WAITING = 64 * THREADS;
export const DEADLINE_MS = 2000;
const ROOT = new URL('../../', import.meta.url);
/** Nobody else waits for a hint, and no lesser answer can stand in for it. */
export const HINT_DEADLINE_MS = 10_000;
/** A worker that takes this long is stuck, and is replaced. */
const STUCK_MS = 30_000;
const IDLE_MS = 300_000;

export interface Workers {
  run(task: Task, options: { filename: string; signal: AbortSignal }): Promise<unknown>;
  destroy(): Promise<void>;
}

/** A game, and the module that searches for it, if it ever searches. */
export interface Searcher {
  readonly game: Game;
  readonly worker?: URL;
}

function startWorkers(log: Log): Workers {
  return new Piscina({
    // Piscina would load a worker with require(), and Node 20 aborts the process if a thread is ended during that.
    execArgv: ['--no-experimental-require-module'],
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
  readonly #searchers: readonly Searcher[];
  readonly #log: Log;
  readonly #start: (log: Log) => Workers;
  readonly #searches = new Set<Promise<unknown>>();
  #workers: Workers | undefined;
  #lastAnalysis: Promise<unknown> = Promise.resolve();
  #closed = false;

  constructor(searchers: readonly Searcher[], log: Log, start: (log: Log) => Workers = startWorkers) {
    this.#searchers = searchers;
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
    const task: Task = { kind: 'move', view, level, seed, dueAt: Date.now() + DEADLINE_MS };
    const found = await this.#search(game, task, DEADLINE_MS);
    this.moves[found ? 'searched' : 'fallback']++;
    return found ?? bots.move(view, bots.usual, seeded(seed));
  }

  /** A hint goes with the tables' searches, ahead of all analysis. On overload, error or deadline there is none. */
  async advise(game: Game, view: unknown): Promise<Advice | undefined> {
    const task: Task = { kind: 'advise', view, dueAt: Date.now() + HINT_DEADLINE_MS };
    return (await this.#search(game, task, HINT_DEADLINE_MS)) as Advice | undefined;
  }

  /** Analysis takes one decision at a time, and only when the tables leave a worker free. */
  judge(game: Game, question: unknown): Promise<unknown> {
    const verdict = this.#lastAnalysis.then(async () => {
      while (this.#searches.size >= THREADS) await Promise.race(this.#searches);
      return this.#run(game, { kind: 'judge', question });
    });
    this.#lastAnalysis = verdict.catch(() => undefined);
    return verdict;
  }

  async close(): Promise<void> {
    this.#closed = true;
    await this.#workers?.destroy();
  }

  #search(game: Game, task: Task, deadlineMs: number): Promise<unknown> {
    if (this.#searches.size >= MOST_WAITING) return Promise.resolve(undefined);
    const search = this.#run(game, task).catch((error: unknown) => {
      if (!this.#closed) this.#log.error({ err: error }, 'bot search failed');
    });
    this.#searches.add(search);
    return new Promise((resolve) => {
      const deadline = setTimeout(resolve, deadlineMs).unref();
      void search.then((move) => {
        this.#searches.delete(search);
        clearTimeout(deadline);
        resolve(move);
      });
    });
  }

  async #run({ id }: Game, task: Task): Promise<unknown> {
    if (this.#closed) throw new Error('The pool is closed');
    this.#workers ??= this.#start(this.#log);
    const filename = compiledUrl(this.#searchers.find(({ game }) => game.id === id)?.worker as URL);
    return this.#workers.run(task, { filename, signal: AbortSignal.timeout(STUCK_MS) });
  }
}

/** Where the build puts a module. A worker thread runs that, even when the server runs from source. */
function compiledUrl({ href }: URL): string {
  return href.replace(`${ROOT}src/`, `${ROOT}dist/`).replace(/\.ts$/, '.js');
}
