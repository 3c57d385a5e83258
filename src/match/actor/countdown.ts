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

/** Rings at a `performance.now()` that nearly every move puts off. Its timer is set anew only when that runs out too early. */
export class Deadline {
  readonly #countdown = new Countdown();
  readonly #ring: () => void;
  #dueAt = Infinity;
  #timerAt = Infinity;

  constructor(ring: () => void) {
    this.#ring = ring;
  }

  /** Infinity is never. */
  set(dueAt: number): void {
    this.#dueAt = dueAt;
    if (dueAt === Infinity) this.#stop();
    if (dueAt >= this.#timerAt) return;
    this.#timerAt = dueAt;
    this.#countdown.set(`${dueAt}`, Math.ceil(dueAt - performance.now()), () => this.#look());
  }

  close(): void {
    this.#countdown.close();
  }

  #look(): void {
    this.#stop();
    if (this.#dueAt > performance.now()) this.set(this.#dueAt);
    else this.#ring();
  }

  #stop(): void {
    this.#timerAt = Infinity;
    this.#countdown.clear();
  }
}
