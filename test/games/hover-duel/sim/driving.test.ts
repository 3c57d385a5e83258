import { describe, expect, it } from 'vitest';
import { type Craft, KEYS } from '../../../../src/games/hover-duel/sim/craft.ts';
import { heightOf } from '../../../../src/games/hover-duel/sim/map.ts';
import { turnBetween } from '../../../../src/games/hover-duel/sim/tiles.ts';
import { EAST, FORT, NORTH, SOUTH, scene, stepped, WEST } from './scenes.ts';

const { throttle, brake, left, right } = KEYS;

/** Alone in Fort's upper corridor, facing east, unless told otherwise. */
function driven(craft: Partial<Craft>, ticks: number, keys: number): Craft {
  return stepped(scene({ x: 100, y: 50, ...craft }, { x: 950, y: 650 }), ticks, keys).crafts[0];
}

describe('driving', () => {
  it('gathers speed for half a second, up to 240 units a second', () => {
    expect(driven({}, 15, throttle).vx * 60).toBeCloseTo(120);
    expect(driven({}, 30, throttle).vx * 60).toBeCloseTo(240);
    expect(driven({}, 90, throttle).x - driven({}, 30, throttle).x).toBeCloseTo(240);
  });

  it('loses 170 units a second of speed in each second of coasting, and then stays still', () => {
    expect(driven({ vx: 4 }, 60, 0).vx * 60).toBeCloseTo(70);
    expect(driven({ vx: 4 }, 90, 0).vx).toBe(0);
  });

  it('brakes to a stop in 18 ticks, and then reverses at up to 130 units a second', () => {
    expect(driven({ x: 300, vx: 4 }, 18, brake).vx).toBeCloseTo(0);
    expect(driven({ x: 300, vx: 4 }, 60, brake).vx * 60).toBeCloseTo(-130);
  });

  it('takes opposite keys as neither', () => {
    expect(driven({}, 20, throttle | brake | left | right)).toMatchObject({ x: 100, y: 50, angle: 0 });
  });

  it('turns by a fifth of the full rate for a tap, and by 3.9 radians a second on the spot', () => {
    expect(driven({}, 1, right).angle).toBeCloseTo(0.013, 5);
    expect(driven({}, 1, left).angle).toBeCloseTo(2 * Math.PI - 0.013, 5);
    expect(driven({ turning: 5 }, 60, right).angle).toBeCloseTo(3.9);
  });

  it('turns wider the faster it goes', () => {
    const radius = (vx: number): number => vx / turnBetween(0, driven({ vx, turning: 5 }, 1, right | throttle).angle);
    expect([1, 2, 4].map((vx) => Math.round(radius(vx)))).toEqual([16, 35, 83]);
  });

  it('never goes faster than 360 units a second, however it is knocked', () => {
    expect(driven({ vx: 20 }, 1, throttle).x).toBeCloseTo(106);
  });

  it('stops its radius of 20 short of a wall, and rebounds with a quarter of its speed', () => {
    const craft = driven({ y: 25, vy: -4, angle: NORTH }, 1, throttle);
    expect(craft.y).toBeCloseTo(23);
    expect(craft.vy).toBeCloseTo(1);
  });
});

describe('floors', () => {
  it('change halfway along a ramp, up and down', () => {
    const [up, down] = [{ x: 140, y: 150, vx: 4 }, { x: 160, y: 150, vx: -4, angle: WEST, floor: 1 } as const];
    expect([2, 3, 40].map((ticks) => driven(up, ticks, throttle).floor)).toEqual([0, 1, 1]);
    expect([2, 3, 20].map((ticks) => driven(down, ticks, throttle).floor)).toEqual([1, 0, 0]);
  });

  it('are joined by a ramp that rises evenly, whichever way it points', () => {
    const heightAt = (x: number): number => heightOf(FORT, { x, y: 150, floor: 0 });
    expect([75, 125, 175, 825, 875].map(heightAt)).toEqual([0, 0.25, 0.75, 0.75, 0.25]);
  });

  it('let a craft pass under a bridge, or along it', () => {
    const under = driven({ x: 500, y: 110, vy: 4, angle: SOUTH }, 45, throttle);
    const along = driven({ x: 380, y: 200, vx: 4, floor: 1 }, 60, throttle);
    expect([under, along].map(({ x, y, floor }) => [Math.round(x), Math.round(y), floor])).toEqual([
      [500, 290, 0],
      [620, 200, 1],
    ]);
  });

  it.each([
    ['the side of a platform', { x: 300, y: 50, floor: 0 }, 77],
    ['the side of a ramp', { x: 125, y: 50, floor: 0 }, 77],
    ['the edge of a bridge', { x: 500, y: 200, floor: 1 }, 227],
  ] as const)('are not changed at %s', (_, place, y) => {
    const craft = driven({ ...place, angle: SOUTH }, 120, throttle);
    expect([Math.round(craft.y), craft.floor]).toEqual([y, place.floor]);
  });
});

describe('a gap in the outer wall', () => {
  it.each([
    [{ x: 990, y: 350, vx: 4, angle: EAST }, [30, 350]],
    [{ x: 10, y: 350, vx: -4, angle: WEST }, [970, 350]],
    [{ x: 500, y: 690, vy: 4, angle: SOUTH }, [500, 30]],
    [{ x: 500, y: 10, vy: -4, angle: NORTH }, [500, 670]],
  ])('leads from %j to %j', (start, place) => {
    const { x, y } = driven(start, 10, throttle);
    expect([x, y].map(Math.round)).toEqual(place);
  });
});

describe('a bump', () => {
  const rammed = (x: number, two: Partial<Craft>) =>
    stepped(scene({ x, y: 350, vx: 4 }, { y: 350, ...two }), 1, throttle).crafts;

  it.each([
    ['in the open', 460, 502],
    ['across a gap', 980, 22],
  ])('hands over most of the speed and does no harm, %s', (_, x, other) => {
    const [one, two] = rammed(x, { x: other });
    expect([one.vx, two.vx, one.x - x, two.x - other]).toEqual([0.6, 3.4, 3, 1].map((each) => expect.closeTo(each)));
    expect([one.health, two.health]).toEqual([200, 200]);
  });

  it('does not reach a craft on the bridge above', () => {
    expect(rammed(210, { x: 250, floor: 1 })[1]).toMatchObject({ x: 250, vx: expect.closeTo(0) });
  });

  it('reaches across the middle of a ramp', () => {
    const { crafts } = stepped(scene({ x: 128, y: 150, vx: 4 }, { x: 170, y: 150, floor: 1 }), 1, throttle);
    expect(crafts[1].vx).toBeCloseTo(3.4);
  });
});
