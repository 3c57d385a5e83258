import { expect } from 'vitest';
import type { Parts } from '../../../../src/app.ts';
import { CATALOG } from '../../../../src/catalog.ts';
import { hoverDuel } from '../../../../src/games/hover-duel/rules/game.ts';
import { simulation } from '../../../../src/games/hover-duel/rules/simulation.ts';
import type { HoverState } from '../../../../src/games/hover-duel/rules/state.ts';
import { type Craft, craftAt, FULL_HEALTH, KEYS } from '../../../../src/games/hover-duel/sim/craft.ts';
import { HEIGHT, TILE, WIDTH } from '../../../../src/games/hover-duel/sim/tiles.ts';
import { isOver, type World } from '../../../../src/games/hover-duel/sim/world.ts';

const MOST_TICKS = 120;

/** Looks into the server's simulation, and can change its world between two ticks. The bot sits still unless it `fights`. */
export class Probe {
  /** One for each tick so far. */
  readonly worlds: World[] = [];
  #change: ((world: World) => World) | undefined;
  readonly parts: Parts;

  /** A stage that `lingers` never ends by itself. */
  constructor({ fights = false, lingers = [] as HoverState['stage'][] } = {}) {
    const step = (before: World, keys: readonly number[]): World => {
      const world = simulation.step(this.#change?.(before) ?? before, keys);
      this.#change = undefined;
      this.worlds.push(world);
      return world;
    };
    const pilot = fights ? simulation.pilot : () => ({ keys: () => 0 });
    const timer = (state: HoverState) => (lingers.includes(state.stage) ? undefined : hoverDuel.timer(state));
    const game = { ...hoverDuel, timer, simulation: { ...simulation, step, pilot } };
    this.parts = { catalog: CATALOG.map((listing) => (listing.game.id === game.id ? { ...listing, game } : listing)) };
  }

  get world(): World | undefined {
    return this.worlds.at(-1);
  }

  /** Waits until the server has these keys down, in seat order. */
  holds(...keys: number[]): Promise<void> {
    return expect.poll(() => this.world?.crafts.map((craft) => craft.keys)).toEqual(keys);
  }

  /** Waits for this many more ticks. */
  async ticks(count: number): Promise<void> {
    const until = this.worlds.length + count;
    await expect.poll(() => this.worlds.length).toBeGreaterThanOrEqual(until);
  }

  change(change: (world: World) => World): void {
    this.#change = change;
  }

  setHealth(first: number, second: number): void {
    this.change(({ crafts: [a, b], ...world }) => ({
      ...world,
      crafts: [
        { ...a, health: first },
        { ...b, health: second },
      ],
    }));
  }

  /** Stands a craft before a wall, on any map, so that holding fire destroys it with its own shots. */
  async faceWall(seat: number): Promise<void> {
    this.change((world) => facingWall(world, seat - 1));
    await expect.poll(() => this.#change).toBeUndefined();
  }
}

function facingWall(world: World, index: number): World {
  const keys = [0, 1].map((each) => (each === index ? KEYS.fire : 0));
  for (const { from, to } of world.map.walls[0]) {
    for (const angle of [0, 1, 2, 3].map((quarters) => (quarters * Math.PI) / 2)) {
      const x = (from.x + to.x) / 2 - Math.cos(angle) * TILE * 0.6;
      const y = (from.y + to.y) / 2 - Math.sin(angle) * TILE * 0.6;
      if (x < 0 || y < 0 || x >= WIDTH || y >= HEIGHT) continue;
      const placed = { ...world, crafts: withCraft(world, index, craftAt({ x, y, floor: 0, angle })) };
      let later = placed;
      while (!isOver(later) && later.tick < world.tick + MOST_TICKS) later = simulation.step(later, keys);
      if (later.crafts[index]?.health === 0 && later.crafts[1 - index]?.health === FULL_HEALTH) return placed;
    }
  }
  throw new Error(`No wall of ${world.map.id} sends every shot back`);
}

function withCraft({ crafts: [first, second] }: World, index: number, craft: Craft): World['crafts'] {
  return index === 0 ? [craft, second] : [first, craft];
}
