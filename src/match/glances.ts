import { LRUCache } from 'lru-cache';
import type { Progress } from '../core/game.ts';
import { playStep } from './actor/steps.ts';
import type { Listener } from './announcements.ts';
import { type Awaiting, awaitingOf } from './decisions/awaiting.ts';
import { mannerOf } from './manners/manner-of.ts';
import { goesOnUnattended } from './model/lobby.ts';
import { isPaused, type Match, rematchesOf } from './model/match.ts';
import { actingSeat, promptOf } from './model/prompts.ts';
import type { Registry } from './registry.ts';
import type { PlayerId } from './secrets.ts';
import type { Trace } from './stored/ownership.ts';
import type { GameResults } from './stored/results.ts';

/** Keeps a page quick. What one question leaves unread, the next one reads. */
export const READS_A_QUESTION = 8;
const MOST_KEPT = 20_000;
/** In a folder, a sleeping match changes only while an old server hands over, so a glance stays good for long. */
export const FRESH_MS = 60_000;

/** Where a match stands: enough to tell it from a player's others. */
export interface Glance {
  readonly rematches: number;
  readonly movedAt: number;
  readonly progress: Progress | undefined;
  readonly awaiting: Readonly<Record<PlayerId, Awaiting | undefined>>;
}

interface Kept {
  readonly glance?: Glance;
  readonly at: number;
  /** In a shared store, the glance is good for as long as this stays the same. */
  readonly trace?: Trace | undefined;
}

/** Looks at matches without waking them. */
export class Glances {
  readonly #registry: Registry;
  readonly #results: GameResults;
  readonly #asleep = new LRUCache<string, Kept>({ max: MOST_KEPT });

  constructor(registry: Registry, results: GameResults) {
    this.#registry = registry;
    this.#results = results;
  }

  readonly listener: Listener = ({ type }, code, match) => {
    if (type === 'slept') this.#keep(code, match);
  };

  /** Brings up to date what is known of these matches, the first of them first. */
  async refresh(codes: readonly string[]): Promise<void> {
    const readAt = (code: string): number => this.#asleep.get(code)?.at ?? -FRESH_MS;
    const traces = await this.#registry.trace(codes).catch(() => undefined);
    if (!traces) return;
    const isStale = (code: string): boolean =>
      traces.has(code)
        ? !isSame(traces.get(code), this.#asleep.get(code)?.trace)
        : performance.now() - readAt(code) >= FRESH_MS;
    const stale = codes.filter((code) => !this.#registry.awake(code) && isStale(code));
    stale.sort((one, other) => readAt(one) - readAt(other));
    await Promise.all(stale.slice(0, READS_A_QUESTION).map((code) => this.#read(code, traces.get(code))));
  }

  at(code: string): Glance | undefined {
    const awake = this.#registry.awake(code)?.match;
    return awake ? glanceAt(awake, true) : this.#asleep.get(code)?.glance;
  }

  async #read(code: string, trace: Trace | undefined): Promise<void> {
    const read = await this.#registry.peek(code, trace?.lines);
    if (!read.ok && read.refusal !== 'not-loaded') this.#asleep.set(code, { at: performance.now(), trace });
    if (!read.ok) return;
    this.#keep(code, read.value, trace);
    if (trace?.attendance) return;
    // Someone takes this game for unfinished. If its result never reached them, it does now.
    this.#results.catchUp(code, read.value);
    // Only a restart leaves such a match asleep, and nobody's turn would ever come.
    if (isOverdue(read.value)) await this.#registry.find(code);
  }

  /** A match that needs its players present has left memory because none of them is there to wait for a move. */
  #keep(code: string, match: Match, trace?: Trace): void {
    const isWaiting = mannerOf(match).goesOnUnattended || trace?.attendance !== undefined;
    this.#asleep.set(code, { glance: glanceAt(match, isWaiting), at: performance.now(), trace });
  }
}

function isSame(now: Trace | undefined, before: Trace | undefined): boolean {
  return now?.lines === before?.lines && !now?.attendance === !before?.attendance;
}

function glanceAt(match: Match, isWaiting: boolean): Glance {
  const { game, playthrough, seats } = match;
  const awaiting: Record<PlayerId, Awaiting | undefined> = {};
  for (const occupant of isWaiting ? seats : []) {
    const seat = actingSeat(match, occupant?.player);
    if (seat) awaiting[occupant?.player as PlayerId] = awaitingOf(match, seat);
  }
  return {
    rematches: rematchesOf(match),
    movedAt: playthrough?.movedAt ?? match.changedAt,
    progress: playthrough && game.progress?.(playthrough.state),
    awaiting,
  };
}

/** It should be playing on by itself: a bot has a decision, a forced move is due, or a countdown is running. */
function isOverdue(match: Match): boolean {
  const { playthrough, seats } = match;
  if (!playthrough || isPaused(match) || !goesOnUnattended(match)) return false;
  return Boolean(playStep(match, 1)) || seats.some((each, index) => each?.bot && promptOf(match, index + 1));
}
