import { TICK_MS } from '../../core/ticks.ts';

/** After a longer stall the missed ticks are dropped, since a burst of them would play out before anyone could react. */
const MOST_CAUGHT_UP = 6;

export interface Ticking {
  /** It must not throw. */
  tick(number: number): void;
}

/** The server's time in ticks. Nobody can set it back. */
export function clock(): number {
  return performance.now() / TICK_MS;
}

/** One timer for every running arena, and none while no arena runs. */
export class Ticker {
  readonly #running = new Set<Ticking>();
  readonly #ticked: (lateMs: number) => void;
  #timer: NodeJS.Timeout | undefined;
  #next = 0;

  constructor(ticked: (lateMs: number) => void) {
    this.#ticked = ticked;
  }

  get size(): number {
    return this.#running.size;
  }

  add(ticking: Ticking): void {
    this.#running.add(ticking);
    if (this.#timer) return;
    this.#next = Math.floor(clock()) + 1;
    this.#wait();
  }

  delete(ticking: Ticking): void {
    this.#running.delete(ticking);
    if (this.#running.size > 0) return;
    clearTimeout(this.#timer);
    this.#timer = undefined;
  }

  #wait(): void {
    clearTimeout(this.#timer);
    this.#timer = setTimeout(() => this.#catchUp(), Math.max(0, Math.ceil((this.#next - clock()) * TICK_MS)));
  }

  #catchUp(): void {
    const now = Math.floor(clock());
    for (let tick = Math.max(this.#next, now - MOST_CAUGHT_UP); tick <= now; tick++) {
      for (const each of this.#running) {
        each.tick(tick);
        this.#ticked((clock() - tick) * TICK_MS);
      }
    }
    this.#next = Math.max(this.#next, now + 1);
    if (this.#running.size > 0) this.#wait();
  }
}
