import { type Eventually, type Job, run } from '../../core/eventually.ts';

/** How many requests may wait for a slow store before more are refused. */
export const MOST_WAITING = 64;

/** Runs one job at a time, in order. With nothing ahead of it, a job starts at once. No job may throw. */
export class Mailbox<Value> {
  readonly #waiting: { readonly name?: string; readonly result: Promise<Value>; readonly start: () => void }[] = [];
  #isBusy = false;

  get isFull(): boolean {
    return this.#waiting.length >= MOST_WAITING;
  }

  /** A job with a name is done once for all who ask while it waits, so a crowd takes one place in the queue. */
  post(job: Job<Value>, name?: string): Eventually<Value> {
    if (!this.#isBusy) return this.#start(job);
    const same = name && this.#waiting.find((each) => each.name === name);
    if (same) return same.result;
    let start = (): void => {};
    const result = new Promise<Value>((resolve) => {
      start = () => resolve(this.#start(job));
    });
    this.#waiting.push({ name, result, start });
    return result;
  }

  #start(job: Job<Value>): Eventually<Value> {
    this.#isBusy = true;
    const result = run(job);
    if (result instanceof Promise) return result.finally(() => this.#next());
    this.#next();
    return result;
  }

  #next(): void {
    this.#isBusy = false;
    this.#waiting.shift()?.start();
  }
}
