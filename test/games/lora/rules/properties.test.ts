import fc from 'fast-check';
import { describe, expect, it } from 'vitest';
import { seeded } from '../../../../src/core/random.ts';
import { openDeal, takeTurn } from '../../../../src/games/lora/rules/deal.ts';
import { DECK } from '../../../../src/games/lora/rules/deck.ts';
import { lora } from '../../../../src/games/lora/rules/game.ts';
import { HOUSE_RULES, type HouseRule } from '../../../../src/games/lora/rules/house-rules.ts';
import { chargesOf } from '../../../../src/games/lora/rules/scoring.ts';
import { ofSeat, SEATS } from '../../../../src/games/lora/rules/seats.ts';
import type { LoraState } from '../../../../src/games/lora/rules/state.ts';
import { rules } from '../../../support/notation.ts';
import { accepted, inSummary, isFinished, newGame, statesUntil } from '../play.ts';

const sum = (values: readonly number[]): number => values.reduce((total, value) => total + value, 0);

function randomGame(ticked: readonly HouseRule[], seed: number): LoraState[] {
  const random = seeded(seed);
  return statesUntil(newGame(rules(...ticked), 0, random), isFinished, random);
}

function inEveryGame(numRuns: number, among: readonly HouseRule[], check: (states: LoraState[]) => void): void {
  const property = fc.property(fc.subarray([...among]), fc.noShrink(fc.nat()), (ticked, seed) =>
    check(randomGame(ticked, seed)),
  );
  fc.assert(property, { seed: 28, numRuns });
}

/** The first state in which each deal is scored. */
function scoredDeals(states: readonly LoraState[]): LoraState[] {
  return states.filter((state) => inSummary(state) && state.ready.length === 0);
}

function cardsOnTable({ deal }: LoraState): string[] {
  const plays = [...deal.trick, ...deal.taken.flatMap((trick) => trick.plays)];
  return [...plays.map(({ card }) => card), ...Object.values(deal.layout.rows).flat()];
}

/** What the rule book says a deal adds up to, worked out from the cards alone. */
function expectedSum({ deal, rules: ticked }: LoraState): number {
  const heartTakers = deal.taken
    .filter(({ plays }) => plays.some(({ card }) => card[1] === 'H'))
    .map(({ taker }) => taker);
  const kingTrick = deal.taken.findIndex(({ plays }) => plays.some(({ card }) => card === 'KH')) + 1;
  const passes = deal.turns.filter(({ action }) => action === 'pass').length;
  if (deal.contract === 'lora') return -8 + deal.hands.flat().length + (ticked['passing-costs'] ? passes : 0);
  if (deal.contract === 'maximum' || (deal.contract === 'hearts' && new Set(heartTakers).size === 1)) return -8;
  const doubled = ticked['double-king'] && kingTrick === (ticked['sixth-trick'] ? 6 : 8);
  return deal.contract === 'king-and-last' && doubled ? 16 : 8;
}

describe('in random play', () => {
  it('every card is in exactly one place', () => {
    const deck = DECK.toSorted().join();
    inEveryGame(6, HOUSE_RULES, (states) => {
      const censuses = states.map((state) => [...state.deal.hands.flat(), ...cardsOnTable(state)].sort().join());
      expect(new Set(censuses)).toEqual(new Set([deck]));
    });
  });

  it('each deal sums as it must, and the totals follow', () => {
    inEveryGame(25, HOUSE_RULES, (states) => {
      const deals = scoredDeals(states);
      const points = deals.map(({ sheet, number }) => sheet[number - 1]?.score?.points ?? []);
      expect(points.map(sum)).toEqual(deals.map(expectedSum));
      const outcomes = lora.outcomes(states.at(-1) as LoraState);
      expect(outcomes?.map(({ score }) => score)).toEqual(
        SEATS.map((seat) => sum(points.map((row) => row[seat - 1] ?? 0))),
      );
    });
  });

  it('a layout has exactly one −8, and never four passes in a row', () => {
    inEveryGame(20, ['leader-chooses', 'short-game'], (states) => {
      for (const { deal, sheet, number } of scoredDeals(states).filter((state) => state.deal.contract === 'lora')) {
        expect(sheet[number - 1]?.score?.points.filter((points) => points <= 0)).toEqual([-8]);
        expect(deal.turns.map(({ action }) => action).join(' ')).not.toContain('pass pass pass pass');
      }
    });
  });

  it('a game ends after 28 deals, or 7 if short, under each of the 64 sets of house rules', () => {
    for (let set = 0; set < 2 ** HOUSE_RULES.length; set++) {
      const ticked = HOUSE_RULES.filter((_, bit) => set & (1 << bit));
      const contracts = scoredDeals(randomGame(ticked, set)).map(({ deal }) => deal.contract);
      const each = ticked.includes('short-game') ? 1 : 4;
      const counts = [...new Set(contracts)].map((contract) => contracts.filter((other) => other === contract).length);
      expect(counts, ticked.join()).toEqual(Array(7).fill(each));
    }
  });

  it('no view names a card that another seat holds', () => {
    inEveryGame(2, HOUSE_RULES, (states) => {
      const leaks = states.flatMap((state) =>
        ([...SEATS, 'spectator'] as const).flatMap((viewer) => {
          const { table, hand } = lora.view(state, viewer);
          // Before the first card, the trick on show is the previous deal's, whose cards have been dealt again.
          const lastTrick = state.deal.turns.length > 0 ? table.lastTrick : undefined;
          const text = JSON.stringify({ ...table, lastTrick, hand });
          const hidden = SEATS.flatMap((seat) => (seat === viewer ? [] : ofSeat(state.deal.hands, seat)));
          return (text.match(/(?<=")[789TJQKA][SHCD](?=")/g) ?? []).filter((named) =>
            hidden.some((card) => card === named),
          );
        }),
      );
      expect(leaks).toEqual([]);
    });
  });

  it('an early end saves cards and changes no score', () => {
    inEveryGame(8, ['passing-costs', 'sixth-trick', 'double-king', 'leader-chooses'], (states) => {
      let saved = 0;
      for (const { deal, dealt, rules: ticked, sheet, number } of scoredDeals(states)) {
        const early = { ...ticked, 'early-end': true };
        const cut = deal.turns.reduce(
          (before, turn) => (before.turn ? accepted(takeTurn(before, turn, early)) : before),
          openDeal(deal.dealer, deal.contract, dealt),
        );
        saved += deal.turns.length - cut.turns.length;
        expect(SEATS.map((seat) => chargesOf(cut, seat, early))).toEqual(sheet[number - 1]?.score?.charges);
      }
      expect(saved).toBeGreaterThan(0);
    });
  });
});

describe('a take-back', () => {
  it('gives the very state that was marked, from any later turn of its deal', () => {
    inEveryGame(3, HOUSE_RULES, (states) => {
      const playing = states.filter(({ stage, deal }) => stage === 'playing' && deal.contract);
      for (const earlier of playing) {
        const latest = playing.findLast(({ number }) => number === earlier.number);
        expect(lora.takeBack.restore(lora.takeBack.mark(earlier), latest)).toEqual(earlier);
      }
    });
  });
});
