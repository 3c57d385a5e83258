import type { ArenaMap, Ramp } from '../../../sim/map.ts';
import { HEIGHT, type Point, SIGNS, TILE, WIDTH } from '../../../sim/tiles.ts';
import { PILLAR_RADIUS, WALL_RADIUS } from '../../../sim/walls.ts';
import { areaOf, tilesOf, wallLines } from './layout.ts';
import { COLOURS, faded, SHADOW } from './palette.ts';
import { at, blend, blurred, circle, fill, neon, type Pen, softShadow, stroke, within } from './pen.ts';

const DECK = '#51449a';
const STEEL = { light: '#c3cbea', middle: '#6f7aa8', dark: '#2a3052' };

/** What rises from the ground and hides nothing that moves. */
export function paintRampsAndPillars(pen: Pen, map: ArenaMap): void {
  for (const ramp of map.ramps) paintRamp(pen, ramp);
  for (const { x, y } of tilesOf(map, SIGNS.pillar)) paintPillar(pen, { x: x + TILE / 2, y: y + TILE / 2 });
}

/** What is above the craft on the ground, and below those on the raised floor. */
export function paintDecks(pen: Pen, map: ArenaMap): void {
  paintBridges(pen, map);
  paintPlatforms(pen, map);
  paintBlocks(pen, map);
  const railsOf = (sign: string): Path2D => wallLines(map, 1, (sides) => sides.includes(sign));
  // A bridge's rails are slighter, since they do not stop a craft on the ground.
  neon(pen, railsOf(SIGNS.bridge), COLOURS.rail, 0.8 * WALL_RADIUS);
  neon(pen, railsOf(SIGNS.platform), COLOURS.rail, 1.7 * WALL_RADIUS);
}

function paintRamp(pen: Pen, { left, top, width, height, uphill: [dx, dy] }: Ramp): void {
  const [along, across] = dx ? [width / 2, height / 2] : [height / 2, width / 2];
  at(pen, { x: left + width / 2, y: top + height / 2 }, Math.atan2(dy, dx), () => {
    const rising = (...colours: string[]): CanvasGradient =>
      blend(pen.createLinearGradient(-along, 0, along, 0), ...colours);
    pen.fillStyle = rising('#101848', '#2c2874', DECK);
    pen.fillRect(-along, -across, 2 * along + 1, 2 * across);
    const [treads, chevrons] = [new Path2D(), new Path2D()];
    for (let x = -along; x < along; x += TILE / 4) treads.rect(x, -across, 0, 2 * across);
    for (let x = 14 - along; x < along - 20; x += TILE / 2)
      chevrons.addPath(new Path2D(`M${x} ${-across / 2}l17 ${across / 2}-17 ${across / 2}`));
    stroke(pen, treads, '#ffffff12', 1);
    stroke(pen, chevrons, rising(faded(COLOURS.wall, 0.5), '#c08cffc0', '#ffd9ff'), 5);
    const rails = new Path2D(`M${-along} ${-across}H${along}M${-along} ${across}H${along}`);
    blurred(pen, '#a870ff', 14, () => stroke(pen, rails, rising(COLOURS.wall, COLOURS.rail), 1.7 * WALL_RADIUS));
    stroke(pen, rails, '#ffffffcc', 0.6 * WALL_RADIUS);
  });
}

function paintPillar(pen: Pen, { x, y }: Point): void {
  const shadow = new Path2D();
  for (const share of [0.2, 0.45, 0.7])
    shadow.addPath(circle(x + share * SHADOW.x, y + share * SHADOW.y, PILLAR_RADIUS));
  softShadow(pen, shadow, '#00000aa8', 9);
  stroke(pen, new Path2D(`M${x} ${y}l3 9`), '#39417a', 2 * PILLAR_RADIUS);
  const lit = pen.createLinearGradient(x - 12, y - 14, x + 12, y + 14);
  fill(pen, circle(x, y, PILLAR_RADIUS), blend(lit, STEEL.light, STEEL.middle, STEEL.dark));
  neon(pen, circle(x, y, PILLAR_RADIUS - 1.5), COLOURS.wall, 3);
  const cap = new Path2D(`M${x - 10} ${y}l5-8.7h10l5 8.7-5 8.7h-10z`);
  fill(pen, cap, blend(pen.createLinearGradient(x - 8, y - 8, x + 8, y + 8), STEEL.dark, STEEL.middle, STEEL.light));
}

/** Tinted glass on a lattice. */
function paintBridges(pen: Pen, map: ArenaMap): void {
  const [area, lattice] = [areaOf(map, SIGNS.bridge), new Path2D()];
  for (let x = -HEIGHT; x < WIDTH; x += TILE / 2)
    lattice.addPath(new Path2D(`M${x} 0l${HEIGHT} ${HEIGHT}m0 ${-HEIGHT}l${-HEIGHT} ${HEIGHT}`));
  fill(pen, area, faded(DECK, 0.5));
  within(pen, area, () => stroke(pen, lattice, '#c9aeff48', 1.4));
}

function paintPlatforms(pen: Pen, map: ArenaMap): void {
  const area = areaOf(map, SIGNS.platform);
  fill(pen, area, '#392f78');
  for (const { x, y } of tilesOf(map, SIGNS.platform)) {
    const isLight = (x + y) % (2 * TILE) === 0;
    const lit = pen.createLinearGradient(x, y, x + TILE, y + TILE);
    pen.fillStyle = isLight ? blend(lit, '#5a4ca6', DECK) : blend(lit, DECK, '#493d8f');
    pen.fillRect(x + 1, y + 1, TILE - 2, TILE - 2);
    stroke(pen, new Path2D(`M${x + 1.5} ${y + TILE - 2}V${y + 1.5}H${x + TILE - 2}`), '#ffffff1c', 1);
    for (const dx of [7, TILE - 7]) for (const dy of [7, TILE - 7]) fill(pen, circle(x + dx, y + dy, 1.2), '#2a226080');
  }
}

/** Steel studs, which nothing could be taken to drive on. */
function paintBlocks(pen: Pen, map: ArenaMap): void {
  const facets = [STEEL.light, '#535d8a', STEEL.dark, '#8f9ac6'];
  fill(pen, areaOf(map, SIGNS.block), STEEL.middle);
  for (const { x, y } of tilesOf(map, SIGNS.block))
    for (const [quarter, colour] of facets.entries())
      at(pen, { x: x + TILE / 2, y: y + TILE / 2 }, (quarter * Math.PI) / 2, () =>
        fill(pen, new Path2D('M-25-25h50L13-13h-26z'), colour),
      );
  const isBlock = (sides: string[]): boolean => sides.includes(SIGNS.block);
  neon(pen, wallLines(map, 0, isBlock), COLOURS.wall, 1.7 * WALL_RADIUS);
}
