/** An estimate that is further off than this many ticks is replaced at once. */
const MOST_EASED = 12;
/** A delay further above the median than this many ticks is a stall, which says little about the next frame. */
const MOST_JITTER = 4;
/** While it eases, a clock that uses it runs this much fast or slow. */
const EASING = 0.06;

/** The distance from the page's clock to another, from noisy samples. It changes slowly, so that motion stays even. */
export class Estimate {
  readonly #samples: number[] = [];
  readonly #kept: number;
  #target: number | undefined;
  #value = Number.NaN;
  #readAt = 0;

  constructor(kept: number) {
    this.#kept = kept;
  }

  get isKnown(): boolean {
    return this.#target !== undefined;
  }

  /** It follows the highest of its latest samples but one, as far as that is jitter and not a stall. */
  add(sample: number): void {
    if (this.#samples.push(sample) > this.#kept) this.#samples.shift();
    const sorted = this.#samples.toSorted((a, b) => b - a);
    this.#target = Math.min(sorted[1] ?? sample, (sorted[sorted.length >> 1] as number) + MOST_JITTER);
  }

  /** `now` is in ticks. With nothing moving, there is no need to ease. */
  read(now: number, eases: boolean): number {
    const gap = (this.#target ?? 0) - this.#value;
    // A frame's time can be a little earlier than that of the key before it.
    const most = Math.max(0, now - this.#readAt) * EASING;
    this.#readAt = Math.max(this.#readAt, now);
    this.#value =
      eases && Math.abs(gap) <= MOST_EASED ? this.#value + Math.min(most, Math.max(-most, gap)) : (this.#target ?? 0);
    return this.#value;
  }
}
