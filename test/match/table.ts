import { rmSync } from 'node:fs';
import { join } from 'node:path';
import { afterEach, beforeEach, onTestFinished, vi } from 'vitest';
import type { Fields, Game, Seat } from '../../src/core/game.ts';
import { seeded } from '../../src/core/random.ts';
import type { Result } from '../../src/core/result.ts';
import { DAY_MS } from '../../src/core/time.ts';
import { lora } from '../../src/games/lora/rules/game.ts';
import type { HandView, LoraView } from '../../src/games/lora/rules/view.ts';
import type { Watcher } from '../../src/match/actor/audience.ts';
import type { Think } from '../../src/match/actor/bot-turns.ts';
import type { GameServer } from '../../src/match/actor/game-server.ts';
import type { Advise } from '../../src/match/actor/hints.ts';
import type { Room, Scene } from '../../src/match/actor/scene.ts';
import { parseCommand } from '../../src/match/model/commands.ts';
import type { Choice, Motion } from '../../src/match/model/proposals.ts';
import type { Timing } from '../../src/match/model/timing.ts';
import type { Registry } from '../../src/match/registry.ts';
import { hashOf, type PlayerId } from '../../src/match/secrets.ts';
import { type ServiceSettings, type Services, startServices } from '../../src/services.ts';
import { fileStore } from '../../src/storage/files/store.ts';
import { memoryStore } from '../../src/storage/memory.ts';
import { scratchFolder } from '../support/site.ts';

export const NAMES = ['Ana', 'Boris', 'Ceca', 'Dule'];
export const IDLE_MS = 600_000;
export const NEWCOMER = hashOf('newcomer');

export function playerAt(seat: Seat): PlayerId {
  return hashOf(`token ${seat}`);
}

export function fakeTheClock(): void {
  beforeEach(() => {
    vi.useFakeTimers({ toFake: ['Date', 'performance', 'setTimeout', 'clearTimeout', 'setInterval', 'clearInterval'] });
  });
  afterEach(() => {
    vi.useRealTimers();
  });
}

export function unwrap<Value>(result: Result<Value>): Value {
  if (!result.ok) throw new Error(`Refused: ${result.refusal}`);
  return result.value;
}

export function refusalOf(result: Result<unknown>): string | undefined {
  return result.ok ? undefined : result.refusal;
}

export function temporaryFolder(): string {
  const folder = scratchFolder();
  onTestFinished(() => rmSync(folder, { recursive: true, force: true }));
  return folder;
}

export function journalPath(dataDir: string, code: string): string {
  return join(dataDir, 'matches', `${code}.jsonl`);
}

/** Every level plays as the usual one does, which needs no search. */
export const thinkAtOnce: Think = async ({ bots }, view) => bots?.move(view, bots.usual, seeded(1));

/** The usual level's move, which needs no search either. */
export const adviseAtOnce: Advise = async (game, view) => ({
  move: await thinkAtOnce(game, view, ''),
  reason: { code: 'forced' },
});

type Settings = Partial<ServiceSettings> & { readonly dataDir?: string };

/** In memory only, unless given a `dataDir` or a `store`. `errors` lists what was logged as one. */
export function openServices({ dataDir, ...settings }: Settings = {}): Services & { errors: Fields[] } {
  const errors: Fields[] = [];
  const services = startServices({
    games: [lora],
    store: dataDir ? fileStore(dataDir) : memoryStore(),
    keepMs: 365 * DAY_MS,
    idleMs: IDLE_MS,
    maxMatches: 100,
    maxArenas: 100,
    limitsRates: true,
    pace: 1,
    random: seeded(1),
    think: thinkAtOnce,
    advise: adviseAtOnce,
    log: { info: () => undefined, error: (fields, message) => void errors.push({ ...fields, message }) },
    ...settings,
  });
  onTestFinished(() => services.close());
  return { ...services, errors };
}

export function openRegistry(settings: Settings = {}): Registry {
  return openServices(settings).registry;
}

/** An actor, with a watcher for each seat that records what it was shown. */
export class Table {
  readonly server: GameServer;
  readonly shown = new Map<Seat, Scene[]>();
  readonly #watchers = new Map<Seat, Watcher>();

  constructor(server: GameServer) {
    this.server = server;
  }

  get room(): Room {
    return this.server.room;
  }

  scene(seat: Seat): Scene {
    return this.server.sceneFor(playerAt(seat));
  }

  hand(seat: Seat): HandView {
    return (this.scene(seat).view as LoraView).hand;
  }

  arrive(...seats: Seat[]): this {
    for (const seat of seats) {
      const scenes: Scene[] = [];
      const watcher = { player: playerAt(seat), update: () => void scenes.push(this.scene(seat)) };
      this.shown.set(seat, scenes);
      this.#watchers.set(seat, watcher);
      this.server.watch(watcher);
    }
    return this;
  }

  drop(...seats: Seat[]): this {
    for (const seat of seats) this.server.unwatch(this.#watchers.get(seat) as Watcher);
    return this;
  }

  move(seat: Seat, move: Fields, prompt = this.scene(seat).prompt ?? ''): Result<void> {
    return this.server.receive(playerAt(seat), { type: 'move', move, prompt });
  }

  vote(voter: Seat, seat: Seat, choice: Choice): Result<void> {
    return this.server.receive(playerAt(voter), { type: 'vote', seat, choice });
  }

  /** Sends a frame as a page would, and gives the reason if it is refused. */
  send(seat: Seat | PlayerId, frame: Fields): string | undefined {
    const command = parseCommand(frame, this.server.match);
    const player = typeof seat === 'number' ? playerAt(seat) : seat;
    return refusalOf(command.ok ? this.server.receive(player, command.value) : command);
  }

  motion(motion: Motion, ...seats: Seat[]): this {
    for (const seat of seats) unwrap(this.server.receive(playerAt(seat), { type: 'motion', motion }));
    return this;
  }

  addBot(level = 'medium'): Result<void> {
    return this.server.receive(playerAt(1), { type: 'bot', level });
  }

  hint(seat: Seat): Result<void> {
    return this.server.receive(playerAt(seat), { type: 'hint' });
  }

  rematch(seat: Seat): Result<void> {
    return this.server.receive(playerAt(seat), { type: 'rematch' });
  }

  assist(seat: Seat, ...assists: string[]): Result<void> {
    return this.server.receive(playerAt(seat), { type: 'assist', assists });
  }
}

interface Seating {
  readonly game?: Game;
  readonly options?: Fields;
  readonly players?: number;
  readonly isPublic?: boolean;
  readonly timing?: Timing;
}

export function seatTable(
  registry: Registry,
  { game = lora, options = {}, players, isPublic, timing }: Seating = {},
): Table {
  const table = new Table(unwrap(registry.create(game, game.parseOptions(options), isPublic, timing)));
  NAMES.slice(0, players ?? game.seats.max).forEach((name, index) => {
    unwrap(table.server.sit(playerAt(index + 1), name));
    table.arrive(index + 1);
  });
  return table;
}

/** People in the first seats, and bots in the rest. */
export function seatWithBots(registry: Registry, { players = 1, ...seating }: Seating = {}): Table {
  const table = seatTable(registry, { players, ...seating });
  while (table.room.vacant) unwrap(table.addBot());
  return table;
}
