import type { ArenaMap } from '../../../sim/map.ts';
import { HEIGHT, SIGNS, TILE, uphillOf, WIDTH } from '../../../sim/tiles.ts';
import { WALL_RADIUS } from '../../../sim/walls.ts';
import { areaOf, type Gate, gatesOf, OUTSIDE, tilesOf, wallLines } from './layout.ts';
import { COLOURS, colourOf, faded, SHADOW } from './palette.ts';
import { at, blend, blurred, circle, fill, haze, neon, type Pen, softShadow, stroke } from './pen.ts';

/** Where the foot of a deck's side is seen, from its top. */
const LEAN = { x: 6, y: 17 };
/** A side or a shadow is swept out by this many copies of the top. */
const SIDE_STEPS = 14;

/** The floor, and all that lies under a craft which drives on it: gates, shadows, and the sides of what is raised. */
export function paintGround(pen: Pen, map: ArenaMap): void {
  paintFloor(pen);
  for (const [index, start] of map.starts.entries()) {
    haze(pen, start, 150, colourOf(index + 1), 0.16);
    stroke(pen, circle(start.x, start.y, 31), faded(colourOf(index + 1), 0.2), 2);
  }
  for (const gate of gatesOf(map)) at(pen, gate, gate.outward, () => paintGate(pen, gate));
  paintShadows(pen, map);
  for (let step = SIDE_STEPS; step > 0; step--) {
    const share = step / SIDE_STEPS;
    const ink = step === SIDE_STEPS ? COLOURS.wall : `hsl(${268 - 22 * share} 52% ${17 + 17 * share}%)`;
    fill(pen, solids(map, LEAN.x * share, LEAN.y * share), ink);
  }
  const isDeckEnd = (sides: string[]): boolean => sides.includes(SIGNS.bridge) && !sides.some(uphillOf);
  const isOuter = (sides: string[]): boolean => sides.includes(OUTSIDE);
  neon(pen, wallLines(map, 0, isDeckEnd), COLOURS.wall, WALL_RADIUS);
  const outer = wallLines(map, 0, isOuter);
  blurred(pen, COLOURS.wall, 40, () => stroke(pen, outer, COLOURS.wall, 2 * WALL_RADIUS));
  neon(pen, outer, COLOURS.wall, 2 * WALL_RADIUS);
  for (const gate of gatesOf(map)) at(pen, gate, gate.outward, () => paintPosts(pen, gate));
}

/** Dark glass, through which the stars still show. */
function paintFloor(pen: Pen): void {
  const [x, y] = [WIDTH / 2, HEIGHT / 2];
  pen.fillStyle = blend(pen.createRadialGradient(x, y, 0, x, y, 620), '#182564d4', '#0b1138c8');
  pen.fillRect(0, 0, WIDTH, HEIGHT);
  const [grid, crosses] = [new Path2D(), new Path2D()];
  for (let x = TILE; x < WIDTH; x += TILE) grid.rect(x, 0, 0, HEIGHT);
  for (let y = TILE; y < HEIGHT; y += TILE) grid.rect(0, y, WIDTH, 0);
  for (let x = 2 * TILE; x < WIDTH; x += 2 * TILE)
    for (let y = TILE; y < HEIGHT; y += 2 * TILE) crosses.addPath(new Path2D(`M${x - 4} ${y}h8m-4-4v8`));
  stroke(pen, grid, faded(COLOURS.wall, 0.15), 1);
  stroke(pen, crosses, faded(COLOURS.wall, 0.4), 1.4);
}

/** The x axis points out of the arena. */
function paintGate(pen: Pen, { width }: Gate): void {
  const glow = [0, 0.05, 0.16, 0.55, 0].map((opacity) => faded(COLOURS.portal, opacity));
  pen.fillStyle = blend(pen.createLinearGradient(-42, 0, 14, 0), ...glow);
  pen.fillRect(-42, -width / 2, 56, width);
  for (let y = (TILE - width) / 2; y < width / 2; y += TILE) {
    stroke(pen, new Path2D(`M-17 ${y - 8}l7 8-7 8`), faded(COLOURS.portal, 0.75), 2.5);
    stroke(pen, new Path2D(`M-28 ${y - 8}l7 8-7 8`), faded(COLOURS.portal, 0.3), 2.5);
  }
}

function paintPosts(pen: Pen, { width }: Gate): void {
  for (const y of [-width / 2, width / 2]) {
    haze(pen, { x: 0, y }, 24, COLOURS.portal, 0.8);
    stroke(pen, new Path2D(`M-2 ${y}h9`), '#d8fff0', 2 * WALL_RADIUS + 1);
  }
}

function paintShadows(pen: Pen, map: ArenaMap): void {
  const shadows = new Path2D();
  for (let step = SIDE_STEPS; step > 0; step--)
    shadows.addPath(solids(map, (SHADOW.x * step) / SIDE_STEPS, (SHADOW.y * step) / SIDE_STEPS));
  shadows.addPath(areaOf(map, SIGNS.bridge), { e: SHADOW.x, f: SHADOW.y });
  softShadow(pen, shadows, '#00000aa8', 9);
}

/** Platforms, blocks and ramps, with each corner shifted in proportion to its height. */
function solids(map: ArenaMap, dx: number, dy: number): Path2D {
  const path = new Path2D();
  for (const sign of [SIGNS.platform, SIGNS.block])
    for (const { x, y } of tilesOf(map, sign)) path.rect(x + dx, y + dy, TILE, TILE);
  for (const { left, top, width, height, uphill } of map.ramps) {
    const corner = (across: number, down: number): string => {
      const rise = uphill[0] * (across - 0.5) + uphill[1] * (down - 0.5) + 0.5;
      return `${left + across * width + dx * rise} ${top + down * height + dy * rise}`;
    };
    path.addPath(new Path2D(`M${corner(0, 0)} ${corner(1, 0)} ${corner(1, 1)} ${corner(0, 1)}z`));
  }
  return path;
}
