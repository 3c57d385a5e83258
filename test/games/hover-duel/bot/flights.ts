import { seeded } from '../../../../src/core/random.ts';
import { pilotOf } from '../../../../src/games/hover-duel/bot/pilot.ts';
import type { ArenaMap } from '../../../../src/games/hover-duel/sim/map.ts';
import { beginWorld, isOver, step, type World } from '../../../../src/games/hover-duel/sim/world.ts';

/** A level, or the keys that a script holds in each world. */
export type Player = string | ((world: World) => number);

export const IDLE: Player = () => 0;

/** Each world from this one on, until the duel is over or the ticks are up. */
export function flown(start: World, players: readonly [Player, Player], seed: number, ticks: number): World[] {
  const pilots = players.map((player, index) =>
    typeof player === 'string' ? pilotOf(index + 1, player, seeded(2 * seed + index)) : { keys: player },
  );
  const worlds = [start];
  for (let world = start; worlds.length <= ticks && !isOver(world); worlds.push(world)) {
    world = step(
      world,
      pilots.map((pilot) => pilot.keys(world)),
    );
  }
  return worlds;
}

export function duel(map: ArenaMap, players: readonly [Player, Player], seed: number): World[] {
  return flown(beginWorld(map), players, seed, Number.POSITIVE_INFINITY);
}

export function lastOf(worlds: readonly World[]): World {
  return worlds.at(-1) as World;
}

export function seeds(count: number): number[] {
  return Array.from({ length: count }, (_, seed) => seed);
}
