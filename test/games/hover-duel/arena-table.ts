import type { Game } from '../../../src/core/game.ts';
import { seeded } from '../../../src/core/random.ts';
import { decodeSnapshot } from '../../../src/core/ticks.ts';
import { hoverDuel } from '../../../src/games/hover-duel/rules/game.ts';
import type { HoverState } from '../../../src/games/hover-duel/rules/state.ts';
import type { Craft } from '../../../src/games/hover-duel/sim/craft.ts';
import { decodeWorld } from '../../../src/games/hover-duel/sim/wire.ts';
import type { World } from '../../../src/games/hover-duel/sim/world.ts';
import type { Watcher } from '../../../src/match/actor/audience.ts';
import type { GameServer } from '../../../src/match/actor/game-server.ts';
import type { Arena } from '../../../src/match/arena/arena.ts';
import { Arenas } from '../../../src/match/arena/arenas.ts';
import type { Post } from '../../../src/match/arena/post.ts';
import { openMatch } from '../../../src/match/model/match.ts';
import { hashOf } from '../../../src/match/secrets.ts';
import { loneActor } from '../../support/actor.ts';

/** Face to face in the Fort's top corridor, where a shot cannot miss. */
export const FACING: readonly Partial<Craft>[] = [
  { x: 150, y: 50, angle: 0 },
  { x: 400, y: 50, angle: Math.PI },
];

/** The game, with each duel begun from these places. */
export function startingFrom(changes: readonly Partial<Craft>[]): Game {
  const begin = (state: HoverState) => {
    const world = hoverDuel.simulation.begin(state) as World;
    return { ...world, crafts: world.crafts.map((craft, index) => ({ ...craft, ...changes[index] })) };
  };
  return { ...hoverDuel, simulation: { ...hoverDuel.simulation, begin } };
}

/** A page with no socket between it and its arena. */
export class Cockpit implements Watcher {
  readonly player: string;
  readonly post: Post;
  readonly snapshots: ArrayBuffer[] = [];
  onSnapshot = (_snapshot: ArrayBuffer): void => {};
  readonly #server: GameServer;
  readonly #arena: Arena;

  constructor(server: GameServer, arena: Arena, name: string) {
    this.player = hashOf(name);
    this.#server = server;
    this.#arena = arena;
    const show = (bytes: Buffer) => {
      const snapshot = new Uint8Array(bytes).buffer;
      this.snapshots.push(snapshot);
      this.onSnapshot(snapshot);
    };
    this.post = arena.postFor({ player: this.player, show });
    server.watch(this);
  }

  get world(): World {
    return decodeWorld(decodeSnapshot(this.snapshots.at(-1)).world);
  }

  update(): void {
    this.#arena.follow(this.post);
  }

  ready() {
    const prompt = this.#server.sceneFor(this.player).prompt;
    return this.#server.receive(this.player, { type: 'move', move: { event: 'ready' }, prompt });
  }

  hold(...keys: number[]): void {
    this.post.receive({ keys, tick: 0, at: 0 });
  }

  leave(): void {
    this.#arena.leave(this.post);
    this.#server.unwatch(this);
  }
}

interface Setup {
  readonly game?: Game;
  readonly form?: Record<string, string>;
  /** The level of a bot in place of Boris. */
  readonly bot?: string;
  readonly needs?: Parameters<typeof loneActor>[1];
}

/** Ana and Boris before their first duel. It needs a faked clock. */
export function arenaTable({ game = hoverDuel, form = {}, bot, needs }: Setup = {}) {
  const errors: string[] = [];
  const log = { info() {}, error: (_: object, message: string) => void errors.push(message) };
  const server = loneActor(openMatch(game, game.parseOptions(form), Date.now()), { log, ...needs });
  const arenas = new Arenas({ maxArenas: 10, random: seeded(1), log });
  const open = (name: string) => new Cockpit(server, arenas.of(server), name);
  server.sit(hashOf('Ana'), 'Ana');
  const ana = open('Ana');
  const isAlone = bot || form.manner === 'one-device';
  if (isAlone) server.receive(ana.player, bot ? { type: 'bot', level: bot } : { type: 'companion', name: 'Boris' });
  else server.sit(hashOf('Boris'), 'Boris');
  const boris = isAlone ? undefined : open('Boris');
  return { server, arenas, errors, open, ana, boris, state: () => server.match.playthrough.state as HoverState };
}
