import { CRAFT_RADIUS } from '../../sim/craft.ts';
import { type ArenaMap, heightOf } from '../../sim/map.ts';
import { DRAIN_FROM } from '../../sim/perks.ts';
import { DAMAGE, SHOT_RADIUS } from '../../sim/shots.ts';
import type { Place, Point } from '../../sim/tiles.ts';
import { sightings } from './art/layout.ts';
import { COLOURS, colourOf } from './art/palette.ts';
import { TURN } from './art/pen.ts';
import type { Frame } from './frame.ts';
import type { Happening } from './happenings.ts';
import { type Particle, Particles } from './particles.ts';

/** Two more hits would end the duel. */
export const LOW_HEALTH = 2 * DAMAGE;
const STRUCK_MS = 320;
const SHAKE_MS = { hit: 280, explosion: 650 };
/** In the arena's units. */
const SHAKE = { theirs: 3, mine: 9, explosion: 15 };
const SMOKE_EVERY_MS = 55;

/** What lingers after something has happened. When calm, things only fade: nothing flies, grows or shakes. */
export class Effects {
  readonly particles = new Particles();
  readonly #map: ArenaMap;
  readonly #isCalm: boolean;
  readonly #struckUntilMs = [0, 0];
  #shake = { reach: 0, lifeMs: 1, untilMs: 0 };
  #nowMs = 0;

  constructor(map: ArenaMap, isCalm: boolean) {
    this.#map = map;
    this.#isCalm = isCalm;
  }

  get isOver(): boolean {
    return this.particles.isEmpty && this.#nowMs >= Math.max(this.#shake.untilMs, ...this.#struckUntilMs);
  }

