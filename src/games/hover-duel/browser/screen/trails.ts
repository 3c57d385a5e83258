import { CRAFT_RADIUS } from '../../sim/craft.ts';
import { heightOf } from '../../sim/map.ts';
import type { Body } from '../../sim/motion.ts';
import { SHOT_RADIUS } from '../../sim/shots.ts';
import { HEIGHT, type Point } from '../../sim/tiles.ts';
import { colourOf } from './art/palette.ts';
import type { Pen } from './art/pen.ts';
import type { Frame } from './frame.ts';
import type { Track } from './happenings.ts';

interface Mark extends Point {
  readonly atMs: number;
  readonly heading: number;
  readonly isRaised: boolean;
}

interface Look {
  readonly lifeMs: number;
  readonly halfWidth: number;
  readonly opacity: number;
}

interface Trail extends Look {
  readonly colour: string;
  /** The oldest first. */
  marks: Mark[];
}

const CRAFT: Look = { lifeMs: 650, halfWidth: 0.55 * CRAFT_RADIUS, opacity: 0.14 };
const SHOT: Look = { lifeMs: 210, halfWidth: 0.8 * SHOT_RADIUS, opacity: 0.2 };
const MARK_EVERY_MS = 15;
/** Each trail is a few ribbons, one inside another, with these shares of its length and width. */
const RIBBONS = [1, 0.7, 0.4];

/** The ribbons of light behind craft and shots. */
export class Trails {
  readonly #trails = new Map<number | Track, Trail>();

  get isEmpty(): boolean {
    return this.#trails.size === 0;
  }

  advance({ picture, isMoving, nowMs }: Frame, tracks: readonly Track[]): void {
    const extend = (key: number | Track, body: Body, seat: number, look: Look): void => {
      const trail = this.#trails.get(key) ?? { ...look, colour: colourOf(seat), marks: [] };
      const [heading, isRaised] = [Math.atan2(body.vy, body.vx), heightOf(picture.map, body) > 0];
      // The newest mark follows its body until the next is due, so a fast screen leaves no more than a slow one.
      const [older, newest] = [trail.marks.at(-2), trail.marks.at(-1)];
      if (older && newest && newest.atMs - older.atMs < MARK_EVERY_MS) trail.marks.pop();
      trail.marks.push({ x: body.x, y: body.y, atMs: nowMs, heading, isRaised });
      this.#trails.set(key, trail);
    };
    if (isMoving) {
      for (const [index, craft] of picture.crafts.entries()) extend(index, craft, index + 1, CRAFT);
      for (const track of tracks) extend(track, track.shot, track.shot.owner, SHOT);
    }
    for (const [key, trail] of this.#trails) {
      trail.marks = trail.marks.filter(({ atMs }) => nowMs - atMs < trail.lifeMs);
      if (trail.marks.length === 0) this.#trails.delete(key);
    }
  }

  draw(pen: Pen, isRaised: boolean, nowMs: number): void {
    pen.save();
    pen.globalCompositeOperation = 'lighter';
    for (const trail of this.#trails.values()) {
      pen.fillStyle = trail.colour;
      pen.globalAlpha = trail.opacity;
      for (const run of runsOf(trail.marks, isRaised))
        for (const share of RIBBONS)
          drawRibbon(pen, run, ({ atMs }) => trail.halfWidth * (share - (nowMs - atMs) / trail.lifeMs));
    }
    pen.restore();
  }
}

/** The unbroken stretches on one layer. A trail breaks where it goes over an edge. */
function runsOf(marks: readonly Mark[], isRaised: boolean): Mark[][] {
  const runs: Mark[][] = [];
  marks.forEach((mark, index) => {
    const before = marks[index - 1];
    if (!before || mark.isRaised !== isRaised || Math.hypot(mark.x - before.x, mark.y - before.y) > HEIGHT / 2) return;
    const run = runs.at(-1);
    if (run?.at(-1) === before) run.push(mark);
    else runs.push([before, mark]);
  });
  return runs;
}

function drawRibbon(pen: Pen, run: readonly Mark[], halfWidthAt: (mark: Mark) => number): void {
  const shown = run.filter((mark) => halfWidthAt(mark) > 0);
  const edge = (mark: Mark, side: number): void => {
    const out = side * halfWidthAt(mark);
    pen.lineTo(mark.x - Math.sin(mark.heading) * out, mark.y + Math.cos(mark.heading) * out);
  };
  pen.beginPath();
  for (const mark of shown) edge(mark, 1);
  for (const mark of shown.reverse()) edge(mark, -1);
  pen.fill();
}
