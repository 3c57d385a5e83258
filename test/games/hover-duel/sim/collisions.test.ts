import { describe, expect, it } from 'vitest';
import { type Craft, drive, KEYS, MOST_SPEED } from '../../../../src/games/hover-duel/sim/craft.ts';
import { type ArenaMap, heightOf } from '../../../../src/games/hover-duel/sim/map.ts';
import { MAPS } from '../../../../src/games/hover-duel/sim/maps.ts';
import { between, FLOORS, type Place, wrapped } from '../../../../src/games/hover-duel/sim/tiles.ts';
import { step, type World } from '../../../../src/games/hover-duel/sim/world.ts';
import { faultAt, faultsOf } from './judge.ts';
import { scene } from './scenes.ts';

const { throttle, brake, left, right, fire } = KEYS;
/** Square on, exactly aslant, and neither. */
const HEADINGS = [0, 1, 2, 3].flatMap((quarter) => [0, Math.PI / 4, 1.2].map((turn) => (quarter * Math.PI) / 2 + turn));
const ESCAPES = [brake, throttle].flatMap((pedal) => [pedal, pedal | left, pedal | right]);

/** Every corner, wall's end, pillar and end of a gap is the end of a wall. Ramps' edges and gaps have middles too. */
function hazardsOf(map: ArenaMap): Place[] {
  const rampEdges = map.ramps.flatMap(({ left: x, top: y, width, height }) => [
    ...[y, y + height].map((edge) => ({ x: x + width / 2, y: edge })),
    ...[x, x + width].map((edge) => ({ x: edge, y: y + height / 2 })),
  ]);
  const gaps = [
    ...map.gaps.rows.map((row) => ({ x: 0, y: row * 50 + 25 })),
    ...map.gaps.columns.map((column) => ({ x: column * 50 + 25, y: 0 })),
  ];
  const places = FLOORS.flatMap((floor) =>
    [...map.walls[floor].flatMap(({ from, to }) => [from, to]), ...rampEdges, ...gaps].map(({ x, y }) => ({
      x,
      y,
      floor,
    })),
  );
  return [...new Map(places.map((place) => [JSON.stringify(place), place])).values()];
}

/** A craft at the highest speed there is, so far short of a place, unless no craft could be there. */
function charging(map: ArenaMap, at: Place, angle: number, short: number, aside: number): Partial<Craft> | undefined {
  const [cos, sin] = [Math.cos(angle), Math.sin(angle)];
  const [x, y] = [wrapped(at.x - cos * short - sin * aside, 1000), wrapped(at.y - sin * short + cos * aside, 700)];
  const place = { x, y, floor: heightOf(map, { x, y, floor: at.floor }) > 0.5 ? 1 : 0 } as const;
  return faultAt(map, place, 25) ? undefined : { ...place, angle, vx: cos * MOST_SPEED, vy: sin * MOST_SPEED };
}

function isStuck(map: ArenaMap, craft: Craft): boolean {
  return !ESCAPES.some((keys) => {
    let moved = craft;
    for (let tick = 0; tick < 30; tick++) moved = drive(map, moved, keys);
    const { x, y } = between(craft, moved);
    return Math.hypot(x, y) > 25;
  });
}

function faultsOfRun(start: World, keys: readonly number[]): string[] {
  const faults: string[] = [];
  let world = start;
  for (let tick = 0; tick < 24; tick++) {
    const next = step(world, keys);
    faults.push(...faultsOf(world, next));
    world = next;
  }
  const stuck = world.crafts.filter((craft) => isStuck(world.map, craft));
  return [...faults, ...stuck.map((craft) => `stuck: ${JSON.stringify(craft)}`)];
}

describe.each(MAPS)("full speed into each corner, wall's end, ramp's edge and gap of $id", (map) => {
  const approaches = hazardsOf(map).flatMap((hazard) => HEADINGS.map((angle) => [hazard, angle] as const));

  it('takes neither a craft nor its shots through, to another floor, or to where it sticks', () => {
    const crafts = approaches.flatMap(([hazard, angle]) =>
      [0, 17].flatMap((aside) => charging(map, hazard, angle, 60, aside) ?? []),
    );
    expect(crafts.length).toBeGreaterThan(500);
    const faults = crafts.flatMap((craft) => faultsOfRun(scene({ ...craft, ammo: 1 }, {}, { map }), [throttle | fire]));
    expect(faults.slice(0, 3)).toEqual([]);
  });

  it('does none of that with a second craft shoving and shooting from behind', () => {
    const worlds = approaches.flatMap(([hazard, angle]) => {
      const [front, back] = [charging(map, hazard, angle, 42, 0), charging(map, hazard, angle, 83, 5)];
      return front && back ? [scene(front, back, { map })] : [];
    });
    expect(worlds.length).toBeGreaterThan(200);
    expect(worlds.flatMap((world) => faultsOfRun(world, [throttle, throttle | fire])).slice(0, 3)).toEqual([]);
  });
});
