import { CRAFT_RADIUS } from '../sim/craft.ts';
import type { ArenaMap } from '../sim/map.ts';
import { type Body, type Draft, shift } from '../sim/motion.ts';
import { between, type Place } from '../sim/tiles.ts';
import { type Chart, distance } from './chart.ts';

const STOPS_AHEAD = 5;
const STRIDE = 16;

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

function isClear(map: ArenaMap, from: Place, to: Place): boolean {
  const strides = Math.ceil(distance(from, to) / STRIDE);
  const { x, y } = between(from, to);
  const body: Draft<Body> = { x: from.x, y: from.y, floor: from.floor, vx: x / strides, vy: y / strides };
  for (let stride = 0; stride < strides; stride++) {
    if (shift(map, body, body.vx, body.vy, CRAFT_RADIUS, 0)) return false;
  }
  return body.floor === to.floor;
}
