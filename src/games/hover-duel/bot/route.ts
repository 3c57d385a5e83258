import { CRAFT_RADIUS } from '../sim/craft.ts';
import { type ArenaMap, canMeet } from '../sim/map.ts';
import { type Body, type Draft, shift } from '../sim/motion.ts';
import { between, distance, type Place, type Point } from '../sim/tiles.ts';
import type { Chart } from './chart.ts';

const STOPS_AHEAD = 5;
const STRIDE = 16;
const GIVE_WAY_WITHIN = 110;
/** Between the centres of two craft as one passes the other. */
const PASSING = 46;

/** The furthest place, of the next few on the way to the goal, that the craft can drive straight to. */
export function waypointTo(map: ArenaMap, chart: Chart, craft: Place, goal: Place): Place {
  const last = chart.stopAt(goal);
  const ahead: Place[] = [];
  for (let stop = chart.stopAt(craft); ahead.length < STOPS_AHEAD && ahead.at(-1) !== goal; ) {
    if (stop !== last) stop = chart.next(stop, last);
    ahead.push(stop === last ? goal : stop);
  }
  return ahead.findLast((place, index) => index === 0 || isClear(map, craft, place)) as Place;
}

/** The waypoint, or a place beside the other craft if that is in the way. */
export function roundOther(map: ArenaMap, craft: Place, waypoint: Place, other: Place): Point {
  const apart = distance(craft, other);
  if (apart > GIVE_WAY_WITHIN || apart === 0 || !canMeet(map, craft, other)) return waypoint;
  const [ahead, toOther] = [between(craft, waypoint), between(craft, other)];
  const length = distance(craft, waypoint);
  const aside = ahead.x * toOther.y - ahead.y * toOther.x;
  if (ahead.x * toOther.x + ahead.y * toOther.y <= 0 || Math.abs(aside) > 2 * CRAFT_RADIUS * length) return waypoint;
  const sides = (aside > 0 ? [1, -1] : [-1, 1]).map((side) => ({
    x: other.x + (side * PASSING * toOther.y) / apart,
    y: other.y - (side * PASSING * toOther.x) / apart,
    floor: other.floor,
  }));
  // With no room on either side, a glancing shove makes some.
  return sides.find((side) => isClear(map, other, side)) ?? (sides[0] as Point);
}

function isClear(map: ArenaMap, from: Place, to: Place): boolean {
  const strides = Math.ceil(distance(from, to) / STRIDE);
  const { x, y } = between(from, to);
  const body: Draft<Body> = { x: from.x, y: from.y, floor: from.floor, vx: x / strides, vy: y / strides };
  for (let stride = 0; stride < strides; stride++) {
    if (shift(map, body, body.vx, body.vy, CRAFT_RADIUS, 0)) return false;
  }
  return body.floor === to.floor;
}
