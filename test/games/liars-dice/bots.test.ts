import { describe, expect, it } from 'vitest';
import { seeded } from '../../../src/core/random.ts';
import { bots, LEVELS } from '../../../src/games/liars-dice/bot/bot.ts';
import { atLeast, fairSpread } from '../../../src/games/liars-dice/bot/odds.ts';
import { bluffRate, readCup } from '../../../src/games/liars-dice/bot/reading.ts';
import { countOf } from '../../../src/games/liars-dice/rules/dice.ts';
import { liarsDice as game } from '../../../src/games/liars-dice/rules/game.ts';
import type { DiceState } from '../../../src/games/liars-dice/rules/state.ts';
import { moved, started, table } from './play.ts';
import { beerShares, mean, selfPlay } from './self-play.ts';

describe('the odds', () => {
  it('are binomial', () => {
    expect(atLeast(fairSpread(5), 1)).toBeCloseTo(1 - (5 / 6) ** 5, 10);
    expect(atLeast(fairSpread(5), 5)).toBeCloseTo(1 / 7776, 10);
    expect([atLeast(fairSpread(5), -1), atLeast(fairSpread(5), 6)]).toEqual([1, 0]);
  });

  it('of a cup are fair until its owner bids, and then lean to the face named', () => {
    const pair = (spread: readonly number[] = []) => atLeast(spread, 2);
    const bids = [{ seat: 2, count: 2, face: 6 }] as const;
    expect(pair(readCup(1, bids, 0.2)[5])).toBeCloseTo(pair(fairSpread(5)), 10);
    expect(pair(readCup(2, bids, 0.2)[5])).toBeGreaterThan(0.7);
    expect(pair(readCup(2, bids, 1)[5])).toBeCloseTo(pair(fairSpread(5)), 10);
  });

  it('allow for a player who was caught bluffing', () => {
    const { reveals } = moved(table('11344 24456'), '1:1x6 2:2x4 1:3x5 2:4x4 1:challenge');
    expect(bluffRate(1, reveals)).toBeGreaterThan(bluffRate(1, []));
    expect(bluffRate(2, reveals)).toBeLessThan(bluffRate(2, []));
  });
});

describe.each(LEVELS)('the %s bot', (level) => {
  const events = (state: DiceState, seat: number) =>
    Array.from({ length: 60 }, (_, seed) => bots.move(game.view(state, seat), level, seeded(seed)).event);

  it('never challenges a low bid that its own cup proves', () => {
    expect(events(moved(table('11344 44456'), '1:2x4'), 2)).not.toContain('challenge');
  });

  it('challenges the impossible, and at the ceiling', () => {
    expect(events(moved(table('11344 12356'), '1:8x4'), 2)).not.toContain('bid');
    expect(events(moved(table('44444 44444'), '1:10x4'), 2)).not.toContain('bid');
  });

  it('bluffs at times', () => {
    const reveals = [1, 2, 3, 4, 5].flatMap((seed) => selfPlay([level, level, level], seed));
    const bare = reveals.flatMap(({ bids, cups }) =>
      bids.map(({ seat, face }) => +!countOf(cups[seat - 1] ?? [], face)),
    );
    expect(mean(bare)).toBeGreaterThan(0.02);
    expect(mean(bare)).toBeLessThan(0.3);
  });

  it('goes on and lifts the cover for an absent person, and never searches', () => {
    expect(events(started(2), 1)[0]).toBe('ready');
    expect(events(table('11344 12356', { manner: 'one-device' }), 1)[0]).toBe('lift');
    expect(bots.searches(game.view(table('11344 12356'), 1), level)).toBe(false);
  });
});

it.each([
  ['medium', 'easy'],
  ['expert', 'medium'],
])('%s gets fewer beers than %s', (stronger, weaker) => {
  expect(mean(beerShares(stronger, weaker, 2, 30))).toBeLessThan(0.45);
});
