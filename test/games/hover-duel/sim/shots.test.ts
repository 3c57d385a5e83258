import { describe, expect, it } from 'vitest';
import { KEYS } from '../../../../src/games/hover-duel/sim/craft.ts';
import type { Shot } from '../../../../src/games/hover-duel/sim/shots.ts';
import { isOver, type World } from '../../../../src/games/hover-duel/sim/world.ts';
import { NORTH, PINBALL, scene, shotAt, stepped } from './scenes.ts';

const healths = ({ crafts }: World): number[] => crafts.map(({ health }) => health);
const flown = (shot: Shot, ticks: number): Shot | undefined =>
  stepped(scene({}, {}, { shots: [shot] }), ticks).shots[0];

describe('firing', () => {
  it('sends a shot straight ahead at 480 units a second, whatever the speed of the craft', () => {
    const { shots, crafts } = stepped(scene({ x: 100, y: 50, vx: 4 }), 1, KEYS.fire | KEYS.throttle);
    expect(shots).toEqual([shotAt(112, 50, { owner: 1, firedAt: 1 })]);
    expect(crafts[0].ammo).toBe(7);
  });

  it('spends the first 8 shots 8 ticks apart, and then does nothing', () => {
    const { shots, crafts } = stepped(scene({}), 100, KEYS.fire);
    expect(shots.map(({ firedAt }) => firedAt)).toEqual([1, 9, 17, 25, 33, 41, 49, 57]);
    expect(crafts[0].ammo).toBe(0);
  });

  it('is no quicker for tapping the key', () => {
    let world = scene({});
    for (let taps = 0; taps < 8; taps++) world = stepped(stepped(world, 1, KEYS.fire), 1, 0);
    expect(world.shots).toHaveLength(2);
  });
});

describe('a shot', () => {
  it('leaves a wall at the angle at which it came', () => {
    expect(flown(shotAt(200, 20, { vx: 4.8, vy: -6.4 }), 1)).toMatchObject({ y: 16, vx: 4.8, vy: 6.4, bounces: 1 });
  });

  it('comes straight back out of a corner', () => {
    expect(flown(shotAt(18, 18, { vx: -5, vy: -5 }), 1)).toMatchObject({ x: 16, y: 16, vx: 5, vy: 5, bounces: 1 });
  });

  it('glances off a pillar at its full speed', () => {
    const [shot] = stepped(scene({}, {}, { map: PINBALL, shots: [shotAt(380, 290)] }), 4).shots as [Shot];
    expect(shot.vy).toBeGreaterThan(4);
    expect(Math.hypot(shot.vx, shot.vy)).toBeCloseTo(8);
  });

  it('outlasts six bounces but not the seventh', () => {
    expect(flown(shotAt(200, 20, { vx: 0, vy: -8, bounces: 5 }), 1)?.bounces).toBe(6);
    expect(flown(shotAt(200, 20, { vx: 0, vy: -8, bounces: 6 }), 1)).toBeUndefined();
  });

  it('goes through the gaps, and expires after three seconds', () => {
    expect(flown(shotAt(300, 375), 179)).toMatchObject({ x: 732, bounces: 0 });
    expect(flown(shotAt(300, 375), 180)).toBeUndefined();
  });

  it('climbs a ramp', () => {
    expect(flown(shotAt(60, 150), 30)).toMatchObject({ x: 300, floor: 1, bounces: 0 });
  });
});

describe('a hit', () => {
  const struck = (shot: Shot, health = 200): World =>
    stepped(scene({ x: 250, y: 350, health }, {}, { shots: [shot] }), 1);

  it('takes 30 of 200 health, knocks the craft and uses the shot up', () => {
    const world = struck(shotAt(210, 350));
    expect([healths(world), world.crafts[0].vx, world.shots]).toEqual([[170, 200], 2.4, []]);
  });

  it('needs the centres to be within 33 units', () => {
    expect([382.9, 383.1].map((y) => healths(struck(shotAt(242, y)))[0])).toEqual([170, 200]);
  });

  it('needs the same floor', () => {
    expect(healths(struck(shotAt(242, 350, { floor: 1 })))).toEqual([200, 200]);
  });

  it('reaches across a gap, but not through a wall', () => {
    const beyondEdge = (x: number, y: number, shot: Shot) =>
      healths(stepped(scene({ x, y }, {}, { shots: [shot] }), 1))[0];
    expect(beyondEdge(10, 350, shotAt(975, 350))).toBe(170);
    expect(beyondEdge(23, 200, shotAt(980, 200))).toBe(200);
  });

  it("is not made by one's own shot until that has bounced", () => {
    const fired = stepped(scene({ x: 500, y: 400, angle: NORTH }), 1, KEYS.fire);
    expect(healths(stepped(fired, 120))).toEqual([200, 200]);
    expect(healths(stepped(stepped(scene({ x: 800, y: 50 }), 1, KEYS.fire), 60))).toEqual([170, 200]);
  });

  it('hurts both craft if it meets both at once', () => {
    const shots = [shotAt(480, 350, { bounces: 1 })];
    expect(healths(stepped(scene({ x: 500, y: 325 }, { x: 500, y: 375 }, { shots }), 1))).toEqual([170, 170]);
  });

  it('ends the duel when it takes the last health', () => {
    expect(isOver(struck(shotAt(210, 350), 31))).toBe(false);
    const world = struck(shotAt(210, 350), 20);
    expect([healths(world), isOver(world)]).toEqual([[0, 200], true]);
  });

  it('can end it for both at once', () => {
    const facing = scene({ x: 450, y: 350, health: 30 }, { x: 550, y: 350, health: 30 });
    expect(healths(stepped(facing, 8, KEYS.fire, KEYS.fire))).toEqual([30, 30]);
    expect(healths(stepped(facing, 9, KEYS.fire, KEYS.fire))).toEqual([0, 0]);
  });
});
