import { LRUCache } from 'lru-cache';
import type { Progress } from '../core/game.ts';
import type { Listener } from './announcements.ts';
import { mannerOf } from './manners/manner-of.ts';
import { goesOnUnattended } from './model/lobby.ts';
import type { Match } from './model/match.ts';
import { actingSeat, promptOf } from './model/prompts.ts';
import type { Registry } from './registry.ts';
import type { PlayerId } from './secrets.ts';
import type { GameResults } from './stored/results.ts';

/** Keeps a page quick. What one question leaves unread, the next one reads. */
export const READS_A_QUESTION = 8;
const MOST_KEPT = 20_000;
/** Only another process changes a sleeping match, as when an old server hands over, so a glance stays good for long. */
export const FRESH_MS = 60_000;

/** Where a started match stands: enough to tell it from a player's others. */
export interface Glance {
  readonly playthroughId: string;
  readonly movedAt: number;
  readonly progress: Progress | undefined;
  /** The decisions that the table is waiting for. */
  readonly prompts: Readonly<Record<PlayerId, string>>;
}

/** Looks at matches without waking them. */
export class Glances {
  readonly #registry: Registry;
  readonly #results: GameResults;
  readonly #asleep = new LRUCache<string, { readonly glance?: Glance; readonly at: number }>({ max: MOST_KEPT });

  constructor(registry: Registry, results: GameResults) {
    this.#registry = registry;
    this.#results = results;
  }

  readonly listener: Listener = ({ type }, code, match) => {
    if (type === 'slept') this.#keep(code, match);
  };

  async at(codes: readonly string[]): Promise<Map<string, Glance | undefined>> {
    const readAt = (code: string): number => this.#asleep.get(code)?.at ?? -FRESH_MS;
    const stale = codes.filter((code) => !this.#registry.awake(code) && performance.now() - readAt(code) >= FRESH_MS);
    stale.sort((one, other) => readAt(one) - readAt(other));
    await Promise.all(stale.slice(0, READS_A_QUESTION).map((code) => this.#read(code)));
    return new Map(
      codes.map((code) => {
        const awake = this.#registry.awake(code)?.match;
        return [code, awake ? glanceAt(awake, true) : this.#asleep.get(code)?.glance];
      }),
    );
  }

  async #read(code: string): Promise<void> {
    const read = await this.#registry.peek(code);
    if (!read.ok && read.refusal !== 'not-loaded') this.#asleep.set(code, { at: performance.now() });
    if (!read.ok) return;
    this.#keep(code, read.value);
    // Someone takes this game for unfinished. If its result never reached them, it does now.
    this.#results.catchUp(code, read.value);
    // Only a restart leaves such a match asleep, and nobody's turn would ever come.
    if (isOverdue(read.value)) await this.#registry.find(code);
  }

  /** A match that needs its players present has left memory because none of them is there to wait for a move. */
  #keep(code: string, match: Match): void {
    this.#asleep.set(code, { glance: glanceAt(match, mannerOf(match).goesOnUnattended), at: performance.now() });
  }
}

function glanceAt(match: Match, isWaiting: boolean): Glance | undefined {
  const { game, playthrough, seats } = match;
  if (!playthrough) return undefined;
  const prompts: Record<PlayerId, string> = {};
  for (const occupant of isWaiting ? seats : []) {
    // A seat that a bot is holding keeps nobody waiting.
    const seat = occupant?.bot ? undefined : actingSeat(match, occupant?.player);
    const prompt = seat && promptOf(match, seat);
    if (prompt) prompts[occupant?.player as PlayerId] = prompt;
  }
  const { id: playthroughId, movedAt, state } = playthrough;
  return { playthroughId, movedAt, progress: game.progress?.(state), prompts };
}

/** It should be playing on by itself: a bot has a decision, or a pause is running. */
function isOverdue(match: Match): boolean {
  const { game, playthrough, seats } = match;
  if (!playthrough || !goesOnUnattended(match)) return false;
  return Boolean(game.timer(playthrough.state)) || seats.some((each, index) => each?.bot && promptOf(match, index + 1));
}
