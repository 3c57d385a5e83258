import { bump, type Craft, craftAt, drive, KEYS } from './craft.ts';
import type { ArenaMap, Perk } from './map.ts';
import type { Draft } from './motion.ts';
import { collect, DRAIN_FROM, PERK_ROUND_TICKS, perkRound } from './perks.ts';
import { DAMAGE, fly, hits, KNOCK, RELOAD_TICKS, type Shot, shotFrom } from './shots.ts';

/** In the drain, a craft loses one health in this many ticks. */
export const DRAIN_TICKS = 6;

/** One duel at one tick. */
export interface World {
  readonly map: ArenaMap;
  /** How many steps the duel has had. */
  readonly tick: number;
  /** In seat order. */
  readonly crafts: readonly [Craft, Craft];
  readonly shots: readonly Shot[];
  /** A bit for each perk of this round that has been collected. */
  readonly taken: number;
}

export function beginWorld(map: ArenaMap): World {
  return { map, tick: 0, crafts: [craftAt(map.starts[0]), craftAt(map.starts[1])], shots: [], taken: 0 };
}

export function isOver({ crafts }: World): boolean {
  return crafts[0].health === 0 || crafts[1].health === 0;
}

/** Those that can be collected now. */
export function perksOf({ map, tick, taken }: World): Perk[] {
  return perkRound(map, tick).filter((_, index) => !(taken & (1 << index)));
}

/** `keys` has the bits of `KEYS` that each seat holds. The server, the page, the bots and the tests all step with this. */
export function step(world: World, keys: readonly number[]): World {
  const { map } = world;
  const tick = world.tick + 1;
  const crafts = [drive(map, world.crafts[0], keys[0] ?? 0), drive(map, world.crafts[1], keys[1] ?? 0)] as const;
  bump(map, ...crafts);
  const shots: Shot[] = [];
  for (const before of [...world.shots, ...fire(crafts, tick)]) {
    const shot = fly(map, before, tick);
    if (shot && !strike(map, shot, crafts)) shots.push(shot);
  }
  const taken = collect(perkRound(map, tick), tick % PERK_ROUND_TICKS === 0 ? 0 : world.taken, crafts);
  if (tick > DRAIN_FROM && tick % DRAIN_TICKS === 0) for (const craft of crafts) hurt(craft, 1);
  return { map, tick, crafts, shots, taken };
}

function fire(crafts: readonly Draft<Craft>[], tick: number): Shot[] {
  const fired: Shot[] = [];
  crafts.forEach((craft, index) => {
    if (!(craft.keys & KEYS.fire) || craft.reload > 0 || craft.ammo === 0) return;
    craft.ammo--;
    craft.reload = RELOAD_TICKS;
    fired.push(shotFrom(craft, index + 1, tick));
  });
  return fired;
}

/** A shot that meets both craft in one tick hurts both, so that neither seat is favoured. */
function strike(map: ArenaMap, shot: Shot, crafts: readonly Draft<Craft>[]): boolean {
  const struck = crafts.filter((craft, index) => hits(map, shot, craft, index + 1));
  for (const craft of struck) {
    hurt(craft, DAMAGE);
    craft.vx += shot.vx * KNOCK;
    craft.vy += shot.vy * KNOCK;
  }
  return struck.length > 0;
}

function hurt(craft: Draft<Craft>, damage: number): void {
  craft.health = Math.max(0, craft.health - damage);
}
