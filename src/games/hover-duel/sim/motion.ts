import { type ArenaMap, heightOf, wallsNear } from './map.ts';
import { HEIGHT, type Place, WIDTH, wrapped } from './tiles.ts';
import { distanceTo, nearestOn, type Wall } from './walls.ts';

/** A circle that moves. Speeds are in units per tick. */
export interface Body extends Place {
  readonly vx: number;
  readonly vy: number;
}

export type Draft<Value> = { -readonly [Key in keyof Value]: Value[Key] };

/** A corner has two walls, and leaving one can mean meeting the other again. */
const MOST_CONTACTS = 4;
const TOUCHING = 1e-6;

/**
 * Shifts a body, and puts it back out of any wall, from which it rebounds with this share of its speed. Returns whether
 * it struck one. No shift is as long as a radius, so no centre ever gets to the far side of a wall.
 */
export function shift(
  map: ArenaMap,
  body: Draft<Body>,
  dx: number,
  dy: number,
  radius: number,
  rebound: number,
): boolean {
  place(map, body, body.x + dx, body.y + dy);
  let struck = false;
  for (let contacts = 0; contacts < MOST_CONTACTS; contacts++) {
    const wall = deepestWall(map, body, radius);
    if (!wall) break;
    const nearest = nearestOn(wall, body);
    const apart = distanceTo(wall, body) + wall.radius;
    const [outX, outY] = [(body.x - nearest.x) / apart, (body.y - nearest.y) / apart];
    place(map, body, nearest.x + outX * (radius + wall.radius), nearest.y + outY * (radius + wall.radius));
    const inward = -(body.vx * outX + body.vy * outY);
    if (inward <= 0) continue;
    body.vx += outX * inward * (1 + rebound);
    body.vy += outY * inward * (1 + rebound);
    struck = true;
  }
  return struck;
}

function place(map: ArenaMap, body: Draft<Body>, x: number, y: number): void {
  body.x = wrapped(x, WIDTH);
  body.y = wrapped(y, HEIGHT);
  body.floor = heightOf(map, body) > 0.5 ? 1 : 0;
}

function deepestWall(map: ArenaMap, body: Body, radius: number): Wall | undefined {
  let deepest: Wall | undefined;
  let least = radius - TOUCHING;
  for (const wall of wallsNear(map, body)) {
    const distance = distanceTo(wall, body);
    if (distance >= least) continue;
    deepest = wall;
    least = distance;
  }
  return deepest;
}
