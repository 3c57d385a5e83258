import { describe, expect, test } from 'vitest';
import { seeded } from '../../../../src/core/random.ts';
import { Experiment } from '../../../../src/games/crystecks/bot/lab/experiment.ts';
import { FAIR_WITHIN, findingOf, Z_OF_THIRTY } from '../../../../src/games/crystecks/bot/lab/findings.ts';
import { Regression, shareOf } from '../../../../src/games/crystecks/bot/lab/statistics.ts';
import { costOf } from '../../../../src/games/crystecks/bot/lab/trial-deck.ts';
import { SET_SIZE } from '../../../../src/games/crystecks/rules/cards/paradigms.ts';
import { fillRest } from '../../../../src/games/crystecks/rules/making/fill.ts';
import { rulesFrom } from '../../../../src/games/crystecks/rules/sets/notation.ts';
import { emptyDraft } from '../making/plans.ts';
import { ENERGY_WORTH, runLab, worldOf } from './world.ts';

const mean = (values: readonly number[]) => values.reduce((sum, value) => sum + value, 0) / values.length;
const draftOf = (seed: number) => fillRest(emptyDraft('standard'), seeded(seed));

test('a regression on a constant gives the mean and its standard error', () => {
  const regression = new Regression([1e6]);
  for (let count = 0; count < 400; count++) regression.add([1], count % 2 ? 3 : 1);
  expect(regression.estimates()).toEqual([{ value: expect.closeTo(2, 4), error: expect.closeTo(0.05, 2) }]);
});

test('a share has Wilson’s interval', () => {
  expect(shareOf(8, 10, 1.96)).toEqual({ value: 0.8, low: expect.closeTo(0.49, 3), high: expect.closeTo(0.943, 3) });
  expect(shareOf(0, 0, 1.96)).toMatchObject({ low: 0, high: 1 });
});

test('the chances of missing, over all the intervals of a set, add up to 5%', () => {
  const step = 0.001;
  const heights = Array.from({ length: 5000 }, (_, at) => Math.exp(-((Z_OF_THIRTY + (at + 0.5) * step) ** 2) / 2));
  const tail = (heights.length * mean(heights) * step) / Math.sqrt(2 * Math.PI);
  expect(2 * tail * SET_SIZE).toBeCloseTo(0.05, 2);
});

describe('where the truth is known', () => {
  const TRUTH = { 1: 4 * ENERGY_WORTH, 7: -4 * ENERGY_WORTH, 13: FAIR_WITHIN, 19: 'unplayed' } as const;
  const reports = [1, 2, 3, 4, 5, 6, 7, 8].map((seed) => runLab(draftOf(seed), seed, worldOf(TRUTH)));
  const all = reports.flatMap(({ findings }) => findings);
  const at = (number: number) => all.filter(({ card }) => card.number === number);
  const fair = all.filter(({ card }) => !(card.number in TRUTH));

  test('flags what is out of line, and no fair card, nor one at the edge of the band', () => {
    const verdictsOf = (findings: typeof all) => [...new Set(findings.map(({ verdict }) => verdict))];
    expect([at(1), at(7), at(19), at(13), fair].map(verdictsOf).map(String)).toEqual(
      'strong weak unplayed unflagged unflagged'.split(' '),
    );
  });

  test('leans neither way, for fair cards of any cost or for flagged ones', () => {
    for (const costs of [[1], [2], [3, 4], [5, 6]]) {
      const effects = fair.filter(({ card }) => costs.includes(card.cost.length)).map(({ effect }) => effect.value);
      expect(Math.abs(mean(effects)), `cost ${costs}`).toBeLessThan(0.015);
    }
    for (const number of [1, 7] as const) {
      expect(Math.abs(mean(at(number).map(({ effect }) => effect.value)) - TRUTH[number])).toBeLessThan(0.03);
    }
    expect(Math.abs(mean(reports.map(({ slope }) => slope.value)) - ENERGY_WORTH)).toBeLessThan(0.01);
  });

  test('its intervals are as wide as its errors', () => {
    const misses = fair.map(({ effect: { value, high } }) => (value * Z_OF_THIRTY) / (high - value));
    expect(Math.sqrt(mean(misses.map((miss) => miss ** 2)))).toSatisfy((size) => size > 0.8 && size < 1.2);
    expect(misses.filter((miss) => Math.abs(miss) > Z_OF_THIRTY).length).toBeLessThanOrEqual(2);
  });

  test('suggests about the energy that is missing', () => {
    // A dearer card may need more than the highest cost.
    const cheap = at(1).filter(({ card }) => card.cost.length <= 3);
    const added = cheap.map(({ card, cost }) => cost - card.cost.length);
    expect(Math.abs(mean(added) - 4)).toBeLessThanOrEqual(1);
  });
});

test('nothing is flagged before the end, however plain it is', () => {
  const [experiment, answer] = [new Experiment(draftOf(1), seeded(1), 60), worldOf({ 1: 0.4 })];
  for (let asked = 1; asked < 60; asked++) experiment.learn(answer(experiment.next()));
  const [early] = experiment.report().findings;
  expect([early.effect.low > FAIR_WITHIN, early.verdict, early.cost]).toEqual([true, 'unflagged', undefined]);
  experiment.learn(answer(experiment.next()));
  expect(experiment.report().findings[0].verdict).toBe('strong');
});

test.each([
  ['2R', 0.1, 0.01, 'strong', 5],
  ['2R', 0.1, 0.03, 'unflagged', undefined],
  ['2R', 0.03, 0.001, 'unflagged', undefined],
  ['2R', 0.33, 0.01, 'strong', 9],
  ['2R', 0.9, 0.01, 'strong', undefined],
  ['8R', 0.2, 0.01, 'strong', undefined],
  ['4R', -0.1, 0.01, 'weak', 3],
  ['1RG', -0.08, 0.01, 'weak', 2],
  ['1RG', -0.3, 0.01, 'weak', undefined],
  ['R', -0.1, 0.01, 'weak', undefined],
])('a cost of %s with an effect of %d ± %d is %s, and should cost %s', (priced, value, error, verdict, cost) => {
  const card = rulesFrom(`common ${priced} 2/2`);
  expect(findingOf({ card, effect: { value, error }, slope: 0.05, drawn: 200, cast: 150 })).toMatchObject({
    verdict,
    cost,
  });
});

test('a card that was seldom drawn is not called unplayed', () => {
  const evidence = { card: rulesFrom('common R 2/2'), effect: { value: 0, error: 1 }, slope: 0.05, cast: 0 };
  expect([20, 200].map((drawn) => findingOf({ ...evidence, drawn }).verdict)).toEqual(['unflagged', 'unplayed']);
});

test.each([
  ['1RR', 5, '3RR'],
  ['1RR', 2, 'RR'],
  ['1RR', 1, 'R'],
  ['2RG', 2, 'RG'],
  ['3', 2, '2'],
])('%s at a cost of %d is %s', (before, energy, after) => {
  expect(costOf(rulesFrom(`common ${before} 1/1`), energy)).toEqual(rulesFrom(`common ${after} 1/1`).cost);
});
