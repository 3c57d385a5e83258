import { describe, expect, it } from 'vitest';
import { seeded } from '../../../../src/core/random.ts';
import { SKILLS } from '../../../../src/games/hover-duel/bot/levels.ts';
import { LEVELS, pilotOf } from '../../../../src/games/hover-duel/bot/pilot.ts';
import { type Craft, KEYS } from '../../../../src/games/hover-duel/sim/craft.ts';
import { buildMap } from '../../../../src/games/hover-duel/sim/map.ts';
import { MAPS } from '../../../../src/games/hover-duel/sim/maps.ts';
import { DRAIN_FROM, PERK_ROUND_TICKS } from '../../../../src/games/hover-duel/sim/perks.ts';
import type { Shot } from '../../../../src/games/hover-duel/sim/shots.ts';
import { turnBetween } from '../../../../src/games/hover-duel/sim/tiles.ts';
import type { World } from '../../../../src/games/hover-duel/sim/world.ts';
import { EAST, FORT, SOUTH, scene, shotAt, WEST } from '../sim/scenes.ts';
import { duel, flown, IDLE, lastOf, seeds } from './flights.ts';

/** Past the opening, early in a round of perks, all of which have gone. */
const BARE = { tick: 5 * PERK_ROUND_TICKS, taken: 255 };
const UNARMED = { ammo: 0 };

const OPEN_FIELD = buildMap({
  id: 'open',
  tiles: Array.from({ length: 14 }, () => '.'.repeat(20)),
  gaps: { rows: [], columns: [] },
  start: [1, 1, 0],
  perks: [[['ammo', 10, 7, 0]]],
});

const replaying =
  (worlds: readonly World[]) =>
  ({ tick }: World): number =>
    worlds[tick + 1]?.crafts[0].keys ?? 0;
const firstShot = (worlds: readonly World[]): Shot | undefined => worlds.flatMap(({ shots }) => shots)[0];
const isHurt = (worlds: readonly World[], index: 0 | 1): boolean => lastOf(worlds).crafts[index].health < 200;

