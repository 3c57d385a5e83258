import fc from 'fast-check';
import { describe, expect, it } from 'vitest';
import type { Seat } from '../../../../src/core/game.ts';
import { seeded } from '../../../../src/core/random.ts';
import { bots, type Level } from '../../../../src/games/lora/bot/bot.ts';
import type { Contract } from '../../../../src/games/lora/rules/contracts.ts';
import { lora } from '../../../../src/games/lora/rules/game.ts';
import { contractsOf, dealersOf, type HouseRules, pointsFor } from '../../../../src/games/lora/rules/house-rules.ts';
import { replayOf } from '../../../../src/games/lora/rules/replay.ts';
import { SEATS } from '../../../../src/games/lora/rules/seats.ts';
import type { LoraState } from '../../../../src/games/lora/rules/state.ts';
import { inSummary, isFinished, moved, newGame, statesUntil } from '../play.ts';
import { anyRules } from './any-rules.ts';

const sum = (values: readonly number[]): number => values.reduce((total, value) => total + value, 0);

function underAnyRules(numRuns: number, check: (rules: HouseRules, seed: number) => void): void {
  fc.assert(fc.property(anyRules, fc.noShrink(fc.nat()), check), { seed: 17, numRuns });
}

/** What a deal must add up to, worked out from the cards alone. */
function expectedSum({ deal, rules }: LoraState): number {
  const contract = deal.contract as Contract;
  const points = pointsFor(contract, rules);
  const tricksWith = (text: string) => deal.taken.filter(({ plays }) => plays.some(({ card }) => card.endsWith(text)));
  const passes = rules['passing-costs'] ? deal.turns.filter(({ action }) => action === 'pass').length : 0;
  const isDoubled = rules['double-king'] && tricksWith('KH')[0]?.number === (rules['sixth-trick'] ? 6 : 8);
  return {
    minimum: 8 * points,
    maximum: -8 * points,
    queens: 4 * points,
    hearts: (new Set(tricksWith('H').map(({ taker }) => taker)).size === 1 ? -8 : 8) * points,
    'jack-of-clubs': points,
    'jack-and-last': 2 * points,
    'king-and-last': (isDoubled ? 4 : 2) * points,
    lora: deal.hands.flat().length + passes - points,
  }[contract];
}

describe('under any family rules', () => {
  it('a game ends after each contract has had its turns, its sums add up, and its replays match', () => {
    underAnyRules(40, (rules, seed) => {
      const random = seeded(seed);
      const states = statesUntil(newGame(rules, seed % 4, random), isFinished, random);
      const last = states.at(-1) as LoraState;
      const due = contractsOf(rules).flatMap((contract) => Array(dealersOf(rules)).fill(contract));
      expect(last.sheet.map(({ contract }) => contract).sort()).toEqual(due.sort());

      for (const state of states.filter((each) => inSummary(each) && each.ready.length === 0)) {
        const points = state.sheet[state.number - 1]?.score?.points ?? [];
        expect(sum(points)).toBe(expectedSum(state));
        const replay = replayOf(last, state.number, Infinity);
        expect(replay?.deal).toEqual(lora.view(state, 'spectator').table.deal);
        expect(replay?.deal.piles.map((pile) => pile.points)).toEqual(points);
      }
      const outcomes = lora.outcomes(last) ?? [];
      expect(outcomes.map(({ parts }) => sum(Object.values(parts).flat()))).toEqual(last.totals);
      expect(outcomes.map(({ endedEarly }) => endedEarly)).toEqual([false, false, false, false]);
    });
  });

  it.each([
    [15, ['easy', 'medium', 'easy', 'medium']],
    [3, ['easy', 'expert', 'medium', 'medium']],
  ] as const)('%d games of the bots %o hold only legal moves', (runs, levels) => {
    underAnyRules(runs, (rules, seed) => {
      const random = seeded(seed);
      let state = newGame(rules, 0, random);
      while (!isFinished(state)) {
        const seat = SEATS.find((each) => lora.prompt(state, each)) as Seat;
        state = moved(state, seat, bots.move(lora.view(state, seat), levels[seat - 1] as Level, random), random);
      }
      expect(state.records).toHaveLength(contractsOf(rules).length * dealersOf(rules));
    });
  });
});
