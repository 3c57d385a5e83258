import type { Fields, Game } from '../core/game.ts';
import type { Log } from '../core/log.ts';
import type { Random } from '../core/random.ts';
import { accept, type Result, refuse } from '../core/result.ts';
import { Players } from '../players/players.ts';
import { Journal, type JournalRefusal } from '../storage/files/journals.ts';
import type { Think } from './actor/bot-turns.ts';
import { GameServer } from './actor/game-server.ts';
import { isCode, newCode } from './codes.ts';
import { Glances } from './glances.ts';
import { JOURNAL_VERSION } from './model/events.ts';
import { type Match, openMatch } from './model/match.ts';
import { recoverMatch } from './model/recovery.ts';
import { PublicTables } from './public-tables.ts';
import { DAY_MS, MEMORY_ONLY_MS } from './retention.ts';
import { isSecret } from './secrets.ts';

const REAP_EVERY_MS = 30_000;
const SWEEP_EVERY_MS = DAY_MS / 24;

export type LookupRefusal = JournalRefusal | 'not-loaded';

export interface RegistrySettings {
  readonly games: readonly Game[];
  /** Undefined keeps nothing on disk. */
  readonly dataDir: string | undefined;
  readonly keepMs: number;
  readonly idleMs: number;
  readonly maxMatches: number;
  readonly pace: number;
  readonly random: Random;
  readonly think: Think;
  readonly log: Log;
}

/** Finds the actor for a code. Matches wake from their journals on demand, so listening waits for none. */
export class Registry {
  readonly players: Players;
  readonly publicTables: PublicTables;
  readonly glances = new Glances({
    awake: (code) => this.#awake.get(code)?.match,
    stored: (code) => this.#stored(code),
  });
  readonly #settings: RegistrySettings;
  readonly #journal: Journal | undefined;
  readonly #awake = new Map<string, GameServer>();
  readonly #chores: NodeJS.Timeout[];

  constructor(settings: RegistrySettings) {
    const { dataDir, keepMs, idleMs, log } = settings;
    this.#settings = settings;
    this.#journal = dataDir ? new Journal(dataDir) : undefined;
    this.players = new Players(dataDir, dataDir ? keepMs : MEMORY_ONLY_MS, log);
    this.publicTables = new PublicTables(dataDir, log);
    this.#chores = [
      setInterval(() => this.#reap(), Math.min(idleMs, REAP_EVERY_MS)).unref(),
      setInterval(() => this.sweep(), SWEEP_EVERY_MS).unref(),
    ];
  }

  get size(): number {
    return this.#awake.size;
  }

  create(game: Game, options: unknown, isPublic = false): Result<GameServer, 'server-full' | 'not-saved'> {
    const { maxMatches, log } = this.#settings;
    if (this.#awake.size >= maxMatches) return refuse('server-full');
    let code = newCode();
    while (this.#awake.has(code) || this.#journal?.has(code)) code = newCode();
    const at = Date.now();
    try {
      const header = { version: JOURNAL_VERSION, game: game.id, options: options as Fields, at } as const;
      this.#journal?.create(code, isPublic ? { ...header, public: true } : header);
    } catch (error) {
      log.error({ err: error, code }, 'journal write failed');
      return refuse('not-saved');
    }
    log.info({ code, game: game.id }, 'match created');
    return accept(this.#spawn(code, openMatch(game, options, at, isPublic)));
  }

  /** Wakes nothing. */
  awake(code: string): GameServer | undefined {
    return this.#awake.get(code);
  }

  find(code: string): Result<GameServer, LookupRefusal> {
    const awake = this.#awake.get(code);
    if (awake) return accept(awake);
    if (!this.#journal || !isCode(code)) return refuse('unknown-code');
    try {
      return this.#wake(code, this.#journal);
    } catch (error) {
      this.#settings.log.error({ err: error, code }, 'journal read failed');
      return refuse('not-loaded');
    }
  }

  findByPlaythrough(id: string): Result<GameServer, LookupRefusal> {
    if (!isSecret(id)) return refuse('unknown-code');
    const code = this.#journal
      ? this.#journal.codeOfRound(id)
      : [...this.#awake.values()].find((server) => server.record(id))?.code;
    return this.find(code ?? '');
  }

  async sweep(): Promise<void> {
    try {
      await this.publicTables.sweep((code) => this.find(code));
      await this.#journal?.sweep(this.#settings.keepMs, (code) => this.#awake.has(code));
      await this.players.sweep();
    } catch (error) {
      this.#settings.log.error({ err: error }, 'sweep failed');
    }
  }

  close(): void {
    for (const chore of this.#chores) clearInterval(chore);
    for (const server of this.#awake.values()) server.close();
  }

  #wake(code: string, journal: Journal): Result<GameServer, LookupRefusal> {
    const read = journal.read(code);
    if (!read.ok && read.refusal !== 'damaged') return read;
    if (read.ok) {
      const { header, entries } = read.value;
      const game = this.#settings.games.find(({ id }) => id === header.game);
      if (!game) return refuse('newer-format');
      const match = recoverMatch(game, header, entries);
      if (match) {
        // A crash may have come between the journal and the players' summaries.
        this.players.follow(code, match, match);
        journal.reindex(code, read.value);
        return accept(this.#spawn(code, match));
      }
    }
    if (journal.setAside(code)) this.#settings.log.error({ code }, 'journal is damaged and set aside');
    return refuse('damaged');
  }

  #stored(code: string): Match | undefined {
    try {
      const read = this.#journal?.read(code);
      if (!read?.ok) return undefined;
      const { header, entries } = read.value;
      const game = this.#settings.games.find(({ id }) => id === header.game);
      return game && recoverMatch(game, header, entries);
    } catch (error) {
      this.#settings.log.error({ err: error, code }, 'journal read failed');
      return undefined;
    } finally {
      this.#journal?.release(code);
    }
  }

  #spawn(code: string, match: Match): GameServer {
    const { pace, random, think, log } = this.#settings;
    const server = new GameServer(code, match, {
      pace,
      random,
      think,
      log,
      save: (entry) => this.#journal?.append(code, entry),
      milestone: (before, after) => {
        this.players.follow(code, before, after);
        if (after.playthrough) this.publicTables.drop(code);
      },
    });
    this.#awake.set(code, server);
    this.publicTables.add(server);
    return server;
  }

  #reap(): void {
    const idleMs = this.#journal ? this.#settings.idleMs : MEMORY_ONLY_MS;
    for (const [code, server] of this.#awake) {
      if (server.idleMs < idleMs) continue;
      server.close();
      this.#awake.delete(code);
      this.glances.keep(code, server.match);
      this.#journal?.release(code);
      this.publicTables.release(server);
    }
  }
}
