import type { Random } from '../../../../src/core/random.ts';
import { type Craft, KEYS, KEYS_BELOW } from '../../../../src/games/hover-duel/sim/craft.ts';
import type { ArenaMap } from '../../../../src/games/hover-duel/sim/map.ts';
import { MAPS } from '../../../../src/games/hover-duel/sim/maps.ts';
import type { Shot } from '../../../../src/games/hover-duel/sim/shots.ts';
import { beginWorld, step, type World } from '../../../../src/games/hover-duel/sim/world.ts';

export const [FORT, CROSSING, PINBALL] = MAPS as [ArenaMap, ArenaMap, ArenaMap];
export const [EAST, SOUTH, WEST, NORTH] = [0, Math.PI / 2, Math.PI, 1.5 * Math.PI];

/** The start of a duel, with changes to each craft and to the rest. */
export function scene(one: Partial<Craft>, two: Partial<Craft> = {}, rest: Partial<World> = {}): World {
  const world = beginWorld(rest.map ?? FORT);
  return {
    ...world,
    crafts: [
      { ...world.crafts[0], ...one },
      { ...world.crafts[1], ...two },
    ],
    ...rest,
  };
}

/** Seat 2's, flying east on the ground, unless told otherwise. */
export function shotAt(x: number, y: number, rest: Partial<Shot> = {}): Shot {
  return { x, y, floor: 0, vx: 8, vy: 0, owner: 2, firedAt: 0, bounces: 0, ...rest };
}

export function stepped(world: World, ticks: number, ...keys: number[]): World {
  let now = world;
  for (let tick = 0; tick < ticks; tick++) now = step(now, keys);
  return now;
}

/** Two players who each change keys a few times a second, and mostly hold the throttle. */
export function mashing(random: Random): () => number[] {
  let keys = [0, 0];
  const fresh = (): number => (random(4) ? (random(KEYS_BELOW) | KEYS.throttle) & ~KEYS.brake : random(KEYS_BELOW));
  return () => {
    keys = keys.map((held) => (random(20) ? held : fresh()));
    return keys;
  };
}
