import { advance, CRAFT_RADIUS, type Craft, copyOf, KEYS } from '../sim/craft.ts';
import { type ArenaMap, canMeet } from '../sim/map.ts';
import { SHOT_RADIUS } from '../sim/shots.ts';
import { distance } from '../sim/tiles.ts';
import type { Flight, Senses } from './senses.ts';

const FORESIGHT = 42;
const LOOK_EVERY = 6;
/** A swerve turns for this long, and then goes straight. */
const TURN_TICKS = 20;
const HIT = SHOT_RADIUS + CRAFT_RADIUS;
/** A shot that passes within this of a hit counts for part of one. */
const MARGIN = 10;
/** A swerve must save this much of a hit to be worth leaving the plan for. */
const WORTH = 0.2;

const SWERVES = [KEYS.throttle, KEYS.brake].flatMap((pedal) => [pedal, pedal | KEYS.left, pedal | KEYS.right]);

/** The keys to hold, for a craft as it is at a tick. */
export type Plan = (craft: Craft, tick: number) => number;

type Flights = readonly Flight[];

/** Plays the bot's plan forward among the shots that it has seen, and swerves if that ends badly. */
export class Dodger {
  readonly #map: ArenaMap;
  readonly #seat: number;
  readonly #senses: Senses;
  #swerve: Plan | undefined;

  constructor(map: ArenaMap, seat: number, senses: Senses) {
    this.#map = map;
    this.#seat = seat;
    this.#senses = senses;
  }

  /** A wary bot also dodges the shot that the other craft could fire now. */
  keys(craft: Craft, tick: number, plan: Plan, isWary: boolean): number {
    if (tick % LOOK_EVERY === 0) {
      const flights = this.#senses.flights(tick + 1, FORESIGHT);
      if (isWary && this.#senses.other.ammo > 0) flights.push(this.#senses.threat(tick, FORESIGHT));
      this.#swerve = this.#choose(craft, tick, plan, flights);
    }
    return (this.#swerve ?? plan)(craft, tick);
  }

  #choose(craft: Craft, tick: number, plan: Plan, flights: Flights): Plan | undefined {
    if (flights.length === 0) return undefined;
    const harmOf = (each: Plan): number => this.#harm(craft, tick, each, flights);
    let least = harmOf(plan) - WORTH;
    let best: Plan | undefined;
    const swerves = SWERVES.map((keys) => swerve(keys, tick + TURN_TICKS));
    for (const each of this.#swerve ? [this.#swerve, ...swerves] : swerves) {
      if (least <= 0) break;
      const harm = harmOf(each);
      if (harm >= least) continue;
      least = harm - (each === this.#swerve ? WORTH : 0);
      best = each;
    }
    return best;
  }

  /** About one for each shot that would hit. */
  #harm(start: Craft, tick: number, plan: Plan, flights: Flights): number {
    const craft = copyOf(start);
    const harms = flights.map(() => 0);
    for (let ahead = 0; ahead < FORESIGHT; ahead++) {
      advance(this.#map, craft, plan(craft, tick + ahead));
      for (let index = 0; index < flights.length; index++) {
        const shot = flights[index]?.[ahead];
        if (!shot || (shot.owner === this.#seat && shot.bounces === 0)) continue;
        const apart = distance(shot, craft);
        if (apart >= HIT + MARGIN || !canMeet(this.#map, shot, craft)) continue;
        const harm = apart < HIT ? 1.2 - (0.2 * apart) / HIT : (HIT + MARGIN - apart) / (2 * MARGIN);
        harms[index] = Math.max(harms[index] as number, harm);
      }
    }
    return harms.reduce((sum, harm) => sum + harm, 0);
  }
}

function swerve(keys: number, straightFrom: number): Plan {
  return (_, tick) => (tick < straightFrom ? keys : keys & (KEYS.throttle | KEYS.brake));
}
