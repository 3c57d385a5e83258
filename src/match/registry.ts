import { andThen, type Eventually, type Job, run, wait } from '../core/eventually.ts';
import type { Fields, Game } from '../core/game.ts';
import type { Log } from '../core/log.ts';
import type { Random } from '../core/random.ts';
import { accept, type Result, refuse } from '../core/result.ts';
import { Lanes } from '../storage/lanes.ts';
import type { Store } from '../storage/store.ts';
import type { Attendance } from './actor/audience.ts';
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
import type { Revision } from './stored/forgetting/revision.ts';
import { type Owned, Ownership, type Trace } from './stored/ownership.ts';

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
type Found = Owned<GameServer, LookupRefusal>;

/** A match, and who is at it, whichever server it is on. */
export interface Sighting {
  readonly match: Match;
  /** Undefined while it is asleep. */
  readonly attendance: Attendance | undefined;
}

/** Finds the actor for a code. Matches wake from their journals on demand, so listening waits for none. */
export class Registry {
  readonly #settings: RegistrySettings;
  readonly #archive: Archive;
  readonly #ownership: Ownership;
  /** Keeps a match's waking, rewriting and the release of its lease in order. */
  readonly #turns = new Lanes();
  readonly #awake = new Map<string, GameServer>();
  readonly #waking = new Map<string, Promise<Found>>();
  readonly #listeners: Listener[] = [];
  readonly #reaper: NodeJS.Timeout;
  /** How often this server has lost all its leases. */
  #evictions = 0;
  #closed = false;

  constructor(settings: RegistrySettings) {
    this.#settings = settings;
    this.#archive = new Archive(settings.store, settings.games, settings.log);
    this.#ownership = new Ownership(settings.store.leases, settings.log);
    this.#reaper = setInterval(() => this.#reap(), Math.min(settings.idleMs, REAP_EVERY_MS)).unref();
  }

  get size(): number {
    return this.#awake.size;
  }

  /** Other servers change matches too. */
  get isShared(): boolean {
    return this.#ownership.isShared;
  }

  listen(listener: Listener): void {
    this.#listeners.push(listener);
  }

  create(game: Game, options: unknown, isPublic = false, timing = UNTIMED, arrangement?: unknown): Eventually<Created> {
    return this.#awake.size >= this.#settings.maxMatches
      ? refuse('server-full')
      : run(this.#create(game, options, isPublic && arrangement === undefined, timing, arrangement));
  }

  /** On this server. It wakes nothing. */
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
    const waking =
      this.#waking.get(code) ?? this.#turns.run(code, () => this.#wake(code)).finally(() => this.#waking.delete(code));
    this.#waking.set(code, waking);
    return waking;
  }

  /** For someone who only reads. It wakes nothing. `lines` is the journal's length, if a trace has just given it. */
  async peek(code: string, lines?: number): Promise<Result<Match, LookupRefusal>> {
    const awake = this.#awake.get(code);
    if (awake) {
      await awake.refresh();
      return accept(awake.match);
    }
    const read = await this.#archive.peek(code, lines);
    return read.ok ? accept(read.value.match) : read;
  }

  /** As `peek`, for several matches and in their order. With other servers it asks the store once for them all. */
  async survey(codes: readonly string[]): Promise<Result<Sighting, LookupRefusal>[]> {
    const traces = await this.trace(codes).catch(() => undefined);
    return Promise.all(
      codes.map(async (code) => {
        const awake = this.#awake.get(code);
        if (awake) return accept({ match: awake.match, attendance: awake.attendance });
        const trace = traces?.get(code);
        const read = traces ? await this.#archive.peek(code, trace?.lines) : refuse('not-loaded');
        return read.ok ? accept({ match: read.value.match, attendance: trace?.attendance }) : read;
      }),
    );
  }

  /** Empty unless the store is shared. It leaves out the matches that are awake here, and rejects if the store fails. */
  trace(codes: readonly string[]): Promise<Map<string, Trace>> {
    return this.#ownership.trace(codes.filter((code) => !this.#awake.has(code)));
  }

