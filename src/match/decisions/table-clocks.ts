import type { Seat } from '../../core/game.ts';
import type { MatchEvent } from '../model/events.ts';
import type { Match } from '../model/match.ts';
import { Absences } from './absences.ts';
import { NEWS_MS, type News, newsOf } from './news.ts';
import { Turns } from './turns.ts';

/** All that a table knows of time and that its journal does not: who is away, how long a turn has taken, what is new. */
export class TableClocks {
  readonly absences: Absences;
  readonly turns = new Turns();
  #news: News | undefined;

  constructor(match: Match) {
    this.absences = new Absences(match);
  }

  update(match: Match, { away, attended }: { readonly away: readonly Seat[]; readonly attended: boolean }): void {
    this.absences.update(match, away, attended);
    this.turns.update(match, attended);
  }

  follow(event: MatchEvent, before: Match): void {
    this.absences.follow(event, before);
    this.turns.follow(event);
    this.#news = newsOf(event) ?? this.#news;
  }

  get news(): News | undefined {
    return this.#news && Date.now() - this.#news.at < NEWS_MS ? this.#news : undefined;
  }

  /** False if that seat is not slow. */
  nudge(seat: Seat, by: Seat): boolean {
    if (seat === by || !this.turns.isSlow(seat)) return false;
    if (this.turns.nudge(seat)) this.#news = { kind: 'nudge', at: Date.now(), seat, by };
    return true;
  }

  /** The next `performance.now()` at which time alone changes what the table is shown or offered, or Infinity. */
  nextDeadline(): number {
    const now = performance.now();
    return Math.min(this.absences.deadlineAfter(now), this.turns.deadlineAfter(now));
  }
}
