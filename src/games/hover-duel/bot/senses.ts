import type { Random } from '../../../core/random.ts';
import { CRAFT_RADIUS, TOP_SPEED } from '../sim/craft.ts';
import type { ArenaMap } from '../sim/map.ts';
import { type Body, type Draft, shift } from '../sim/motion.ts';
import { fly, type Shot, shotFrom } from '../sim/shots.ts';
import type { Place } from '../sim/tiles.ts';
import type { World } from '../sim/world.ts';
import type { Skill } from './levels.ts';

/** A bot takes in the world, and foresees the other craft's course, in strides of this many ticks. */
const STRIDE = 3;

/** A shot at each tick, until it expires. */
export type Flight = readonly Shot[];

/** What a bot knows of the other craft and of shots: how they were a moment ago, and where that must have led. */
export class Senses {
  readonly #map: ArenaMap;
  readonly #other: 0 | 1;
  readonly #skill: Skill;
  readonly #random: Random;
  readonly #worlds: World[] = [];
  #noticed = new Map<number, boolean>();
  #course: Body[] = [];
  #courseFrom = 0;

  constructor(map: ArenaMap, seat: number, skill: Skill, random: Random) {
    this.#map = map;
    this.#other = seat === 1 ? 1 : 0;
    this.#skill = skill;
    this.#random = random;
  }

  /** The latest world that the bot has had time to take in. */
  get seen(): World {
    return this.#worlds[0] as World;
  }

  get other(): Place & { readonly health: number; readonly ammo: number } {
    return this.seen.crafts[this.#other];
  }

  watch(world: World): void {
    if (this.#worlds.length === 0 || world.tick % STRIDE === 0) this.#worlds.push(world);
    if ((this.#worlds[1]?.tick ?? Infinity) <= world.tick - this.#skill.reaction) this.#worlds.shift();
    const { tick, crafts } = this.seen;
    if (this.#course.length > 0 && tick < this.#courseFrom + STRIDE) return;
    const { x, y, floor, vx, vy } = crafts[this.#other];
    // A knock soon fades, and a stride at its speed could be long enough to cross a wall.
    const share = this.#skill.lead * Math.min(1, TOP_SPEED / Math.hypot(vx, vy));
    this.#course = [{ x, y, floor, vx: vx * share, vy: vy * share }];
    this.#courseFrom = tick;
  }

  /** Where the other craft will be at a tick if it keeps going, sliding along any wall that it meets. */
  otherAt(tick: number): Place {
    const index = Math.round((tick - this.#courseFrom) / STRIDE);
    while (this.#course.length <= index) {
      const { x, y, floor, vx, vy } = this.#course.at(-1) as Body;
      const body: Draft<Body> = { x, y, floor, vx, vy };
      shift(this.#map, body, vx * STRIDE, vy * STRIDE, CRAFT_RADIUS, 0);
      this.#course.push(body);
    }
    return this.#course[index] as Body;
  }

  /** For each shot that it has noticed, where that will be at each of these ticks, until it expires. */
  flights(from: number, ticks: number): Flight[] {
    const known = this.#noticed;
    this.#noticed = new Map();
    return this.seen.shots.flatMap((shot) => {
      const name = shot.firedAt * 2 + shot.owner;
      const isNoticed = known.get(name) ?? this.#notices(shot);
      this.#noticed.set(name, isNoticed);
      return isNoticed ? [this.#foresee(shot, this.seen.tick, from, ticks)] : [];
    });
  }

  /** The flight of a shot from where the other craft must be by now, the way that it was pointing. */
  threat(tick: number, ticks: number): Flight {
    const { x, y, floor } = this.otherAt(tick);
    const shot = shotFrom({ x, y, floor, angle: this.seen.crafts[this.#other].angle }, this.#other + 1, tick);
    return this.#foresee(shot, tick, tick + 1, ticks);
  }

  /** Worked out afresh each time, since a flight that was kept would reach the old generation of the heap. */
  #foresee(start: Shot, startTick: number, from: number, ticks: number): Flight {
    const flight: Shot[] = [];
    let shot: Shot | undefined = start;
    for (let tick = startTick; shot && tick < from + ticks; shot = fly(this.#map, shot, ++tick)) {
      if (tick >= from) flight.push(shot);
    }
    return flight;
  }

  #notices({ owner }: Shot): boolean {
    return owner !== this.#other + 1 || this.#random(100) < this.#skill.alertness;
  }
}