  /** How far the whole picture is thrown. */
  get shake(): Point {
    const leftMs = Math.max(0, this.#shake.untilMs - this.#nowMs);
    const reach = (this.#shake.reach * leftMs) / this.#shake.lifeMs;
    return { x: reach * Math.cos(leftMs / 14), y: reach * Math.sin(leftMs / 19) };
  }

  /** From 1 as a craft is hit, down to 0. */
  struck(seat: number): number {
    return Math.max(0, (this.#struckUntilMs[seat - 1] as number) - this.#nowMs) / STRUCK_MS;
  }

  advance(frame: Frame, happenings: readonly Happening[]): void {
    const isSmokeDue = Math.floor(frame.nowMs / SMOKE_EVERY_MS) > Math.floor(this.#nowMs / SMOKE_EVERY_MS);
    this.#nowMs = frame.nowMs;
    this.particles.expire(frame.nowMs);
    for (const happening of happenings) this.#show(happening, frame.seats.includes(happening.seat));
    if (isSmokeDue && frame.isMoving) this.#leak(frame);
  }

  #show({ kind, place, seat, angle = 0 }: Happening, isMine: boolean): void {
    const colour = colourOf(seat);
    const ahead = (distance: number): Place => {
      const { x, y } = polar(angle, distance);
      return { x: place.x + x, y: place.y + y, floor: place.floor };
    };
    switch (kind) {
      case 'fire':
        this.#add(ahead(1.3 * CRAFT_RADIUS), 'flash', colour, 130, [42, 30]);
        this.#add(ahead(1.3 * CRAFT_RADIUS), 'flash', COLOURS.white, 90, [24, 16]);
        this.#sparks(ahead(CRAFT_RADIUS), colour, 4, 50, 180, angle, 1.2);
        break;
      case 'empty':
        this.#add(ahead(1.4 * CRAFT_RADIUS), 'ring', COLOURS.smoke, 220, [3, 9]);
        break;
      case 'bounce':
        this.#add(ahead(-SHOT_RADIUS), 'flash', colour, 240, [44, 36]);
        this.#sparks(ahead(-SHOT_RADIUS), COLOURS.fire, 7, 55, 320, angle, 2.6);
        break;
      case 'fizzle':
        this.#add(place, 'flash', colour, 220, [22, 34]);
        break;
      case 'hit':
        this.#struckUntilMs[seat - 1] = this.#nowMs + STRUCK_MS;
        this.#jolt(isMine ? SHAKE.mine : SHAKE.theirs, SHAKE_MS.hit);
        this.#add(place, 'flash', '#ff7a4a', 240, [80, 100]);
        this.#add(place, 'ring', COLOURS.danger, 420, [CRAFT_RADIUS, 68]);
        for (const each of [colour, COLOURS.white]) this.#sparks(place, each, 12, 115, 520);
        break;
      case 'explosion':
        this.#explode(place, colour);
        break;
      case 'health':
      case 'ammo':
        this.#add(place, 'flash', COLOURS[kind], 380, [50, 70]);
        this.#add(place, 'ring', COLOURS[kind], 450, [16, 52]);
        this.#sparks(place, COLOURS[kind], 10, 60, 480);
        break;
      case 'perk':
        this.#add(place, 'ring', COLOURS.white, 550, [56, 20]);
        break;
      case 'drain':
        this.#add(place, 'ring', COLOURS.danger, 1100, [150, CRAFT_RADIUS]);
    }
  }

  #explode(place: Place, colour: string): void {
    // The blast rises above any bridge.
    const above = { ...place, floor: 1 } as const;
    this.#jolt(SHAKE.explosion, SHAKE_MS.explosion);
    this.#add(above, 'flash', colour, 800, [110, 210]);
    this.#add(above, 'flash', COLOURS.white, 260, [90, 140]);
    this.#add(above, 'ring', COLOURS.white, 650, [30, 210]);
    this.#add(above, 'ring', colour, 1100, [CRAFT_RADIUS, 140]);
    for (let puff = 0; puff < 12; puff++) {
      const [flight, bornMs] = [polar(Math.random() * TURN, 40 + Math.random() * 75), this.#nowMs + puff * 28];
      this.#add(above, 'smoke', COLOURS.smoke, 1300, [14, 46], { flight, bornMs });
      this.#add(above, 'flash', puff % 2 ? '#ff9a1c' : '#f03c0c', 700, [26, 66], { flight, bornMs });
    }
    for (const each of [colour, COLOURS.fire, '#ff7a1c']) this.#sparks(above, each, 22, 260, 1200);
  }

  /** Smoke from a craft that is nearly done for, and health from both in the drain. */
  #leak({ picture, confirmed }: Frame): void {
    for (const index of [0, 1] as const) {
      const [craft, { health }] = [picture.crafts[index], confirmed.crafts[index]];
      if (health === 0) continue;
      const flight = polar(Math.random() * TURN, 22);
      if (health <= LOW_HEALTH) this.#add(craft, 'smoke', COLOURS.smoke, 800, [13, 30], { flight });
      if (health <= DAMAGE) this.#sparks(craft, COLOURS.fire, 1, 42, 300);
      if (confirmed.tick >= DRAIN_FROM) this.#sparks(craft, COLOURS.danger, 2, 60, 600);
    }
  }

  #jolt(reach: number, lifeMs: number): void {
    const { x, y } = this.shake;
    if (!this.#isCalm && reach >= Math.hypot(x, y)) this.#shake = { reach, lifeMs, untilMs: this.#nowMs + lifeMs };
  }

  #sparks(place: Place, colour: string, count: number, reach: number, lifeMs: number, angle = 0, spread = TURN): void {
    for (let left = count; left > 0; left--) {
      const flight = polar(angle + (Math.random() - 0.5) * spread, reach * (0.35 + 0.65 * Math.random()));
      this.#add(place, 'spark', colour, lifeMs * (0.6 + 0.4 * Math.random()), [3.4, 1.4], { flight });
    }
  }

  #add(
    place: Place,
    shape: Particle['shape'],
    colour: string,
    lifeMs: number,
    [first, last]: Particle['sizes'],
    more: Partial<Pick<Particle, 'flight' | 'bornMs'>> = {},
  ): void {
    if (this.#isCalm && more.flight) return;
    const sizes = this.#isCalm ? ([(first + last) / 2, (first + last) / 2] as const) : ([first, last] as const);
    const isRaised = heightOf(this.#map, place) > 0;
    for (const point of sightings(this.#map, place, CRAFT_RADIUS))
      this.particles.add({ ...point, shape, colour, isRaised, lifeMs, sizes, bornMs: this.#nowMs, ...more });
  }
}

function polar(angle: number, distance: number): Point {
  return { x: Math.cos(angle) * distance, y: Math.sin(angle) * distance };
}
