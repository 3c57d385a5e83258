import { TICKS_A_SECOND as SECOND } from '../../../core/ticks.ts';
import { type ArenaMap, canMeet, type Start } from './map.ts';
import { type Body, type Draft, shift } from './motion.ts';
import { between, wrapped } from './tiles.ts';

export const KEYS = { throttle: 1, brake: 2, left: 4, right: 8, fire: 16 } as const;
export const KEYS_BELOW = 32;

export const CRAFT_RADIUS = 20;
export const FULL_HEALTH = 200;
export const FIRST_AMMO = 8;
export const MOST_AMMO = 16;
export const TOP_SPEED = 240 / SECOND;
const REVERSE_SPEED = 130 / SECOND;
/** What the speed gains or loses in a tick. */
const THRUST = 480 / SECOND ** 2;
const BRAKING = 800 / SECOND ** 2;
const DRAG = 170 / SECOND ** 2;
/** The share of a sideways slide that is left after a tick. */
const SLIDE = 0.88;
/** Radians per tick, at rest and at top speed. */
const TURN_AT_REST = 3.9 / SECOND;
const TURN_AT_TOP = 2.9 / SECOND;
/** The first ticks of a turn are gentler, so that a tap aims finely. */
const TURN_EASED_TICKS = 5;
const WALL_REBOUND = 0.25;
const BUMP_REBOUND = 0.7;
/** Bumps and hits can add up to more than the top speed, but never to more than this. */
export const MOST_SPEED = 1.5 * TOP_SPEED;

export interface Craft extends Body {
  /** In radians, clockwise from the right. */
  readonly angle: number;
  /** For how many ticks it has been turning, up to a few. Negative is to the left. */
  readonly turning: number;
  readonly health: number;
  readonly ammo: number;
  /** Ticks until it can fire again. */
  readonly reload: number;
  /** Those that were down in the latest tick. */
  readonly keys: number;
}

export function craftAt({ x, y, floor, angle }: Start): Craft {
  return { x, y, floor, vx: 0, vy: 0, angle, turning: 0, health: FULL_HEALTH, ammo: FIRST_AMMO, reload: 0, keys: 0 };
}

/** The craft one tick later, as if it were alone on the map. */
export function drive(map: ArenaMap, before: Craft, keys: number): Draft<Craft> {
  const craft = copyOf(before);
  advance(map, craft, keys);
  return craft;
}

/** Field by field, which is several times quicker than a spread. */
export function copyOf({ x, y, floor, vx, vy, angle, turning, health, ammo, reload, keys }: Craft): Draft<Craft> {
  return { x, y, floor, vx, vy, angle, turning, health, ammo, reload, keys };
}

/** As `drive`, but in place. */
export function advance(map: ArenaMap, craft: Draft<Craft>, keys: number): void {
  craft.keys = keys;
  craft.reload = Math.max(0, craft.reload - 1);
  const axis = (less: number, more: number): number => Math.sign(keys & more) - Math.sign(keys & less);
  steer(craft, axis(KEYS.left, KEYS.right));
  const [aheadX, aheadY] = [Math.cos(craft.angle), Math.sin(craft.angle)];
  const forward = powered(craft.vx * aheadX + craft.vy * aheadY, axis(KEYS.brake, KEYS.throttle));
  const sideways = (craft.vy * aheadX - craft.vx * aheadY) * SLIDE;
  const share = Math.min(1, MOST_SPEED / Math.sqrt(forward * forward + sideways * sideways));
  craft.vx = (forward * aheadX - sideways * aheadY) * share;
  craft.vy = (forward * aheadY + sideways * aheadX) * share;
  shift(map, craft, craft.vx, craft.vy, CRAFT_RADIUS, WALL_REBOUND);
}

/** Pushes two craft that overlap apart. */
export function bump(map: ArenaMap, a: Draft<Craft>, b: Draft<Craft>): void {
  const { x, y } = between(a, b);
  const apart = Math.sqrt(x * x + y * y);
  if (apart >= 2 * CRAFT_RADIUS || apart === 0 || !canMeet(map, a, b)) return;
  const [towardX, towardY] = [x / apart, y / apart];
  const closing = Math.max(0, (a.vx - b.vx) * towardX + (a.vy - b.vy) * towardY);
  const [kick, gap] = [(closing * (1 + BUMP_REBOUND)) / 2, Math.min(MOST_SPEED, CRAFT_RADIUS - apart / 2)];
  for (const [craft, sign] of [[a, -1] as const, [b, 1] as const]) {
    craft.vx += sign * towardX * kick;
    craft.vy += sign * towardY * kick;
    shift(map, craft, sign * towardX * gap, sign * towardY * gap, CRAFT_RADIUS, WALL_REBOUND);
  }
}

function steer(craft: Draft<Craft>, way: number): void {
  const held = Math.sign(craft.turning) === way ? Math.abs(craft.turning) : 0;
  craft.turning = way && way * Math.min(TURN_EASED_TICKS, held + 1);
  const pace = Math.min(1, Math.sqrt(craft.vx * craft.vx + craft.vy * craft.vy) / TOP_SPEED);
  const rate = TURN_AT_REST + (TURN_AT_TOP - TURN_AT_REST) * pace;
  craft.angle = wrapped(craft.angle + (rate * craft.turning) / TURN_EASED_TICKS, 2 * Math.PI);
}

function powered(speed: number, pedal: number): number {
  const wanted = pedal * (pedal > 0 ? TOP_SPEED : REVERSE_SPEED);
  // Braking fades into thrust near a standstill, or a rounding error there would decide which of them applies.
  const most = pedal === 0 ? DRAG : Math.min(BRAKING, Math.max(THRUST, -pedal * speed));
  return speed + Math.min(most, Math.max(-most, wanted - speed));
}
