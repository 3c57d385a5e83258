import fc from 'fast-check';
import { describe, expect, it } from 'vitest';
import { CONTRACTS, USUAL_POINTS } from '../../../../src/games/lora/rules/contracts.ts';
import { contractsOf, PRESETS, readHouseRules } from '../../../../src/games/lora/rules/house-rules.ts';
import { refusalOf } from '../play.ts';
import { anyRules, family } from './any-rules.ts';

const STORED =
  '{"early-end":false,"leader-chooses":false,"passing-costs":false,"sixth-trick":false,"double-king":false,"short-game":false}';
const STANDARD = JSON.parse(STORED);

describe('stored options', () => {
  it.each([
    {},
    { preset: 'standard' },
    { preset: '', dealers: ' ', 'points-queens': '' },
    { contracts: CONTRACTS.join(), dealers: '4' },
    Object.fromEntries(Object.entries(USUAL_POINTS).map(([id, points]) => [`points-${id}`, `${points}`])),
  ])('hold only the six ticks for %o', (form) => {
    expect(JSON.stringify(family(form))).toBe(STORED);
  });

  it('parse back to themselves, letter for letter', () => {
    const property = fc.property(anyRules, (rules) => {
      const stored = JSON.stringify(rules);
      expect(JSON.stringify(family(JSON.parse(stored)))).toBe(stored);
    });
    fc.assert(property, { seed: 17 });
  });

  it.each(Object.entries(PRESETS))('hold what the preset %s stands for, whatever else was set', (preset, rules) => {
    expect(family({ preset, contracts: 'lora', 'points-lora': '3', dealers: '2' })).toEqual({
      ...STANDARD,
      ...rules,
      dealers: 2,
    });
    expect(family(rules)).toEqual({ ...STANDARD, ...rules });
  });

  it('say a short game once', () => {
    expect(family({ 'short-game': 'on', dealers: '1' })).toEqual({ ...STANDARD, 'short-game': true });
  });
});

describe('as people type them', () => {
  it.each([
    ['lora,jack-of-clubs'],
    [' Lora , JACK-OF-CLUBS, '],
    ['Lora; Jack of  Clubs'],
    ['lora\r\njack-of-clubs\r\n'],
    [['', 'lora', 'jack-of-clubs']],
  ])('%j is Lora, then the jack', (contracts) => {
    expect(family({ contracts })).toEqual({ ...STANDARD, contracts: 'lora,jack-of-clubs' });
  });

  it('numbers may have spaces, and reach the limits', () => {
    const form = { 'points-queens': ' 1 ', 'points-lora': '100', dealers: '2 ' };
    expect(family(form)).toEqual({ ...STANDARD, 'points-queens': 1, 'points-lora': 100, dealers: 2 });
  });

  it.each([
    [{ 'place-lora': '1' }, 'lora minimum queens hearts'],
    [{ 'place-minimum': '8' }, 'queens hearts lora minimum'],
    [{ 'place-lora': '2', 'place-hearts': '1', 'place-queens': '' }, 'hearts lora minimum queens'],
    [{ 'place-maximum': '1' }, 'minimum queens hearts lora'],
  ])('the places %o give %s', (places, order) => {
    expect(contractsOf(family({ contracts: 'minimum,queens,hearts,lora', ...places })).join(' ')).toBe(order);
  });
});

it.each([
  ['unknown-contract', 'contracts', ['queens,kings', 'queens lora', 7, null, [['lora']], 'constructor'], {}],
  ['repeated-contract', 'contracts', ['queens,lora,Queens', ['lora', 'lora']], {}],
  ['no-contracts', 'contracts', ['', ' , ', [], ['']], {}],
  [
    'bad-points',
    'points-queens',
    ['0', 0, '-2', '2.5', 2.5, '101', '1e2', '9'.repeat(30), 'two', true, ['2', '3']],
    {},
  ],
  ['bad-points', 'points-jack-and-last', ['0'], {}],
  ['bad-dealers', 'dealers', ['3', 0, '8', '1.5', 'all'], {}],
  ['two-lengths', 'dealers', ['2', 2], { 'short-game': 'on' }],
  ['bad-place', 'place-lora', ['0', '9', 'first', '2'], { contracts: 'lora,queens', 'place-queens': '2' }],
  ['unknown-preset', 'preset', ['ours', 'toString', 1], {}],
])('%s refuses a bad %s', (refusal, name, values, others) => {
  const refusals = values.map((value) => refusalOf(readHouseRules({ ...others, [name]: value })));
  expect(refusals).toEqual(values.map(() => refusal));
});
