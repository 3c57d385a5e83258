import { TICKS_A_SECOND as SECOND } from '../../../core/ticks.ts';
import { CRAFT_RADIUS, type Craft, FULL_HEALTH, MOST_AMMO } from './craft.ts';
import type { ArenaMap, Perk } from './map.ts';
import type { Draft } from './motion.ts';

export const PERK_RADIUS = 16;
export const PERK_ROUND_TICKS = 12 * SECOND;
export const PERK_GIVES = { health: 40, ammo: 6 } as const;
const MOST = { health: FULL_HEALTH, ammo: MOST_AMMO } as const;
/** From here on there are no perks, and health drains. */
export const DRAIN_FROM = 180 * SECOND;
/** The page counts down this many seconds to it. */
export const WARNING_SECONDS = 30;

/** Those of this tick's round, whether or not they have been taken. */
export function perkRound({ perks }: ArenaMap, tick: number): readonly Perk[] {
  if (tick >= DRAIN_FROM) return [];
  return perks[Math.min(perks.length - 1, Math.floor(tick / PERK_ROUND_TICKS))] as readonly Perk[];
}

/** Two craft that reach a perk in one tick both get it. Returns `taken` with a bit more for each perk that has gone. */
export function collect(round: readonly Perk[], taken: number, crafts: readonly Draft<Craft>[]): number {
  let gone = taken;
  round.forEach(({ kind, x, y, floor }, index) => {
    if (taken & (1 << index)) return;
    for (const craft of crafts) {
      const isOver = (craft.x - x) ** 2 + (craft.y - y) ** 2 < (PERK_RADIUS + CRAFT_RADIUS) ** 2;
      if (!isOver || craft.floor !== floor || craft.health === 0) continue;
      craft[kind] = Math.min(MOST[kind], craft[kind] + PERK_GIVES[kind]);
      gone |= 1 << index;
    }
  });
  return gone;
}
