import { describe, expect, it } from 'vitest';
import { seeded } from '../../../src/core/random.ts';
import { rollOpening } from '../../../src/games/liars-dice/rules/dice.ts';
import { liarsDice as game } from '../../../src/games/liars-dice/rules/game.ts';
import { loaded, moved, refusal, started, table } from './play.ts';

const TWO = '11344 24456';
const THREE = '11344 24456 12333';

describe('the opening roll', () => {
  it('is thrown again by those who tie for the highest', () => {
    const { rolls, starter } = rollOpening([1, 2, 3], loaded('525 33 14'));
    expect(rolls.map((roll) => roll.map(({ seat, face }) => `${seat}:${face}`).join(' '))).toEqual([
      '1:5 2:2 3:5',
      '1:3 3:3',
      '1:1 3:4',
    ]);
    expect(starter).toBe(3);
  });

  it('is shown to all, and its winner starts once the people are ready', () => {
    const state = started(3, {}, [3]);
    expect(game.view(state, 'spectator').table).toMatchObject({ stage: 'opening', opening: { starter: 1 } });
    expect([1, 2, 3].map((seat) => game.prompt(state, seat))).toEqual(['0.ready', '0.ready', undefined]);
    expect(refusal(state, '1:1x1')).toBe('not-bidding');
    const { table, hand } = game.view(moved(state, '2:ready 1:ready'), 2);
    expect(table).toMatchObject({ stage: 'bidding', round: 1, turn: 1, diceInPlay: 15 });
    expect(hand.dice).toHaveLength(5);
  });
});

describe('bidding', () => {
  it('goes round the table, with a rising count and any face', () => {
    const state = moved(table(THREE), '1:2x6 2:3x1 3:7x1');
    expect(game.view(state, 1).hand).toMatchObject({ counts: [8, 9, 10, 11, 12, 13, 14, 15], mayChallenge: true });
    expect(game.view(state, 2).hand).toMatchObject({ counts: [], mayChallenge: false, dice: [2, 4, 4, 5, 6] });
  });

  it.each([
    ['2:3x6', 'count-not-raised'],
    ['2:2x6', 'count-not-raised'],
    ['2:0x6', 'count-below-one'],
    ['2:11x6', 'count-too-high'],
    ['2:4x7', 'no-such-face'],
    ['2:4x0', 'no-such-face'],
    ['1:4x4', 'not-your-turn'],
    ['1:challenge', 'not-your-turn'],
    ['2:ready', 'round-running'],
    ['2:lift', 'not-covered'],
  ])('refuses %s after three threes: %s', (step, code) => {
    expect(refusal(moved(table(TWO), '1:3x3'), step)).toBe(code);
  });

  it('has nothing to challenge at first, and nothing else at the ceiling', () => {
    expect(refusal(table(TWO), '1:challenge')).toBe('nothing-to-challenge');
    const state = moved(table(TWO), '1:10x3');
    expect(refusal(state, '2:11x3')).toBe('only-challenge');
    expect(game.view(state, 2).hand).toMatchObject({ counts: [], mayChallenge: true });
  });
});

describe('a challenge', () => {
  it.each([
    ['3x4', 4, 2],
    ['4x4', 4, 2],
    ['5x4', 4, 1],
    ['2x6', 1, 1],
  ])('of %s finds %i, and seat %i gets the beer and starts', (bid, found, loser) => {
    const state = moved(table(TWO), `1:${bid} 2:challenge`);
    expect(game.view(state, 'spectator').table.reveals).toMatchObject([{ found, loser, challenger: 2 }]);
    expect(state.beers).toEqual(loser === 1 ? [1, 0] : [0, 1]);
    expect(moved(state, '1:ready 2:ready')).toMatchObject({ round: 2, turn: loser, bids: [] });
  });

  it('is looked at until all are ready or time is up, and can be called back afterwards', () => {
    const state = moved(table(TWO), '1:3x4 2:challenge 1:ready');
    expect(refusal(state, '1:ready')).toBe('already-ready');
    expect(game.timer(state)?.ms).toBe(9000);
    const next = game.timer(state)?.expire(loaded('66666 54321')) ?? state;
    expect(game.view(next, 2).hand.dice).toEqual([1, 2, 3, 4, 5]);
    expect(game.view(next, 2).table.reveals.at(-1)?.cups).toEqual(state.cups);
    expect(game.timer(next)).toBeUndefined();
  });
});

describe('the end', () => {
  it('comes after the last reveal of a set number of rounds, and ties share a place', () => {
    const state = moved(table(THREE, { rounds: 1 }), '1:9x4 2:challenge');
    expect(game.outcomes(state)).toBeUndefined();
    const end = moved(state, '1:ready 2:ready 3:ready');
    expect(game.outcomes(end)?.map(({ place, score, endedEarly }) => [place, score, endedEarly])).toEqual([
      [3, 1, false],
      [1, 0, false],
      [1, 0, false],
    ]);
    expect(refusal(end, '1:call_it_a_day')).toBe('game-over');
    expect(game.stop(state).endedEarly).toBe(false);
  });

  it('comes after round 500 for a table that never calls it a day', () => {
    let state = table(TWO, { manner: 'leisure' });
    for (let round = 0; round < 1000 && state.stage !== 'finished'; round++) {
      state = moved(state, `${state.turn}:3x4 ${3 - state.turn}:challenge`);
    }
    expect(state).toMatchObject({ stage: 'finished', round: 500, endedEarly: false });
  });

  it('is early when the game is stopped, and shows no cup of the broken round', () => {
    const end = game.stop(moved(table(TWO), '1:3x4'));
    expect(game.outcomes(end)?.[0]).toMatchObject({ endedEarly: true, score: 0 });
    expect(game.view(end, 1)).toMatchObject({ hand: { dice: [] }, table: { reveals: [] } });
    expect(game.stop(end)).toBe(end);
  });
});

