import { describe, expect, it } from 'vitest';
import type { Fields } from '../../../../src/core/game.ts';
import type { Contract } from '../../../../src/games/lora/rules/contracts.ts';
import { chargesFor, chargesOf, type Haul, pointsOf } from '../../../../src/games/lora/rules/scoring.ts';
import { bySeat, SEATS } from '../../../../src/games/lora/rules/seats.ts';
import { blankSheet, contractsLeft, type Sheet, withHaulsScored } from '../../../../src/games/lora/rules/sheet.ts';
import { takenBy } from '../deals.ts';
import { dealAfter } from '../play.ts';
import { family } from './any-rules.ts';

it.each<[Contract, Haul, number, Fields?]>([
  ['minimum', { tricks: 3 }, 15],
  ['maximum', { tricks: 3 }, -15],
  ['queens', { queens: 2, tricks: 5 }, 10],
  ['hearts', { hearts: 7 }, 35],
  ['hearts', { hearts: 8 }, -40],
  ['jack-of-clubs', { jack: true }, 5],
  ['jack-and-last', { jack: true, penalisedTrick: true }, 10],
  ['king-and-last', { king: true, penalisedTrick: true, kingInTrick: true }, 10],
  ['king-and-last', { king: true, penalisedTrick: true, kingInTrick: true }, 20, { 'double-king': true }],
  ['king-and-last', { king: true, penalisedTrick: true }, 10, { 'double-king': true }],
  ['lora', { cardsLeft: 0, passes: 2 }, -5],
  ['lora', { cardsLeft: 3, passes: 2 }, 5, { 'passing-costs': true }],
])('%s at 5 points charges %o with %d', (contract, haul, points, ticks = {}) => {
  expect(pointsOf(chargesFor(contract, haul, family({ [`points-${contract}`]: 5, ...ticks })))).toBe(points);
});

describe('Jack of Clubs and Last Trick', () => {
  const JACK_IN_LAST =
    'KS QS JS 7S, KH QH JH 7H, AC TC 9C 8C, KD QD JD 7D, AS TS 9S 8S, AH TH 9H 8H, AD TD 9D 8D, KC QC JC 7C';

  it.each([{}, { 'sixth-trick': true, 'double-king': true, 'early-end': true }])('scores 4 and 4 under %o', (ticks) => {
    const rules = family(ticks);
    const points = (groups?: string): number[] => {
      const deal = dealAfter('jack-and-last', takenBy('1 1 2 1 1 3 1 4', groups), rules);
      return SEATS.map((seat) => pointsOf(chargesOf(deal, seat, rules)));
    };
    expect(points()).toEqual([0, 4, 0, 4]);
    expect(points(JACK_IN_LAST)).toEqual([0, 0, 0, 8]);
  });
});

describe('the sheet', () => {
  it.each([
    [{}, '2 lora, 2 queens, 3 lora, 3 queens, 4 lora, 4 queens, 1 lora, 1 queens'],
    [{ dealers: 2 }, '2 lora, 3 queens, 4 lora, 1 queens'],
    [{ dealers: 1 }, '2 lora, 3 queens'],
    [{ 'short-game': true }, '2 lora, 3 queens'],
  ])('of Lora and Queens under %o is %s', (length, rows) => {
    const sheet = blankSheet(2, family({ contracts: 'lora,queens', ...length }));
    expect(sheet.map(({ dealer, contract }) => `${dealer} ${contract}`).join(', ')).toBe(rows);
  });

  it('offers the whole list afresh the second time through', () => {
    const rules = family({ contracts: 'lora,queens,hearts', dealers: 2, 'leader-chooses': true });
    const picked = (...contracts: Contract[]): Sheet =>
      blankSheet(1, rules).map((row, index) => ({ ...row, contract: contracts[index] }));
    expect(contractsLeft(picked('queens', 'lora'), 3, rules)).toEqual(['hearts']);
    expect(contractsLeft(picked('queens', 'lora', 'hearts'), 4, rules)).toEqual(['lora', 'queens', 'hearts']);
    expect(contractsLeft(picked('queens', 'lora', 'hearts', 'hearts'), 5, rules)).toEqual(['lora', 'queens']);
  });

  it('carries a corrected deal through the later totals', () => {
    const rules = family({ contracts: 'minimum' });
    const allTo = (sheet: Sheet, number: number, taker: number): Sheet =>
      withHaulsScored(
        sheet,
        number,
        'minimum',
        bySeat((seat) => ({ tricks: seat === taker ? 8 : 0 })),
        rules,
      );
    const corrected = allTo(allTo(allTo(blankSheet(1, rules), 1, 1), 2, 2), 1, 4);
    expect(corrected.map(({ score }) => score?.totals.join())).toEqual(['0,0,0,8', '0,8,0,8', undefined, undefined]);
  });
});
