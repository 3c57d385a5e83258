// Judges movement by a map's rows of signs alone. It shares no code with the simulation's walls.
import type { ArenaMap } from '../../../../src/games/hover-duel/sim/map.ts';
import type { Place } from '../../../../src/games/hover-duel/sim/tiles.ts';
import type { World } from '../../../../src/games/hover-duel/sim/world.ts';

type Surface = 0 | 1 | 'ramp';

const UPHILL: Record<string, string | undefined> = { '>': '1,0', '<': '-1,0', v: '0,1', '^': '0,-1' };
const STANDS_ON = ['.o=', '#='];
const RIM = Array.from(
  { length: 8 },
  (_, eighth) => [Math.cos((eighth * Math.PI) / 4), Math.sin((eighth * Math.PI) / 4)] as const,
);

const tile = (units: number): number => Math.floor(units / 50);
const shortest = (units: number, size: number): number => ((units + 1.5 * size) % size) - size / 2;
const signOf = ({ tiles }: ArenaMap, column: number, row: number): string =>
  tiles[(row + 14) % 14]?.[(column + 20) % 20] ?? '';

/** What is wrong with a circle being here, if anything. */
export function faultAt(map: ArenaMap, place: Place, radius: number): string | undefined {
  const { x, y, floor } = place;
  if (!(x >= 0 && x < 1000 && y >= 0 && y < 700)) return 'off the map';
  const sign = signOf(map, tile(x), tile(y));
  if (!UPHILL[sign] && !STANDS_ON[floor]?.includes(sign)) return 'on no floor';
  for (const [dx, dy] of RIM) {
    if (walk(map, place, dx * radius, dy * radius) === undefined) return 'in a wall';
    const [column, row] = [tile(x + dx * radius), tile(y + dy * radius)];
    const isPillar = floor === 0 && signOf(map, column, row) === 'o';
    if (isPillar && Math.hypot(x - column * 50 - 25, y - row * 50 - 25) < radius + 17.9) return 'in a pillar';
  }
  return undefined;
}

/** What is wrong with any craft's or shot's path from one tick to the next. */
export function faultsOf(before: World, after: World): string[] {
  const faults: string[] = [];
  const judge = (name: string, from: Place, to: Place, radius: number): void => {
    const fault = faultOfPath(after.map, from, to) ?? faultAt(after.map, to, radius);
    if (fault) faults.push(`${name} ${fault}: ${JSON.stringify(from)} to ${JSON.stringify(to)}`);
  };
  for (const index of [0, 1] as const) judge('craft', before.crafts[index], after.crafts[index], 20);
  for (const shot of after.shots) {
    const was = before.shots.find(({ owner, firedAt }) => owner === shot.owner && firedAt === shot.firedAt);
    judge('shot', was ?? after.crafts[shot.owner === 1 ? 0 : 1], shot, 13);
  }
  return faults;
}

export function faultOfPath(map: ArenaMap, from: Place, to: Place): string | undefined {
  const [dx, dy] = [shortest(to.x - from.x, 1000), shortest(to.y - from.y, 700)];
  if (Math.hypot(dx, dy) > 20) return 'jumped';
  const surface = walk(map, from, dx, dy);
  if (surface === undefined) return 'crossed a wall';
  return surface === 'ramp' || surface === to.floor ? undefined : 'changed floor off a ramp';
}

/** The surface at the end of a straight line, or undefined if the line crosses a wall. */
function walk(map: ArenaMap, { x, y, floor }: Place, dx: number, dy: number): Surface | undefined {
  let [column, row] = [tile(x), tile(y)];
  let surface: Surface | undefined = UPHILL[signOf(map, column, row)] ? 'ramp' : floor;
  if (tile(x + dx) === column && tile(y + dy) === row) return surface;
  for (let part = 1; part <= 16; part++) {
    const [across, down] = [tile(x + (dx * part) / 16) - column, tile(y + (dy * part) / 16) - row];
    if (across && surface !== undefined) surface = cross(map, column, row, across, 0, surface);
    column += across;
    if (down && surface !== undefined) surface = cross(map, column, row, 0, down, surface);
    row += down;
  }
  return surface;
}

function cross(
  map: ArenaMap,
  column: number,
  row: number,
  dx: number,
  dy: number,
  surface: Surface,
): Surface | undefined {
  if (dx && Math.max(column, column + dx) % 20 === 0 && !map.gaps.rows.includes((row + 14) % 14)) return undefined;
  if (dy && Math.max(row, row + dy) % 14 === 0 && !map.gaps.columns.includes((column + 20) % 20)) return undefined;
  const [from, to] = [signOf(map, column, row), signOf(map, column + dx, row + dy)];
  if (from === to) return surface;
  const [up, down] = [`${dx},${dy}`, `${-dx},${-dy}`];
  const floor = surface === 'ramp' ? [down, up].indexOf(UPHILL[from] ?? '') : surface;
  if (floor !== 0 && floor !== 1) return undefined;
  if (UPHILL[to]) return UPHILL[to] === (floor ? down : up) ? 'ramp' : undefined;
  return STANDS_ON[floor]?.includes(to) ? floor : undefined;
}
