import { LRUCache } from 'lru-cache';
import type { Log } from '../core/log.ts';
import { type Result, refuse } from '../core/result.ts';
import { giveWay } from '../match/give-way.ts';
import { expire, type Retention, type Verdict } from '../storage/expiry.ts';
import { Lanes } from '../storage/lanes.ts';
import type { Documents } from '../storage/store.ts';

const CACHED_UNITS = 4_000_000;

export type Change<Value> = (value: Value) => Value;

/** A kind of JSON document, stored under the id of its owner: a player or a circle. */
export interface Format<Value> {
  /** For the log. */
  readonly name: string;
  readonly collection: string;
  readonly version: number;
  readonly schema: { parse(json: unknown): Value };
  /** What an owner has before anything is stored. */
  readonly empty: Value;
}

interface Stored<Value> {
  readonly text: string | undefined;
  /** Undefined for a document from a newer release, which is left alone. */
  readonly value: Value | undefined;
}

export function documentKey(owner: string): string {
  return `${owner}.json`;
}

export function asideKey(owner: string): string {
  return `${documentKey(owner)}.damaged`;
}

function keysOf(owner: string): string[] {
  return [documentKey(owner), asideKey(owner)];
}

/** Undefined for a document that was set aside. */
export function ownerOfKey(key: string): string | undefined {
  return /^([\w-]+)\.json$/.exec(key)?.[1];
}

/** Reads and changes the documents of one format. A read sees every change that was asked for before it. */
export class JsonDocuments<Value> {
  readonly #format: Format<Value>;
  readonly #documents: Documents;
  readonly #log: Log;
  readonly #lanes = new Lanes();
  readonly #batches = new Map<string, { readonly changes: Change<Value>[]; readonly saved: Promise<void> }>();
  /** Checking 500 games takes ten times as long as reading them, so a text that is the same is not checked again. */
  readonly #checked = new LRUCache<string, Stored<Value>>({
    maxSize: CACHED_UNITS,
    sizeCalculation: ({ text }) => text?.length || 1,
  });

  constructor(format: Format<Value>, documents: Documents, log: Log) {
    this.#format = format;
    this.#documents = documents;
    this.#log = log;
  }

  read(owner: string): Promise<Value | undefined> {
    return this.#lanes.run(owner, async () => (await this.#load(owner)).value);
  }

  /** Changes that come together, as when a table is made and filled with bots, are written once. */
  update(owner: string, change: Change<Value>): Promise<void> {
    const batch = this.#batches.get(owner) ?? {
      changes: [],
      saved: this.#lanes.run(owner, async () => {
        await giveWay();
        this.#batches.delete(owner);
        await this.#save(owner, batch.changes);
      }),
    };
    this.#batches.set(owner, batch);
    batch.changes.push(change);
    return batch.saved;
  }

  /** For a change that may be refused, and whose asker waits to hear. */
  async attempt<Refusal extends string>(
    owner: string,
    change: (value: Value) => Result<Value, Refusal>,
  ): Promise<Result<Value, Refusal | 'newer-format' | 'not-saved'>> {
    let outcome: Result<Value, Refusal | 'newer-format'> = refuse('newer-format');
    try {
      await this.update(owner, (value) => {
        outcome = change(value);
        return outcome.ok ? outcome.value : value;
      });
      return outcome;
    } catch (error) {
      this.#log.error({ err: error }, `${this.#format.name} not saved`);
      return refuse('not-saved');
    }
  }

  /** A copy that was set aside counts. */
  exists(owner: string): Promise<boolean> {
    return this.#lanes.run(owner, async () => {
      const texts = await Promise.all(keysOf(owner).map((key) => this.#documents.get(this.#format.collection, key)));
      return texts.some((text) => text !== undefined);
    });
  }

  /** With any copy that was set aside, and after every change that was asked for before. */
  remove(owner: string): Promise<void> {
    return this.#lanes.run(owner, async () => {
      this.#checked.delete(owner);
      for (const key of keysOf(owner)) await this.#documents.remove(this.#format.collection, key);
    });
  }

  /** Each document is kept for the retention after the time that it says it was last used. */
  sweep(retention: Retention, usedAt: (value: Value) => number): Promise<void> {
    const { collection } = this.#format;
    const judge = async (key: string): Promise<Verdict> => {
      const owner = ownerOfKey(key);
      if (!owner) return 'undated';
      const value = await this.read(owner);
      return value && Date.now() - usedAt(value) > retention.keepMs ? 'expired' : 'kept';
    };
    const names = (): AsyncIterable<string> => this.#documents.keys(collection);
    return expire(
      { kind: collection, names, judge, remove: (key) => this.#documents.remove(collection, key) },
      retention,
    );
  }

  idle(): Promise<void> {
    return this.#lanes.idle();
  }

  async #save(owner: string, changes: readonly Change<Value>[]): Promise<void> {
    const stored = await this.#load(owner);
    const value = stored.value && changes.reduce<Value>((each, change) => change(each), stored.value);
    if (value === stored.value) return;
    const text = JSON.stringify(value);
    if (text === stored.text) return;
    if (await this.#documents.replace(this.#format.collection, documentKey(owner), stored.text, text))
      this.#checked.set(owner, { text, value });
    else await this.#save(owner, changes);
  }

  async #load(owner: string): Promise<Stored<Value>> {
    const { collection, version, schema, empty } = this.#format;
    const text = await this.#documents.get(collection, documentKey(owner));
    if (text === undefined) return { text, value: empty };
    const checked = this.#checked.get(owner);
    if (checked?.text === text) return checked;
    try {
      const json = JSON.parse(text);
      const stored = { text, value: json.version > version ? undefined : schema.parse(json) };
      this.#checked.set(owner, stored);
      return stored;
    } catch {
      await this.#setAside(owner, text);
      return { text: undefined, value: empty };
    }
  }

  async #setAside(owner: string, text: string): Promise<void> {
    const { collection, name } = this.#format;
    const aside = asideKey(owner);
    await this.#documents.replace(collection, aside, await this.#documents.get(collection, aside), text);
    await this.#documents.remove(collection, documentKey(owner));
    this.#log.error({}, `${name} set aside`);
  }
}
