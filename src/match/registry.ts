import { type Eventually, type Job, run, wait } from '../core/eventually.ts';
import type { Fields, Game } from '../core/game.ts';
import type { Log } from '../core/log.ts';
import type { Random } from '../core/random.ts';
import { accept, type Result, refuse } from '../core/result.ts';
import type { Store } from '../storage/store.ts';
import type { Think } from './actor/bot-turns.ts';
import { GameServer } from './actor/game-server.ts';
import type { Advise } from './actor/hints.ts';
import type { Announcement, Listener } from './announcements.ts';
import { newCode } from './codes.ts';
import { ARRANGED_VERSION, type Header, JOURNAL_VERSION } from './model/events.ts';
import { type Match, openMatch } from './model/match.ts';
import { type Timing, UNTIMED } from './model/timing.ts';
import { MEMORY_ONLY_MS } from './retention.ts';
import { Archive, type LookupRefusal, type StoredMatch } from './stored/archive.ts';

const REAP_EVERY_MS = 30_000;

export interface RegistrySettings {
  readonly games: readonly Game[];
  readonly store: Store;
  readonly idleMs: number;
  readonly maxMatches: number;
  readonly limitsRates: boolean;
  readonly pace: number;
  readonly random: Random;
  readonly think: Think;
  readonly advise: Advise;
  readonly log: Log;
}

type Created = Result<GameServer, 'server-full' | 'not-saved'>;
type Found = Result<GameServer, LookupRefusal>;

/** Finds the actor for a code. Matches wake from their journals on demand, so listening waits for none. */
export class Registry {
  readonly #settings: RegistrySettings;
  readonly #archive: Archive;
  readonly #awake = new Map<string, GameServer>();
  readonly #waking = new Map<string, Promise<Found>>();
  readonly #listeners: Listener[] = [];
  readonly #reaper: NodeJS.Timeout;
  #closed = false;

  constructor(settings: RegistrySettings) {
    this.#settings = settings;
    this.#archive = new Archive(settings.store, settings.games, settings.log);
    this.#reaper = setInterval(() => this.#reap(), Math.min(settings.idleMs, REAP_EVERY_MS)).unref();
  }

  get size(): number {
    return this.#awake.size;
  }

  listen(listener: Listener): void {
    this.#listeners.push(listener);
  }

  create(game: Game, options: unknown, isPublic = false, timing = UNTIMED, arrangement?: unknown): Eventually<Created> {
    return this.#awake.size >= this.#settings.maxMatches
      ? refuse('server-full')
      : run(this.#create(game, options, isPublic && arrangement === undefined, timing, arrangement));
  }

  /** Wakes nothing. */
  awake(code: string): GameServer | undefined {
    return this.#awake.get(code);
  }

  /** For someone who has come to the table. */
  async find(code: string): Promise<Found> {
    const awake = this.#awake.get(code);
    if (awake) {
      awake.stayAwake();
      await awake.refresh();
      return accept(awake);
    }
    const waking = this.#waking.get(code) ?? this.#wake(code).finally(() => this.#waking.delete(code));
    this.#waking.set(code, waking);
    return waking;
  }

  /** For someone who only reads. It wakes nothing. */
  async peek(code: string): Promise<Result<Match, LookupRefusal>> {
    const awake = this.#awake.get(code);
    if (awake) {
      await awake.refresh();
      return accept(awake.match);
    }
    const read = await this.#archive.peek(code);
    return read.ok ? accept(read.value.match) : read;
  }

  close(): void {
    this.#closed = true;
    clearInterval(this.#reaper);
    for (const server of this.#awake.values()) server.close();
  }

  *#create(game: Game, options: unknown, isPublic: boolean, timing: Timing, arrangement: unknown): Job<Created> {
    const { store, log } = this.#settings;
    const at = Date.now();
    const version = arrangement === undefined ? JOURNAL_VERSION : ARRANGED_VERSION;
    const header: Header = { version, game: game.id, options: options as Fields, at, arrangement };
    const chosen = {
      public: isPublic || undefined,
      clock: timing.clock || undefined,
      unhurried: timing.unhurried || undefined,
    };
    const line = JSON.stringify({ ...header, ...chosen });
    let code = newCode();
    try {
      while (this.#awake.has(code) || !(yield* wait(store.journals.append(code, 0, line)))) code = newCode();
    } catch (error) {
      log.error({ err: error, code }, 'journal write failed');
      return refuse('not-saved');
    }
    log.info({ code, game: game.id }, 'match created');
    const match = { ...openMatch(game, options, at, isPublic, timing), version, arrangement };
    return accept(this.#spawn(code, { match, lines: 1 }));
  }

  async #wake(code: string): Promise<Found> {
    const read = await this.#archive.load(code);
    if (this.#closed) return refuse('not-loaded');
    return read.ok ? accept(this.#spawn(code, read.value)) : read;
  }

  #spawn(code: string, stored: StoredMatch): GameServer {
    const { store, pace, random, think, advise, log, limitsRates } = this.#settings;
    this.#announce({ type: 'woke' }, code, stored.match);
    const server = new GameServer(code, stored, {
      ...{ pace, random, think, advise, log, limitsRates },
      append: (sequence, line) => store.journals.append(code, sequence, line),
      storedIfChanged: (lines) => this.#archive.ifChanged(code, lines),
      announce: (announcement, match) => this.#announce(announcement, code, match),
    });
    this.#awake.set(code, server);
    return server;
  }

  #announce(announcement: Announcement, code: string, match: Match): void {
    for (const listener of this.#listeners) {
      try {
        listener(announcement, code, match);
      } catch (error) {
        this.#settings.log.error({ err: error, code }, 'listener failed');
      }
    }
  }

  #reap(): void {
    const { store, idleMs } = this.#settings;
    for (const [code, server] of this.#awake) {
      if (server.idleMs < (store.lasting ? idleMs : MEMORY_ONLY_MS)) continue;
      server.close();
      this.#awake.delete(code);
      // In memory, a journal that outlived its actor would escape `--max-matches`.
      if (!store.lasting) void store.journals.remove(code);
      this.#announce({ type: 'slept' }, code, server.match);
    }
  }
}
