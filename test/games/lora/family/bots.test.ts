import { expect, it } from 'vitest';
import { playDuel } from '../../../../bench/bots/duel.ts';
import { seeded } from '../../../../src/core/random.ts';
import { setOf } from '../../../../src/games/lora/bot/bits.ts';
import { chooseBySearch, chooseByThumb, contractWorths } from '../../../../src/games/lora/bot/choosing.ts';
import { Model, playOut, Terms } from '../../../../src/games/lora/bot/model.ts';
import { networkFor, parOf } from '../../../../src/games/lora/bot/trained.ts';
import { coach } from '../../../../src/games/lora/coach/coach.ts';
import type { Contract } from '../../../../src/games/lora/rules/contracts.ts';
import { dealHands } from '../../../../src/games/lora/rules/deal.ts';
import { cards } from '../../../support/notation.ts';
import { inSummary, newGame, playedUntil } from '../play.ts';
import { family } from './any-rules.ts';

it.each([
  ['easy', 'random', 200],
  ['medium', 'easy', 40],
  ['expert', 'easy', 3],
] as const)('%s beats three %s at the jack and the last trick', (player, against, games) => {
  const options = { contracts: 'jack-and-last' };
  const margins = Array.from(
    { length: games },
    (_, seed) => playDuel({ player, against, seed, options }).margins,
  ).flat();
  expect(margins.reduce((sum, margin) => sum + margin) / margins.length).toBeGreaterThan(0.1);
});

it.each(['minimum', 'queens'] as const)('a leader spends a safe hand on %s when most is at stake there', (dear) => {
  const rules = family({ [`points-${dear}`]: 20 });
  const hand = cards('7S 8S 7H 8H 7C 8C 7D 8D');
  const choices: Contract[] = ['minimum', 'queens'];
  const positions = choices.map((contract) => ({ contract, rules, seat: 2, hand, turns: [] }));
  expect([chooseByThumb(choices, hand, rules), chooseBySearch(positions, seeded(1))]).toEqual([dear, dear]);
});

it('leading the layout is worth its par more to a leader who may never get to lead it again', () => {
  const hand = cards('8S QS 9H KH 7C JC TD AD');
  const worthOf = (dealers: number): number =>
    contractWorths([{ contract: 'lora', rules: family({ dealers }), seat: 2, hand, turns: [] }], seeded(1))[0];
  expect(worthOf(1) - worthOf(4)).toBeCloseTo(parOf('lora'));
});

it.each([1, 30, 100])('an ordinary hand in the layout is worth its par times the stakes, at %d points', (points) => {
  const random = seeded(points);
  const model = new Model(new Terms('lora', family({ 'points-lora': points })));
  const deals = 2000;
  let margins = 0;
  for (let deal = 0; deal < deals; deal++)
    margins += playOut(model.deal(dealHands(random).map(setOf), 0), networkFor('lora').policy).margin(0);
  expect(Math.abs(margins / deals / (parOf('lora') * model.terms.stakes) - 1)).toBeLessThan(0.15);
});

it('the coach prices plays in the points in force, and blames the same ones', () => {
  const verdictsAt = (points: number) => {
    const state = playedUntil(
      newGame(family({ contracts: 'jack-and-last', 'points-jack-and-last': points })),
      inSummary,
    );
    return coach.questions(state, 1).map((question) => coach.judge(question, seeded(1)));
  };
  const [low, high] = [verdictsAt(4), verdictsAt(64)];
  // Each loss is the gap between two figures that were rounded to tenths.
  for (const [index, { lost }] of high.entries())
    expect(Math.abs(lost / 16 - Number(low[index]?.lost))).toBeLessThan(0.11);
  expect(high.map(({ lost, reason }) => [lost > 0, reason])).toEqual(low.map(({ lost, reason }) => [lost > 0, reason]));
  expect(low.some(({ lost }) => lost > 0)).toBe(true);
});
