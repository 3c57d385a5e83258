import type { Seat } from '../../core/game.ts';
import { mannerOf } from '../manners/manner-of.ts';
import type { MatchEvent } from '../model/events.ts';
import type { Match } from '../model/match.ts';
import { awaitedPeople, promptOf } from '../model/prompts.ts';
import { ahead, WAIT_MS } from './absences.ts';

/** After this long the table is shown how long a player has thought, and may nudge them. */
export const SLOW_MS = 15_000;
/** After this long the others get the choices that they have about someone who is away. */
export const IDLE_MS = 60_000;
/** Each player's time beyond the clock, for a whole deal or round. */
export const RESERVE_MS = 15_000;
const NUDGE_MS = 10_000;

/** A decision that the table is waiting for, as people are shown it. */
export interface TurnView {
  readonly seat: Seat;
  readonly since: number;
  readonly isSlow: boolean;
  /** With a clock: when the time for this move ends, and when the reserve does. */
  readonly clock: { readonly until: number; readonly reserveUntil: number } | undefined;
}

/** `since` is for people to read, and the rest goes by `performance.now()`. */
interface Turn {
  readonly seat: Seat;
  readonly prompt: string | undefined;
  readonly since: number;
  readonly startedAt: number;
  /** 0 with no clock. */
  readonly clockMs: number;
  askAt: number;
  nudgedAt?: number;
}

/** Times the decisions that a table waits for. Only time with a player connected counts, so a restart shortens no turn. */
export class Turns {
  /** A list, since a map that loses and gains an entry at every move is built anew at every other. */
  #turns: Turn[] = [];
  readonly #overtimeMs = new Map<Seat, number>();
  #part: string | undefined;
  /** Some person is not being waited for, and so is the one who waits. */
  #keepsWaiting = false;

  update(match: Match, attended: boolean): void {
    const awaited = attended && mannerOf(match).mindsDelay ? awaitedPeople(match) : [];
    for (const turn of this.#turns)
      if (turn.clockMs > 0 && !(awaited.includes(turn.seat) && isOn(turn, match))) this.#charge(turn);
    if (match.clock > 0) this.#refill(match);
    this.#turns = awaited.map((seat) => {
      const turn = this.#turnOf(seat);
      return turn && isOn(turn, match) ? turn : begin(match, seat);
    });
    this.#keepsWaiting = match.seats.some((each, index) => each?.player && !awaited.includes(index + 1));
  }

  follow(event: MatchEvent): void {
    const turn = event.type === 'reclaim' && this.#turnOf(event.seat);
    if (turn) turn.askAt = performance.now() + WAIT_MS;
    // Whoever has only just come to the seat has not been thinking.
    if (event.type === 'sit' || event.type === 'transfer' || event.type === 'back')
      this.#turns = this.#turns.filter(({ seat }) => seat !== event.seat);
  }

  /** Each turn begins again at the next update, and costs no reserve. */
  restart(): void {
    this.#turns = [];
  }

  get awaited(): Seat[] {
    return this.#turns.map(({ seat }) => seat);
  }

  /** The turns that there is something to show of. */
  get shown(): TurnView[] {
    const views: TurnView[] = [];
    for (const { seat, since, clockMs } of this.#turns) {
      const until = since + clockMs;
      const clock = clockMs > 0 ? { until, reserveUntil: until + this.#reserveOf(seat) } : undefined;
      const isSlow = this.isSlow(seat);
      if (clock || isSlow) views.push({ seat, since, isSlow, clock });
    }
    return views;
  }

  since(seat: Seat): number | undefined {
    return this.#turnOf(seat)?.since;
  }

  isDue(seat: Seat): boolean {
    return this.#keepsWaiting && (this.#turnOf(seat)?.askAt ?? Infinity) <= performance.now();
  }

  /** The seat whose clock runs out first, and the milliseconds that it has left. */
  get running(): { readonly seat: Seat; readonly leftMs: number } | undefined {
    const now = performance.now();
    let first: { seat: Seat; leftMs: number } | undefined;
    for (const { seat, clockMs, startedAt } of this.#turns) {
      const leftMs = clockMs > 0 ? startedAt + clockMs + this.#reserveOf(seat) - now : Infinity;
      if (leftMs < (first?.leftMs ?? Infinity)) first = { seat, leftMs };
    }
    return first;
  }

  /** When time alone next changes what the table is shown, or Infinity. */
  deadlineAfter(now: number): number {
    let next = Infinity;
    if (!this.#keepsWaiting) return next;
    for (const { startedAt, askAt } of this.#turns)
      next = Math.min(next, ahead(startedAt + SLOW_MS, now), ahead(askAt, now));
    return next;
  }

  /** Whether this nudge gets through. Those that come close together count as one. */
  nudge(seat: Seat): boolean {
    const turn = this.#turnOf(seat);
    if (!turn || performance.now() - (turn.nudgedAt ?? -NUDGE_MS) < NUDGE_MS) return false;
    turn.nudgedAt = performance.now();
    return true;
  }

  isSlow(seat: Seat): boolean {
    return this.#keepsWaiting && (this.#turnOf(seat)?.startedAt ?? Infinity) + SLOW_MS <= performance.now();
  }

  #reserveOf(seat: Seat): number {
    return Math.max(0, RESERVE_MS - (this.#overtimeMs.get(seat) ?? 0));
  }

  #turnOf(seat: Seat): Turn | undefined {
    return this.#turns.find((turn) => turn.seat === seat);
  }

  #charge({ seat, clockMs, startedAt }: Turn): void {
    const overtimeMs = Math.round(performance.now() - startedAt - clockMs);
    if (overtimeMs > 0) this.#overtimeMs.set(seat, (this.#overtimeMs.get(seat) ?? 0) + overtimeMs);
  }

  #refill({ game, playthrough }: Match): void {
    const part = playthrough && `${playthrough.id} ${game.progress?.(playthrough.state).part}`;
    if (part !== this.#part) this.#overtimeMs.clear();
    this.#part = part;
  }
}

function isOn({ seat, prompt }: Turn, match: Match): boolean {
  return promptOf(match, seat) === prompt;
}

/** A look at the scores is no move, so it is not on the clock. */
function begin(match: Match, seat: Seat): Turn {
  const startedAt = performance.now();
  const clockMs = match.clock > 0 && !match.game.timer(match.playthrough?.state) ? match.clock * 1000 : 0;
  return { seat, prompt: promptOf(match, seat), since: Date.now(), startedAt, clockMs, askAt: startedAt + IDLE_MS };
}
