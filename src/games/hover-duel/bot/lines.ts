import type { ArenaMap } from '../sim/map.ts';
import { SHOT_RADIUS } from '../sim/shots.ts';
import { type Floor, HEIGHT, type Point, WIDTH } from '../sim/tiles.ts';
import type { Wall } from '../sim/walls.ts';

/** A way for a shot to get to a target: straight, through a gap, or off a wall. */
export interface Line {
  readonly bounces: number;
  /** The point to aim at, which is the target's image beyond the gap or in the wall. Undefined if there is none. */
  image(from: Point, target: Point): Point | undefined;
}

export const STRAIGHT = offsetBy(0, 0);

export const THROUGH_GAPS = [-1, 1].flatMap((way) => [offsetBy(way * WIDTH, 0), offsetBy(0, way * HEIGHT)]);

/** Pillars are left out, since the least error of aim sends a shot off one anywhere. */
export function linesOffWalls(map: ArenaMap, floor: Floor): Line[] {
  return map.walls[floor].filter(({ from, to }) => from.x < to.x || from.y < to.y).map(offWall);
}

function offsetBy(dx: number, dy: number): Line {
  return { bounces: 0, image: (_, { x, y }) => ({ x: x + dx, y: y + dy }) };
}

function offWall(wall: Wall): Line {
  const isUpright = wall.from.x === wall.to.x;
  const across = ({ x, y }: Point): number => (isUpright ? x : y);
  const along = ({ x, y }: Point): number => (isUpright ? y : x);
  return {
    bounces: 1,
    image(from, target) {
      const side = Math.sign(across(from) - across(wall.from));
      const mirror = across(wall.from) + side * (wall.radius + SHOT_RADIUS);
      const [before, after] = [side * (across(from) - mirror), side * (across(target) - mirror)];
      const strikesAt = along(from) + ((along(target) - along(from)) * before) / (before + after);
      if (before <= 0 || after <= 0 || strikesAt < along(wall.from) || strikesAt > along(wall.to)) return undefined;
      const mirrored = mirror - side * after;
      return isUpright ? { x: mirrored, y: target.y } : { x: target.x, y: mirrored };
    },
  };
}
