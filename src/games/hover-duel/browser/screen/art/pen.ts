import type { Point } from '../../../sim/tiles.ts';
import { COLOURS, faded } from './palette.ts';

export type Pen = CanvasRenderingContext2D;
export type Ink = string | CanvasGradient;

export const TURN = 2 * Math.PI;

/** A canvas that is not on the page, to be painted once and copied many times. */
export function newSheet(width: number, height: number, alpha = true): Pen {
  const canvas = Object.assign(document.createElement('canvas'), { width, height });
  return Object.assign(canvas.getContext('2d', { alpha }) as Pen, { lineCap: 'round', lineJoin: 'round' });
}

export function fill(pen: Pen, path: Path2D, ink: Ink): void {
  pen.fillStyle = ink;
  pen.fill(path);
}

export function stroke(pen: Pen, path: Path2D, ink: Ink, width: number): void {
  pen.strokeStyle = ink;
  pen.lineWidth = width;
  pen.stroke(path);
}

export function circle(x: number, y: number, radius: number): Path2D {
  const path = new Path2D();
  path.arc(x, y, radius, 0, TURN);
  return path;
}

/** The colours are evenly spaced. */
export function blend(gradient: CanvasGradient, ...colours: string[]): CanvasGradient {
  for (const [index, colour] of colours.entries()) gradient.addColorStop(index / (colours.length - 1), colour);
  return gradient;
}

/** A soft patch of light. */
export function haze(pen: Pen, { x, y }: Point, radius: number, colour: string, opacity: number): void {
  const colours = [1, 0.55, 0.22, 0.06, 0].map((share) => faded(colour, opacity * share));
  fill(pen, circle(x, y, radius), blend(pen.createRadialGradient(x, y, 0, x, y, radius), ...colours));
}

/** Too slow for a frame: it is for sheets only. */
export function blurred(pen: Pen, colour: string, reach: number, paint: () => void): void {
  pen.save();
  pen.shadowColor = colour;
  pen.shadowBlur = reach * pen.getTransform().a;
  paint();
  pen.restore();
}

/** Safari's canvas has no blur filter, so the shape is painted off the sheet and only its shadow falls on it. */
export function softShadow(pen: Pen, path: Path2D, colour: string, reach: number): void {
  blurred(pen, colour, reach, () => {
    const away = 2 * pen.canvas.width;
    pen.shadowOffsetX = away;
    pen.translate(-away / pen.getTransform().a, 0);
    fill(pen, path, COLOURS.shadow);
  });
}

/** A glowing tube. */
export function neon(pen: Pen, path: Path2D, colour: string, width: number): void {
  blurred(pen, colour, 3 * width, () => stroke(pen, path, colour, width));
  stroke(pen, path, faded(COLOURS.white, 0.8), width / 3);
}

export function within(pen: Pen, path: Path2D, paint: () => void): void {
  pen.save();
  pen.clip(path);
  paint();
  pen.restore();
}

/** Paints with the origin at a point, and the x axis turned by an angle. */
export function at(pen: Pen, { x, y }: Point, angle: number, paint: () => void): void {
  pen.save();
  pen.translate(x, y);
  pen.rotate(angle);
  paint();
  pen.restore();
}
