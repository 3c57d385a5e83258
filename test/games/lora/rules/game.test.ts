import { describe, expect, it } from 'vitest';
import { seeded } from '../../../../src/core/random.ts';
import { lora } from '../../../../src/games/lora/rules/game.ts';
import { SEATS } from '../../../../src/games/lora/rules/seats.ts';
import type { LoraState } from '../../../../src/games/lora/rules/state.ts';
import { rules } from '../../../support/notation.ts';
import { SEAT_2_GOES_OUT, SEVEN_HEARTS_TO_1, takenBy } from '../deals.ts';
import {
  gameAt,
  inSummary,
  isFinished,
  moved,
  newGame,
  played,
  playedUntil,
  randomMove,
  statesUntil,
} from '../play.ts';

const MINIMUM = takenBy('1 1 1 3 3 3 2 4');
const summary = played(gameAt(1, MINIMUM.hands), MINIMUM.turns);

describe('reading a move', () => {
  it.each([
    { event: 'play_card', card: 'QH' },
    { event: 'pass' },
    { event: 'choose_contract', contract: 'queens' },
    { event: 'ready' },
  ])('keeps %j and drops what else a frame holds', (move) => {
    expect(lora.parseMove({ card: '7S', contract: 'lora', seat: 3, headers: {}, ...move })).toEqual(move);
  });

  it.each([
    {},
    { event: 'fold' },
    { event: 'play_card' },
    { event: 'play_card', card: ['QH'] },
    { event: 'play_card', card: 'pass' },
    { event: 'choose_contract', contract: 'trumps' },
  ])('finds none in %j', (frame) => {
    expect(lora.parseMove(frame)).toBeUndefined();
  });
});

describe('prompts', () => {
  const prompted = (state: LoraState): number[] => SEATS.filter((seat) => lora.prompt(state, seat));

  it('go to the seat on turn, then to all who are not ready, then to nobody', () => {
    expect(prompted(newGame())).toEqual([2]);
    expect(prompted(moved(summary, 3, { event: 'ready' }))).toEqual([1, 2, 4]);
    expect(prompted(lora.stop(newGame()))).toEqual([]);
  });

  it('are new for every choice, card and pass of a game', () => {
    const prompts = statesUntil(newGame(rules('leader-chooses')), isFinished)
      .filter(({ stage }) => stage === 'playing')
      .map((state) => lora.prompt(state, state.deal.turn ?? 0));
    expect(new Set(prompts).size).toBe(prompts.length);
  });
});

describe('the timer', () => {
  it('never runs against a player, nor after the game', () => {
    expect(lora.timer(newGame())).toBeUndefined();
    expect(lora.timer(lora.stop(summary))).toBeUndefined();
  });

  it('moves a summary on after a few seconds', () => {
    const timer = lora.timer(summary);
    expect(timer?.ms).toBeGreaterThanOrEqual(2000);
    expect(timer?.ms).toBeLessThanOrEqual(10_000);
    expect(timer?.expire(seeded(1))).toMatchObject({ stage: 'playing', number: 2 });
  });

  it('restarts for each summary, but not when someone is ready', () => {
    const next = playedUntil(summary, (state) => inSummary(state) && state.number === 2);
    expect(lora.timer(moved(summary, 1, { event: 'ready' }))?.key).toBe(lora.timer(summary)?.key);
    expect(lora.timer(next)?.key).not.toBe(lora.timer(summary)?.key);
  });
});

describe('assists', () => {
  const layout = gameAt(7, SEAT_2_GOES_OUT.hands);
  const positions = {
    'no card': lora.view(played(layout, '2:QS 3:QH 4:QD'), 1),
    'one card': lora.view(played(layout, '2:QS 3:QH'), 4),
    'two cards': lora.view(played(layout, '2:QS'), 3),
    'one card to follow with': lora.view(played(gameAt(1, SEVEN_HEARTS_TO_1.hands), '2:7S 3:8S 4:9S'), 1),
    'no turn': lora.view(layout, 1),
    'a contract to choose': lora.view(newGame(rules('leader-chooses')), 2),
    'a summary to read': lora.view(summary, 1),
  };

  it.each([
    ['no card', ['auto-pass'], { event: 'pass' }],
    ['no card', ['auto-play'], undefined],
    ['no card', [], undefined],
    ['one card', ['auto-play'], { event: 'play_card', card: 'QD' }],
    ['one card', ['auto-pass'], undefined],
    ['one card to follow with', ['auto-play'], { event: 'play_card', card: 'AS' }],
  ] as const)('with %s and %j switched on make %j', (position, assists, move) => {
    expect(lora.assistedMove(positions[position], assists)).toEqual(move);
  });

  it.each(['two cards', 'no turn', 'a contract to choose', 'a summary to read'] as const)(
    'do nothing for a player with %s',
    (position) => {
      expect(lora.assistedMove(positions[position], lora.assists)).toBeUndefined();
    },
  );
});

describe('outcomes', () => {
  it('wait for the end of the game', () => {
    expect(lora.outcomes(newGame())).toBeUndefined();
    expect(lora.outcomes(summary)).toBeUndefined();
  });

  it('of a full game hold four deals of each contract, which add up to the score', () => {
    const outcomes = lora.outcomes(playedUntil(newGame(), isFinished)) ?? [];
    expect(outcomes.map(({ endedEarly }) => endedEarly)).toEqual([false, false, false, false]);
    for (const { parts, score } of outcomes) {
      expect(Object.values(parts).map((points) => points.length)).toEqual([4, 4, 4, 4, 4, 4, 4]);
      expect(
        Object.values(parts)
          .flat()
          .reduce((sum, points) => sum + points),
      ).toBe(score);
    }
  });

  it('of a stopped game leave out the deal under way', () => {
    const underWay = playedUntil(summary, ({ number, deal }) => number === 2 && deal.taken.length === 5);
    expect(lora.outcomes(lora.stop(randomMove(underWay, seeded(1))))).toMatchObject([
      { place: 3, score: 3, endedEarly: true, parts: { minimum: [3], maximum: [] } },
      { place: 1, score: 1, endedEarly: true },
      { place: 3, score: 3, endedEarly: true },
      { place: 1, score: 1, endedEarly: true },
    ]);
  });

  it('of a game stopped before any score are a four-way tie', () => {
    expect(lora.outcomes(lora.stop(newGame()))).toMatchObject(Array(4).fill({ place: 1, score: 0, endedEarly: true }));
  });

  it('of a game stopped in its last summary are those of a full game', () => {
    const last = playedUntil(newGame(rules('short-game')), (state) => inSummary(state) && state.number === 7);
    expect(lora.outcomes(lora.stop(last))?.[0]?.endedEarly).toBe(false);
  });
});