  /** On any server. */
  async isAwake(code: string): Promise<boolean> {
    return this.#awake.has(code) || (await this.trace([code])).get(code)?.attendance !== undefined;
  }

  /** Revises a match as `plan` says for its journal, to which nothing is added meanwhile. It wakes nothing. */
  rewrite(code: string, plan: (lines: readonly string[]) => Revision): Promise<Owned<void, 'not-saved'>> {
    return this.#turns.run(code, async () => {
      const awake = this.#awake.get(code);
      const rewrite = async (): Promise<void> => {
        const { line, chat } = plan((await this.#settings.store.journals.read(code)) ?? []);
        awake?.reviseChat(chat);
        await this.#archive.rewrite(code, line);
      };
      if (awake) return (await awake.rewrite(rewrite)).ok ? accept(undefined) : refuse('not-saved');
      const claimed = await this.#ownership.claim(code);
      if (!claimed.ok) return claimed;
      try {
        return accept(await rewrite());
      } catch (error) {
        this.#settings.log.error({ err: error, code }, 'journal write failed');
        return refuse('not-saved');
      } finally {
        await this.#ownership.release(code);
      }
    });
  }

  /** Tells the other servers who is at this one's tables, and which matches it has let go. */
  async publish(): Promise<void> {
    await this.#ownership.publish(this.#awake.values());
    const { unreleased } = this.#ownership;
    for (const code of [...unreleased]) if (unreleased.delete(code)) await this.#release(code);
  }

  /** For a server that has lost its leases, or cannot renew them. */
  handOverAll(): void {
    this.#evictions++;
    for (const server of this.#awake.values()) this.#handOver(server);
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
    const evictions = this.#evictions;
    const isOwn = !this.isShared || (yield* wait(this.#ownership.claim(code))).ok;
    if (!isOwn || evictions !== this.#evictions) return refuse('not-saved');
    log.info({ code, game: game.id }, 'match created');
    const match = { ...openMatch(game, options, at, isPublic, timing), version, arrangement };
    return accept(this.#spawn(code, { match, lines: 1 }));
  }

  async #wake(code: string): Promise<Found> {
    const evictions = this.#evictions;
    const claimed = await this.#ownership.claim(code);
    if (!claimed.ok) return claimed;
    const read = await this.#archive.load(code);
    if (this.#closed || evictions !== this.#evictions) return refuse('not-loaded');
    if (read.ok) return accept(this.#spawn(code, read.value));
    if (read.refusal !== 'unknown-code') await this.#ownership.release(code);
    return read;
  }

  #spawn(code: string, stored: StoredMatch): GameServer {
    const { store, pace, random, think, advise, log, limitsRates } = this.#settings;
    this.#announce({ type: 'woke' }, code, stored.match);
    const append = (sequence: number, line: string): Eventually<boolean> => store.journals.append(code, sequence, line);
    const fenced = (isStored: boolean): boolean => {
      if (!isStored) void this.#checkLease(server);
      return isStored;
    };
    const server: GameServer = new GameServer(code, stored, {
      ...{ pace, random, think, advise, log, limitsRates },
      append: this.isShared ? (sequence, line) => andThen(append(sequence, line), fenced) : append,
      storedIfChanged: (lines) => this.#archive.ifChanged(code, lines),
      announce: (announcement, match) => this.#announce(announcement, code, match),
    });
    this.#awake.set(code, server);
    return server;
  }

  async #checkLease(server: GameServer): Promise<void> {
    const isHere = (): boolean => this.#awake.get(server.code) === server;
    if (isHere() && (await this.#ownership.claim(server.code)).owner && isHere()) this.#handOver(server);
  }

  #handOver(server: GameServer): void {
    this.#awake.delete(server.code);
    this.#ownership.unreleased.add(server.code);
    server.handOver();
  }

  #release(code: string): Promise<void> {
    return this.#turns.run(code, async () => (this.#awake.has(code) ? undefined : this.#ownership.release(code)));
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
      void this.#release(code);
    }
  }
}
