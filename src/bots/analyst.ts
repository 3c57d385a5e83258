import { LRUCache } from 'lru-cache';
import type { Judged } from '../core/coach.ts';
import type { Game, Seat } from '../core/game.ts';
import type { Log } from '../core/log.ts';
import type { GameRecord } from '../match/record.ts';
import type { BotPool } from './pool.ts';

const MOST_KEPT = 1000;
/** All the parts of this many reviews fit in what is kept, or none of them would ever be whole. Replays get as many places again. */
export const MOST_READERS = 30;
/** A page asks again every second or so. Work that nobody has asked about for this long is dropped. */
export const PATIENCE_MS = 5000;
export const FAILURE_MS = 60_000;

/** The verdicts on one part. Undefined while they are still to come. */
export type Findings = readonly Judged[] | 'failed' | undefined;

/** Some parts of a playthrough that a page is waiting for. */
interface Reading {
  readonly game: Game;
  readonly playthrough: GameRecord;
  readonly parts: readonly number[];
  readonly seat: Seat | undefined;
  readonly askedAt: number;
}

/**
 * The coach's verdicts on finished parts of games. Asking starts the work, and pages ask again until it is done.
 * One part is finished before the next is begun. Replays go first, and reviews take turns.
 */
export class Analyst {
  readonly #pool: BotPool;
  readonly #log: Log;
  readonly #kept = new LRUCache<string, readonly Judged[] | { readonly failedAt: number }>({ max: MOST_KEPT });
  readonly #queue = new Map<string, Reading>();
  #isWorking = false;

  constructor(pool: BotPool, log: Log) {
    this.#pool = pool;
    this.#log = log;
  }

  verdicts(game: Game, playthrough: GameRecord, part: number): Findings {
    return this.#ask({ game, playthrough, parts: [part], seat: undefined, askedAt: Date.now() })[0];
  }

  /** For each finished part. With a seat, only its decisions are judged, which is quicker. */
  review(game: Game, playthrough: GameRecord, seat?: Seat): Findings[] {
    const parts = Array.from({ length: playthrough.finishedParts }, (_, index) => index + 1);
    return this.#ask({ game, playthrough, parts, seat, askedAt: Date.now() });
  }

  #ask(reading: Reading): Findings[] {
    const findings = reading.parts.map((part) => this.#found(reading, part));
    const key = keyOf(reading, reading.parts.join());
    if (!findings.includes(undefined)) return findings;
    // A failure stands until its reader has been told, however long the other parts take.
    for (const [index, part] of reading.parts.entries())
      if (findings[index] === 'failed') this.#kept.set(keyOf(reading, part), { failedAt: Date.now() });
    const places = reading.parts.length > 1 ? MOST_READERS : 2 * MOST_READERS;
    if (this.#queue.has(key) || this.#queue.size < places) this.#queue.set(key, reading);
    if (!this.#isWorking) void this.#work();
    return findings;
  }

  #found(reading: Reading, part: number): Findings {
    const kept = this.#kept.get(keyOf(reading, part));
    if (!kept || !('failedAt' in kept)) return kept;
    return Date.now() - kept.failedAt < FAILURE_MS ? 'failed' : undefined;
  }

  async #work(): Promise<void> {
    this.#isWorking = true;
    for (let next = this.#next(); next && !this.#pool.closed; next = this.#next()) {
      const [key, reading, part] = next;
      await this.#analyse(reading, part);
      // A map keeps its order of insertion, so this sends the reading to the back.
      const latest = this.#queue.get(key) as Reading;
      this.#queue.delete(key);
      this.#queue.set(key, latest);
    }
    this.#isWorking = false;
  }

  #next(): [string, Reading, number] | undefined {
    const inTurn = [...this.#queue].sort(([, a], [, b]) => Number(a.parts.length > 1) - Number(b.parts.length > 1));
    for (const [key, reading] of inTurn) {
      const part = reading.parts.find((each) => !this.#found(reading, each));
      if (part !== undefined && Date.now() - reading.askedAt <= PATIENCE_MS) return [key, reading, part];
      this.#queue.delete(key);
    }
    return undefined;
  }

  async #analyse(reading: Reading, part: number): Promise<void> {
    const { game, playthrough, seat } = reading;
    try {
      const verdicts: Judged[] = [];
      for (const question of playthrough.questions(part)) {
        if (seat && question.seat !== seat) continue;
        const verdict = (await this.#pool.judge(game, question)) as Judged;
        verdicts.push({ ...verdict, madeBy: playthrough.madeBy(verdict, part) });
      }
      this.#kept.set(keyOf(reading, part), verdicts);
    } catch (error) {
      this.#kept.set(keyOf(reading, part), { failedAt: Date.now() });
      if (!this.#pool.closed) this.#log.error({ err: error }, 'analysis failed');
    }
  }
}

function keyOf({ playthrough, seat }: Reading, part: number | string): string {
  return `${playthrough.id}/${part}/${seat ?? 'all'}`;
}
