import { type Eventually, type Job, run } from '../../core/eventually.ts';

/** How many requests may wait for a slow store before more are refused. */
export const MOST_WAITING = 64;

/** Runs one job at a time, in order. With nothing ahead of it, a job starts at once. No job may throw. */
export class Mailbox {
  readonly #waiting: (() => void)[] = [];
  #isBusy = false;

  get isFull(): boolean {
    return this.#waiting.length >= MOST_WAITING;
  }

  post<Value>(job: Job<Value>): Eventually<Value> {
    if (!this.#isBusy) return this.#start(job);
    return new Promise((resolve) => this.#waiting.push(() => resolve(this.#start(job))));
  }

  #start<Value>(job: Job<Value>): Eventually<Value> {
    this.#isBusy = true;
    const result = run(job);
    if (result instanceof Promise) return result.finally(() => this.#next());
    this.#next();
    return result;
  }

  #next(): void {
    this.#isBusy = false;
    this.#waiting.shift()?.();
  }
}
