import assert from 'node:assert/strict';
import type { Fields } from '../../src/core/game.ts';
import { seeded } from '../../src/core/random.ts';
import type { Result } from '../../src/core/result.ts';
import { DAY_MS } from '../../src/core/time.ts';
import type { Arrangement } from '../../src/games/lora/rules/arranged/arrangement.ts';
import type { Hands } from '../../src/games/lora/rules/deal.ts';
import { lora } from '../../src/games/lora/rules/game.ts';
import type { HouseRules } from '../../src/games/lora/rules/house-rules.ts';
import type { LoraMove } from '../../src/games/lora/rules/state.ts';
import type { LoraView, TableView } from '../../src/games/lora/rules/view.ts';
import type { Watcher } from '../../src/match/actor/audience.ts';
import type { GameServer } from '../../src/match/actor/game-server.ts';
import type { Scene } from '../../src/match/actor/scene.ts';
import { parseCommand } from '../../src/match/model/commands.ts';
import { UNTIMED } from '../../src/match/model/timing.ts';
import { hashOf } from '../../src/match/secrets.ts';
import { type Services, startServices } from '../../src/services.ts';
import { memoryStore } from '../../src/storage/memory.ts';
import { drawsFor } from '../../test/support/stacked-deck.ts';

/** A real GameServer, a deck that can be stacked, and for each person the last scene that was pushed to them. */
export class Table {
  readonly services: Services;
  readonly server: GameServer;
  readonly #watchers = new Map<string, Watcher>();
  readonly #scenes = new Map<string, Scene>();
  readonly #draws: number[] = [];

  /** Deals that are not stacked get `usualHands`, or a seeded shuffle. */
  constructor(rules: HouseRules, usualHands?: Hands, isPublic = false, arrangement?: Arrangement) {
    const chance = seeded(1);
    this.services = startServices({
      games: [lora],
      store: memoryStore(),
      limitsRates: true,
      keepMs: DAY_MS,
      idleMs: DAY_MS,
      maxMatches: 1,
      maxArenas: 1,
      pace: 1,
      think: async ({ bots }, view, level) => bots?.move(view, level, chance),
      advise: async ({ coach }, view) => coach?.advise(view, chance),
      log: { info: () => {}, error: (fields, message) => console.error(message, fields) },
      random: (below) => {
        if (this.#draws.length === 0 && usualHands) this.stack(usualHands);
        return this.#draws.shift() ?? chance(below);
      },
    });
    const created = this.services.registry.create(lora, rules, isPublic, UNTIMED, arrangement);
    assert.ok(created.ok);
    this.server = created.value;
  }

  stack(hands: Hands): void {
    this.#draws.push(...drawsFor(hands));
  }

  async joinByCode(name: string, code: string): Promise<Result<unknown>> {
    const found = await this.services.registry.find(code);
    return found.ok ? this.join(name) : found;
  }

  join(name: string, nickname = name): Result<unknown> {
    const seated = this.server.sit(hashOf(name), nickname);
    if (seated.ok) this.connect(name);
    return seated;
  }

  connect(name: string): void {
    const player = hashOf(name);
    const watcher = { player, update: () => void this.#scenes.set(name, this.server.sceneFor(player)) };
    this.#watchers.set(name, watcher);
    this.server.watch(watcher);
  }

  /** The screen is forgotten too, so whatever a returning player sees was sent afresh. */
  disconnect(name: string): void {
    this.server.unwatch(this.#watchers.get(name) as Watcher);
    this.#scenes.delete(name);
  }

  sceneOf(name: string): Scene {
    return this.#scenes.get(name) ?? assert.fail(`${name} has been sent nothing`);
  }

  viewOf(name: string): LoraView {
    return (this.sceneOf(name).view as LoraView | undefined) ?? assert.fail(`${name} sees no game`);
  }

  /** What everyone connected sees of the room. They must agree. */
  get room(): Scene['room'] {
    return agreed([...this.#scenes.values()].map(({ room }) => room));
  }

  /** What everyone connected sees of the game. They must agree. */
  get game(): TableView {
    return agreed([...this.#scenes.keys()].map((name) => this.viewOf(name).table));
  }

  send(name: string, frame: Fields): Result<unknown> {
    const command = parseCommand(frame, this.server.match);
    return command.ok ? this.server.receive(hashOf(name), command.value) : command;
  }

  attempt(name: string, move: LoraMove): Result<void> {
    return this.server.receive(hashOf(name), { type: 'move', move, prompt: this.sceneOf(name).prompt ?? '' });
  }

  move(name: string, move: LoraMove): void {
    const result = this.attempt(name, move);
    if (!result.ok) assert.fail(`${name} was refused ${JSON.stringify(move)}: ${result.refusal}`);
  }
}

function agreed<Sight>(sights: readonly Sight[]): Sight {
  const [first = assert.fail('Nobody is connected'), ...others] = sights;
  for (const other of others) assert.deepEqual(other, first);
  return first;
}
