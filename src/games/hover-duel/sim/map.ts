import {
  COLUMNS,
  type Floor,
  type Grid,
  HEIGHT,
  type Place,
  type Point,
  ROWS,
  signAt,
  TILE,
  tileOf,
  uphillOf,
  type Way,
  WIDTH,
} from './tiles.ts';
import { distanceTo, type Wall, wallsOf } from './walls.ts';

export type PerkKind = 'health' | 'ammo';

export interface Perk extends Place {
  readonly kind: PerkKind;
}

export interface Start extends Place {
  /** In radians, clockwise from the right. */
  readonly angle: number;
}

/** A map as it is written down. Places are in tiles, and each has a twin half a turn round the centre. */
export interface Plan extends Grid {
  readonly id: string;
  /** Seat 1's, with its heading in quarter turns. */
  readonly start: readonly [x: number, y: number, quarters: number];
  /** The rounds of perks. The last repeats. */
  readonly perks: readonly (readonly (readonly [kind: PerkKind, x: number, y: number, floor: Floor])[])[];
}

export interface Ramp {
  readonly left: number;
  readonly top: number;
  readonly width: number;
  readonly height: number;
  readonly uphill: Way;
}

export interface ArenaMap extends Grid {
  readonly id: string;
  readonly starts: readonly [Start, Start];
  readonly perks: readonly (readonly Perk[])[];
  readonly ramps: readonly Ramp[];
  readonly rampsByTile: readonly (Ramp | undefined)[];
  /** By floor. */
  readonly walls: readonly [readonly Wall[], readonly Wall[]];
  /** By floor and then by tile: the walls that something on that tile can touch. */
  readonly wallsNear: readonly [readonly (readonly Wall[])[], readonly (readonly Wall[])[]];
}

/** From a tile's centre to its corner, and on by a craft's radius and the furthest that it is ever pushed. */
const REACH = 70;
const CENTRES = Array.from({ length: COLUMNS * ROWS }, (_, tile) => ({
  x: ((tile % COLUMNS) + 0.5) * TILE,
  y: (Math.floor(tile / COLUMNS) + 0.5) * TILE,
}));

export function buildMap({ id, tiles, gaps, start: [x, y, quarters], perks }: Plan): ArenaMap {
  const grid = { tiles, gaps };
  const walls = [wallsOf(grid, 0), wallsOf(grid, 1)] as const;
  const ramps = rampsOf(grid);
  const start: Start = { x: x * TILE, y: y * TILE, floor: 0, angle: (quarters * Math.PI) / 2 };
  return {
    ...{ id, tiles, gaps, walls },
    starts: [start, { ...twinOf(start), angle: (start.angle + Math.PI) % (2 * Math.PI) }],
    perks: perks.map((round) =>
      round.flatMap(([kind, column, row, floor]) => {
        const perk = { kind, x: column * TILE, y: row * TILE, floor };
        return perk.x === WIDTH / 2 && perk.y === HEIGHT / 2 ? [perk] : [perk, twinOf(perk)];
      }),
    ),
    ramps,
    rampsByTile: CENTRES.map((centre) => ramps.find((ramp) => covers(ramp, centre))),
    wallsNear: [byTile(walls[0]), byTile(walls[1])],
  };
}

export function wallsNear(map: ArenaMap, place: Place): readonly Wall[] {
  return map.wallsNear[place.floor][tileOf(place)] as readonly Wall[];
}

export function rampAt({ rampsByTile }: ArenaMap, point: Point): Ramp | undefined {
  return rampsByTile[tileOf(point)];
}

/** From 0 on the ground to 1 on the raised floor. */
export function heightOf(map: ArenaMap, place: Place): number {
  const ramp = rampAt(map, place);
  if (!ramp) return place.floor;
  const [dx, dy] = ramp.uphill;
  const along = dx ? (place.x - ramp.left) / ramp.width : (place.y - ramp.top) / ramp.height;
  return dx + dy > 0 ? along : 1 - along;
}

/** The floor changes halfway along a ramp, but the ramp is one surface. */
export function canMeet(map: ArenaMap, a: Place, b: Place): boolean {
  if (a.floor === b.floor) return true;
  const ramp = rampAt(map, a);
  return ramp !== undefined && ramp === rampAt(map, b);
}

function twinOf<Located extends Point>(point: Located): Located {
  return { ...point, x: WIDTH - point.x, y: HEIGHT - point.y };
}

function byTile(walls: readonly Wall[]): Wall[][] {
  return CENTRES.map((centre) => walls.filter((wall) => distanceTo(wall, centre) < REACH));
}

function covers({ left, top, width, height }: Ramp, { x, y }: Point): boolean {
  return x >= left && x < left + width && y >= top && y < top + height;
}

function rampsOf(grid: Grid): Ramp[] {
  return grid.tiles.flatMap((signs, row) =>
    [...signs].flatMap((sign, column) => {
      const uphill = uphillOf(sign);
      if (!uphill || signAt(grid, column - 1, row) === sign || signAt(grid, column, row - 1) === sign) return [];
      let [columns, rows] = [1, 1];
      while (signAt(grid, column + columns, row) === sign) columns++;
      while (signAt(grid, column, row + rows) === sign) rows++;
      return [{ left: column * TILE, top: row * TILE, width: columns * TILE, height: rows * TILE, uphill }];
    }),
  );
}
