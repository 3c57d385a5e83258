import { type Craft, KEYS, TOP_SPEED } from '../../sim/craft.ts';
import { turnBetween } from '../../sim/tiles.ts';

/** Right and down are positive, and a full tilt has a length of 1. */
export interface Tilt {
  readonly x: number;
  readonly y: number;
}

export const UPRIGHT: Tilt = { x: 0, y: 0 };

/** Below the first a stick does nothing. Between the two it only turns the craft, which is how one aims. */
const AIMS_FROM = 0.25;
const DRIVES_FROM = 0.65;
// In radians, between the craft's heading and the stick's.
const ON_COURSE = 0.06;
const DRIVES_WITHIN = 1.2;
const BRAKES_BEYOND = 2;

/** The keys that take a craft the way that a stick points, so one thumb both steers and drives. */
export function keysToward({ x, y }: Tilt, craft: Pick<Craft, 'angle' | 'vx' | 'vy'> | undefined): number {
  const length = Math.hypot(x, y);
  if (!craft || length < AIMS_FROM) return 0;
  const turn = turnBetween(craft.angle, Math.atan2(y, x));
  const off = Math.abs(turn);
  const steering = off <= ON_COURSE ? 0 : turn > 0 ? KEYS.right : KEYS.left;
  if (length < DRIVES_FROM) return steering;
  if (off < DRIVES_WITHIN) return steering | KEYS.throttle;
  const forward = craft.vx * Math.cos(craft.angle) + craft.vy * Math.sin(craft.angle);
  return off > BRAKES_BEYOND && forward > TOP_SPEED / 4 ? steering | KEYS.brake : steering;
}
