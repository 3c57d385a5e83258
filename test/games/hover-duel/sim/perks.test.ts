import { describe, expect, it } from 'vitest';
import type { Craft } from '../../../../src/games/hover-duel/sim/craft.ts';
import { isOver, perksOf } from '../../../../src/games/hover-duel/sim/world.ts';
import { FORT, scene, shotAt, stepped } from './scenes.ts';

// Fort has ammunition here in its first round of perks, and health there in its third.
const AMMO = { x: 250, y: 650 };
const HEALTH = { x: 500, y: 350 };
const THIRD_ROUND = { tick: 24 * 60 };

describe('a perk', () => {
  it.each([
    [8, 14],
    [12, 16],
  ])('of ammunition makes %i shots %i, once', (ammo, then) => {
    const world = stepped(scene({ ...AMMO, ammo }), 5);
    expect(world.crafts[0].ammo).toBe(then);
    expect(perksOf(world)).toEqual(FORT.perks[0]?.filter(({ x }) => x !== AMMO.x));
  });

  it.each([
    [50, 90],
    [170, 200],
  ])('of health makes %i health %i', (health, then) => {
    expect(stepped(scene({ ...HEALTH, health }, {}, THIRD_ROUND), 5).crafts[0].health).toBe(then);
  });

  it('is collected from within 36 units', () => {
    expect([285.9, 286.1].map((x) => stepped(scene({ ...AMMO, x }), 1).crafts[0].ammo)).toEqual([14, 8]);
  });

  it('on a bridge is out of reach from below', () => {
    const ammoOn = (floor: Craft['floor']) =>
      stepped(scene({ x: 500, y: 200, floor }, {}, THIRD_ROUND), 1).crafts[0].ammo;
    expect([ammoOn(0), ammoOn(1)]).toEqual([8, 14]);
  });

  it('goes to both craft if they reach it at once', () => {
    const { crafts } = stepped(scene({ ...AMMO, x: 220 }, { ...AMMO, x: 280 }), 1);
    expect(crafts.map(({ ammo }) => ammo)).toEqual([14, 14]);
  });

  it('does not save a craft that is destroyed in the same tick', () => {
    const shots = [shotAt(470, 350, { firedAt: THIRD_ROUND.tick })];
    expect(stepped(scene({ ...HEALTH, health: 30 }, {}, { ...THIRD_ROUND, shots }), 1).crafts[0].health).toBe(0);
  });
});

describe('a round of perks', () => {
  it.each([
    [12, 1],
    [24, 2],
    [36, 3],
    [48, 3],
    [168, 3],
  ])('comes whole at %i seconds, in place of the last', (seconds, round) => {
    const emptied = scene({}, {}, { tick: seconds * 60 - 2, taken: 63 });
    expect(perksOf(stepped(emptied, 1))).toEqual([]);
    const moved = scene({ x: 50, y: 50 }, { x: 950, y: 650 }, { tick: emptied.tick, taken: 63 });
    expect(perksOf(stepped(moved, 2))).toEqual(FORT.perks[round]);
  });
});

describe('after three minutes', () => {
  const late = scene({ x: 50, y: 50 }, { x: 950, y: 650, health: 150 }, { tick: 179 * 60 });

  it('there are no perks', () => {
    expect([59, 60].map((ticks) => perksOf(stepped(late, ticks)).length)).toEqual([6, 0]);
  });

  it('both craft lose 10 health a second, and the healthier wins', () => {
    const healthsAfter = (ticks: number) => stepped(late, ticks).crafts.map(({ health }) => health);
    expect([60, 120, 960].map(healthsAfter)).toEqual([
      [200, 150],
      [190, 140],
      [50, 0],
    ]);
    expect([959, 960].map((ticks) => isOver(stepped(late, ticks)))).toEqual([false, true]);
  });
});
