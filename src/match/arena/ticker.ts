import { TICK_MS } from '../../core/ticks.ts';

/** After a longer stall the missed ticks are dropped, since a burst of them would play out before anyone could react. */
const MOST_CAUGHT_UP = 6;
/** Arenas tick in this many groups, spread over a tick's time, so that none waits for all the others and no move does. */
const PHASES = 4;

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
  readonly #phases = Array.from({ length: PHASES }, () => new Set<Ticking>());
  readonly #ticked: (lateMs: number) => void;
  #timer: NodeJS.Timeout | undefined;
  /** Counted in phases. */
  #next = 0;

  constructor(ticked: (lateMs: number) => void) {
    this.#ticked = ticked;
  }

  get size(): number {
    return this.#phases.reduce((count, { size }) => count + size, 0);
  }

  add(ticking: Ticking): void {
    if (this.#phases.some((phase) => phase.has(ticking))) return;
    this.#phases.reduce((emptiest, phase) => (phase.size < emptiest.size ? phase : emptiest)).add(ticking);
    if (this.#timer) return;
    this.#next = Math.floor(clock() * PHASES) + 1;
    this.#wait();
  }

  delete(ticking: Ticking): void {
    for (const phase of this.#phases) phase.delete(ticking);
    if (this.size > 0) return;
    clearTimeout(this.#timer);
    this.#timer = undefined;
  }

  #wait(): void {
    clearTimeout(this.#timer);
    const ms = (this.#next / PHASES - clock()) * TICK_MS;
    this.#timer = setTimeout(() => this.#catchUp(), Math.max(0, Math.ceil(ms)));
  }

  #catchUp(): void {
    const now = Math.floor(clock() * PHASES);
    for (let due = Math.max(this.#next, now - MOST_CAUGHT_UP * PHASES); due <= now; due++) {
      for (const each of this.#phases[due % PHASES] as Set<Ticking>) {
        each.tick(Math.floor(due / PHASES));
        this.#ticked((clock() - due / PHASES) * TICK_MS);
      }
    }
    this.#next = Math.max(this.#next, now + 1);
    if (this.size > 0) this.#wait();
  }
}
