import { LRUCache } from 'lru-cache';
import type { Log } from '../core/log.ts';
import { giveWay } from '../match/give-way.ts';
import type { PlayerId } from '../match/secrets.ts';
import { Lanes } from '../storage/lanes.ts';
import type { Documents } from '../storage/store.ts';
import { NEWCOMER, SUMMARY_VERSION, type Summary, summarySchema } from './summary.ts';

export const PLAYERS = 'players';
const CACHED_UNITS = 4_000_000;

export type Change = (summary: Summary) => Summary;

interface Stored {
  readonly text: string | undefined;
  /** Undefined for a summary from a newer release, which is left alone. */
  readonly summary: Summary | undefined;
}

export function summaryKey(player: PlayerId): string {
  return `${player}.json`;
}

/** Reads and changes the stored summaries. A read sees every change that was asked for before it. */
export class Summaries {
  readonly #documents: Documents;
  readonly #log: Log;
  readonly #lanes = new Lanes();
  readonly #batches = new Map<PlayerId, { readonly changes: Change[]; readonly saved: Promise<void> }>();
  /** Checking 500 games takes ten times as long as reading them, so a text that is the same is not checked again. */
  readonly #checked = new LRUCache<PlayerId, Stored>({
    maxSize: CACHED_UNITS,
    sizeCalculation: ({ text }) => text?.length || 1,
  });

  constructor(documents: Documents, log: Log) {
    this.#documents = documents;
    this.#log = log;
  }

  read(player: PlayerId): Promise<Summary | undefined> {
    return this.#lanes.run(player, async () => (await this.#load(player)).summary);
  }

  /** Changes that come together, as when a table is made and filled with bots, are written once. */
  update(player: PlayerId, change: Change): Promise<void> {
    const batch = this.#batches.get(player) ?? {
      changes: [],
      saved: this.#lanes.run(player, async () => {
        await giveWay();
        this.#batches.delete(player);
        await this.#save(player, batch.changes);
      }),
    };
    this.#batches.set(player, batch);
    batch.changes.push(change);
    return batch.saved;
  }

  idle(): Promise<void> {
    return this.#lanes.idle();
  }

  async #save(player: PlayerId, changes: readonly Change[]): Promise<void> {
    const stored = await this.#load(player);
    const summary = stored.summary && changes.reduce((each, change) => change(each), stored.summary);
    if (summary === stored.summary) return;
    const text = JSON.stringify(summary);
    if (text === stored.text) return;
    if (await this.#documents.replace(PLAYERS, summaryKey(player), stored.text, text))
      this.#checked.set(player, { text, summary });
    else await this.#save(player, changes);
  }

  async #load(player: PlayerId): Promise<Stored> {
    const text = await this.#documents.get(PLAYERS, summaryKey(player));
    if (text === undefined) return { text, summary: NEWCOMER };
    const checked = this.#checked.get(player);
    if (checked?.text === text) return checked;
    try {
      const json = JSON.parse(text);
      const stored = { text, summary: json.version > SUMMARY_VERSION ? undefined : summarySchema.parse(json) };
      this.#checked.set(player, stored);
      return stored;
    } catch {
      await this.#setAside(summaryKey(player), text);
      return { text: undefined, summary: NEWCOMER };
    }
  }

  async #setAside(key: string, text: string): Promise<void> {
    const aside = `${key}.damaged`;
    await this.#documents.replace(PLAYERS, aside, await this.#documents.get(PLAYERS, aside), text);
    await this.#documents.remove(PLAYERS, key);
    this.#log.error({}, 'player summary set aside');
  }
}
