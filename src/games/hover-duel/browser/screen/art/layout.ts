// The outlines that a map's tiles, walls and gaps make.
import type { ArenaMap } from '../../../sim/map.ts';
import { type Floor, HEIGHT, type Point, TILE, WIDTH } from '../../../sim/tiles.ts';

/** A gap in the outer wall, by its middle. */
export interface Gate extends Point {
  readonly outward: number;
  readonly width: number;
}

/** The sign of what lies beyond the outer wall. */
export const OUTSIDE = ' ';

/** The upper left corner of each tile with this sign. */
export function tilesOf({ tiles }: ArenaMap, sign: string): Point[] {
  return tiles.flatMap((signs, row) =>
    [...signs].flatMap((each, column) => (each === sign ? [{ x: column * TILE, y: row * TILE }] : [])),
  );
}

export function areaOf(map: ArenaMap, sign: string): Path2D {
  const area = new Path2D();
  for (const { x, y } of tilesOf(map, sign)) area.rect(x, y, TILE, TILE);
  return area;
}

/** A floor's walls, but only the stretches that are wanted for the signs on their two sides. */
export function wallLines(map: ArenaMap, floor: Floor, isWanted: (sides: string[]) => boolean): Path2D {
  const lines = new Path2D();
  const sideAt = (column: number, row: number): string => map.tiles[row]?.[column] ?? OUTSIDE;
  for (const { from, to } of map.walls[floor]) {
    const [dx, dy] = [Math.sign(to.x - from.x), Math.sign(to.y - from.y)];
    for (let [column, row] = [from.x / TILE, from.y / TILE]; column * TILE < to.x || row * TILE < to.y; ) {
      const isShown = isWanted([sideAt(column, row), sideAt(column - dy, row - dx)]);
      lines.moveTo(column * TILE, row * TILE);
      [column, row] = [column + dx, row + dy];
      if (isShown) lines.lineTo(column * TILE, row * TILE);
    }
  }
  return lines;
}

export function gatesOf({ gaps }: ArenaMap): Gate[] {
  return [
    ...spansOf(gaps.rows).flatMap(([y, width]) => [
      { x: 0, y, width, outward: Math.PI },
      { x: WIDTH, y, width, outward: 0 },
    ]),
    ...spansOf(gaps.columns).flatMap(([x, width]) => [
      { x, y: 0, width, outward: -Math.PI / 2 },
      { x, y: HEIGHT, width, outward: Math.PI / 2 },
    ]),
  ];
}

/** A point, and its doubles beyond the opposite edges while it is within reach of a gap. */
export function sightings({ gaps }: ArenaMap, { x, y }: Point, reach: number): Point[] {
  const both = (at: number, size: number, isGap: boolean): number[] =>
    isGap && Math.min(at, size - at) < reach ? [at, at < reach ? at + size : at - size] : [at];
  const ys = both(y, HEIGHT, gaps.columns.includes(Math.floor(x / TILE)));
  return both(x, WIDTH, gaps.rows.includes(Math.floor(y / TILE))).flatMap((x) => ys.map((y) => ({ x, y })));
}

function spansOf(lines: readonly number[]): [middle: number, width: number][] {
  return lines
    .filter((line) => !lines.includes(line - 1))
    .map((first) => {
      let count = 1;
      while (lines.includes(first + count)) count++;
      return [(first + count / 2) * TILE, count * TILE];
    });
}
