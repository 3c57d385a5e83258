import { type Craft, KEYS, TOP_SPEED } from '../sim/craft.ts';
import { between, type Point, turnBetween } from '../sim/tiles.ts';

// Every choice here leans toward the keys that are already down, which is what keeps a bot from jittering.

/** In radians. A turn ends within the first of its heading, and begins only outside one of the others. */
const ON_COURSE = 0.03;
const SLACK = { driving: 0.16, aiming: 0.06 };
/** With the heading nearly behind, either way round will do. */
const BEHIND = 2.6;
/** How far off the heading a craft may point and still use the throttle, or not yet use the brake. */
const THROTTLE_WITHIN = { down: 0.85, up: 0.55 };
const BRAKE_BEYOND = { down: 0.85, up: 1.2 };
const CRAWL = { down: 0.2 * TOP_SPEED, up: 0.45 * TOP_SPEED };
/** The share of its pace to which a craft coasts down. */
const COAST = 0.7;
/** How far outside its stand-off an aiming craft backs away, and closes in. */
const TOO_NEAR = { down: 60, up: 0 };
const TOO_FAR = { down: 100, up: 160 };

export function keysToDrive(craft: Craft, to: Point, pace: number): number {
  const { x, y } = between(craft, to);
  const turn = turnBetween(craft.angle, Math.atan2(y, x));
  const speed = craft.vx * Math.cos(craft.angle) + craft.vy * Math.sin(craft.angle);
  const steering = keysToTurn(craft, turn, SLACK.driving);
  const isBraking = Math.abs(turn) > by(craft, KEYS.brake, BRAKE_BEYOND) && speed > by(craft, KEYS.brake, CRAWL);
  if (isBraking) return steering | KEYS.brake;
  const isSlow = speed < pace * TOP_SPEED * (craft.keys & KEYS.throttle ? 1 : COAST);
  return isSlow && Math.abs(turn) < by(craft, KEYS.throttle, THROTTLE_WITHIN) ? steering | KEYS.throttle : steering;
}

/** `spare` is the range less the stand-off. */
export function keysToAim(craft: Craft, heading: number, spare: number): number {
  const turn = turnBetween(craft.angle, heading);
  const steering = keysToTurn(craft, turn, SLACK.aiming);
  if (spare < by(craft, KEYS.brake, TOO_NEAR)) return steering | KEYS.brake;
  const isFacing = Math.abs(turn) < by(craft, KEYS.throttle, THROTTLE_WITHIN);
  return isFacing && spare > by(craft, KEYS.throttle, TOO_FAR) ? steering | KEYS.throttle : steering;
}

function keysToTurn({ keys }: Craft, turn: number, slack: number): number {
  const held = keys & (KEYS.left | KEYS.right);
  if (held && Math.abs(turn) > BEHIND) return held;
  const key = turn < 0 ? KEYS.left : KEYS.right;
  return Math.abs(turn) > (held === key ? ON_COURSE : slack) ? key : 0;
}

function by({ keys }: Craft, key: number, limit: { readonly down: number; readonly up: number }): number {
  return keys & key ? limit.down : limit.up;
}
