import { describe, expect, it } from 'vitest';
import { liarsDice } from '../../../src/games/liars-dice/rules/game.ts';
import { parseMove, parseOptions } from '../../../src/games/liars-dice/rules/input.ts';

describe('options', () => {
  it('default to playing together until the table calls it a day', () => {
    expect(parseOptions({})).toEqual({ manner: 'together', rounds: 0 });
    expect(parseOptions({ manner: '', rounds: ' ' })).toEqual({ manner: 'together', rounds: 0 });
  });

  it('are read from a form, and name the manner', () => {
    expect(parseOptions({ manner: 'leisure', rounds: ' 100 ' })).toEqual({ manner: 'leisure', rounds: 100 });
    expect(liarsDice.manner?.({ manner: 'one-device', rounds: 0 })).toBe('one-device');
  });

  it.each([101, -1, 2.5, '2.5', '1e1', 'ten', null, true, ['5']])('refuse %j rounds', (rounds) => {
    expect(parseOptions({ rounds })).toBeUndefined();
  });

  it('refuse an unknown manner', () => {
    expect(parseOptions({ manner: 'by-post' })).toBeUndefined();
  });
});

describe('moves', () => {
  it('keep only their own fields', () => {
    expect(parseMove({ event: 'bid', count: '3', face: 4, prompt: 'x' })).toEqual({ event: 'bid', count: 3, face: 4 });
    expect(parseMove({ event: 'challenge', count: '3' })).toEqual({ event: 'challenge' });
  });

  it.each([
    {},
    { event: 'pass' },
    { event: 'bid', count: 3 },
    { event: 'bid', count: '', face: 2 },
    { event: 'bid', count: 1.5, face: 2 },
    { event: 'bid', count: '9'.repeat(400), face: 2 },
  ])('are malformed in case %#', (frame) => {
    expect(parseMove(frame)).toBeUndefined();
  });
});
