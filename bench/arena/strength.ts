import { seeded } from '../../src/core/random.ts';
import { TICKS_A_SECOND } from '../../src/core/ticks.ts';
import { LEVELS, pilotOf } from '../../src/games/hover-duel/bot/pilot.ts';
import type { ArenaMap } from '../../src/games/hover-duel/sim/map.ts';
import { MAPS } from '../../src/games/hover-duel/sim/maps.ts';
import { beginWorld, isOver, step } from '../../src/games/hover-duel/sim/world.ts';
import { check, figure, heading, percentile, sum, wordShare } from '../driver/report.ts';

const LEAST_PERCENT = 70;
const SEATS = [1, 2];

/** The time that each level took over each of its ticks, in microseconds. */
type Costs = Map<string, number[]>;

interface Played {
  readonly map: ArenaMap;
  readonly isWon: boolean;
  readonly seconds: number;
}

/** `duels` is for each pair of levels, and is rounded up so that every map is played equally from both seats. */
export function measureLevels({ seed, duels }: { readonly seed: number; readonly duels: number }): void {
  const settings = MAPS.flatMap((map) => SEATS.map((seat) => ({ map, seat })));
  const schedule = Array.from({ length: Math.ceil(duels / settings.length) }, () => settings).flat();
  const costs: Costs = new Map(LEVELS.map((level) => [level, []]));
  // The first duels of a process run before its code is compiled, and are not counted.
  for (const { map, seat } of settings) play(map, seat, 'expert', 'medium', seed + schedule.length, new Map());

  heading('Duels won, with 95% intervals. A draw counts as not won.');
  for (const [below, level] of LEVELS.slice(1).entries()) {
    const against = LEVELS[below] as string;
    const played = schedule.map(({ map, seat }, index) => play(map, seat, level, against, seed + index, costs));
    const isMet = 100 * shareWon(played) >= LEAST_PERCENT;
    check(`${level} against ${against}, ${played.length} duels`, worded(played), `at least ${LEAST_PERCENT}%`, isMet);
    for (const map of MAPS) figure(`  on ${map.id}`, worded(played.filter((duel) => duel.map === map)));
    const seconds = played.map((duel) => duel.seconds);
    const [low, median, high] = [10, 50, 90].map((percent) => percentile(seconds, percent).toFixed(0));
    figure('  length', `median ${median} s, p10 ${low} s, p90 ${high} s`);
  }

  heading("A bot's time for a tick");
  for (const [level, micros] of costs) {
    const [mean, p99, p999] = [sum(micros) / micros.length, percentile(micros, 99), percentile(micros, 99.9)];
    figure(level, `mean ${mean.toFixed(1)} µs, p99 ${p99.toFixed(0)} µs, p99.9 ${p999.toFixed(0)} µs`);
  }
}

function play(map: ArenaMap, seat: number, level: string, against: string, seed: number, costs: Costs): Played {
  const players = SEATS.map((each) => {
    const name = each === seat ? level : against;
    return { pilot: pilotOf(each, name, seeded(2 * seed + each)), micros: costs.get(name) };
  });
  let world = beginWorld(map);
  while (!isOver(world)) {
    const keys = players.map(({ pilot, micros }) => {
      const began = performance.now();
      const held = pilot.keys(world);
      micros?.push(1000 * (performance.now() - began));
      return held;
    });
    world = step(world, keys);
  }
  return { map, isWon: world.crafts[seat - 1]?.health !== 0, seconds: world.tick / TICKS_A_SECOND };
}

function shareWon(played: readonly Played[]): number {
  return played.filter(({ isWon }) => isWon).length / played.length;
}

function worded(played: readonly Played[]): string {
  return wordShare(played.map(({ isWon }) => Number(isWon)));
}
