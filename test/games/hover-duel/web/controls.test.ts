import { describe, expect, it } from 'vitest';
import { parseBindings, rebound, USUAL, useOf } from '../../../../src/games/hover-duel/browser/controls/bindings.ts';
import { keysToward } from '../../../../src/games/hover-duel/browser/controls/stick.ts';
import { type Craft, craftAt, drive, KEYS, TOP_SPEED } from '../../../../src/games/hover-duel/sim/craft.ts';
import type { ArenaMap } from '../../../../src/games/hover-duel/sim/map.ts';
import { MAPS } from '../../../../src/games/hover-duel/sim/maps.ts';
import { turnBetween } from '../../../../src/games/hover-duel/sim/tiles.ts';

describe('stored keys', () => {
  const changed = rebound(USUAL, { set: 0, action: 'fire' }, 'ArrowUp');

  it('come back as they were kept, and win over the spare ones', () => {
    expect(useOf(parseBindings(JSON.stringify(changed)), 'ArrowUp')).toEqual({ set: 0, action: 'fire' });
    expect(useOf(changed, 'Space')).toBeUndefined();
  });

  it.each([
    null,
    '{',
    'null',
    '[null,null]',
    JSON.stringify([changed[0]]),
    JSON.stringify([changed[0], changed[0]]),
    JSON.stringify([{ ...changed[0], left: 'Tab' }, changed[1]]),
  ])('give way to the usual ones when they are %s', (stored) => {
    expect(parseBindings(stored)).toBe(USUAL);
  });
});

describe('a stick', () => {
  const map = MAPS[0] as ArenaMap;

  it.each([1, 2])('read every %i ticks brings a craft to rest on any heading, without driving it', (every) => {
    for (let wanted = 0; wanted < 2 * Math.PI; wanted += 0.1) {
      const tilt = { x: 0.4 * Math.cos(wanted), y: 0.4 * Math.sin(wanted) };
      let craft: Craft = craftAt(map.starts[0]);
      for (let tick = 0; tick < 120; tick++)
        craft = drive(map, craft, tick % every ? craft.keys : keysToward(tilt, craft));
      expect(Math.abs(turnBetween(craft.angle, wanted))).toBeLessThan(0.07);
      expect(craft).toMatchObject({ keys: 0, x: map.starts[0].x, y: map.starts[0].y });
    }
  });

  it('at full tilt drives ahead, and brakes before it turns about', () => {
    const moving = { angle: 0, vx: TOP_SPEED, vy: 0 };
    expect(keysToward({ x: 1, y: 0 }, moving)).toBe(KEYS.throttle);
    expect(keysToward({ x: -1, y: 0.1 }, moving)).toBe(KEYS.brake | KEYS.right);
    expect(keysToward({ x: -1, y: -0.1 }, { ...moving, vx: 0 })).toBe(KEYS.left);
  });
});
