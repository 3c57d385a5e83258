import { rmSync, writeFileSync } from 'node:fs';
import { readdir } from 'node:fs/promises';
import { join } from 'node:path';
import { setImmediate } from 'node:timers/promises';
import type { Log } from '../core/log.ts';
import { PRIVATE_FILE, privateFolder } from '../storage/files/files.ts';
import type { GameServer } from './actor/game-server.ts';
import type { Room } from './actor/scene.ts';
import { isCode } from './codes.ts';
import { mannerOf } from './model/lobby.ts';
import { LOBBY_MS } from './retention.ts';

/** Every look at the home page goes through them all, and those asleep count toward no other limit. */
export const MOST_LOBBIES = 500;

/** The index of public lobbies. An empty file for each lets a restarted server find them among its journals. */
export class PublicTables {
  readonly #folder: string | undefined;
  readonly #log: Log;
  readonly #lobbies = new Map<string, GameServer>();
  /** The lobbies at leisure that have left memory. Nothing changes while they sleep, so their last actor still answers. */
  readonly #asleep = new Set<string>();

  constructor(dataDir: string | undefined, log: Log) {
    this.#folder = dataDir && privateFolder(dataDir, 'public');
    this.#log = log;
  }

  /** Those that a visitor could join now: first the tables where people are waiting, and each kind oldest first. */
  get waiting(): Room[] {
    const rooms = [...this.#lobbies.values()].filter(isWaiting).map(({ room }) => room);
    return rooms.sort((a, b) => Number(a.manner === 'leisure') - Number(b.manner === 'leisure'));
  }

  /** Called for every match that enters memory. */
  add(server: GameServer): void {
    const { code, match } = server;
    if (!match.isPublic || match.playthrough) return;
    if (!this.#lobbies.has(code)) this.#mark(code, (path) => writeFileSync(path, '', { mode: PRIVATE_FILE }));
    this.#lobbies.set(code, server);
    this.#asleep.delete(code);
    if (this.#lobbies.size > MOST_LOBBIES) this.drop(this.#lobbies.keys().next().value as string);
  }

  /** Called when a match leaves memory. Any other lobby is woken, and so listed again, by its players' return. */
  release({ code, match }: GameServer): void {
    if (!this.#lobbies.has(code)) return;
    if (this.#folder && mannerOf(match) === 'leisure') this.#asleep.add(code);
    else this.drop(code);
  }

  /** Forgets the expired lobbies, and wakes those that an earlier process left, one to a turn of the event loop. */
  async sweep(wake: (code: string) => void): Promise<void> {
    for (const code of this.#asleep) if (isExpired(this.#lobbies.get(code) as GameServer)) this.drop(code);
    for (const code of this.#folder ? await readdir(this.#folder) : []) {
      if (!isCode(code) || this.#lobbies.has(code)) continue;
      wake(code);
      if (!this.#lobbies.has(code)) this.#unmark(code);
      await setImmediate();
    }
  }

  drop(code: string): void {
    this.#asleep.delete(code);
    if (this.#lobbies.delete(code)) this.#unmark(code);
  }

  #unmark(code: string): void {
    this.#mark(code, (path) => rmSync(path, { force: true }));
  }

  /** The files only serve a restart, so a failure here refuses nothing. */
  #mark(code: string, change: (path: string) => void): void {
    try {
      if (this.#folder) change(join(this.#folder, code));
    } catch (error) {
      this.#log.error({ err: error, code }, 'public table not marked');
    }
  }
}

function isWaiting(server: GameServer): boolean {
  const { phase, vacant, manner, seats } = server.room;
  if (phase !== 'lobby' || !vacant) return false;
  const people = seats.filter((seat) => seat && !seat.bot);
  return manner === 'leisure' ? people.length > 0 && !isExpired(server) : people.some((seat) => !seat?.awaySince);
}

function isExpired({ match }: GameServer): boolean {
  return Date.now() - match.changedAt >= LOBBY_MS;
}
