import type { Game } from '../core/game.ts';
import type { Log } from '../core/log.ts';
import type { GameRecord } from '../match/record.ts';
import type { BotPool } from './pool.ts';

const MOST_KEPT = 1000;
const MOST_UNDER_WAY = 24;
/** How many parts of one review are worked on ahead of its page. A reader who leaves stops costing soon after. */
const REVIEW_WINDOW = 3;

/** The coach's verdicts on finished parts of games. Asking starts the work, and pages ask again until it is done. */
export class Analyst {
  readonly #pool: BotPool;
  readonly #log: Log;
  readonly #kept = new Map<string, readonly unknown[]>();
  readonly #underWay = new Set<string>();

  constructor(pool: BotPool, log: Log) {
    this.#pool = pool;
    this.#log = log;
  }

  verdicts(game: Game, playthrough: GameRecord, part: number): readonly unknown[] | undefined {
    const key = keyOf(playthrough, part);
    const kept = this.#kept.get(key);
    if (kept) this.#keep(key, kept);
    else if (!this.#underWay.has(key) && this.#underWay.size < MOST_UNDER_WAY)
      void this.#analyse(game, playthrough, part);
    return kept;
  }

  /** The verdicts of each finished part; undefined where they are still to come. */
  review(game: Game, playthrough: GameRecord): (readonly unknown[] | undefined)[] {
    let missing = 0;
    return Array.from({ length: playthrough.finishedParts }, (_, index) =>
      this.#kept.has(keyOf(playthrough, index + 1)) || missing++ < REVIEW_WINDOW
        ? this.verdicts(game, playthrough, index + 1)
        : undefined,
    );
  }

  async #analyse(game: Game, playthrough: GameRecord, part: number): Promise<void> {
    const key = keyOf(playthrough, part);
    this.#underWay.add(key);
    try {
      const verdicts: unknown[] = [];
      for (const question of playthrough.questions(part)) verdicts.push(await this.#pool.judge(game, question));
      this.#keep(key, verdicts);
    } catch (error) {
      if (!this.#pool.closed) this.#log.error({ err: error }, 'analysis failed');
    } finally {
      this.#underWay.delete(key);
    }
  }

  /** A map keeps its order of insertion, so the first key is the one unread for longest. */
  #keep(key: string, verdicts: readonly unknown[]): void {
    this.#kept.delete(key);
    this.#kept.set(key, verdicts);
    if (this.#kept.size > MOST_KEPT) this.#kept.delete(this.#kept.keys().next().value as string);
  }
}

function keyOf({ id }: GameRecord, part: number): string {
  return `${id}/${part}`;
}
