import { createHash } from 'node:crypto';
import { describe, expect, it } from 'vitest';
import { playDuel } from '../../../../bench/bots/duel.ts';
import { PLAYERS } from '../../../../bench/bots/players.ts';
import type { Seat } from '../../../../src/core/game.ts';
import { seeded } from '../../../../src/core/random.ts';
import { bots, LEVELS, type Level } from '../../../../src/games/lora/bot/bot.ts';
import { CONTRACTS } from '../../../../src/games/lora/rules/contracts.ts';
import { lora } from '../../../../src/games/lora/rules/game.ts';
import { HOUSE_RULES, type HouseRule } from '../../../../src/games/lora/rules/house-rules.ts';
import { SEATS } from '../../../../src/games/lora/rules/seats.ts';
import { type LoraState, leaveSummary } from '../../../../src/games/lora/rules/state.ts';
import { rules } from '../../../support/notation.ts';
import { isFinished, moved, newGame, statesUntil } from '../play.ts';
import { choiceOf, reshuffled } from './positions.ts';

/** It throws if the rules refuse a move. */
function playGame(levels: readonly Level[], ticked: readonly HouseRule[]): LoraState {
  const random = seeded(ticked.length);
  let state = newGame(rules(...ticked));
  while (!isFinished(state)) {
    const seat = SEATS.find((each) => lora.prompt(state, each)) as Seat;
    state = moved(state, seat, bots.move(lora.view(state, seat), levels[seat - 1] as Level, random), random);
  }
  return state;
}

function timesScored({ sheet }: LoraState): number[] {
  return CONTRACTS.map((contract) => sheet.filter((row) => row.contract === contract && row.score).length);
}

describe('a whole game', () => {
  describe.each(['easy', 'medium'] as const)('of four %s bots', (level) => {
    it.each([[], ...HOUSE_RULES.map((rule) => [rule]), HOUSE_RULES].map((ticked) => ({ ticked })))(
      'is legal under $ticked',
      ({ ticked }) => {
        const state = playGame(Array(4).fill(level), ticked);
        expect(timesScored(state)).toEqual(Array(7).fill(state.rules['short-game'] ? 1 : 4));
      },
    );
  });

  it.each([{ ticked: ['short-game'] as const }, { ticked: HOUSE_RULES }])(
    'with experts is legal under $ticked',
    ({ ticked }) => {
      expect(timesScored(playGame(['medium', 'expert', 'easy', 'expert'], ticked))).toEqual(Array(7).fill(1));
    },
  );
});

describe('decisions', () => {
  const states = statesUntil(newGame(rules('short-game', 'leader-chooses')), isFinished);
  const options = (state: LoraState): number => {
    const { hand } = lora.view(state, state.deal.turn ?? 1);
    return hand.legal.length + hand.choices.length;
  };

  it.each(LEVELS)('of the %s bot cannot be changed by reshuffling the unseen cards', (level) => {
    const random = seeded(3);
    const open = states.filter((state) => options(state) > 1);
    const tried = level === 'expert' ? open.filter((_, index) => index % 5 === 0) : open;
    expect(new Set(tried.map(({ deal }) => deal.contract))).toEqual(new Set([undefined, ...CONTRACTS]));
    for (const [seed, state] of tried.entries()) {
      expect(choiceOf(level, reshuffled(state, random), seed)).toBe(choiceOf(level, state, seed));
    }
    expect(reshuffled(states[0] as LoraState, random).deal.hands).not.toEqual(states[0]?.deal.hands);
  });

  it('call for a search only when an expert has a choice', () => {
    for (const state of states) {
      const view = lora.view(state, state.deal.turn ?? 1);
      expect(LEVELS.map((level) => bots.searches(view, level))).toEqual([false, false, options(state) > 1]);
    }
  });
});

describe('on the same deals from each seat', () => {
  it.each([
    ['easy', 'random', 5],
    ['medium', 'random', 25],
    ['medium', 'easy', 10],
  ] as const)('%s beats three %s by over %d points a game', (player, against, points) => {
    const seeds = [1, 2, 3, 4, 5, 6];
    const margins = seeds.flatMap((seed) => playDuel({ player, against, seed }).margins);
    expect(margins.reduce((sum, margin) => sum + margin) / seeds.length).toBeGreaterThan(points);
  });
});

it('the baseline, against which the expert is measured, makes the moves that it made when it was frozen', () => {
  const random = seeded(1);
  const options = lora.parseOptions({ 'short-game': true, preset: 'all-eight' });
  let state = lora.start({ seatCount: 4, options, rematches: 0 }, random);
  while (!isFinished(state)) {
    const { turn } = state.deal;
    const player = turn === 1 ? PLAYERS.baseline : PLAYERS.medium;
    state = turn ? moved(state, turn, player(lora.view(state, turn), random), random) : leaveSummary(state, random);
  }
  expect(createHash('sha256').update(state.records.join()).digest('hex').slice(0, 16)).toBe('3665da6f77fb5124');
});
