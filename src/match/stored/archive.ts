import { LRUCache } from 'lru-cache';
import pLimit from 'p-limit';
import { andThen, type Eventually } from '../../core/eventually.ts';
import type { Game } from '../../core/game.ts';
import type { Log } from '../../core/log.ts';
import { accept, type Result, refuse } from '../../core/result.ts';
import { DAMAGED, damagedKey, type Store } from '../../storage/store.ts';
import { isCode } from '../codes.ts';
import { giveWay } from '../give-way.ts';
import type { Match } from '../model/match.ts';
import { NEWER_FORMAT, recoverLine } from '../model/recovery.ts';

/** About a millisecond of work. */
const LINES_A_SLICE = 200;
/** A line this long, such as one with a loadout, is a slice by itself. */
const LONG_LINE = 2000;
const LINES_CACHED = 200_000;
/** A short journal's match still takes this many lines' worth of memory. */
const LEAST_LINES = 200;

/** A blank line follows each rewrite. It tells whoever holds an earlier reading to start again from the header. */
const REWRITTEN = '';

export type LookupRefusal = 'unknown-code' | 'damaged' | 'newer-format' | 'not-loaded';

export interface StoredMatch {
  readonly match: Match;
  readonly lines: number;
}

/** The match, if its journal is there and has another length than it had. `unread` when the store cannot say. */
export type Change = StoredMatch | 'unread' | undefined;

export const SECOND_WRITER = 'The journal is gone, or another process has added to it';

type Reading = Result<StoredMatch, LookupRefusal>;

interface Replayed {
  readonly match?: Match | undefined;
  readonly fault?: { readonly line: number; readonly reason: string };
}

/** Rebuilds matches from their journals, a slice at a time. */
export class Archive {
  readonly #store: Store;
  readonly #games: readonly Game[];
  readonly #log: Log;
  // Separate queues, so that a crowd of readers never stands between players and their table.
  readonly #forPlay = pLimit(16);
  readonly #forReading = pLimit(2);
  readonly #peeks = new Map<string, Promise<Reading>>();
  readonly #cache = new LRUCache<string, StoredMatch>({
    maxSize: LINES_CACHED,
    sizeCalculation: ({ lines }) => Math.max(LEAST_LINES, lines),
  });

  constructor(store: Store, games: readonly Game[], log: Log) {
    this.#store = store;
    this.#games = games;
    this.#log = log;
  }

  /** For a match that is about to be played. */
  load(code: string): Promise<Reading> {
    this.#cache.delete(code);
    return this.#forPlay(() => this.#read(code));
  }

  /** For a reader, who will likely ask again: each step of a replay is a request. It may know the journal's length. */
  async peek(code: string, lines?: number): Promise<Reading> {
    const cached = this.#cache.get(code);
    if (cached && cached.lines === lines) return accept(cached);
    const peek = this.#peeks.get(code) ?? this.#peek(code).finally(() => this.#peeks.delete(code));
    this.#peeks.set(code, peek);
    const reading = await peek;
    // All who shared the reading would otherwise render their pages in one go.
    await giveWay();
    // A reading that was shared may have begun before the latest line.
    return reading.ok && reading.value.lines < (lines ?? 0) ? this.peek(code) : reading;
  }

  ifChanged(code: string, lines: number): Eventually<Change> {
    return andThen(this.#lengthOf(code), (length): Eventually<Change> => {
      if (length === undefined) return 'unread';
      if (length === 0 || length === lines) return undefined;
      return this.load(code).then((read) =>
        read.ok ? read.value : read.refusal === 'not-loaded' ? 'unread' : undefined,
      );
    });
  }

  /** As `Journals.rewrite`, for the match's owner. It rejects if the store fails. */
  async rewrite(code: string, change: (line: string) => string): Promise<void> {
    const { journals } = this.#store;
    await journals.rewrite(code, change);
    const length = await journals.lengthOf(code);
    if (length > 0 && !(await journals.append(code, length, REWRITTEN))) throw new Error(SECOND_WRITER);
  }

  async #peek(code: string): Promise<Reading> {
    const cached = this.#cache.get(code);
    const length = (cached && (await this.#lengthOf(code))) ?? 0;
    if (cached?.lines === length) return accept(cached);
    const reading = await this.#forReading(
      async () => (cached && cached.lines < length && (await this.#readOn(code, cached))) || this.#read(code),
    );
    if (reading.ok) this.#cache.set(code, reading.value);
    return reading;
  }

  #lengthOf(code: string): Eventually<number | undefined> {
    const failed = (error: unknown): undefined => void this.#log.error({ err: error, code }, 'journal read failed');
    try {
      const length = this.#store.journals.lengthOf(code);
      return length instanceof Promise ? length.catch(failed) : length;
    } catch (error) {
      return failed(error);
    }
  }

  async #read(code: string): Promise<Reading> {
    if (!isCode(code)) return refuse('unknown-code');
    try {
      const lines = await this.#store.journals.read(code);
      if (lines) return await this.#recover(code, lines);
      const damaged = await this.#store.documents.get(DAMAGED, damagedKey(code));
      return refuse(damaged === undefined ? 'unknown-code' : 'damaged');
    } catch (error) {
      this.#log.error({ err: error, code }, 'journal read failed');
      return refuse('not-loaded');
    }
  }

  /** A match in play on another server grows by a line or two between looks. If anything is amiss, it is read whole. */
  async #readOn(code: string, earlier: StoredMatch): Promise<Reading | undefined> {
    const added = await this.#store.journals.read(code, earlier.lines).catch(() => undefined);
    if (!added || added.includes(REWRITTEN)) return undefined;
    const { match, fault } = await this.#replay(added, earlier.match);
    return match && !fault ? accept({ match, lines: earlier.lines + added.length }) : undefined;
  }

  async #recover(code: string, lines: readonly string[]): Promise<Reading> {
    const { match, fault } = await this.#replay(lines, undefined);
    if (fault)
      return fault.reason === NEWER_FORMAT ? refuse(NEWER_FORMAT) : this.#setAside(code, fault.line, fault.reason);
    return match ? accept({ match, lines: lines.length }) : this.#setAside(code, 1, 'There is no header');
  }

  async #replay(lines: readonly string[], from: Match | undefined): Promise<Replayed> {
    let match = from;
    for (const [index, line] of lines.entries()) {
      if (index % LINES_A_SLICE === 0 || line.length > LONG_LINE) await giveWay();
      const next = recoverLine(this.#games, match, line);
      if (!next.ok) return { fault: { line: index + 1, reason: next.refusal } };
      match = next.value;
    }
    return { match };
  }

  async #setAside(code: string, line: number, reason: string): Promise<Reading> {
    if (await this.#store.journals.setAside(code))
      this.#log.error({ code, line, reason }, 'journal is damaged and set aside');
    return refuse('damaged');
  }
}
