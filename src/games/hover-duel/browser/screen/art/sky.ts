import type { View } from '../view.ts';
import { COLOURS } from './palette.ts';
import { circle, fill, haze, type Pen } from './pen.ts';

/** Where each is and how far it reaches, in shares of the canvas. */
const NEBULAE = [
  [0.06, 0.14, 0.55, '#5a2bd0'],
  [0.96, 0.88, 0.55, '#0f6fb8'],
  [0.9, 0.06, 0.3, '#b0288f'],
  [0.12, 0.98, 0.3, '#1c3fc4'],
] as const;
const STAR_COLOURS = ['#ffffff', '#b9c8ff', '#ffe2c4'];
/** In square units of the arena. */
const ROOM_PER_STAR = 2200;
const FAR_STARS = scatter(1500);
const NEAR_STARS = scatter(70);
/** Units a millisecond, for the nearest. */
const DRIFT = 0.014;

/** The nebulae and the far stars, which never move. In the canvas's own pixels. */
export function paintSky(pen: Pen, { width, height, scale }: View): void {
  pen.fillStyle = COLOURS.space;
  pen.fillRect(0, 0, width, height);
  for (const [x, y, reach, colour] of NEBULAE)
    haze(pen, { x: x * width, y: y * height }, reach * Math.max(width, height), colour, 0.5);
  const shown = FAR_STARS.slice(0, (width * height) / scale ** 2 / ROOM_PER_STAR);
  for (const [index, { x, y, nearness }] of shown.entries()) {
    const [star, size] = [{ x: x * width, y: y * height }, nearness ** 6];
    const colour = STAR_COLOURS[index % STAR_COLOURS.length] as string;
    pen.globalAlpha = nearness;
    if (size > 0.7) haze(pen, star, 9 * scale, colour, 0.5);
    fill(pen, circle(star.x, star.y, Math.max(0.5, (0.6 + size) * scale)), colour);
  }
  pen.globalAlpha = 1;
}

/** The near stars, after they have drifted for this long. In the canvas's own pixels. */
export function drawNearStars(pen: Pen, { width, height, scale }: View, driftedMs: number): void {
  pen.fillStyle = '#c9d4ff';
  for (const { x, y, nearness } of NEAR_STARS) {
    const [way, size] = [driftedMs * DRIFT * nearness * scale, Math.max(1, 2 * nearness * scale)];
    pen.globalAlpha = 0.55 * nearness;
    pen.fillRect((x * width + way) % width, (y * height + way / 3) % height, size, size);
  }
  pen.globalAlpha = 1;
}

/** Places are in shares of the canvas, so that the stars stay the same when its size changes. */
function scatter(count: number): { x: number; y: number; nearness: number }[] {
  return Array.from({ length: count }, () => ({
    x: Math.random(),
    y: Math.random(),
    nearness: 0.3 + 0.7 * Math.random(),
  }));
}
