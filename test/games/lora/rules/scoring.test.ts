import { describe, expect, it } from 'vitest';
import type { Contract } from '../../../../src/games/lora/rules/contracts.ts';
import { chargesOf, placesOf, pointsOf } from '../../../../src/games/lora/rules/scoring.ts';
import { SEATS } from '../../../../src/games/lora/rules/seats.ts';
import { rules } from '../../../support/notation.ts';
import { KING_IN_LAST, KING_IN_SIXTH, type Script, SEAT_2_GOES_OUT, SEVEN_HEARTS_TO_1, takenBy } from '../deals.ts';
import { dealAfter } from '../play.ts';

function points(contract: Contract, script: Script, houseRules = rules()): number[] {
  const deal = dealAfter(contract, script, houseRules);
  return SEATS.map((seat) => pointsOf(chargesOf(deal, seat, houseRules)));
}

function reasons(contract: Contract, script: Script, houseRules = rules()): string[] {
  const deal = dealAfter(contract, script, houseRules);
  return SEATS.map((seat) =>
    chargesOf(deal, seat, houseRules)
      .map(({ count, reason }) => `${count} ${reason}`)
      .join(', '),
  );
}

describe('the seven contracts', () => {
  it('Minimum costs a point a trick', () => {
    expect(points('minimum', takenBy('1 1 1 3 3 3 3 4'))).toEqual([3, 0, 4, 1]);
  });

  it('Maximum earns a point a trick', () => {
    expect(points('maximum', takenBy('1 1 1 3 3 3 3 4'))).toEqual([-3, 0, -4, -1]);
  });

  it('Queens costs two points a queen', () => {
    expect(points('queens', takenBy('2 2 2 3 1 1 4 4'))).toEqual([0, 6, 2, 0]);
  });

  it('Hearts costs a point a heart, even for seven', () => {
    expect(points('hearts', SEVEN_HEARTS_TO_1)).toEqual([7, 1, 0, 0]);
  });

  it('Hearts pays −8 in place of +8 for all eight', () => {
    expect(points('hearts', takenBy('1 3 2 4 1 3 2 4'))).toEqual([0, 0, -8, 0]);
  });

  it('no other contract rewards a sweep', () => {
    expect(points('minimum', takenBy('1 1 1 1 1 1 1 1'))).toEqual([8, 0, 0, 0]);
    expect(points('queens', takenBy('1 1 1 1 1 1 1 1'))).toEqual([8, 0, 0, 0]);
  });

  it('Jack of Clubs costs its taker eight, and other jacks nothing', () => {
    expect(points('jack-of-clubs', takenBy('1 2 3 4 1 2 4 4'))).toEqual([0, 0, 8, 0]);
  });

  it.each([
    ['to different seats', takenBy('2 4 2 2 3 3 3 1'), [4, 0, 0, 4]],
    ['to one seat', takenBy('2 4 2 2 3 3 3 4'), [0, 0, 0, 8]],
    ['in one trick', takenBy('1 1 2 2 3 3 3 4', KING_IN_LAST), [0, 0, 0, 8]],
  ])('the King of Hearts and the last trick cost four each when they go %s', (_, script, expected) => {
    expect(points('king-and-last', script)).toEqual(expected);
  });

  it('Lora pays −8 for going out, and costs a point a card left and nothing a pass', () => {
    expect(points('lora', SEAT_2_GOES_OUT)).toEqual([3, -8, 1, 5]);
  });
});

