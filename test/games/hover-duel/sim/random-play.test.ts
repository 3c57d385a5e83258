import { describe, expect, it } from 'vitest';
import { seeded } from '../../../../src/core/random.ts';
import { KEYS } from '../../../../src/games/hover-duel/sim/craft.ts';
import type { ArenaMap } from '../../../../src/games/hover-duel/sim/map.ts';
import { MAPS } from '../../../../src/games/hover-duel/sim/maps.ts';
import type { Body } from '../../../../src/games/hover-duel/sim/motion.ts';
import { between, turnBetween } from '../../../../src/games/hover-duel/sim/tiles.ts';
import { decodeWorld, encodeWorld } from '../../../../src/games/hover-duel/sim/wire.ts';
import { beginWorld, isOver, perksOf, step, type World } from '../../../../src/games/hover-duel/sim/world.ts';
import { faultAt, faultOfPath, faultsOf } from './judge.ts';
import { FORT, mashing, PINBALL, scene } from './scenes.ts';

/** Each tick of random play in which neither craft runs out of health or shots. It begins afresh on each ramp in turn. */
function* randomTicks(map: ArenaMap, seed: number, ticksEach: number): Generator<[World, number[], World]> {
  const nextKeys = mashing(seeded(seed));
  for (const [index, { left, top }] of map.ramps.entries()) {
    let world = scene({ x: left + 50, y: top + 50 }, {}, { map, tick: index * 700 });
    for (let tick = 0; tick < ticksEach; tick++) {
      const [keys, [one, two]] = [nextKeys(), world.crafts];
      const before = scene(
        { ...one, health: 100, ammo: 3 },
        { ...two, health: 100, ammo: 3 },
        { map, tick: world.tick, shots: world.shots, taken: world.taken },
      );
      world = step(before, keys);
      yield [before, keys, world];
    }
  }
}

function duel(map: ArenaMap, seed: number, allowed: number): World {
  const nextKeys = mashing(seeded(seed));
  let world = beginWorld(map);
  while (!isOver(world) && world.tick < 13_000)
    world = step(
      world,
      nextKeys().map((keys) => keys & allowed),
    );
  return world;
}

function swapped(world: World): World {
  const shots = world.shots.map((shot) => ({ ...shot, owner: 3 - shot.owner }));
  return { ...world, crafts: [world.crafts[1], world.crafts[0]], shots };
}

/** Half a turn round the centre, with every perk back in place. */
function turned(world: World): World {
  const turn = <Moving extends Body>(body: Moving): Moving => ({
    ...body,
    x: (1000 - body.x) % 1000,
    y: (700 - body.y) % 700,
    vx: -body.vx,
    vy: -body.vy,
  });
  const craftOf = (index: 0 | 1) => ({
    ...turn(world.crafts[index]),
    angle: (world.crafts[index].angle + Math.PI) % (2 * Math.PI),
  });
  return { ...world, crafts: [craftOf(0), craftOf(1)], shots: world.shots.map(turn), taken: 0 };
}

/** The largest difference in any figure of any craft or shot. */
function difference(a: World, b: World): number {
  const partsOf = ({ crafts, shots }: World) => [
    ...crafts,
    ...shots.toSorted((p, q) => p.firedAt - q.firedAt || p.owner - q.owner),
  ];
  const [these, those] = [partsOf(a), partsOf(b)];
  if (these.length !== those.length || perksOf(a).length !== perksOf(b).length) return Number.POSITIVE_INFINITY;
  return Math.max(
    ...these.flatMap((part, index) => {
      const other = those[index] as Body;
      const gap: Record<string, number> = { ...between(part, other) };
      return Object.entries(part).map(([field, value]) => {
        const theirs = other[field as keyof Body];
        return Math.abs(gap[field] ?? (field === 'angle' ? turnBetween(value, theirs) : value - theirs));
      });
    }),
  );
}

