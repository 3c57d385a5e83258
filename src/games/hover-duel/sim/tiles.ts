export const TILE = 50;
export const COLUMNS = 20;
export const ROWS = 14;
export const WIDTH = COLUMNS * TILE;
export const HEIGHT = ROWS * TILE;

/** The ground, and the raised floor. */
export const FLOORS = [0, 1] as const;
export type Floor = (typeof FLOORS)[number];

export interface Point {
  readonly x: number;
  readonly y: number;
}

export interface Place extends Point {
  readonly floor: Floor;
}

export type Way = readonly [dx: number, dy: number];
export const WAYS: readonly Way[] = [
  [1, 0],
  [0, 1],
  [-1, 0],
  [0, -1],
];

/** A ramp's arrow points uphill. */
const RAMPS: Readonly<Record<string, Way | undefined>> = { '>': WAYS[0], v: WAYS[1], '<': WAYS[2], '^': WAYS[3] };
export const SIGNS = { ground: '.', pillar: 'o', platform: '#', bridge: '=', block: 'X' } as const;
const SIGNS_OF_FLOOR = [`${SIGNS.ground}${SIGNS.pillar}${SIGNS.bridge}`, `${SIGNS.platform}${SIGNS.bridge}`] as const;

/** A row of signs for each row of tiles, and the rows and columns at whose ends the outer wall has a gap. */
export interface Grid {
  readonly tiles: readonly string[];
  readonly gaps: { readonly rows: readonly number[]; readonly columns: readonly number[] };
}

/** Past an edge lies the opposite side. */
export function signAt({ tiles }: Grid, column: number, row: number): string {
  return tiles[(row + ROWS) % ROWS]?.[(column + COLUMNS) % COLUMNS] as string;
}

export function uphillOf(sign: string): Way | undefined {
  return RAMPS[sign];
}

export function hasFloor(sign: string, floor: Floor): boolean {
  return sign in RAMPS || SIGNS_OF_FLOOR[floor].includes(sign);
}

/** Whether something on this floor can go from the tile to its neighbour. */
export function isOpen(grid: Grid, column: number, row: number, [dx, dy]: Way, floor: Floor): boolean {
  const leaves = column + dx < 0 || column + dx >= COLUMNS || row + dy < 0 || row + dy >= ROWS;
  if (leaves && !(dx ? grid.gaps.rows.includes(row) : grid.gaps.columns.includes(column))) return false;
  const [from, to] = [signAt(grid, column, row), signAt(grid, column + dx, row + dy)];
  if (from === to) return hasFloor(from, floor);
  return letsOut(from, dx, dy, floor) && letsOut(to, -dx, -dy, floor);
}

/** A ramp is left by its top on the raised floor, and by its foot on the ground. */
function letsOut(sign: string, dx: number, dy: number, floor: Floor): boolean {
  const uphill = uphillOf(sign);
  return uphill ? uphill[0] * dx + uphill[1] * dy === (floor ? 1 : -1) : hasFloor(sign, floor);
}

export function tileOf({ x, y }: Point): number {
  return Math.floor(y / TILE) * COLUMNS + Math.floor(x / TILE);
}

/** The shortest way from one point to another, which may lead over an edge. */
export function between(from: Point, to: Point): Point {
  return { x: shortest(to.x - from.x, WIDTH), y: shortest(to.y - from.y, HEIGHT) };
}

/** As the crow flies, over an edge if that is shorter. */
export function distance(from: Point, to: Point): number {
  const { x, y } = between(from, to);
  return Math.sqrt(x * x + y * y);
}

function shortest(length: number, size: number): number {
  return Math.abs(length) < size / 2 ? length : length - size * Math.round(length / size);
}

/** The shorter turn from one angle to another. */
export function turnBetween(from: number, to: number): number {
  return wrapped(to - from + Math.PI, 2 * Math.PI) - Math.PI;
}

/** From 0 up to, but not including, `size`. */
export function wrapped(value: number, size: number): number {
  return value >= 0 && value < size ? value : ((value % size) + size) % size;
}