describe('house rules', () => {
  it('passing costs a point a pass', () => {
    expect(points('lora', SEAT_2_GOES_OUT, rules('passing-costs'))).toEqual([5, -8, 1, 9]);
  });

  it.each([
    ['sixth trick moves the penalty', ['sixth-trick'], takenBy('2 4 2 2 2 3 2 1'), [0, 0, 4, 4]],
    ['sixth trick with the king is 8', ['sixth-trick'], takenBy('2 4 2 2 2 3 2 1', KING_IN_SIXTH), [0, 0, 8, 0]],
    ['double king in the last trick is 16', ['double-king'], takenBy('1 1 2 2 3 3 3 4', KING_IN_LAST), [0, 0, 0, 16]],
    ['double king needs both in one trick', ['double-king'], takenBy('2 4 2 2 3 3 3 4'), [0, 0, 0, 8]],
    ['double king ignores trick 6', ['double-king'], takenBy('2 4 2 2 2 3 2 1', KING_IN_SIXTH), [4, 0, 4, 0]],
    ['both: 16 in trick 6', ['sixth-trick', 'double-king'], takenBy('2 4 2 2 2 3 2 1', KING_IN_SIXTH), [0, 0, 16, 0]],
    ['both: 4 in trick 8', ['sixth-trick', 'double-king'], takenBy('2 4 2 2 2 3 2 1', KING_IN_LAST), [4, 0, 4, 0]],
    ['early end waits for the last trick', ['early-end'], takenBy('2 4 2 2 3 3 3 1'), [4, 0, 0, 4]],
  ] as const)('%s', (_, ticked, script, expected) => {
    expect(points('king-and-last', script, rules(...ticked))).toEqual(expected);
  });

  it('early end still pays for a sweep', () => {
    expect(points('hearts', takenBy('1 3 2 4 1 3 2 4'), rules('early-end'))).toEqual([0, 0, -8, 0]);
  });
});

describe('the reasons for a score', () => {
  it.each([
    ['maximum', [], takenBy('1 1 1 3 3 3 3 4'), ['3 tricks', '', '4 tricks', '1 tricks']],
    ['queens', [], takenBy('2 2 2 3 1 1 4 4'), ['', '3 queens', '1 queens', '']],
    ['hearts', [], SEVEN_HEARTS_TO_1, ['7 hearts', '1 hearts', '', '']],
    ['hearts', [], takenBy('1 3 2 4 1 3 2 4'), ['', '', '8 sweep', '']],
    ['jack-of-clubs', [], takenBy('1 2 3 4 1 2 4 4'), ['', '', '1 jack', '']],
    ['king-and-last', [], takenBy('2 4 2 2 3 3 3 4'), ['', '', '', '1 king, 1 last-trick']],
    ['king-and-last', ['sixth-trick'], takenBy('2 4 2 2 3 3 3 4'), ['', '', '1 sixth-trick', '1 king']],
    ['king-and-last', ['double-king'], takenBy('1 1 2 2 3 3 3 4', KING_IN_LAST), ['', '', '', '1 double-king']],
    [
      'lora',
      ['passing-costs'],
      SEAT_2_GOES_OUT,
      ['3 cards-left, 2 passes', '1 went-out', '1 cards-left', '5 cards-left, 4 passes'],
    ],
  ] as const)('in %s with house rules %j', (contract, ticked, script, expected) => {
    expect(reasons(contract, script, rules(...ticked))).toEqual(expected);
  });

  it('leave out the cards in hand while the layout is still being played', () => {
    const underWay = { ...SEAT_2_GOES_OUT, turns: '2:QS 3:QH 4:QD 1:pass' };
    expect(reasons('lora', underWay, rules('passing-costs'))).toEqual(['1 passes', '', '', '']);
  });
});

describe('places', () => {
  it('put the lowest total first', () => {
    expect(placesOf([5, -8, 40, 0])).toEqual([3, 1, 4, 2]);
  });

  it('are shared by equal totals, and skip the places used up', () => {
    expect(placesOf([12, 12, 30, 41])).toEqual([1, 1, 3, 4]);
    expect(placesOf([9, 20, 9, 3])).toEqual([2, 4, 2, 1]);
    expect(placesOf([7, 7, 7, 7])).toEqual([1, 1, 1, 1]);
  });
});