describe('the judge of these tests', () => {
  it.each([
    ['crossed a wall', [300, 95, 0], [300, 105, 0]],
    ['crossed a wall', [125, 95, 0], [125, 105, 0]],
    ['crossed a wall', [500, 245, 1], [500, 255, 0]],
    ['crossed a wall', [995, 200, 0], [5, 200, 0]],
    ['changed floor off a ramp', [500, 200, 0], [500, 205, 1]],
    ['changed floor off a ramp', [195, 150, 1], [205, 150, 0]],
    ['jumped', [100, 50, 0], [130, 50, 0]],
  ] as const)('finds that something %s from %j to %j', (fault, from, to) => {
    const placeOf = ([x, y, floor]: readonly [number, number, 0 | 1]) => ({ x, y, floor });
    expect(faultOfPath(FORT, placeOf(from), placeOf(to))).toBe(fault);
  });

  it.each([
    ['off the map', 1000, 350, 0],
    ['on no floor', 500, 350, 1],
    ['in a wall', 200, 15, 0],
    ['in a pillar', 425, 310, 0],
  ] as const)('finds a craft that is %s', (fault, x, y, floor) => {
    expect(faultAt(PINBALL, { x, y, floor }, 20)).toBe(fault);
  });
});

describe.each(MAPS)('random play on $id', (map) => {
  it('takes nothing through a wall, off the map, or to another floor off a ramp', () => {
    const faults: string[] = [];
    const seen = { floorChanges: 0, wraps: 0 };
    for (const [before, , after] of randomTicks(map, 1, 3000)) {
      faults.push(...faultsOf(before, after));
      const [was, is] = [before.crafts[0], after.crafts[0]];
      seen.floorChanges += Math.abs(is.floor - was.floor);
      seen.wraps += Number(Math.hypot(is.x - was.x, is.y - was.y) > 600);
    }
    expect(faults.slice(0, 3)).toEqual([]);
    expect(Math.min(seen.floorChanges, seen.wraps)).toBeGreaterThan(0);
  });

  it('gives the same state for the same keys, and leaves the earlier state as it was', () => {
    expect(duel(map, 2, ~0)).toEqual(duel(map, 2, ~0));
    for (const [before, keys, after] of randomTicks(map, 3, 200)) {
      for (const part of [before, before.crafts, before.shots, ...before.crafts, ...before.shots]) Object.freeze(part);
      expect(difference(step(before, keys), after)).toBe(0);
    }
  });

  it('ends within 200 seconds, even if nobody fires', () => {
    expect(duel(map, 4, ~KEYS.fire)).toMatchObject({ tick: 12_000, crafts: [{ health: 0 }, { health: 0 }] });
    for (const seed of [5, 6, 7]) expect(duel(map, seed, ~0).tick).toBeLessThanOrEqual(12_000);
  });

  it('goes the same way with the seats swapped and the map turned round', () => {
    let largest = 0;
    for (const [before, keys] of randomTicks(map, 8, 600)) {
      const world = { ...before, taken: 0 };
      const twin = step(swapped(turned(world)), keys.toReversed());
      largest = Math.max(largest, difference({ ...swapped(turned(step(world, keys))), taken: twin.taken }, twin));
    }
    expect(largest).toBeLessThan(1e-6);
  });

  it('survives the wire, as 16-bit numbers, to within a 32nd of a unit', () => {
    for (const [, , world] of randomTicks(map, 9, 300)) {
      const decoded = decodeWorld(Int16Array.from(encodeWorld(world)));
      expect(decoded.map).toBe(map);
      expect([decoded.tick, decoded.taken]).toEqual([world.tick, world.taken]);
      expect(difference(world, decoded)).toBeLessThan(1 / 32);
    }
  });
});

it('carries the largest figures of a duel over the wire', () => {
  const world = scene(
    { x: 999.999, y: 699.999, angle: 2 * Math.PI - 1e-9, vx: -25, vy: 25 },
    {},
    { tick: 12_000, taken: 255 },
  );
  const decoded = decodeWorld(Int16Array.from(encodeWorld(world)));
  expect(difference(world, decoded)).toBeLessThan(1 / 32);
  expect([decoded.tick, decoded.taken, decoded.crafts[0].x]).toEqual([12_000, 255, 999.96875]);
});
