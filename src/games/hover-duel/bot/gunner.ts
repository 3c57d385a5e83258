import type { Random } from '../../../core/random.ts';
import { CRAFT_RADIUS, type Craft } from '../sim/craft.ts';
import { type ArenaMap, canMeet } from '../sim/map.ts';
import { type Body, type Draft, shift } from '../sim/motion.ts';
import { DAMAGE, SHOT_RADIUS, SHOT_SPEED } from '../sim/shots.ts';
import { distance, turnBetween } from '../sim/tiles.ts';
import type { Skill } from './levels.ts';
import { type Line, STRAIGHT, THROUGH_GAPS } from './lines.ts';
import type { Senses } from './senses.ts';

const AIM_EVERY = 3;
/** At each aiming it weighs so many walls, and follows no more than so many new lines to their end. */
const BANKS_WEIGHED = 12;
const LINES_TRACED = 4;
/** For this long after losing a line it turns only a little for another, or it would dither on the spot. */
const SHY_TICKS = 40;
const MOST_TURN = { shy: 0.4, bank: 1.1 };
const HIT = SHOT_RADIUS + CRAFT_RADIUS;
/** It fires when it believes that the shot will pass this near the target's centre, or is as well aimed as keys allow. */
const NEAR_ENOUGH = 20;
const POINT_BLANK = 100;
const FINEST_AIM = 0.065;
/** A shot that would be back within this many ticks is not fired. A later one can be dodged. */
const RETURN_TICKS = 45;
/** After aiming for this long with no safe shot, it goes to try from somewhere else. */
const PATIENCE = 100;
/** A tick at which it is on target but dares not fire counts for this many more. */
const UNSAFE_TICKS = 5;
/** Nobody is shot before they have found their craft. */
const OPENING_TICKS = 180;

export interface Aim {
  readonly line: Line;
  readonly heading: number;
  readonly range: number;
}

/** Finds a line of fire to where the other craft will be, and fires along it in bursts. */
export class Gunner {
  readonly #map: ArenaMap;
  readonly #skill: Skill;
  readonly #senses: Senses;
  readonly #random: Random;
  readonly #banks: readonly (readonly Line[])[];
  #firstBank = 0;
  #lostAt = 0;
  #aim: Aim | undefined;
  #error = 0;
  #fired = 0;
  #readyAt = 0;
  #aimedFor = 0;

  /** `banks` are the lines off walls that it knows, by floor. */
  constructor(map: ArenaMap, skill: Skill, senses: Senses, random: Random, banks: readonly (readonly Line[])[]) {
    this.#map = map;
    this.#skill = skill;
    this.#senses = senses;
    this.#random = random;
    this.#banks = banks;
    this.#restUntil(OPENING_TICKS);
  }

  isResting(tick: number): boolean {
    return tick < this.#readyAt;
  }

