import type { Craft } from '../sim/craft.ts';
import type { Shot } from '../sim/shots.ts';
import { between, HEIGHT, type Point, turnBetween, WIDTH, wrapped } from '../sim/tiles.ts';
import type { World } from '../sim/world.ts';

export function moved<Body extends Point>(body: Body, { x, y }: Point, share: number): Body {
  return { ...body, x: wrapped(body.x + x * share, WIDTH), y: wrapped(body.y + y * share, HEIGHT) };
}

export function craftBetween(from: Craft, to: Craft, share: number): Craft {
  return { ...moved(to, between(to, from), 1 - share), angle: from.angle + turnBetween(from.angle, to.angle) * share };
}

/** The world of one snapshot, and those of the ticks after it. A time between two ticks shows a blend of both. */
export class Timeline {
  readonly #start: number;
  readonly #worlds: readonly World[];

  constructor(start: number, worlds: readonly World[]) {
    this.#start = start;
    this.#worlds = worlds;
  }

  worldAt(time: number): World {
    return this.#around(time)[1];
  }

  craftAt(time: number, index: 0 | 1): Craft {
    const [from, to, share] = this.#around(time);
    return craftBetween(from.crafts[index], to.crafts[index], share);
  }

  /** Undefined before it is fired and after it has gone. */
  shotAt(time: number, { owner, firedAt }: Shot): Shot | undefined {
    const [from, to, share] = this.#around(time);
    const [before, after] = [from, to].map(({ shots }) =>
      shots.find((each) => each.owner === owner && each.firedAt === firedAt),
    );
    return before && after ? moved(after, between(after, before), 1 - share) : after;
  }

  #around(time: number): [World, World, number] {
    const at = Math.min(Math.max(0, time - this.#start), this.#worlds.length - 1);
    return [this.#worlds[Math.floor(at)] as World, this.#worlds[Math.ceil(at)] as World, at % 1];
  }
}
