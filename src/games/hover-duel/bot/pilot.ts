import type { Pilot, Seat } from '../../../core/game.ts';
import type { Random } from '../../../core/random.ts';
import { type Craft, KEYS } from '../sim/craft.ts';
import type { ArenaMap } from '../sim/map.ts';
import { MAPS } from '../sim/maps.ts';
import { FLOORS, type Point } from '../sim/tiles.ts';
import type { World } from '../sim/world.ts';
import { Chart } from './chart.ts';
import { Dodger, type Plan } from './dodge.ts';
import { Errands } from './errands.ts';
import { Gunner } from './gunner.ts';
import { keysToAim, keysToDrive } from './helm.ts';
import { type Level, SKILLS, type Skill } from './levels.ts';
import { type Line, linesOffWalls } from './lines.ts';
import { roundOther, waypointTo } from './route.ts';
import { Senses } from './senses.ts';

export const LEVELS = ['easy', 'medium', 'expert'] as const satisfies readonly Level[];

/** Routing, aiming and dodging fall on different ticks, so that no tick has much to do. */
const ROUTE_EVERY = 6;
const ROUTE_AT = 2;

interface Survey {
  readonly chart: Chart;
  readonly banks: readonly (readonly Line[])[];
}

/** Made as the server starts, since a survey takes longer than a tick. */
const SURVEYS = new WeakMap(MAPS.map((map) => [map, surveyOf(map)]));

/** A pilot flies one duel, and is to be asked once at each tick of it. */
export function pilotOf(seat: Seat, level: string, random: Random): Pilot<World> {
  const skill = SKILLS[LEVELS.find((each) => each === level) ?? 'medium'];
  let pilot: Pilot<World> | undefined;
  return {
    keys(world) {
      pilot ??= pilotOn(world.map, seat, skill, random);
      return pilot.keys(world);
    },
  };
}

function surveyOf(map: ArenaMap): Survey {
  return { chart: new Chart(map), banks: FLOORS.map((floor) => linesOffWalls(map, floor)) };
}

function pilotOn(map: ArenaMap, seat: Seat, skill: Skill, random: Random): Pilot<World> {
  if (!SURVEYS.has(map)) SURVEYS.set(map, surveyOf(map));
  const { chart, banks } = SURVEYS.get(map) as Survey;
  const senses = new Senses(map, seat, skill, random);
  const errands = new Errands(chart, skill, senses, random);
  const gunner = new Gunner(map, skill, senses, random, skill.banks ? banks : []);
  const dodger = new Dodger(map, seat, senses);
  let waypoint: Point | undefined;
  return {
    keys(world) {
      const { tick } = world;
      const craft = world.crafts[seat - 1] as Craft;
      senses.watch(world);
      if (!waypoint || tick % ROUTE_EVERY === ROUTE_AT) {
        const goal = errands.goal(craft, tick, gunner.isResting(tick));
        waypoint = roundOther(map, craft, waypointTo(map, chart, craft, goal), senses.otherAt(tick));
      }
      const [aim, to] = [gunner.aim(craft, tick), waypoint];
      const plan: Plan = aim
        ? (each) => keysToAim(each, aim.heading, aim.range - skill.standOff)
        : (each) => keysToDrive(each, to, skill.pace);
      return dodger.keys(craft, tick, plan, skill.isWary && !aim) | (gunner.fires(craft, tick) ? KEYS.fire : 0);
    },
  };
}
