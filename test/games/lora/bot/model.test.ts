import { describe, expect, it } from 'vitest';
import { seeded } from '../../../../src/core/random.ts';
import { indexOf, setOf } from '../../../../src/games/lora/bot/bits.ts';
import { Model, OVER, PASS, Terms } from '../../../../src/games/lora/bot/model.ts';
import { ALL_CONTRACTS, type Contract } from '../../../../src/games/lora/rules/contracts.ts';
import { type Deal, legalCards } from '../../../../src/games/lora/rules/deal.ts';
import {
  HOUSE_RULES,
  type HouseRules,
  MOST_POINTS,
  pointsOption,
} from '../../../../src/games/lora/rules/house-rules.ts';
import { chargesOf, pointsOf } from '../../../../src/games/lora/rules/scoring.ts';
import { SEATS } from '../../../../src/games/lora/rules/seats.ts';
import { rules } from '../../../support/notation.ts';
import { takenBy } from '../deals.ts';
import { dealAfter } from '../play.ts';
import { randomDeal } from './positions.ts';

/** Every set of house rules gets this many deals of each contract. */
const DEALS = 8;
const RULE_SETS = Array.from({ length: 2 ** HOUSE_RULES.length }, (_, bits) =>
  rules(...HOUSE_RULES.filter((_, index) => bits & (1 << index))),
);

function pointsIn(deal: Deal, houseRules: HouseRules): number[] {
  return SEATS.map((seat) => pointsOf(chargesOf(deal, seat, houseRules)));
}

/** Where the model parts from the real deal. Each turn is played on a copy, so that copying is held to the rules too. */
function differences(contract: Contract, houseRules: HouseRules, moments: readonly Deal[]): string[] {
  const terms = new Terms(contract, houseRules);
  const [first, last] = [moments[0], moments.at(-1)] as [Deal, Deal];
  const final = pointsIn(last, houseRules);
  let model = new Model(terms).deal(first.hands.map(setOf), (first.turn as number) - 1);
  return moments.flatMap((deal, step) => {
    const points = SEATS.map((seat) => model.points(seat - 1));
    const endedEarly = !deal.turn && contract !== 'lora' && deal.taken.length < 8;
    const agreements = {
      turn: endedEarly || model.turn === (deal.turn ? deal.turn - 1 : OVER),
      legal: !deal.turn || model.legal() === setOf(legalCards(deal, deal.turn)),
      points: `${points}` === `${pointsIn(deal, houseRules)}`,
      settled: model.settled ? `${points}` === `${final}` : deal.turn !== undefined,
    };
    const action = last.turns[step]?.action;
    model = new Model(terms).copy(model);
    if (action) model.play(action === 'pass' ? PASS : indexOf(action));
    return Object.entries(agreements).flatMap(([what, agrees]) => (agrees ? [] : `${what} at step ${step}`));
  });
}

describe('the fast model', () => {
  it.each(ALL_CONTRACTS)(
    'agrees with the real rules at every turn of %s, under every set of house rules and at any points',
    (contract) => {
      const random = seeded(ALL_CONTRACTS.indexOf(contract));
      const reasons = new Set<string>();
      for (const ticks of RULE_SETS) {
        for (let deal = 0; deal < DEALS; deal++) {
          const houseRules = deal % 2 ? ticks : { ...ticks, [pointsOption(contract)]: 1 + random(MOST_POINTS) };
          const moments = randomDeal(contract, houseRules, random);
          expect(differences(contract, houseRules, moments), JSON.stringify(houseRules)).toEqual([]);
          for (const seat of SEATS)
            for (const { reason } of chargesOf(moments.at(-1) as Deal, seat, houseRules)) reasons.add(reason);
        }
      }
      const rare = { hearts: ['sweep'], 'king-and-last': ['double-king', 'sixth-trick'], lora: ['passes'] };
      expect([...reasons]).toEqual(expect.arrayContaining(rare[contract as keyof typeof rare] ?? []));
    },
  );

  it("measures a margin as the others' mean score less one's own", () => {
    const script = takenBy('1 1 1 1 1 2 2 3');
    const model = new Model(new Terms('minimum', rules())).deal(script.hands.map(setOf), 1);
    for (const { action } of dealAfter('minimum', script).turns) model.play(action === 'pass' ? PASS : indexOf(action));
    expect([0, 1, 2, 3].map((player) => model.margin(player))).toEqual([-4, 0, 4 / 3, 8 / 3]);
  });
});
