import type { Seat } from '../../core/game.ts';
import type { Choice, Presence, Proposal } from '../manners/manner.ts';
import { mannerOf } from '../manners/manner-of.ts';
import type { MatchEvent } from '../model/events.ts';
import type { Match } from '../model/match.ts';

/** How long a player may be away before the others are offered ways to go on. */
export const GRACE_MS = 30_000;
/** How long a vote to wait puts the question off. */
export const WAIT_MS = 60_000;

export interface Motion extends Proposal {
  readonly voters: readonly Seat[];
}

/** What the table may do about one absent seat. */
export interface Ballot {
  readonly seat: Seat;
  readonly motions: readonly Motion[];
}

/** `since` is for people to read. The deadlines go by `performance.now()`, which nobody can set back. */
interface Absence {
  readonly since: number;
  readonly overdueAt: number;
  askAt: number;
  isOverdue: boolean;
  readonly votes: Map<Seat, Choice>;
}

/** Who is away, and the votes on going on without them. Like the sockets it follows, it ends with the process. */
export class Absences implements Presence {
  readonly #bySeat = new Map<Seat, Absence>();

  update(away: readonly Seat[]): void {
    for (const [seat, absence] of this.#bySeat) {
      // Fewer voters make a smaller majority, which an old, outvoted choice must not reach with nobody pressing anything.
      if (!absence.isOverdue && performance.now() >= absence.overdueAt) {
        absence.isOverdue = true;
        this.#clearVotes();
      }
      if (!away.includes(seat)) this.#bySeat.delete(seat);
    }
    for (const seat of away) {
      if (this.#bySeat.has(seat)) continue;
      const overdueAt = performance.now() + GRACE_MS;
      this.#bySeat.set(seat, { since: Date.now(), overdueAt, askAt: overdueAt, isOverdue: false, votes: new Map() });
    }
  }

  /** What an event of the match does to the clocks and the votes. */
  follow(event: MatchEvent, before: Match): void {
    if (event.type === 'reclaim') this.#adjourn(event.seat);
    // Time away from the lobby does not count, and the seats may just have been closed up.
    if (event.type === 'start' && !before.playthrough) this.restart();
    if (event.type === 'sit') this.#forget(event.seat);
    if (event.type === 'start' || event.type === 'open' || event.type === 'hold') this.#clearVotes();
  }

  get away(): Seat[] {
    return [...this.#bySeat.keys()];
  }

  awaySince(seat: Seat): number | undefined {
    return this.#bySeat.get(seat)?.since;
  }

  isOverdue(seat: Seat): boolean {
    return this.#bySeat.get(seat)?.isOverdue === true;
  }

  /** The next `performance.now()` at which time alone changes what the table is offered. */
  nextDeadline(): number | undefined {
    const deadlines = [...this.#bySeat.values()].map(({ askAt }) => askAt).filter((at) => at > performance.now());
    return deadlines.length > 0 ? Math.min(...deadlines) : undefined;
  }

  ballots(match: Match): Ballot[] {
    const { playthrough } = match;
    if (this.#bySeat.size === 0 || !playthrough || playthrough.outcomes) return [];
    const manner = mannerOf(match);
    const electors = manner.electors(match, this);
    return [...this.#bySeat]
      .filter(([seat, { askAt }]) => askAt <= performance.now() && manner.misses(match, playthrough, seat))
      .map(([seat, { votes }]) => ({
        seat,
        motions: manner
          .offers(match, seat, electors)
          .map((offer) => ({ ...offer, voters: electors.filter((voter) => votes.get(voter) === offer.choice) })),
      }));
  }

  vote(absent: Seat, voter: Seat, choice: Choice): void {
    this.#bySeat.get(absent)?.votes.set(voter, choice);
  }

  /** Every clock starts again at the next update. */
  restart(): void {
    this.#bySeat.clear();
  }

  #adjourn(absent: Seat): void {
    const absence = this.#bySeat.get(absent);
    if (!absence) return;
    absence.votes.clear();
    absence.askAt = performance.now() + WAIT_MS;
  }

  /** A seat's new player inherits neither its clock nor the votes by or about it. */
  #forget(seat: Seat): void {
    this.#bySeat.delete(seat);
    for (const { votes } of this.#bySeat.values()) votes.delete(seat);
  }

  #clearVotes(): void {
    for (const { votes } of this.#bySeat.values()) votes.clear();
  }
}

export function carried({ motions }: Ballot): Choice | undefined {
  return motions.find(({ voters, needed }) => voters.length >= needed)?.choice;
}
