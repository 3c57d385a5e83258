/** A timer that is set from state after every change, and restarts only when its key differs. */
export class Countdown {
  #key: string | undefined;
  #timeout: NodeJS.Timeout | undefined;
  #closed = false;

  set(key: string, ms: number, ring: () => void): void {
    if (key === this.#key || this.#closed) return;
    this.clear();
    this.#key = key;
    this.#timeout = setTimeout(() => {
      this.clear();
      ring();
    }, ms);
  }

  clear(): void {
    clearTimeout(this.#timeout);
    this.#key = undefined;
    this.#timeout = undefined;
  }

  /** For good: a job that was waiting for the store cannot set it again. */
  close(): void {
    this.clear();
    this.#closed = true;
  }
}