describe.each(LEVELS)('the %s bot', (level) => {
  it.each(MAPS)('finds its way to every perk of $id when it needs one', (map) => {
    for (const [round, perks] of map.perks.entries()) {
      for (const [index, perk] of perks.entries()) {
        const only = { map, tick: round * PERK_ROUND_TICKS, taken: ~(1 << index) };
        const start = scene({ ammo: 0, health: 50 }, UNARMED, only);
        const fetched = flown(start, [level, IDLE], index, PERK_ROUND_TICKS - 1).find(
          ({ taken }) => taken !== start.taken,
        );
        expect(fetched?.crafts[0][perk.kind], JSON.stringify(perk)).toBeGreaterThan(start.crafts[0][perk.kind]);
      }
    }
  });

  it('goes through a gap when that is the shorter way', () => {
    const ammoAtTheFarLeft = { tick: BARE.tick, taken: ~(1 << 2) };
    const start = scene({ x: 900, y: 350, ammo: 0 }, { x: 500, y: 50, ammo: 0 }, ammoAtTheFarLeft);
    const worlds = flown(start, [level, IDLE], 1, 110);
    expect(worlds.some(({ crafts }) => crafts[0].ammo > 0)).toBe(true);
  });

  it('leaves alone the health that it does not need', () => {
    const onlyHealth = { tick: 2 * PERK_ROUND_TICKS, taken: ~(1 << 4) };
    const isTaken = (health: number): boolean => {
      const start = scene({ x: 380, y: 350, angle: WEST, health }, { x: 50, y: 50, ammo: 0 }, onlyHealth);
      return lastOf(flown(start, [level, IDLE], 1, 150)).taken !== start.taken;
    };
    expect([isTaken(200), isTaken(60)]).toEqual([false, true]);
  });

  it('climbs a ramp and crosses to a craft that waits on a bridge', () => {
    const worlds = flown(scene({}, { x: 750, y: 350, floor: 1 }, BARE), [level, IDLE], 1, 1800);
    expect(worlds.some(({ crafts }) => crafts[0].floor === 1)).toBe(true);
    expect(isHurt(worlds, 1)).toBe(true);
  });

  it('drives round a craft that stands in its way', () => {
    const ammoAhead = { tick: 0, taken: ~(1 << 2) };
    const start = scene({ x: 400, y: 650, angle: WEST, ammo: 0 }, { x: 340, y: 650, ammo: 0 }, ammoAhead);
    expect(lastOf(flown(start, [level, IDLE], 1, 170)).crafts.map(({ ammo }) => ammo)).toEqual([6, 0]);
  });

  it('does not imagine that a craft which was knocked hard has gone through a wall', () => {
    const knocked = scene({}, { x: 300, y: 77, vy: 20, ammo: 0 }, BARE);
    expect(isHurt(flown(knocked, [level, IDLE], 1, 1800), 1)).toBe(true);
  });

  it('holds its fire for the first three seconds', () => {
    const facing = scene({ x: 350, y: 350 }, { x: 650, y: 350 });
    expect(firstShot(flown(facing, [level, IDLE], 1, 900))?.firedAt).toBeGreaterThan(180);
  });

  it('aims ahead of a craft that crosses its line', () => {
    const crossing = { x: 500, y: 350, vy: 4, angle: SOUTH, ammo: 0 };
    const start = scene({ x: 250, y: 350 }, crossing, { ...BARE, map: OPEN_FIELD });
    const leads = seeds(24).flatMap((seed) => {
      const fired = flown(start, [level, () => KEYS.throttle], seed, 20).find(({ shots }) => shots.length > 0);
      if (!fired) return [];
      const [own, other] = fired.crafts;
      return [turnBetween(Math.atan2(other.y - own.y, other.x - own.x), own.angle)];
    });
    expect(leads.length).toBeGreaterThan(12);
    expect(leads.reduce((total, lead) => total + lead) / leads.length).toBeGreaterThan(0);
  });

  it('dodges shots that are aimed at where it will be, about as often as it notices them', () => {
    const calm = scene({ x: 100, y: 350, ammo: 0 }, { x: 100, y: 50, ammo: 0 }, { tick: 0, map: OPEN_FIELD });
    const dodged = seeds(30).filter((seed) => {
      const { x, y } = lastOf(flown(calm, [level, IDLE], seed, 70)).crafts[0];
      const aimed = { ...calm, shots: [shotAt(x + 70 * 8, y, { vx: -8 })] };
      expect(isHurt(flown(aimed, [replaying(flown(calm, [level, IDLE], seed, 90)), IDLE], seed, 90), 0)).toBe(true);
      return !isHurt(flown(aimed, [level, IDLE], seed, 90), 0);
    });
    expect(Math.abs((100 * dodged.length) / 30 - SKILLS[level].alertness)).toBeLessThan(20);
  });

  it('takes between 200 and 450 ms to act on what the other craft and shots do', () => {
    const { reaction } = SKILLS[level];
    const worlds = duel(FORT, [level, level], 1).slice(0, 900);
    const keysIn = (seen: readonly World[]): number[] => {
      const pilot = pilotOf(1, level, seeded(2));
      return seen.map((world) => pilot.keys(world));
    };
    const usual = keysIn(worlds);
    const delays = [200, 301, 402, 503, 604, 705].map((from) => {
      const surprised = worlds.map((world): World => {
        const [own, other] = world.crafts;
        if (world.tick < from) return world;
        const shots = [shotAt(own.x, own.y, { floor: own.floor, vx: 0, firedAt: from })];
        return { ...world, shots, crafts: [own, { ...other, x: own.x, y: own.y, floor: own.floor }] };
      });
      return keysIn(surprised).findIndex((keys, tick) => keys !== usual[tick]) - from;
    });
    expect(Math.min(...delays)).toBeGreaterThanOrEqual(reaction);
    expect(Math.min(...delays)).toBeLessThanOrEqual(reaction + 6);
    expect(reaction / 60).toSatisfy((seconds: number) => seconds >= 0.2 && seconds <= 0.45);
  });

  it("never reads the other craft's keys", () => {
    const pilot = pilotOf(1, level, seeded(2));
    const worlds = duel(FORT, [level, level], 1);
    const hidden = { get: () => expect.unreachable() };
    const keys = worlds.slice(0, -1).map((world) => {
      const other: Craft = Object.defineProperties({ ...world.crafts[1] }, { keys: hidden, turning: hidden });
      return pilot.keys({ ...world, crafts: [world.crafts[0], other] });
    });
    expect(keys).toEqual(worlds.slice(1).map(({ crafts }) => crafts[0].keys));
  });

  it('does not fire into a wall in front of it at a craft beyond', () => {
    const start = scene({ x: 300, y: 60, angle: SOUTH }, { x: 300, y: 350, ammo: 0 }, BARE);
    expect(firstShot(flown(start, [level, IDLE], 1, 15))).toBeUndefined();
  });

  it('keeps away once it has nothing to fire and there is nothing to fetch', () => {
    const start = scene({ x: 450, y: 350, ammo: 0 }, { x: 550, y: 350, ammo: 0 }, { tick: DRAIN_FROM });
    const { x, y } = lastOf(flown(start, [level, IDLE], 1, 240)).crafts[0];
    expect(Math.hypot(x - 550, y - 350)).toBeGreaterThan(250);
  });
});

describe('aim', () => {
  it('errs to both sides, and less at each level', () => {
    const start = scene({ x: 300, y: 350 }, { x: 600, y: 350, ammo: 0 }, BARE);
    const errors = LEVELS.map((level) =>
      seeds(30).map((seed) => firstShot(flown(start, [level, IDLE], seed, 40))?.vy ?? 0),
    );
    const [easy, medium, expert] = errors.map((each) => Math.max(...each) - Math.min(...each));
    expect(easy).toBeGreaterThan(medium as number);
    expect(medium).toBeGreaterThan(expert as number);
    for (const each of errors.slice(0, 2)) expect([Math.min(...each) < 0, Math.max(...each) > 0]).toEqual([true, true]);
  });

  it('is off a wall for the expert alone, when a corner is in the way', () => {
    const start = scene({ x: 250, y: 60, angle: EAST }, { x: 560, y: 130, ammo: 0 }, BARE);
    const banked = LEVELS.map((level) =>
      seeds(10).filter((seed) => {
        const worlds = flown(start, [level, IDLE], seed, 60);
        const isAtTheWall = (firstShot(worlds.slice(0, 20))?.vy ?? 0) < 0;
        return isAtTheWall && isHurt(worlds, 1);
      }),
    );
    expect(banked.map(({ length }) => length)).toEqual([0, 0, expect.toSatisfy((hits: number) => hits >= 6)]);
  });
});
