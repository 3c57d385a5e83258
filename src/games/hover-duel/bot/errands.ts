import type { Random } from '../../../core/random.ts';
import { type Craft, FULL_HEALTH, MOST_AMMO } from '../sim/craft.ts';
import type { Perk } from '../sim/map.ts';
import { PERK_GIVES } from '../sim/perks.ts';
import { between, type Place, turnBetween } from '../sim/tiles.ts';
import { perksOf } from '../sim/world.ts';
import type { Chart, Stop } from './chart.ts';
import type { Skill } from './levels.ts';
import type { Senses } from './senses.ts';

/** A perk that is of use, though not needed, is fetched from no further than this. */
const DETOUR = 260;
/** The perk that it is already making for seems this much nearer. */
const RESOLVE = 120;
const BARRING = { within: 300, detour: 80 };
/** A place to which the way is barred seems this much further. */
const BARRED = 600;
const SPOTS_WEIGHED = 16;
const SPOT_DRIVE = 350;
/** The drive that a radian of turning is worth. */
const TURN_COST = 80;
const SPOT_REACHED = 90;
/** The drive from the other craft that it likes between bursts, and with nothing to fire. */
const KEEP_AWAY = { resting: 550, unarmed: 800 };

/** Chooses where to drive: to a perk, after the other craft, or away from it. */
export class Errands {
  readonly #chart: Chart;
  readonly #skill: Skill;
  readonly #senses: Senses;
  readonly #random: Random;
  #perk: Perk | undefined;
  #spot: Stop | undefined;

  constructor(chart: Chart, skill: Skill, senses: Senses, random: Random) {
    this.#chart = chart;
    this.#skill = skill;
    this.#senses = senses;
    this.#random = random;
  }

  goal(craft: Craft, tick: number, isResting: boolean): Place {
    this.#perk = this.#bestPerk(craft, tick);
    const isHunting = craft.ammo > 0 && !isResting;
    if (this.#perk || isHunting) {
      this.#spot = undefined;
      return this.#perk ?? this.#senses.otherAt(tick);
    }
    if (!this.#spot || this.#isSpent(this.#spot, craft, tick)) this.#spot = this.#bestSpot(craft, tick);
    return this.#spot;
  }

  #isSpent(spot: Stop, craft: Craft, tick: number): boolean {
    return this.#chart.length(craft, spot) < SPOT_REACHED || this.#isBarred(spot, craft, tick);
  }

  /** Whether the other craft is on the way there, or nearly so. */
  #isBarred(goal: Place, craft: Craft, tick: number): boolean {
    const chart = this.#chart;
    const other = this.#senses.otherAt(tick);
    const [drive, toOther] = [chart.length(craft, goal), chart.length(craft, other)];
    return toOther < BARRING.within && toOther + chart.length(other, goal) < drive + BARRING.detour;
  }

  #bestPerk(craft: Craft, tick: number): Perk | undefined {
    const room = { health: FULL_HEALTH - craft.health, ammo: MOST_AMMO - craft.ammo };
    let best: Perk | undefined;
    let least = Number.POSITIVE_INFINITY;
    for (const perk of perksOf(this.#senses.seen)) {
      const risk = this.#isBarred(perk, craft, tick) ? BARRED : 0;
      const length = this.#chart.length(craft, perk) + risk - (perk === this.#perk ? RESOLVE : 0);
      const isNeeded = craft[perk.kind] <= this.#skill.needs[perk.kind];
      const isHandy = room[perk.kind] >= PERK_GIVES[perk.kind] && length < DETOUR;
      if (!(isNeeded || isHandy) || length >= least) continue;
      best = perk;
      least = length;
    }
    return best;
  }

  /** The best of a few places: a fair drive off, ahead rather than behind, and not by way of the other craft. */
  #bestSpot(craft: Craft, tick: number): Stop {
    const chart = this.#chart;
    const other = this.#senses.otherAt(tick);
    const wanted = craft.ammo > 0 ? KEEP_AWAY.resting : KEEP_AWAY.unarmed;
    const flawOf = (spot: Stop): number => {
      const [drive, away] = [chart.length(craft, spot), chart.length(other, spot)];
      const { x, y } = between(craft, spot);
      const turn = Math.abs(turnBetween(craft.angle, Math.atan2(y, x)));
      const risk = this.#isBarred(spot, craft, tick) ? BARRED : 0;
      return Math.abs(drive - SPOT_DRIVE) + Math.abs(away - wanted) + risk + TURN_COST * turn;
    };
    const spots = Array.from({ length: SPOTS_WEIGHED }, () => chart.stops[this.#random(chart.stops.length)] as Stop);
    const flaws = spots.map(flawOf);
    return spots[flaws.indexOf(Math.min(...flaws))] as Stop;
  }
}
