import type { Seat } from '../../core/game.ts';
import { majorityOf } from '../../core/majority.ts';
import type { Presence } from '../manners/manner.ts';
import { mannerOf } from '../manners/manner-of.ts';
import type { MatchEvent } from '../model/events.ts';
import { isPaused, type Match, phaseOf } from '../model/match.ts';
import { people } from '../model/seats.ts';

/** How long a vote to wait puts the question off. */
export const WAIT_MS = 60_000;
/** A table that stood empty for this long had stopped playing, in whatever order its players left. */
export const BROKEN_UP_MS = 5 * 60_000;

/** `since` is for people to read. The deadlines go by `performance.now()`, which nobody can set back. */
interface Absence {
  readonly since: number;
  overdueAt: number;
  askAt: number;
  together: boolean;
}

export function ahead(at: number, now: number): number {
  return at > now ? at : Infinity;
}

/** Who is away, and since when. The sockets say who, and the journal remembers the rest across a restart. */
export class Absences implements Presence {
  readonly #bySeat = new Map<Seat, Absence>();
  /** When the last player left. Undefined while one is there. */
  #emptySince: number | undefined;

  /** Nobody is connected to a match that has just woken, and its last event is the last that was seen of anyone. */
  constructor(match: Match) {
    this.#emptySince = match.latestAt;
    for (const seat of people(match.seats)) this.#begin(match, seat, match.latestAt, true);
  }

  update(match: Match, away: readonly Seat[], attended: boolean): void {
    for (const seat of this.#bySeat.keys()) if (!away.includes(seat)) this.#bySeat.delete(seat);
    for (const seat of away) if (!this.#bySeat.has(seat)) this.#begin(match, seat, Date.now(), isPaused(match));
    if (attended === (this.#emptySince !== undefined)) this.#turnOver(match, attended);
    if (away.length === 0) return;
    const everyone = people(match.seats).length;
    if (everyone - away.length >= majorityOf(everyone)) for (const each of this.#bySeat.values()) each.together = false;
  }

  follow(event: MatchEvent, before: Match): void {
    const absence = event.type === 'reclaim' && this.#bySeat.get(event.seat);
    if (absence) absence.askAt = performance.now() + WAIT_MS;
    // Time away from the lobby does not count, and the seats may just have been closed up.
    if (event.type === 'start' && !before.playthrough) this.#bySeat.clear();
    if (event.type === 'sit' || event.type === 'transfer') this.#bySeat.delete(event.seat);
  }

  get away(): Seat[] {
    return [...this.#bySeat.keys()];
  }

  awaySince(seat: Seat): number | undefined {
    return this.#bySeat.get(seat)?.since;
  }

  isOverdue(seat: Seat): boolean {
    return (this.#bySeat.get(seat)?.overdueAt ?? Infinity) <= performance.now();
  }

  /** The table has waited for this seat as long as it must, and as long as it chose to. */
  isDue(seat: Seat): boolean {
    return (this.#bySeat.get(seat)?.askAt ?? Infinity) <= performance.now();
  }

  leftTogether(seat: Seat): boolean {
    return this.#bySeat.get(seat)?.together === true;
  }

  /** When time alone next changes what the table is offered, or Infinity. */
  deadlineAfter(now: number): number {
    let next = Infinity;
    for (const { overdueAt, askAt } of this.#bySeat.values())
      next = Math.min(next, ahead(overdueAt, now), ahead(askAt, now));
    return next;
  }

  /** What the journal has yet to be told. An empty table tells it nothing, so stopping for the night costs no lines. */
  unnoted(match: Match): MatchEvent | undefined {
    const returned = match.seats.findIndex((occupant, index) => occupant?.away && !this.#bySeat.has(index + 1)) + 1;
    if (returned) return { type: 'back', seat: returned };
    if (this.#emptySince !== undefined || phaseOf(match) !== 'playing' || !mannerOf(match).showsAbsence)
      return undefined;
    for (const [seat, { since, together }] of this.#bySeat) {
      const noted = match.seats[seat - 1]?.away;
      if (this.isOverdue(seat) && (!noted || Boolean(noted.together) !== together))
        return { type: 'away', seat, since, together: together || undefined };
    }
    return undefined;
  }

  #begin(match: Match, seat: Seat, since: number, together: boolean): void {
    const { away, waitedAt } = match.seats[seat - 1] ?? {};
    const { graceMs } = mannerOf(match);
    const overdueAt = performance.now() + (away ? 0 : graceMs);
    // Only a wait that was voted in this player's absence counts, and `waitedAt` is also set by their return.
    const waitMs = waitedAt && (away || graceMs === 0) ? Math.min(WAIT_MS, waitedAt + WAIT_MS - Date.now()) : 0;
    this.#bySeat.set(seat, {
      since: away?.since ?? since,
      overdueAt,
      askAt: Math.max(overdueAt, performance.now() + waitMs),
      together: away ? away.together === true : together,
    });
  }

  /** The last player has just left, or the first has just come. */
  #turnOver(match: Match, attended: boolean): void {
    const { graceMs, waitNeedsWitness } = mannerOf(match);
    const hadBrokenUp = attended && Date.now() - (this.#emptySince as number) >= BROKEN_UP_MS;
    for (const [seat, absence] of this.#bySeat) {
      const { bot, open, away } = match.seats[seat - 1] ?? {};
      absence.together ||= attended ? hadBrokenUp && !bot && !open : !this.isOverdue(seat);
      if (attended && waitNeedsWitness && (!away || hadBrokenUp))
        absence.overdueAt = absence.askAt = performance.now() + graceMs;
    }
    this.#emptySince = attended ? undefined : Date.now();
  }
}
