import type { Log } from '../core/log.ts';
import type { Documents } from '../storage/store.ts';
import type { Announcement, Listener } from './announcements.ts';
import { mannerOf } from './manners/manner-of.ts';
import { goesOnUnattended, seatOnOffer } from './model/lobby.ts';
import type { Match } from './model/match.ts';
import type { Registry, Sighting } from './registry.ts';

/** Every look at the home page goes through them all, and those asleep count toward no other limit. */
export const MOST_LOBBIES = 500;

export const MARKS = 'public';

export interface PublicLobby {
  readonly code: string;
  readonly match: Match;
}

/** The index of public lobbies. */
export interface PublicTables {
  /** Those that a visitor could join now: first the tables where people are waiting, and each kind oldest first. */
  readonly waiting: PublicLobby[];
  readonly listener: Listener;
  /** Takes up what other servers have changed. It never rejects. */
  refresh(): Promise<void>;
  /** Forgets the expired lobbies, and lists those that an earlier process left. */
  sweep(): Promise<void>;
}

/**
 * The lobbies of a server that has its store to itself. One that is listed while nobody is connected has an empty document, by which a restarted
 * server finds it. Any other is woken, and so listed again, by its players' return.
 */
export class OwnLobbies implements PublicTables {
  readonly #registry: Registry;
  readonly #documents: Documents;
  readonly #log: Log;
  readonly #lobbies = new Map<string, Match>();

  constructor(registry: Registry, documents: Documents, log: Log) {
    this.#registry = registry;
    this.#documents = documents;
    this.#log = log;
  }

  get waiting(): PublicLobby[] {
    return waitingAmong(
      Array.from(this.#lobbies, ([code, match]) => {
        const awake = this.#registry.awake(code);
        return { code, match: awake?.match ?? match, attendance: awake?.attendance };
      }),
    );
  }

  readonly listener: Listener = ({ type }, code, match) => {
    if (!match.isPublic) return;
    if (unlists(type, match)) this.#drop(code);
    else if (type === 'woke' || type === 'reopened' || this.#lobbies.has(code)) this.#add(code, match);
  };

  async refresh(): Promise<void> {}

  async sweep(): Promise<void> {
    for (const [code, match] of this.#lobbies) if (isExpired(match) && !this.#registry.awake(code)) this.#drop(code);
    for await (const code of this.#documents.keys(MARKS)) {
      if (this.#lobbies.has(code)) continue;
      const read = await this.#registry.peek(code);
      if (read.ok && isListedUnattended(read.value)) this.#add(code, read.value);
      else if (read.ok || read.refusal !== 'not-loaded') await this.#documents.remove(MARKS, code);
    }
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

/** It keeps the order of each kind. */
export function waitingAmong(lobbies: readonly (PublicLobby & Sighting)[]): PublicLobby[] {
  return lobbies
    .filter(
      ({ match, attendance }) =>
        seatOnOffer(match) && (goesOnUnattended(match) ? !isExpired(match) : attendance?.attended),
    )
    .sort((a, b) => Number(goesOnUnattended(a.match)) - Number(goesOnUnattended(b.match)));
}

export function unlists(announced: Announcement['type'], match: Match): boolean {
  return match.playthrough !== undefined || match.isClosed || (announced === 'slept' && !goesOnUnattended(match));
}

export function isListedUnattended(match: Match): boolean {
  return match.isPublic && !match.playthrough && !match.isClosed && goesOnUnattended(match) && !isExpired(match);
}

function isExpired(match: Match): boolean {
  return Date.now() - match.changedAt >= mannerOf(match).lobbyMs;
}
