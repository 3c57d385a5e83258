import { LRUCache } from 'lru-cache';
import { accept, type Result, refuse } from '../../../core/result.ts';
import { DAY_MS } from '../../../core/time.ts';
import { expire, type Retention, type Verdict } from '../../../storage/expiry.ts';
import type { CardSet } from '../rules/cards/card.ts';
import { VANILLA_SETS } from '../rules/sets/vanilla.ts';
import { fileOf, idOf, SET_ID, type SetFile, setOf } from './file.ts';
import { Withdrawals } from './withdrawals.ts';

export const SETS = 'crystecks-sets';
export const UNWANTED_MS = 30 * DAY_MS;
const VERSION = 1;
const CACHED_SETS = 500;

interface Stored {
  readonly version: number;
  /** When it last arrived or was accepted. */
  readonly wantedAt: number;
  readonly file: SetFile;
}

export interface Printing {
  readonly set: CardSet;
  readonly file: SetFile;
}

const VANILLA: readonly Printing[] = VANILLA_SETS.map((set) => ({ set, file: fileOf(set) }));
const VANILLA_BY_HASH = new Map(VANILLA.map(({ set, file }) => [idOf(file), set.id]));

/** Every set that this server knows. A set never changes, and can be found only by its id. */
export class PrintedSets {
  readonly withdrawals: Withdrawals;
  readonly #retention: Retention;
  readonly #cache = new LRUCache<string, Printing>({ max: CACHED_SETS });

  constructor(retention: Retention) {
    this.#retention = retention;
    this.withdrawals = new Withdrawals(retention.documents);
  }

  /** The file of a vanilla set is that set, wherever it arrives. */
  idFor(file: SetFile): string {
    const hash = idOf(file);
    return VANILLA_BY_HASH.get(hash) ?? hash;
  }

  async find(id: string): Promise<Result<Printing, 'set-unknown' | 'set-withdrawn'>> {
    if (await this.withdrawals.has(id)) return refuse('set-withdrawn');
    const printing = await this.#load(id);
    return printing ? accept(printing) : refuse('set-unknown');
  }

  /** Those that are missing or withdrawn are left out. A caller that knows which are withdrawn spares the asking. */
  async findAll(ids: readonly string[], withdrawn?: readonly string[]): Promise<CardSet[]> {
    const barred = withdrawn ?? (await this.withdrawals.among(ids));
    const found = await Promise.all(ids.filter((id) => !barred.includes(id)).map((id) => this.#load(id)));
    return found.flatMap((printing) => printing?.set ?? []);
  }

  /** For the host, who is also shown a withdrawn set. */
  async stored(id: string): Promise<Stored | undefined> {
    const { stored } = await this.#read(id);
    return stored?.version === VERSION ? stored : undefined;
  }

  /** Stores a legal set, mends a damaged copy of it, or puts off its expiry. False if the store failed. */
  async keep(file: SetFile): Promise<boolean> {
    const id = this.idFor(file);
    if (!SET_ID.test(id)) return true;
    try {
      const { text, stored } = await this.#read(id);
      if (stored && (stored.version > VERSION || Date.now() - stored.wantedAt < DAY_MS)) return true;
      const fresh = JSON.stringify({ version: VERSION, wantedAt: Date.now(), file } satisfies Stored);
      return (await this.#retention.documents.replace(SETS, `${id}.json`, text, fresh)) || this.keep(file);
    } catch (error) {
      this.#retention.log.error({ err: error }, 'set not saved');
      return false;
    }
  }

  /** Deletes the sets that are not `held`, and that nobody has wanted for a while. */
  sweep(held: ReadonlySet<string>): Promise<void> {
    const { documents } = this.#retention;
    const idIn = (key: string): string => key.replace(/\.json$/, '');
    const judge = async (key: string): Promise<Verdict> => {
      if (held.has(idIn(key))) return 'kept';
      const { stored } = await this.#read(idIn(key));
      if (!stored) return 'undated';
      return stored.version === VERSION && Date.now() - stored.wantedAt > UNWANTED_MS ? 'expired' : 'kept';
    };
    const remove = async (key: string): Promise<void> => {
      await documents.remove(SETS, key);
      this.#cache.delete(idIn(key));
    };
    return expire({ kind: SETS, names: () => documents.keys(SETS), judge, remove }, this.#retention);
  }

  async #load(id: string): Promise<Printing | undefined> {
    if (!SET_ID.test(id)) return VANILLA.find(({ set }) => set.id === id);
    const cached = this.#cache.get(id);
    if (cached) return cached;
    const stored = await this.stored(id);
    if (!stored) return undefined;
    const printing = { set: setOf(id, stored.file), file: stored.file };
    this.#cache.set(id, printing);
    return printing;
  }

  /** A set was checked when it arrived, so its hash is all the proof that a stored one needs. */
  async #read(id: string): Promise<{ readonly text: string | undefined; readonly stored?: Stored }> {
    const text = await this.#retention.documents.get(SETS, `${id}.json`);
    if (text === undefined) return { text };
    try {
      const stored: Stored = JSON.parse(text);
      if (stored.version > VERSION || idOf(stored.file) === id) return { text, stored };
    } catch {
      // It is logged below, like one whose hash is wrong.
    }
    this.#retention.log.error({ id }, 'set damaged');
    return { text };
  }
}
