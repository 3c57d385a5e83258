import type { Log } from '../core/log.ts';
import type { Documents } from '../storage/store.ts';
import type { Listener } from './announcements.ts';
import { mannerOf } from './manners/manner-of.ts';
import { goesOnUnattended, seatOnOffer } from './model/lobby.ts';
import type { Match } from './model/match.ts';
import type { Registry } from './registry.ts';

/** Every look at the home page goes through them all, and those asleep count toward no other limit. */
export const MOST_LOBBIES = 500;

const MARKS = 'public';

export interface PublicLobby {
  readonly code: string;
  readonly match: Match;
}

/**
 * The index of public lobbies. One that is listed while nobody is connected has an empty document, by which a restarted
 * server finds it. Any other is woken, and so listed again, by its players' return.
 */
export class PublicTables {
  readonly #registry: Registry;
  readonly #documents: Documents;
  readonly #log: Log;
  readonly #lobbies = new Map<string, Match>();

  constructor(registry: Registry, documents: Documents, log: Log) {
    this.#registry = registry;
    this.#documents = documents;
    this.#log = log;
  }

  /** Those that a visitor could join now: first the tables where people are waiting, and each kind oldest first. */
  get waiting(): PublicLobby[] {
    return Array.from(this.#lobbies, ([code, match]) => ({ code, match: this.#registry.awake(code)?.match ?? match }))
      .filter((lobby) => this.#isWaiting(lobby))
      .sort((a, b) => Number(goesOnUnattended(a.match)) - Number(goesOnUnattended(b.match)));
  }

  readonly listener: Listener = ({ type }, code, match) => {
    if (!match.isPublic) return;
    if (match.playthrough || match.isClosed || (type === 'slept' && !goesOnUnattended(match))) this.#drop(code);
    else if (type === 'woke' || type === 'reopened' || this.#lobbies.has(code)) this.#add(code, match);
  };

  /** Forgets the expired lobbies, and lists those that an earlier process left. */
  async sweep(): Promise<void> {
    for (const [code, match] of this.#lobbies) if (isExpired(match) && !this.#registry.awake(code)) this.#drop(code);
    for await (const code of this.#documents.keys(MARKS)) {
      if (this.#lobbies.has(code)) continue;
      const read = await this.#registry.peek(code);
      if (read.ok && isListedUnattended(read.value)) this.#add(code, read.value);
      else if (read.ok || read.refusal !== 'not-loaded') await this.#documents.remove(MARKS, code);
    }
  }

  #isWaiting({ code, match }: PublicLobby): boolean {
    if (!seatOnOffer(match)) return false;
    return goesOnUnattended(match) ? !isExpired(match) : this.#registry.awake(code)?.attendance.attended === true;
  }

  #add(code: string, match: Match): void {
    if (!this.#lobbies.has(code) && mannerOf(match).goesOnUnattended)
      this.#inBackground(code, this.#documents.replace(MARKS, code, undefined, ''));
    this.#lobbies.set(code, match);
    if (this.#lobbies.size > MOST_LOBBIES) this.#drop(this.#lobbies.keys().next().value as string);
  }

  #drop(code: string): void {
    if (this.#lobbies.delete(code)) this.#inBackground(code, this.#documents.remove(MARKS, code));
  }

  /** The marks only serve a restart, so a failure here refuses nothing. */
  #inBackground(code: string, change: Promise<unknown>): void {
    change.catch((error: unknown) => this.#log.error({ err: error, code }, 'public table not marked'));
  }
}

function isListedUnattended(match: Match): boolean {
  return match.isPublic && !match.playthrough && goesOnUnattended(match) && !isExpired(match);
}

function isExpired(match: Match): boolean {
  return Date.now() - match.changedAt >= mannerOf(match).lobbyMs;
}
