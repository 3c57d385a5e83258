import type { Outcome } from '../../core/game.ts';
import type { Log } from '../../core/log.ts';
import { Lanes } from '../../storage/lanes.ts';
import type { Documents } from '../../storage/store.ts';
import type { Listener } from '../announcements.ts';
import { latestPlaythrough, type Match, type Playthrough, playthroughsOf } from '../model/match.ts';
import { isSecret, type PlayerId } from '../secrets.ts';

/** The code of the table at which each playthrough was played. The collection keeps its released name. */
export const INDEX = 'rounds';
export const RESULTS = 'results';
export const RETRY_MS = 5000;

/** How one playthrough ended, and for whom. */
export interface GameResult {
  readonly version: 1;
  readonly id: string;
  readonly code: string;
  readonly game: string;
  readonly rematches: number;
  readonly at: number;
  /** A bot's seat has no player. */
  readonly seats: readonly { readonly name: string; readonly player?: PlayerId; readonly outcome: Outcome }[];
}

/** It gets results of one match. It may be handed a result more than once, and must count it once. */
export type Follower = (results: readonly GameResult[], match: Match) => Promise<unknown>;

export function resultKey(id: string): string {
  return `${id}.json`;
}

/**
 * Indexes each playthrough and hands out its result. A result is stored last, so a stored one has reached every
 * follower, and any other is handed out again: after a failure, or when the journal is next read.
 */
export class GameResults {
  readonly #documents: Documents;
  readonly #log: Log;
  readonly #followers: Follower[] = [];
  readonly #lanes = new Lanes();
  readonly #failed = new Map<string, Match>();
  readonly #retries = setInterval(() => this.#retry(), RETRY_MS).unref();

  constructor(documents: Documents, log: Log) {
    this.#documents = documents;
    this.#log = log;
  }

  follow(follower: Follower): void {
    this.#followers.push(follower);
  }

  readonly listener: Listener = ({ type }, code, match) => {
    if (type === 'woke') this.catchUp(code, match);
    if (type === 'started' || type === 'finished') this.#settle(code, match, [match.playthrough as Playthrough]);
  };

  catchUp(code: string, match: Match): void {
    if (latestPlaythrough(match)) this.#settle(code, match, playthroughsOf(match));
  }

  /** Resolves once this match's results are no longer on their way to the store. */
  settled(code: string): Promise<void> {
    return this.#lanes.run(code, async () => undefined);
  }

  async isStored(id: string): Promise<boolean> {
    return Boolean(await this.#documents.get(RESULTS, resultKey(id)));
  }

  async codeOf(id: string): Promise<string | undefined> {
    return isSecret(id) ? this.#documents.get(INDEX, id) : undefined;
  }

  /** Resolves once nothing is on its way to the store. */
  idle(): Promise<void> {
    return this.#lanes.idle();
  }

  close(): void {
    clearInterval(this.#retries);
  }

  #settle(code: string, match: Match, playthroughs: readonly Playthrough[]): void {
    this.#lanes
      .run(code, () => this.#store(code, match, playthroughs))
      .catch((error: unknown) => {
        this.#failed.set(code, match);
        this.#log.error({ err: error, code }, 'result not saved');
      });
  }

  async #store(code: string, match: Match, playthroughs: readonly Playthrough[]): Promise<void> {
    const fresh: GameResult[] = [];
    for (const playthrough of playthroughs) {
      const { id, outcomes } = playthrough;
      const indexed = await this.#documents.get(INDEX, id);
      if (indexed !== code) await this.#documents.replace(INDEX, id, indexed, code);
      if (outcomes && !(await this.isStored(id))) fresh.push(resultOf(code, match.game.id, playthrough, outcomes));
    }
    if (fresh.length > 0) await Promise.all(this.#followers.map((follower) => follower(fresh, match)));
    for (const result of fresh)
      await this.#documents.replace(RESULTS, resultKey(result.id), undefined, JSON.stringify(result));
  }

  #retry(): void {
    for (const [code, match] of this.#failed) this.catchUp(code, match);
    this.#failed.clear();
  }
}

function resultOf(code: string, game: string, playthrough: Playthrough, outcomes: readonly Outcome[]): GameResult {
  const { id, rematches, movedAt: at, names, finishers } = playthrough;
  const seats = outcomes.map((outcome, index) => ({
    name: names[index] as string,
    player: finishers?.[index],
    outcome,
  }));
  return { version: 1, id, code, game, rematches, at, seats };
}
