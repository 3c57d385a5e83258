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
const SPOTS_WEIGHED = 10;
const SPOT_DRIVE = 350;
const SPOT_REACHED = 90;
/** The drive from the other craft that it likes between bursts, and with nothing to fire. */
const KEEP_AWAY = { resting: 380, unarmed: 800 };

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
    this.#perk = this.#bestPerk(craft);
    const isHunting = craft.ammo > 0 && !isResting;
    if (this.#perk || isHunting) {
      this.#spot = undefined;
      return this.#perk ?? this.#senses.otherAt(tick);
    }
    if (!this.#spot || this.#chart.length(craft, this.#spot) < SPOT_REACHED) this.#spot = this.#bestSpot(craft, tick);
    return this.#spot;
  }

  #bestPerk(craft: Craft): Perk | undefined {
    const room = { health: FULL_HEALTH - craft.health, ammo: MOST_AMMO - craft.ammo };
    let best: Perk | undefined;
    let least = Number.POSITIVE_INFINITY;
    for (const perk of perksOf(this.#senses.seen)) {
      const length = this.#chart.length(craft, perk) - (perk === this.#perk ? RESOLVE : 0);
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
      return Math.abs(drive - SPOT_DRIVE) + Math.abs(away - wanted) + 2 * Math.max(0, drive - away) + 60 * turn;
    };
    const spots = Array.from({ length: SPOTS_WEIGHED }, () => chart.stops[this.#random(chart.stops.length)] as Stop);
    const flaws = spots.map(flawOf);
    return spots[flaws.indexOf(Math.min(...flaws))] as Stop;
  }
}
