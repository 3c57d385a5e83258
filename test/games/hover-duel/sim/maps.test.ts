import { describe, expect, it } from 'vitest';
import { KEYS } from '../../../../src/games/hover-duel/sim/craft.ts';
import { type ArenaMap, heightOf } from '../../../../src/games/hover-duel/sim/map.ts';
import { MAPS } from '../../../../src/games/hover-duel/sim/maps.ts';
import { PERK_RADIUS } from '../../../../src/games/hover-duel/sim/perks.ts';
import { FLOORS, type Place, WAYS, wrapped } from '../../../../src/games/hover-duel/sim/tiles.ts';
import { distanceTo, nearestOn } from '../../../../src/games/hover-duel/sim/walls.ts';
import { beginWorld } from '../../../../src/games/hover-duel/sim/world.ts';
import { faultAt, faultOfPath } from './judge.ts';
import { FORT, stepped } from './scenes.ts';

const STRIDE = 12.5;
const nameOf = ({ x, y, floor }: Place): string => `${x},${y},${floor}`;
const twinOf = <Located extends Place>(place: Located): Located => ({ ...place, x: 1000 - place.x, y: 700 - place.y });

/** The strides that a craft needs to get to each place that it can reach. */
function stridesFrom(map: ArenaMap, start: Place): Map<string, number> {
  const strides = new Map([[nameOf(start), 0]]);
  const queue = [start];
  for (const from of queue) {
    for (const [dx, dy] of WAYS) {
      const [x, y] = [wrapped(from.x + dx * STRIDE, 1000), wrapped(from.y + dy * STRIDE, 700)];
      const to = { x, y, floor: heightOf(map, { x, y, floor: from.floor }) > 0.5 ? 1 : 0 } as const;
      if (strides.has(nameOf(to)) || faultOfPath(map, from, to) || faultAt(map, to, 23)) continue;
      strides.set(nameOf(to), (strides.get(nameOf(from)) as number) + 1);
      queue.push(to);
    }
  }
  return strides;
}

it("has three maps, the first with the original's four platforms of 300 by 200, each with a ramp", () => {
  expect(MAPS.map(({ id }) => id)).toEqual(['fort', 'crossing', 'pinball']);
  expect(FORT.tiles.join('').replace(/[.=]/g, '').length * 50 * 50).toBe(4 * 300 * 200);
  expect(FORT.ramps.map(({ left, top }) => [left, top])).toEqual([
    [100, 100],
    [800, 100],
    [100, 500],
    [800, 500],
  ]);
});

describe.each(MAPS)('$id', (map) => {
  const [one, two] = map.starts.map((start) => stridesFrom(map, start));

  it('looks the same from both starts', () => {
    const turned = map.tiles.toReversed().map((row) =>
      [...row]
        .reverse()
        .join('')
        .replace(/[<>]/g, (sign) => (sign === '<' ? '>' : '<')),
    );
    expect(turned).toEqual(map.tiles);
    expect(map.gaps.rows.map((row) => 13 - row).reverse()).toEqual(map.gaps.rows);
    expect(map.gaps.columns.map((column) => 19 - column).reverse()).toEqual(map.gaps.columns);
    expect(map.starts[1]).toEqual({ ...twinOf(map.starts[0]), angle: map.starts[0].angle + Math.PI });
    for (const round of map.perks) expect(round).toEqual(expect.arrayContaining(round.map(twinOf)));
  });

  it('lets each start reach every perk, as quickly as the other reaches its twin', () => {
    for (const perk of map.perks.flat()) {
      expect(one?.get(nameOf(perk)), nameOf(perk)).toBeGreaterThan(0);
      expect(two?.get(nameOf(twinOf(perk)))).toBe(one?.get(nameOf(perk)));
    }
  });

  it('has no perk that overlaps a wall or another perk', () => {
    for (const round of map.perks) {
      for (const perk of round) {
        expect(faultAt(map, perk, PERK_RADIUS + 3), nameOf(perk)).toBeUndefined();
        expect(round.filter(({ x, y }) => Math.hypot(x - perk.x, y - perk.y) < 2 * PERK_RADIUS)).toEqual([perk]);
      }
    }
  });

  it('has no slot between two walls that is too narrow for two craft to pass', () => {
    const slots = FLOORS.flatMap((floor) => {
      const walls = map.walls[floor];
      return walls.flatMap(({ from, to, radius }) =>
        [from, to].flatMap((end) =>
          walls.flatMap((wall) => {
            const [width, near] = [distanceTo(wall, end) - radius, nearestOn(wall, end)];
            const middle = { x: (end.x + near.x) / 2, y: (end.y + near.y) / 2, floor };
            return width > 0 && width < 80 && !faultAt(map, middle, 1) ? [nameOf(middle)] : [];
          }),
        ),
      );
    });
    expect(slots).toEqual([]);
  });

  it('hurts nobody in ten seconds of holding fire from the start, standing or going straight', () => {
    const ways = [0, KEYS.fire, KEYS.fire | KEYS.throttle, KEYS.fire | KEYS.brake];
    for (const keys of ways.flatMap((first) => ways.map((second) => [first, second]))) {
      for (const wait of [0, 45, 150]) {
        const waited = stepped(beginWorld(map), wait, ...keys.map((held) => held & ~KEYS.fire));
        expect(
          stepped(waited, 600 - wait, ...keys).crafts.map(({ health }) => health),
          `${keys}`,
        ).toEqual([200, 200]);
      }
    }
  });
});
