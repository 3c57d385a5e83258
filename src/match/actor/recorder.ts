import { type Eventually, type Job, wait } from '../../core/eventually.ts';
import type { Log } from '../../core/log.ts';
import type { Random } from '../../core/random.ts';
import { accept, type Result, refuse } from '../../core/result.ts';
import { type Announcement, announcementOf } from '../announcements.ts';
import { type MatchEvent, versionFor } from '../model/events.ts';
import type { Match } from '../model/match.ts';
import { applyEvent, type MatchRefusal } from '../model/reducer.ts';
import { type Change, SECOND_WRITER, type StoredMatch } from '../stored/archive.ts';
import { WriteLimit, type WriteRefusal } from './write-limit.ts';

const LOOKS_AFTER_A_FAILURE = 60;

export type RecorderRefusal = MatchRefusal | WriteRefusal | 'not-saved';

export interface RecorderNeeds {
  readonly random: Random;
  readonly limitsRates: boolean;
  readonly log: Log;
  /** As `Journals.append`. */
  append(sequence: number, line: string): Eventually<boolean>;
  storedIfChanged(lines: number): Eventually<Change>;
  announce(announcement: Announcement, match: Match): void;
}

/** Keeps a match and its journal in step. The line is stored first, so nobody sees a move that a crash could lose. */
export class Recorder {
  readonly #code: string;
  readonly #needs: RecorderNeeds;
  readonly #limit: WriteLimit;
  #match: Match;
  #lines: number;
  #isInDoubt = false;
  #looksDue = 0;

  constructor(code: string, { match, lines }: StoredMatch, needs: RecorderNeeds) {
    this.#code = code;
    this.#needs = needs;
    this.#limit = new WriteLimit(needs.limitsRates);
    this.#match = match;
    this.#lines = lines;
  }

  get match(): Match {
    return this.#match;
  }

  get lines(): number {
    return this.#lines;
  }

  /** The store failed when it was last asked, so the journal may have a line that this match lacks. */
  get isInDoubt(): boolean {
    return this.#isInDoubt;
  }

  /** A line that was given up may still be committed, as when a replica holds it up. */
  get wantsALook(): boolean {
    return this.#isInDoubt || this.#looksDue > 0;
  }

  *record(event: MatchEvent, by: 'person' | 'table'): Job<Result<void, RecorderRefusal>> {
    const before = this.#match;
    const at = Date.now();
    const draws: number[] = [];
    const applied = applyEvent(before, event, at, (below) => {
      draws.push(this.#needs.random(below));
      return draws.at(-1) as number;
    });
    if (!applied.ok) return applied;
    const refusal = by === 'person' && this.#limit.refusalOf(event, this.#lines, before.storedLoadouts);
    if (refusal) return refuse(refusal);
    const version = Math.max(before.version, versionFor(event));
    if (version > before.version && !(yield* this.#store({ version }, { ...before, version })))
      return refuse('not-saved');
    const after = version > before.version ? { ...applied.value, version } : applied.value;
    if (!(yield* this.#store(draws.length > 0 ? { at, event, draws } : { at, event }, after)))
      return refuse('not-saved');
    this.#limit.charge(event);
    const announcement = announcementOf(event, before, this.#match);
    if (announcement) this.#needs.announce(announcement, this.#match);
    return accept(undefined);
  }

  /** Takes up what others have stored: an old server that is handing over, or a host with a backup. False if nothing. */
  *catchUp(): Job<boolean> {
    const stored = yield* wait(this.#needs.storedIfChanged(this.#lines));
    this.#isInDoubt = stored === 'unread';
    if (!this.#isInDoubt) this.#looksDue--;
    if (!stored || stored === 'unread') return false;
    this.#match = stored.match;
    this.#lines = stored.lines;
    this.#needs.announce({ type: 'woke' }, this.#match);
    return true;
  }

  *#store(line: object, after: Match): Job<boolean> {
    try {
      if (!(yield* wait(this.#needs.append(this.#lines, JSON.stringify(line))))) {
        this.#isInDoubt = false;
        return this.#failed(new Error(SECOND_WRITER));
      }
    } catch (error) {
      this.#isInDoubt = !(yield* this.#wasStored(after));
      this.#looksDue = LOOKS_AFTER_A_FAILURE;
      if (this.#isInDoubt) return this.#failed(error);
    }
    this.#looksDue = 0;
    this.#match = after;
    this.#lines++;
    return true;
  }

  /** A store across a network may have the line, although its answer never came. */
  *#wasStored({ changedAt }: Match): Job<boolean> {
    const stored = yield* wait(this.#needs.storedIfChanged(this.#lines));
    return typeof stored === 'object' && stored.lines === this.#lines + 1 && stored.match.changedAt === changedAt;
  }

  #failed(error: unknown): false {
    this.#needs.log.error({ err: error, code: this.#code }, 'journal write failed');
    return false;
  }
}
