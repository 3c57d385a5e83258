import { Allowance, UNLIMITED } from '../../core/allowance.ts';
import type { MatchEvent } from '../model/events.ts';
import { loadoutsIn } from '../model/loadouts.ts';

// docs/limits.md states each of these.
export const MOVES = { burst: 5000, perSecond: 5 };
export const CHANGES = { burst: 100, perSecond: 6 / 60 };
/** Apart from the other changes, so that a stranger who comes and goes cannot stop those who sit. */
export const ARRIVALS = { burst: 50, perSecond: 3 / 60 };
/** Votes, what they decide, and chat that is kept. */
export const TALK = { burst: 300, perSecond: 30 / 60 };
/** About a hundred whole games of Lora. */
export const MOST_LINES = 100_000;
/** No game starts in a longer journal, so every game has room to finish. */
export const MOST_LINES_TO_START = 90_000;
/** A loadout is as long as a hundred other lines. */
export const MOST_LOADOUTS = 500;

export type WriteRefusal = 'too-many-changes' | 'table-too-old';

const TALK_EVENTS: readonly MatchEvent['type'][] = [
  ...(['vote', 'object', 'dismiss', 'say'] as const),
  ...(['table-pause', 'table-resume', 'stop-countdown', 'take-back'] as const),
];

/** The one limit on what a table stores. Summaries and results follow from its journal, so they are bounded too. */
export class WriteLimit {
  readonly #moves: Allowance;
  readonly #changes: Allowance;
  readonly #arrivals: Allowance;
  readonly #talk: Allowance;

  constructor(limitsRates: boolean) {
    this.#moves = new Allowance(limitsRates ? MOVES : UNLIMITED);
    this.#changes = new Allowance(limitsRates ? CHANGES : UNLIMITED);
    this.#arrivals = new Allowance(limitsRates ? ARRIVALS : UNLIMITED);
    this.#talk = new Allowance(limitsRates ? TALK : UNLIMITED);
  }

  /**
   * For what a person asks. What the table does by itself is never refused, only charged: so dropping out of a race
   * again and again runs up a debt, and then even moves wait until it is paid.
   */
  refusalOf(event: MatchEvent, lines: number, loadouts = 0): WriteRefusal | undefined {
    const leadsToStart = event.type === 'rematch' || event.type === 'ready';
    if (lines >= (leadsToStart ? MOST_LINES_TO_START : MOST_LINES)) return 'table-too-old';
    if (loadouts >= MOST_LOADOUTS && (leadsToStart || loadoutsIn(event).length > 0)) return 'table-too-old';
    const allowance = this.#allowanceFor(event);
    return allowance && (allowance.spent || this.#changes.overdrawn) ? 'too-many-changes' : undefined;
  }

  charge(event: MatchEvent): void {
    this.#allowanceFor(event)?.charge();
  }

  /** Leaving is free: a seat can be left only as often as it was taken. So is an absence, which takes 30 s to be noted. */
  #allowanceFor({ type }: MatchEvent): Allowance | undefined {
    if (type === 'move' || type === 'expire' || type === 'round') return this.#moves;
    if (type === 'leave' || type === 'away' || type === 'back') return undefined;
    if (type === 'sit' || type === 'claim') return this.#arrivals;
    return TALK_EVENTS.includes(type) ? this.#talk : this.#changes;
  }
}
