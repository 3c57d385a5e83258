// Everything that moves, painted round the origin and facing right.
import { CRAFT_RADIUS } from '../../../sim/craft.ts';
import type { PerkKind } from '../../../sim/map.ts';
import { PERK_RADIUS } from '../../../sim/perks.ts';
import { SHOT_RADIUS } from '../../../sim/shots.ts';
import { COLOURS, colourOf, faded } from './palette.ts';
import { blend, blurred, circle, fill, haze, type Pen, stroke, TURN } from './pen.ts';

export const ORIGIN = { x: 0, y: 0 };
const OUTLINE = '#090a1e';

/** The hulls are written for a radius of 20. */
const HULL_SCALE = CRAFT_RADIUS / 20;
const DART = 'M23 0 3-9-13-18-16-15-10-6-15-4V4L-10 6-16 15-13 18 3 9z';
const SAUCER = 'M12.5-8A17.5 17.5 0 1 0 12.5 8Q23 5 23 0T12.5-8z';

export function hullOf(seat: number): Path2D {
  const hull = new Path2D();
  hull.addPath(new Path2D(seat === 1 ? DART : SAUCER), { a: HULL_SCALE, d: HULL_SCALE });
  return hull;
}

export function paintCraft(pen: Pen, seat: number): void {
  haze(pen, ORIGIN, 2.4 * CRAFT_RADIUS, colourOf(seat), 0.6);
  stroke(pen, hullOf(seat), OUTLINE, 4);
  pen.scale(HULL_SCALE, HULL_SCALE);
  if (seat === 1) paintDart(pen);
  else paintSaucer(pen);
}

function paintDart(pen: Pen): void {
  fill(pen, new Path2D(DART), blend(pen.createLinearGradient(-16, 0, 20, 0), '#f0701c', colourOf(1), '#ffc070'));
  fill(pen, new Path2D('M23 0H-15V4L-10 6-16 15-13 18 3 9z'), '#8a2a0040');
  fill(pen, new Path2D('M-1-7-12-15-7-6zM-1 7-12 15-7 6z'), '#7a2606');
  fill(pen, new Path2D('M23 0 12-5 14 0 12 5z'), COLOURS.white);
  fill(pen, new Path2D('M10 0-2-4.5-8 0-2 4.5z'), '#2a1020');
  fill(pen, new Path2D('M7-.4-2-3.2-5-.4z'), '#ffe9c9b0');
  stroke(pen, new Path2D(DART), '#ffe2b8', 1);
}

function paintSaucer(pen: Pen): void {
  fill(
    pen,
    new Path2D(SAUCER),
    blend(pen.createRadialGradient(-3, 0, 6, -3, 0, 19), '#9af0ff', colourOf(2), '#168fd0'),
  );
  stroke(pen, new Path2D('M-12-9.5A13 13 0 0 0-12 9.5'), '#083a66', 3.5);
  fill(pen, new Path2D('M5-5.5Q23-7 23 0T5 5.5z'), COLOURS.white);
  fill(pen, circle(-1, 0, 8), '#07234a');
  haze(pen, { x: 1, y: -2.5 }, 7, '#d6f8ff', 0.95);
  for (const y of [-13, 13]) fill(pen, circle(-1, y, 1.7), COLOURS.white);
  stroke(pen, new Path2D(SAUCER), '#d2f7ff', 1);
}

/** A headlight, which shows the heading where the hull is only a few pixels long. */
export function paintBeam(pen: Pen, seat: number): void {
  const light = [0.85, 0.3, 0].map((opacity) => faded(colourOf(seat), opacity));
  const fading = blend(pen.createLinearGradient(CRAFT_RADIUS, 0, 3.6 * CRAFT_RADIUS, 0), ...light);
  fill(pen, new Path2D(`M${0.7 * CRAFT_RADIUS} 0L${3.6 * CRAFT_RADIUS}-14v28z`), fading);
}

/** It starts at the origin and points left. */
export function paintFlame(pen: Pen, seat: number): void {
  const colour = colourOf(seat);
  const heat = blend(pen.createLinearGradient(0, 0, -36, 0), colour, faded(colour, 0.7), faded(colour, 0));
  blurred(pen, colour, 8, () => fill(pen, new Path2D('M0-6Q-10-10-36 0-10 10 0 6z'), heat));
  fill(pen, new Path2D('M0-3.5Q-7-5-21 0-7 5 0 3.5z'), COLOURS.white);
}

export function shotShape(seat: number): Path2D {
  const [long, wide] = [1.2 * SHOT_RADIUS, 0.85 * SHOT_RADIUS];
  return seat === 1 ? new Path2D(`M${long} 0 0 ${wide} ${-long} 0 0 ${-wide}z`) : circle(0, 0, 0.9 * SHOT_RADIUS);
}

/** One that has bounced can hurt its owner, so it grows red spikes and its heart goes dark. */
export function paintShot(pen: Pen, seat: number, hasBounced: boolean): void {
  const [colour, shape] = [colourOf(seat), shotShape(seat)];
  haze(pen, ORIGIN, 2.6 * SHOT_RADIUS, hasBounced ? COLOURS.danger : colour, 0.9);
  if (hasBounced) {
    const spikes = new Path2D();
    for (let corner = 0; corner < 16; corner++) {
      const [angle, reach] = [(corner * TURN) / 16, SHOT_RADIUS * (corner % 2 ? 0.75 : 1.4)];
      spikes.lineTo(Math.cos(angle) * reach, Math.sin(angle) * reach);
    }
    fill(pen, spikes, COLOURS.danger);
  }
  fill(pen, shape, colour);
  pen.scale(0.58, 0.58);
  blurred(pen, COLOURS.white, 8, () => fill(pen, shape, hasBounced ? '#4a0418' : COLOURS.white));
}

export function perkShape(kind: PerkKind): Path2D {
  const [shape, corners] = [new Path2D(), kind === 'health' ? 4 : 6];
  const reach = PERK_RADIUS * (kind === 'health' ? 1.2 : 1.05);
  for (let corner = 0.5; corner < corners; corner++)
    shape.lineTo(Math.cos((corner * TURN) / corners) * reach, Math.sin((corner * TURN) / corners) * reach);
  shape.closePath();
  return shape;
}

/** A cross in a square, or three cartridges in a hexagon. On the raised floor it is framed like a deck. */
export function paintPerk(pen: Pen, kind: PerkKind, isRaised: boolean): void {
  const [colour, shape] = [COLOURS[kind], perkShape(kind)];
  haze(pen, ORIGIN, 2.4 * PERK_RADIUS, colour, 0.6);
  fill(pen, shape, OUTLINE);
  stroke(pen, shape, colour, 2.5);
  const cartridges = [-9.2, -2.2, 4.8].map((x) => `M${x} 7.5v-10q0-4 2.2-6 2.2 2 2.2 6v10z`).join('');
  fill(pen, new Path2D(kind === 'health' ? 'M-3-9h6v6h6v6H3v6h-6V3h-6v-6h6z' : cartridges), colour);
  if (isRaised) stroke(pen, new Path2D('M-21-12v-9h9M12-21h9v9M21 12v9h-9M-12 21h-9v-9'), '#ffc8ff', 2.2);
}
