import { describe, expect, it } from 'vitest';
import { LEVELS } from '../../../../src/games/hover-duel/bot/pilot.ts';
import { KEYS, KEYS_BELOW } from '../../../../src/games/hover-duel/sim/craft.ts';
import { MAPS } from '../../../../src/games/hover-duel/sim/maps.ts';
import { fly, hits } from '../../../../src/games/hover-duel/sim/shots.ts';
import { distance } from '../../../../src/games/hover-duel/sim/tiles.ts';
import type { World } from '../../../../src/games/hover-duel/sim/world.ts';
import { FORT } from '../sim/scenes.ts';
import { duel, IDLE, lastOf, seeds } from './flights.ts';

const TURNS = KEYS.left | KEYS.right;

/** How often, over all ticks, something is so of the world before and the world after. */
function count(duels: readonly World[][], measure: (before: World, after: World) => number | boolean): number {
  return duels.reduce(
    (total, worlds) =>
      worlds.slice(1).reduce((sum, world, at) => sum + Number(measure(worlds[at] as World, world)), total),
    0,
  );
}

describe.each(LEVELS)('duels between %s bots', (level) => {
  const duels = MAPS.flatMap((map) => seeds(4).map((seed) => duel(map, [level, level], seed)));
  const seconds = count(duels, () => 1) / 60;
  const changed = ({ crafts: [was] }: World, { crafts: [is] }: World): number => was.keys ^ is.keys;

  it('are the same for the same seed, and differ for another', () => {
    expect(lastOf(duel(FORT, [level, level], 0))).toEqual(lastOf(duels[0] as World[]));
    expect(lastOf(duels[1] as World[]).crafts).not.toEqual(lastOf(duels[0] as World[]).crafts);
  });

  it('use only keys that exist', () => {
    expect(count(duels, (_, { crafts: [{ keys }] }) => keys !== (keys & (KEYS_BELOW - 1)))).toBe(0);
  });

  it('mostly last 20 to 90 seconds, and none is over in 8 or left to the drain', () => {
    const lengths = duels.map((worlds) => lastOf(worlds).tick / 60);
    expect(lengths.filter((length) => length >= 20 && length <= 90).length).toBeGreaterThan(duels.length / 2);
    expect(lengths.filter((length) => length < 8 || length > 180)).toEqual([]);
  });

  it('have no more changes of keys than fingers could make, and few flicks from left to right', () => {
    expect(count(duels, (before, after) => changed(before, after) !== 0) / seconds).toBeLessThan(7);
    expect(count(duels, (before, after) => (changed(before, after) & TURNS) === TURNS) / seconds).toBeLessThan(0.8);
  });

  it('never have a craft stay within its own width of one place for five seconds', () => {
    for (const worlds of duels) {
      let since = worlds[0] as World;
      let longest = 0;
      for (const world of worlds) {
        if (distance(since.crafts[0], world.crafts[0]) > 40) since = world;
        longest = Math.max(longest, world.tick - since.tick);
      }
      expect(longest).toBeLessThan(300);
    }
  });

  it('have under one shot in fifteen come back and hit its owner', () => {
    const fired = count(duels, (before, after) => after.crafts[0].ammo < before.crafts[0].ammo);
    const ownGoals = count(duels, ({ shots }, { map, tick, crafts }) =>
      shots.some((before) => {
        const shot = fly(map, before, tick);
        return shot?.owner === 1 && hits(map, shot, crafts[0], 1);
      }),
    );
    expect(fired).toBeGreaterThan(100);
    expect(ownGoals / fired).toBeLessThan(1 / 15);
  });
});

describe('the levels', () => {
  it.each([
    ['medium', 'easy'],
    ['expert', 'medium'],
  ])('have %s win at least 70%% of its duels against %s, from both seats', (level, below) => {
    const wins = MAPS.flatMap((map) =>
      seeds(4).flatMap((seed) => [
        lastOf(duel(map, [level, below], seed)).crafts[0].health > 0,
        lastOf(duel(map, [below, level], seed)).crafts[1].health > 0,
      ]),
    );
    expect(wins.filter(Boolean).length / wins.length).toBeGreaterThanOrEqual(0.7);
  });

  it.each(MAPS)('have the easy bot beat a craft that does nothing on $id, but take 20 seconds over it', (map) => {
    const { tick, crafts } = lastOf(duel(map, ['easy', IDLE], 1));
    expect(crafts.map(({ health }) => health > 0)).toEqual([true, false]);
    expect(tick / 60).toSatisfy((seconds: number) => seconds > 20 && seconds < 120);
  });

  it('take an unknown name for medium', () => {
    expect(lastOf(duel(FORT, ['hard', IDLE], 1))).toEqual(lastOf(duel(FORT, ['medium', IDLE], 1)));
  });
});
