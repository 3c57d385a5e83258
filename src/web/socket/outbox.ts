import { beforeOtherWork } from '../../match/give-way.ts';

/** A longer wait would gain nothing more. */
export const MOST_QUEUED = 128;

/**
 * Holds the writes of one pass of the event loop, and then makes them in a row. The kernel's code and a move's would
 * otherwise take turns at pushing each other out of the processor's cache, so the busier a server is, the more this saves.
 */
export class Outbox {
  #queued: (() => void)[] = [];

  /** `write` must not throw. */
  add(write: () => void): void {
    if (this.#queued.length === 0) beforeOtherWork(this.flush);
    if (this.#queued.push(write) === MOST_QUEUED) this.flush();
  }

  readonly flush = (): void => {
    const writes = this.#queued;
    if (writes.length === 0) return;
    this.#queued = [];
    for (const write of writes) write();
  };
}