describe('calling it a day', () => {
  it('takes a majority, on turn or off, and is a normal end', () => {
    const state = moved(table(`${TWO} ${TWO}`), '1:3x4 2:challenge 3:call_it_a_day 1:call_it_a_day');
    expect(game.outcomes(state)).toBeUndefined();
    expect(game.outcomes(moved(state, '4:call_it_a_day'))?.[0]?.endedEarly).toBe(false);
  });

  it('before any round is decided is recorded as early', () => {
    expect(game.outcomes(moved(table(TWO, {}, [2]), '1:call_it_a_day'))?.[0]?.endedEarly).toBe(true);
  });

  it('counts people and not bots', () => {
    const state = table(THREE, {}, [2, 3]);
    expect(refusal(state, '2:call_it_a_day')).toBe('bots-do-not-vote');
    expect(moved(state, '1:call_it_a_day').stage).toBe('finished');
  });

  it('can be taken back once a round, and otherwise stands', () => {
    expect(refusal(table(TWO), '2:play_on')).toBe('not-called');
    const state = moved(table(TWO), '2:call_it_a_day 2:play_on 2:call_it_a_day');
    expect(refusal(state, '2:call_it_a_day')).toBe('already-called');
    expect(refusal(state, '2:play_on')).toBe('vote-stands');
    const next = moved(state, '1:3x4 2:challenge 1:ready 2:ready');
    expect(game.view(next, 2)).toMatchObject({ table: { leaving: [2] }, hand: { mayPlayOn: true, mayCall: false } });
  });

  it('dodges no beer, whether revealed or certain at the ceiling', () => {
    const alone = table(TWO, {}, [2]);
    expect(moved(alone, '1:9x4 2:challenge 1:call_it_a_day').beers).toEqual([1, 0]);
    expect(moved(alone, '1:10x4 1:call_it_a_day').beers).toEqual([1, 0]);
    expect(moved(alone, '1:9x4 1:call_it_a_day').beers).toEqual([0, 0]);
  });
});

describe('on one device', () => {
  const start = table(THREE, { manner: 'one-device' }, [3]);
  const diceSeen = (state: typeof start) => [1, 2, 3].map((seat) => game.view(state, seat).hand.dice.length);

  it('shows dice only to the seat on turn, once it lifts the cover', () => {
    expect(diceSeen(start)).toEqual([0, 0, 0]);
    expect(refusal(start, '1:1x1')).toBe('still-covered');
    expect(refusal(start, '2:lift')).toBe('not-your-turn');
    const lifted = moved(start, '1:lift');
    expect(diceSeen(lifted)).toEqual([5, 0, 0]);
    expect(game.prompt(lifted, 1)).not.toBe(game.prompt(start, 1));
    expect(diceSeen(moved(lifted, '1:1x1'))).toEqual([0, 0, 0]);
  });

  it('has no cover for a bot, and covers again when the turn comes round', () => {
    const state = moved(start, '1:lift 1:1x1 2:lift 2:2x1');
    expect(diceSeen(state)).toEqual([0, 0, 5]);
    expect(diceSeen(moved(state, '3:3x1'))).toEqual([0, 0, 0]);
  });

  it('has no cover for one person among bots, who sees their dice all through the round', () => {
    const alone = table(THREE, { manner: 'one-device' }, [2, 3]);
    expect(refusal(alone, '1:lift')).toBe('not-covered');
    expect(game.view(moved(alone, '1:1x1'), 1).hand.dice).toHaveLength(5);
  });

  it('lets one go on, and one call it a day, for all', () => {
    const next = moved(start, '1:lift 1:9x1 2:lift 2:challenge 1:ready');
    expect(game.view(next, 1).table).toMatchObject({ round: 2, covered: true });
    expect(moved(next, '2:call_it_a_day').stage).toBe('finished');
  });
});

describe('at leisure', () => {
  it('waits for nobody', () => {
    expect(started(2, { manner: 'leisure' })).toMatchObject({ stage: 'bidding', round: 1 });
    const state = moved(table(TWO, { manner: 'leisure', rounds: 2 }), '1:5x4 2:challenge');
    expect(game.view(state, 2).table).toMatchObject({ round: 2, turn: 1, reveals: [{ loser: 1 }] });
    expect(game.timer(state)).toBeUndefined();
    expect(moved(state, '1:1x1 2:challenge').stage).toBe('finished');
  });
});

it('rolls every face about equally often', () => {
  const random = seeded(5);
  const dice = Array.from({ length: 400 }, () => game.timer(started(6))?.expire(random).cups.flat() ?? []).flat();
  for (const face of [1, 2, 3, 4, 5, 6]) {
    expect(dice.filter((die) => die === face).length / dice.length).toBeCloseTo(1 / 6, 1.6);
  }
});
