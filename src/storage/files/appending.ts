import { closeSync, constants, openSync, writeFileSync } from 'node:fs';

/** A file is closed once nothing has been added to it for between one and two of these. */
export const IDLE_MS = 30_000;

interface Held {
  readonly descriptor: number;
  readonly inode: number;
  isInUse: boolean;
}

/** Appends to files, and keeps open as many as the process can spare descriptors for. That halves the cost of a line. */
export class Appender {
  readonly #held = new Map<string, Held>();
  #most = 0;
  #sweeper: NodeJS.Timeout | undefined;

  /** `inode` is that of the file at the path now, which a host or another process may have replaced. */
  append(path: string, inode: number, text: string): void {
    const held = this.#held.get(path);
    if (held?.inode === inode) {
      held.isInUse = true;
      writeFileSync(held.descriptor, text);
      return;
    }
    this.release(path);
    // Without O_CREAT: a journal that has vanished must refuse the line, not start again with no header.
    const descriptor = openSync(path, constants.O_WRONLY | constants.O_APPEND);
    // Tables move in turn, so making room would only close each file just before its next line.
    const isKept = this.#held.size < this.#most;
    try {
      if (isKept) this.#hold(path, { descriptor, inode, isInUse: true });
      writeFileSync(descriptor, text);
    } finally {
      if (!isKept) closeSync(descriptor);
    }
  }

  limitTo(most: number): void {
    this.#most = most;
    for (const path of this.#held.keys()) {
      if (this.#held.size <= most) break;
      this.release(path);
    }
  }

  release(path: string): void {
    const held = this.#held.get(path);
    if (!held) return;
    this.#held.delete(path);
    if (this.#held.size === 0) clearInterval(this.#sweeper);
    try {
      closeSync(held.descriptor);
    } catch {
      // Only a network's disk reports a failed write this late. The descriptor is free, and the next line checks the size.
    }
  }

  #hold(path: string, held: Held): void {
    if (this.#held.size === 0) this.#sweeper = setInterval(() => this.#sweep(), IDLE_MS).unref();
    this.#held.set(path, held);
  }

  #sweep(): void {
    for (const [path, held] of this.#held) {
      if (!held.isInUse) this.release(path);
      held.isInUse = false;
    }
  }
}
