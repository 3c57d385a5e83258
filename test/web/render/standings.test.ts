import { expect, test } from 'vitest';
import { chartOf } from '../../../src/games/lora/web/chart.ts';
import { standingsOf } from '../../../src/web/render/standings.ts';
import { TRANSLATORS } from '../../support/translators.ts';

const outcome = (place: number, score: number) => ({ place, score, endedEarly: true, parts: {} });

test('a game stopped before any score has no winners', () => {
  expect(standingsOf('lora', [outcome(1, 0), outcome(1, 0)], ['Mila', 'Vuk'], TRANSLATORS.en)).toMatchObject({
    title: 'Lora: Nobody wins',
    podium: [],
  });
});

test('a walkover at nil all has one', () => {
  const { title } = standingsOf('speed', [outcome(2, 0), outcome(1, 0)], ['Mila', 'Vuk'], TRANSLATORS.en);
  expect(title).toBe('Speed: Vuk wins');
});

test.each([
  ['speed', 'en', [2, 1], ['rounds won', 'round won']],
  ['lora', 'sr-Latn', [-21, 5], ['poen', 'poena']],
] as const)('a score in %s has its unit in %s', (game, language, [first, second], units) => {
  const { podium } = standingsOf(game, [outcome(1, first), outcome(2, second)], ['Mila', 'Vuk'], TRANSLATORS[language]);
  expect(podium.map(({ unit }) => unit)).toEqual(units);
});

test.each([
  [
    [0, 0, 0, 8],
    [78, 89, 100, 0],
  ],
  [
    [8, 8, 8, 0],
    [0, 11, 22, 100],
  ],
])('the names at the ends of the chart’s lines keep apart at %j', (totals, heights) => {
  const score = { points: totals, totals, charges: [[], [], [], []] };
  const { lines } = chartOf([{ dealer: 1, contract: 'minimum', score }], ['Ana', 'Boris', 'Ceca', 'Dule']);
  expect(lines.map(({ nameAt }) => nameAt)).toEqual(heights);
});
