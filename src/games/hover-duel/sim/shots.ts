import { TICKS_A_SECOND as SECOND } from '../../../core/ticks.ts';
import { CRAFT_RADIUS } from './craft.ts';
import { type ArenaMap, canMeet, type Start } from './map.ts';
import { type Body, shift } from './motion.ts';
import { between } from './tiles.ts';

export const SHOT_RADIUS = 13;
export const SHOT_SPEED = 480 / SECOND;
export const SHOT_TICKS = 3 * SECOND;
export const MOST_BOUNCES = 6;
export const RELOAD_TICKS = 8;
export const DAMAGE = 30;
/** The share of a shot's speed that it hands to the craft that it hits. */
export const KNOCK = 0.3;

/** Its owner and the tick at which it was fired tell it from every other. */
export interface Shot extends Body {
  /** A seat. */
  readonly owner: number;
  readonly firedAt: number;
  readonly bounces: number;
}

/** It starts inside its craft, which is never in a wall. */
export function shotFrom({ x, y, floor, angle }: Start, owner: number, tick: number): Shot {
  const [vx, vy] = [Math.cos(angle) * SHOT_SPEED, Math.sin(angle) * SHOT_SPEED];
  return { x, y, floor, vx, vy, owner, firedAt: tick, bounces: 0 };
}

/** The shot as it is at this tick, from the one before. Undefined once it has expired. */
export function fly(map: ArenaMap, before: Shot, tick: number): Shot | undefined {
  const { x, y, floor, vx, vy, owner, firedAt, bounces } = before;
  const shot = { x, y, floor, vx, vy, owner, firedAt, bounces };
  if (shift(map, shot, shot.vx, shot.vy, SHOT_RADIUS, 1)) shot.bounces++;
  return shot.bounces > MOST_BOUNCES || tick - shot.firedAt >= SHOT_TICKS ? undefined : shot;
}

export function hits(map: ArenaMap, shot: Shot, craft: Body, seat: number): boolean {
  if (shot.owner === seat && shot.bounces === 0) return false;
  const { x, y } = between(shot, craft);
  return x * x + y * y < (SHOT_RADIUS + CRAFT_RADIUS) ** 2 && canMeet(map, shot, craft);
}
