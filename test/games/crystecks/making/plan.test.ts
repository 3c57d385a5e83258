import { expect, test } from 'vitest';
import { PARADIGMS } from '../../../../src/games/crystecks/rules/cards/card.ts';
import { CRYSTALS } from '../../../../src/games/crystecks/rules/cards/crystals.ts';
import { SET_SIZE } from '../../../../src/games/crystecks/rules/cards/paradigms.ts';
import { coloursFor, groupCrystals, isPlan, placesOf } from '../../../../src/games/crystecks/rules/making/plan.ts';
import { rulesFrom } from '../../../../src/games/crystecks/rules/sets/notation.ts';
import { emptyDraft } from './plans.ts';

test.each(PARADIGMS)('%s has a place for every card', (paradigm) => {
  expect(placesOf(paradigm)).toHaveLength(SET_SIZE);
});

test('places go group by group, from the commons up', () => {
  const places = placesOf('standard').map(({ group, rarity }) => `${group} ${rarity}`);
  expect(places.slice(0, 6)).toEqual(['0 common', '0 common', '0 uncommon', '0 rare', '0 mythic', '1 common']);
});

test.each([
  ['standard', [], true],
  ['standard', [1], false],
  ['duel', [1, 3], true],
  ['duel', [1, 1], false],
  ['duel', [0, 1], false],
  ['duel', [1], false],
  ['pyramid', [6, 5, 4, 3, 2, 1], true],
  ['pyramid', [6, 5, 4, 3, 2, 2], false],
  ['hybrid', [1, 2, 1, 3, 2, 3], true],
  ['hybrid', [1, 2, 2, 1, 3, 4], false],
  ['hybrid', [1, 1, 2, 3, 4, 5], false],
] as const)('%s with the crystals %j is a plan: %s', (paradigm, crystals, expected) => {
  expect(isPlan({ paradigm, crystals })).toBe(expected);
});

test('a group counts for a pair in Hybrid, any crystal in Void, and otherwise one', () => {
  expect(groupCrystals(emptyDraft('hybrid', [1, 2, 1, 3, 5, 6]), 2)).toEqual([5, 6]);
  expect(groupCrystals(emptyDraft('void'), 0)).toEqual(CRYSTALS);
  expect(groupCrystals(emptyDraft('duel', [4, 2]), 1)).toEqual([2]);
  expect(groupCrystals(emptyDraft('standard'), 2)).toEqual([3]);
});

test('a place offers only the colours that its paradigm allows', () => {
  const offered = (...plan: Parameters<typeof emptyDraft>) => coloursFor(emptyDraft(...plan), 0).map(String);
  expect(offered('standard')).toEqual(['1']);
  expect(offered('hybrid', [1, 2, 1, 3, 5, 6])).toEqual(['1,2', '2,1']);
  expect(offered('void').filter((colours) => colours.includes('0'))).toEqual(['0']);
});

test('a Prismatic crystal is steered to exactly two cards of two colours', () => {
  const draft = emptyDraft('prismatic');
  const sizesAt = (index: number, ...costs: string[]) => {
    const cards = Object.assign(
      [...draft.cards],
      costs.map((cost) => rulesFrom(`common ${cost} 1/1`)),
    );
    return [...new Set(coloursFor({ ...draft, cards }, index).map(({ length }) => length))];
  };
  expect(sizesAt(4, 'R', 'RG')).toEqual([1, 2]);
  expect(sizesAt(4, 'RG', 'RB')).toEqual([1]);
  expect(sizesAt(4, 'R', 'R', 'R')).toEqual([2]);
  expect(sizesAt(0, 'RG', 'RB'), 'its own card does not count').toEqual([1, 2]);
  expect(sizesAt(5, 'RG', 'RB'), 'nor do those of another crystal').toEqual([1, 2]);
});
