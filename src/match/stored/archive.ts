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

export type LookupRefusal = 'unknown-code' | 'damaged' | 'newer-format' | 'not-loaded';

export interface StoredMatch {
  readonly match: Match;
  readonly lines: number;
}

type Reading = Result<StoredMatch, LookupRefusal>;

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

  /** For a reader, who will likely ask again: each step of a replay is a request. */
  async peek(code: string): Promise<Reading> {
    const peek = this.#peeks.get(code) ?? this.#peek(code).finally(() => this.#peeks.delete(code));
    this.#peeks.set(code, peek);
    const reading = await peek;
    // All who shared the reading would otherwise render their pages in one go.
    await giveWay();
    return reading;
  }

  /** The match, if its journal is there and no longer has this many lines. */
  ifChanged(code: string, lines: number): Eventually<StoredMatch | undefined> {
    return andThen(this.#lengthOf(code), (length) =>
      length > 0 && length !== lines ? this.load(code).then((read) => (read.ok ? read.value : undefined)) : undefined,
    );
  }

  async #peek(code: string): Promise<Reading> {
    const cached = this.#cache.get(code);
    if (cached && cached.lines === (await this.#lengthOf(code))) return accept(cached);
    const reading = await this.#forReading(() => this.#read(code));
    if (reading.ok) this.#cache.set(code, reading.value);
    return reading;
  }

  #lengthOf(code: string): Eventually<number> {
    const failed = (error: unknown): number => {
      this.#log.error({ err: error, code }, 'journal read failed');
      return 0;
    };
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

  async #recover(code: string, lines: readonly string[]): Promise<Reading> {
    let match: Match | undefined;
    for (const [index, line] of lines.entries()) {
      if (index % LINES_A_SLICE === 0 || line.length > LONG_LINE) await giveWay();
      const next = recoverLine(this.#games, match, line);
      if (next.ok) match = next.value;
      else return next.refusal === NEWER_FORMAT ? refuse(NEWER_FORMAT) : this.#setAside(code, index + 1, next.refusal);
    }
    return match ? accept({ match, lines: lines.length }) : this.#setAside(code, 1, 'There is no header');
  }

  async #setAside(code: string, line: number, reason: string): Promise<Reading> {
    if (await this.#store.journals.setAside(code))
      this.#log.error({ code, line, reason }, 'journal is damaged and set aside');
    return refuse('damaged');
  }
}
