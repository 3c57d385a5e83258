import { CRAFT_RADIUS } from '../../../sim/craft.ts';
import type { Perk } from '../../../sim/map.ts';
import { PERK_RADIUS } from '../../../sim/perks.ts';
import { SHOT_RADIUS, type Shot } from '../../../sim/shots.ts';
import { hullOf, ORIGIN, paintBeam, paintCraft, paintFlame, paintPerk, paintShot } from './figures.ts';
import { COLOURS } from './palette.ts';
import { blurred, fill, haze, newSheet, type Pen } from './pen.ts';

export interface Sprite {
  readonly image: HTMLCanvasElement;
  /** From its middle to its edges, in the arena's units. */
  readonly reach: number;
}

/** Sprites are turned and enlarged, which would soften them if they had only the screen's own density. */
const SHARPNESS = 1.5;
const GLOW_PIXELS = 48;

/** With its middle at the origin. */
export function stamp(pen: Pen, { image, reach }: Sprite, size = 1, x = 0, y = 0): void {
  pen.drawImage(image, x - reach * size, y - reach * size, 2 * reach * size, 2 * reach * size);
}

/** Small pictures for one scale. Each is painted when it is first wanted. */
export class Sprites {
  readonly #density: number;
  readonly #painted = new Map<string, Sprite>();

  constructor(scale: number) {
    this.#density = scale * SHARPNESS;
  }

  craft(seat: number): Sprite {
    return this.#sprite(`craft ${seat}`, 2.4 * CRAFT_RADIUS, (pen) => paintCraft(pen, seat));
  }

  /** The craft's shape in one soft colour. */
  silhouette(seat: number, colour: string): Sprite {
    return this.#sprite(`silhouette ${seat} ${colour}`, 1.7 * CRAFT_RADIUS, (pen) =>
      blurred(pen, colour, 7, () => fill(pen, hullOf(seat), colour)),
    );
  }

  beam(seat: number): Sprite {
    return this.#sprite(`beam ${seat}`, 3.6 * CRAFT_RADIUS, (pen) => paintBeam(pen, seat));
  }

  flame(seat: number): Sprite {
    return this.#sprite(`flame ${seat}`, 40, (pen) => paintFlame(pen, seat));
  }

  shot({ owner, bounces }: Shot): Sprite {
    return this.#sprite(`shot ${owner} ${bounces > 0}`, 2.6 * SHOT_RADIUS, (pen) => paintShot(pen, owner, bounces > 0));
  }

  perk({ kind, floor }: Perk): Sprite {
    return this.#sprite(`perk ${kind} ${floor}`, 2.4 * PERK_RADIUS, (pen) => paintPerk(pen, kind, floor === 1));
  }

  /** A soft patch with a reach of 1. */
  glow(colour: string): Sprite {
    return this.#sprite(`glow ${colour}`, 1, (pen) => haze(pen, ORIGIN, 1, colour, 1), GLOW_PIXELS);
  }

  shadow(): Sprite {
    return this.glow(COLOURS.shadow);
  }

  #sprite(name: string, reach: number, paint: (pen: Pen) => void, density = this.#density): Sprite {
    const known = this.#painted.get(name);
    if (known) return known;
    const half = Math.ceil(reach * density);
    const pen = newSheet(2 * half, 2 * half);
    pen.setTransform(half / reach, 0, 0, half / reach, half, half);
    paint(pen);
    const sprite = { image: pen.canvas, reach };
    this.#painted.set(name, sprite);
    return sprite;
  }
}
