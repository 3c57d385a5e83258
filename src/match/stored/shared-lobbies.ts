import type { Log } from '../../core/log.ts';
import type { Documents } from '../../storage/store.ts';
import type { Listener } from '../announcements.ts';
import {
  isListedUnattended,
  MARKS,
  MOST_LOBBIES,
  type PublicLobby,
  type PublicTables,
  unlists,
  waitingAmong,
} from '../public-tables.ts';
import type { Registry, Sighting } from '../registry.ts';

/** However many home pages are open, the store is asked no more often than this. */
export const LIST_MS = 500;

type Marked = PublicLobby & Sighting;

/** The public lobbies of several servers. Each has an empty document, which its owner writes and removes. */
export class SharedLobbies implements PublicTables {
  readonly #registry: Registry;
  readonly #documents: Documents;
  readonly #log: Log;
  #marked: readonly Marked[] = [];
  #readAt = -Infinity;
  #reading: Promise<void> | undefined;

  constructor(registry: Registry, documents: Documents, log: Log) {
    this.#registry = registry;
    this.#documents = documents;
    this.#log = log;
  }

  get waiting(): PublicLobby[] {
    return waitingAmong(this.#marked.filter(({ match }) => match.isPublic && !match.playthrough));
  }

  readonly listener: Listener = ({ type }, code, match) => {
    if (!match.isPublic) return;
    const failed = (error: unknown): void => this.#log.error({ err: error, code }, 'public table not marked');
    if (unlists(type, match)) this.#documents.remove(MARKS, code).catch(failed);
    else this.#documents.replace(MARKS, code, undefined, '').catch(failed);
  };

  async refresh(): Promise<void> {
    if (performance.now() - this.#readAt < LIST_MS) return;
    this.#reading ??= this.#read()
      .catch((error: unknown) => this.#log.error({ err: error }, 'public tables not read'))
      .finally(() => {
        this.#readAt = performance.now();
        this.#reading = undefined;
      });
    await this.#reading;
  }

  /** A server that was stopped leaves its marks. If such a lobby wakes after all, it is marked again. */
  async sweep(): Promise<void> {
    await this.#read();
    for (const { code, match, attendance } of this.#marked)
      if (!attendance && !isListedUnattended(match)) await this.#documents.remove(MARKS, code);
  }

  async #read(): Promise<void> {
    const codes: string[] = [];
    for await (const code of this.#documents.keys(MARKS)) codes.push(code);
    const [marked, needless]: [Marked[], string[]] = [[], []];
    for (const [index, read] of (await this.#registry.survey(codes)).entries()) {
      const code = codes[index] as string;
      if (read.ok) marked.push({ code, ...read.value });
      else if (read.refusal === 'unknown-code' || read.refusal === 'damaged') needless.push(code);
    }
    marked.sort((one, other) => one.match.createdAt - other.match.createdAt);
    const oldest = marked.splice(0, marked.length - MOST_LOBBIES).map(({ code }) => code);
    this.#marked = marked;
    for (const code of [...needless, ...oldest]) await this.#documents.remove(MARKS, code);
  }
}
