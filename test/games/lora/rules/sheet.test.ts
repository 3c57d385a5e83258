import { describe, expect, it } from 'vitest';
import { blankSheet, pointsIn, type Sheet, totalsOf, withDealScored } from '../../../../src/games/lora/rules/sheet.ts';
import { rules, words } from '../../../support/notation.ts';
import { takenBy } from '../deals.ts';
import { dealAfter } from '../play.ts';

const SEVEN = words('minimum maximum queens hearts jack-of-clubs king-and-last lora');

const dealers = (sheet: Sheet): string => sheet.map(({ dealer }) => dealer).join('');
const contracts = (sheet: Sheet): unknown[] => sheet.map(({ contract }) => contract);

describe('the schedule', () => {
  it('has each seat deal the seven contracts in their fixed order', () => {
    const sheet = blankSheet(1, rules());
    expect(dealers(sheet)).toBe('1111111222222233333334444444');
    expect(contracts(sheet)).toEqual([...SEVEN, ...SEVEN, ...SEVEN, ...SEVEN]);
  });

  it('goes round from any first dealer', () => {
    expect(dealers(blankSheet(3, rules()))).toBe('3333333444444411111112222222');
  });

  it('in a short game has each contract once, and a new dealer every hand', () => {
    const sheet = blankSheet(1, rules('short-game'));
    expect(dealers(sheet)).toBe('1234123');
    expect(contracts(sheet)).toEqual(SEVEN);
  });

  it('when the leader chooses has no contract yet, and a new dealer every hand', () => {
    const sheet = blankSheet(1, rules('leader-chooses'));
    expect(dealers(sheet)).toBe('1234'.repeat(7));
    expect(contracts(sheet)).toEqual(Array(28).fill(undefined));
  });

  it('with both has seven open deals', () => {
    const sheet = blankSheet(2, rules('leader-chooses', 'short-game'));
    expect(dealers(sheet)).toBe('2341234');
    expect(contracts(sheet)).toEqual(Array(7).fill(undefined));
  });

  it('is untouched by the other house rules', () => {
    const others = rules('early-end', 'passing-costs', 'sixth-trick', 'double-king');
    expect(blankSheet(1, others)).toEqual(blankSheet(1, rules()));
  });
});

describe('the scores', () => {
  const blank = blankSheet(1, rules());
  const first = withDealScored(blank, 1, dealAfter('minimum', takenBy('1 1 1 3 3 3 3 4')), rules());
  const second = withDealScored(first, 2, dealAfter('maximum', takenBy('1 2 2 2 2 2 3 4')), rules());

  it('start at zero and add up deal by deal', () => {
    expect(totalsOf(blank)).toEqual([0, 0, 0, 0]);
    expect(totalsOf(first)).toEqual([3, 0, 4, 1]);
    expect(totalsOf(second)).toEqual([2, -5, 3, 0]);
  });

  it('keep the points of each deal in its own row', () => {
    expect(second.slice(0, 3).map(({ score }) => score?.points)).toEqual([[3, 0, 4, 1], [-1, -5, -1, -1], undefined]);
  });

  it('can be listed by contract for one seat', () => {
    expect(pointsIn(second, 'maximum', 2)).toEqual([-5]);
    expect(pointsIn(second, 'queens', 2)).toEqual([]);
  });
});
