import { describe, expect, it } from 'vitest';
import { parseHouseRules } from '../../../../src/games/lora/rules/house-rules.ts';

const NONE = {
  'early-end': false,
  'leader-chooses': false,
  'passing-costs': false,
  'sixth-trick': false,
  'double-king': false,
  'short-game': false,
};

describe('reading house rules from a form', () => {
  it('leaves all six off by default, and keeps no other field', () => {
    expect(parseHouseRules({ nickname: 'Ana', trumps: 'on' })).toEqual(NONE);
  });

  it.each(Object.keys(NONE))('ticks %s alone', (rule) => {
    expect(parseHouseRules({ [rule]: 'on' })).toEqual({ ...NONE, [rule]: true });
  });

  it.each([true, 'true', '1'])('takes %j as a tick', (value) => {
    expect(parseHouseRules({ 'short-game': value })).toEqual({ ...NONE, 'short-game': true });
  });

  it.each([false, '', 'off', 'false', '0'])('takes %j as no tick', (value) => {
    expect(parseHouseRules({ 'short-game': value })).toEqual(NONE);
  });

  it.each(['maybe', 2, null, {}])('refuses %j rather than guess', (value) => {
    expect(parseHouseRules({ 'early-end': 'on', 'short-game': value })).toBeUndefined();
  });
});
