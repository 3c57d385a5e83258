import {
  COLUMNS,
  type Floor,
  type Grid,
  hasFloor,
  isOpen,
  type Point,
  ROWS,
  SIGNS,
  signAt,
  TILE,
  WAYS,
  type Way,
} from './tiles.ts';

export const WALL_RADIUS = 3;
export const PILLAR_RADIUS = 18;

/** All within `radius` of a level or upright line, from its upper left end. A pillar's two ends are one point. */
export interface Wall {
  readonly from: Point;
  readonly to: Point;
  readonly radius: number;
}

export function wallsOf(grid: Grid, floor: Floor): Wall[] {
  const [right, down] = WAYS as [Way, Way];
  const divides = (column: number, row: number, way: Way): boolean => {
    const signs = [signAt(grid, column, row), signAt(grid, column + way[0], row + way[1])];
    return signs.some((sign) => hasFloor(sign, floor)) && !isOpen(grid, column, row, way, floor);
  };
  const upright = runs(COLUMNS, ROWS, (line, at) => divides((line + COLUMNS - 1) % COLUMNS, at, right));
  const level = runs(ROWS, COLUMNS, (line, at) => divides(at, (line + ROWS - 1) % ROWS, down));
  return [
    ...upright.map(([x, top, bottom]) => ({ from: { x, y: top }, to: { x, y: bottom }, radius: WALL_RADIUS })),
    ...level.map(([y, left, end]) => ({ from: { x: left, y }, to: { x: end, y }, radius: WALL_RADIUS })),
    ...(floor === 0 ? pillarsOf(grid) : []),
  ];
}

export function nearestOn({ from, to }: Wall, { x, y }: Point): Point {
  return { x: Math.min(Math.max(x, from.x), to.x), y: Math.min(Math.max(y, from.y), to.y) };
}

/** Negative for a point inside the wall. */
export function distanceTo({ from, to, radius }: Wall, { x, y }: Point): number {
  const dx = x < from.x ? from.x - x : x > to.x ? x - to.x : 0;
  const dy = y < from.y ? from.y - y : y > to.y ? y - to.y : 0;
  return Math.sqrt(dx * dx + dy * dy) - radius;
}

/** Edges in a row become one wall, so that no shot glances off a seam. */
function runs(
  lines: number,
  length: number,
  isWall: (line: number, at: number) => boolean,
): [number, number, number][] {
  const found: [number, number, number][] = [];
  for (let line = 0; line <= lines; line++) {
    for (let at = 0; at < length; at++) {
      if (!isWall(line, at)) continue;
      const last = found.at(-1);
      if (last?.[0] === line * TILE && last[2] === at * TILE) last[2] += TILE;
      else found.push([line * TILE, at * TILE, (at + 1) * TILE]);
    }
  }
  return found;
}

function pillarsOf({ tiles }: Grid): Wall[] {
  return tiles.flatMap((signs, row) =>
    [...signs].flatMap((sign, column) => {
      const centre = { x: (column + 0.5) * TILE, y: (row + 0.5) * TILE };
      return sign === SIGNS.pillar ? [{ from: centre, to: centre, radius: PILLAR_RADIUS }] : [];
    }),
  );
}
