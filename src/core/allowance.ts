export interface Rate {
  readonly burst: number;
  readonly perSecond: number;
}

export const UNLIMITED: Rate = { burst: Infinity, perSecond: 0 };

/** A token bucket. */
export class Allowance {
  readonly #rate: Rate;
  #tokens: number;
  #countedAt = performance.now();

  constructor(rate: Rate) {
    this.#rate = rate;
    this.#tokens = rate.burst;
  }

  get spent(): boolean {
    return this.#count() < 1;
  }

  get overdrawn(): boolean {
    return this.#count() < 0;
  }

  get untouched(): boolean {
    return this.#count() === this.#rate.burst;
  }

  take(): boolean {
    if (this.spent) return false;
    this.charge();
    return true;
  }

  /** Takes a token even when there is none. */
  charge(): void {
    this.#tokens = this.#count() - 1;
  }

  #count(): number {
    const now = performance.now();
    const earned = ((now - this.#countedAt) / 1000) * this.#rate.perSecond;
    this.#tokens = Math.min(this.#rate.burst, this.#tokens + earned);
    this.#countedAt = now;
    return this.#tokens;
  }
}