  aim(craft: Craft, tick: number): Aim | undefined {
    if (this.#aim && ++this.#aimedFor > PATIENCE) this.#rest(tick);
    if (craft.ammo === 0 || this.isResting(tick)) this.#aim = undefined;
    else if (tick % AIM_EVERY === 1) this.#aim = this.#find(craft, tick);
    return this.#aim;
  }

  fires(craft: Craft, tick: number): boolean {
    const aim = this.#aim;
    if (!aim || craft.reload > 1) return false;
    const off = Math.abs(turnBetween(craft.angle, aim.heading));
    if (off > Math.max(FINEST_AIM, NEAR_ENOUGH / aim.range)) return false;
    if (this.#comesBack(craft, tick)) {
      this.#aimedFor += UNSAFE_TICKS;
      return false;
    }
    if (++this.#fired >= this.#skill.burst + this.#skill.fury * this.#hitsBehind(craft)) this.#rest(tick);
    return true;
  }

  #hitsBehind({ health }: Craft): number {
    return Math.max(0, Math.ceil((this.#senses.other.health - health) / DAMAGE));
  }

  #rest(tick: number): void {
    this.#restUntil(tick + this.#skill.rest / 2 + this.#random(this.#skill.rest));
  }

  #restUntil(tick: number): void {
    this.#aimedFor = 0;
    this.#readyAt = tick;
    this.#fired = 0;
    this.#error = (this.#skill.aimError * (this.#random(201) - 100)) / 100;
  }

  /** The line that it has is kept while it lasts, so that it does not swing from one to another. */
  #find(craft: Craft, tick: number): Aim | undefined {
    const kept = this.#aim && this.#along(this.#aim.line, craft, tick);
    if (kept && this.#arrives(kept, craft, tick)) return kept;
    if (this.#aim) this.#lostAt = tick;
    const isShy = tick < this.#lostAt + SHY_TICKS;
    let traced = 0;
    for (const line of [STRAIGHT, ...THROUGH_GAPS, ...this.#nextBanks(craft)]) {
      const aim = this.#along(line, craft, tick);
      const most = isShy ? MOST_TURN.shy : line.bounces > 0 ? MOST_TURN.bank : Math.PI;
      if (!aim || Math.abs(turnBetween(craft.angle, aim.heading)) > most) continue;
      if (this.#arrives(aim, craft, tick)) return aim;
      if (++traced === LINES_TRACED) break;
    }
    return undefined;
  }

  #nextBanks({ floor }: Craft): Line[] {
    const banks = this.#banks[floor] ?? [];
    this.#firstBank = this.#firstBank + BANKS_WEIGHED < banks.length ? this.#firstBank + BANKS_WEIGHED : 0;
    return banks.slice(this.#firstBank, this.#firstBank + BANKS_WEIGHED);
  }

  /** The target moves while the shot flies, so each guess at the range gives a better one. */
  #along(line: Line, craft: Craft, tick: number): Aim | undefined {
    let [x, y, range] = [0, 0, 0];
    for (let guess = 0; guess < 3; guess++) {
      const flight = Math.min(range, this.#skill.range) / SHOT_SPEED;
      const image = line.image(craft, this.#senses.otherAt(tick + flight));
      if (!image) return undefined;
      [x, y] = [image.x - craft.x, image.y - craft.y];
      range = Math.sqrt(x * x + y * y);
    }
    return range > this.#skill.range ? undefined : { line, heading: Math.atan2(y, x) + this.#errorAt(range), range };
  }

  #errorAt(range: number): number {
    return Math.atan2(this.#error, Math.max(range, POINT_BLANK));
  }

  /** It does not know of its own error, so this follows the shot that it means to fire. */
  #arrives({ line, heading, range }: Aim, craft: Craft, tick: number): boolean {
    const shot = launched(craft, heading - this.#errorAt(range));
    for (let flown = 1, bounces = 0; flown <= range / SHOT_SPEED + 1; flown++) {
      if (shift(this.#map, shot, shot.vx, shot.vy, SHOT_RADIUS, 1)) {
        if (++bounces > line.bounces || distance(shot, craft) < 2 * HIT) return false;
      }
      const target = this.#senses.otherAt(tick + flown);
      if (distance(shot, target) < HIT && canMeet(this.#map, shot, target)) return true;
    }
    return false;
  }

  #comesBack(craft: Craft, tick: number): boolean {
    const shot = launched(craft, craft.angle);
    const own: Draft<Body> = { x: craft.x, y: craft.y, floor: craft.floor, vx: craft.vx, vy: craft.vy };
    let hasBounced = false;
    for (let flown = 1; flown <= RETURN_TICKS; flown++) {
      hasBounced = shift(this.#map, shot, shot.vx, shot.vy, SHOT_RADIUS, 1) || hasBounced;
      shift(this.#map, own, own.vx, own.vy, CRAFT_RADIUS, 0);
      if (hasBounced && distance(shot, own) < HIT + SHOT_RADIUS) return true;
      // Or a craft with its back to a wall could never be shot.
      const target = this.#senses.otherAt(tick + flown);
      if (distance(shot, target) < HIT && canMeet(this.#map, shot, target)) return false;
    }
    return false;
  }
}

function launched({ x, y, floor }: Craft, heading: number): Draft<Body> {
  return { x, y, floor, vx: Math.cos(heading) * SHOT_SPEED, vy: Math.sin(heading) * SHOT_SPEED };
}
