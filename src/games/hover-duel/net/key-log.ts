import type { Input, KeyChange } from '../../../core/ticks.ts';

/** Unchanged keys are sent again after this many ticks, so that the page keeps learning how long its frames take. */
const REPEAT_TICKS = 15;

/** The keys that the page has sent, each with the tick from which the server will count them. */
export class KeyLog {
  readonly #send: (input: Input) => void;
  #changes: KeyChange[] = [];
  #down: readonly number[] = [];
  /** Every key that has been down since the last change was sent, so that the shortest tap lasts a tick. */
  #pressed: readonly number[] = [];
  #sentAt = -Infinity;

  constructor(send: (input: Input) => void) {
    this.#send = send;
  }

  press(keys: readonly number[]): void {
    this.#pressed = keys.map((each, index) => (this.#pressed[index] ?? 0) | (each & ~(this.#down[index] ?? 0)));
    this.#down = keys;
  }

  /** Sends at most one change per tick, however fast the keys come. `now` is the page's clock. */
  flush(tick: number, now: number): void {
    const last = this.#changes.at(-1);
    const keys = this.#down.map((each, index) => each | (this.#pressed[index] ?? 0));
    const isNew = `${keys}` !== `${last?.keys}`;
    // One more may wait its turn, so that a release is sent even if the page then draws no more frames.
    if (isNew && last && last.tick > tick) return;
    this.#pressed = [];
    if (!isNew && now - this.#sentAt < REPEAT_TICKS) return;
    const from = Math.max(tick, (last?.tick ?? -Infinity) + 1);
    if (isNew) this.#changes.push({ tick: from, keys });
    this.#sentAt = now;
    this.#send({ event: 'input', keys, tick: from, at: Math.round(now * 100) / 100 });
  }

  keysAt(tick: number): readonly number[] {
    return this.#changes.findLast((change) => change.tick <= tick)?.keys ?? [];
  }

  forgetBefore(tick: number): void {
    while ((this.#changes[1]?.tick ?? Infinity) <= tick) this.#changes.shift();
  }
}
