import { describe, expect, it } from 'vitest';
import type { Race } from '../../../src/core/game.ts';
import { seeded } from '../../../src/core/random.ts';
import { speed } from '../../../src/games/speed/rules/game.ts';
import type { SpeedState } from '../../../src/games/speed/rules/state.ts';
import { dealt, played, racing, refusalOf, topsOf } from './positions.ts';

const { pause, forfeit } = speed.race as Race<SpeedState>;
const CARD = /"[2-9TJQKA][CDHS]"/;

function lastCards(rounds: number, winners: number[]): SpeedState {
  const results = winners.map((winner) => ({ winner, left: 3 }));
  return racing(['7H', 'QC 2C / 9D'], ['6S', 'KS'], { rounds, results });
}

function standings(state: SpeedState) {
  return speed.outcomes(state)?.map(({ place, score, endedEarly }) => [place, score, endedEarly]);
}

describe('input', () => {
  it.each([
    [undefined, 3],
    ['', 3],
    ['1', 1],
    [' 5 ', 5],
    [7, 7],
  ])('takes %j rounds as %d', (rounds, expected) => {
    expect(speed.parseOptions({ rounds })).toEqual({ rounds: expected });
  });

  it.each([['2'], [9], ['three'], [true], [['3']], [null]])('refuses %j rounds', (rounds) => {
    expect(speed.parseOptions({ rounds })).toBeUndefined();
  });

  it('reads a pile as a number or a string, and does without one', () => {
    const play = { event: 'play_card', card: '2S' };
    expect(speed.parseMove({ ...play, pile: '2', headers: {} })).toEqual({ ...play, pile: 2 });
    expect(speed.parseMove({ ...play, pile: '' })).toStrictEqual(play);
  });

  it.each([
    { event: 'pass', card: '2S' },
    { event: 'play_card' },
    { event: 'play_card', card: '1S' },
    { event: 'play_card', card: '2S', pile: 3 },
    { event: 'play_card', card: '2S', pile: true },
  ])('refuses the move %j', (move) => {
    expect(speed.parseMove(move)).toBeUndefined();
  });
});

describe('a match', () => {
  it('shows the winning card for a moment, then deals the next round face down', () => {
    const won = played(lastCards(3, []), '1:7H');
    expect(speed.view(won, 2).table).toMatchObject({ stage: 'won', round: 1, wins: [1, 0], results: [{ left: 3 }] });
    expect([topsOf(won), speed.view(won, 2).hand.plays, speed.outcomes(won)]).toEqual([['7H', 'KS'], [], undefined]);
    const next = speed.timer(won)?.expire(seeded(1)) as SpeedState;
    expect(speed.view(next, 1).table).toMatchObject({ stage: 'dealt', round: 2 });
    expect(JSON.stringify(speed.view(next, 1))).not.toMatch(CARD);
  });

  it.each([
    [1, [], [1, 0]],
    [3, [1], [2, 0]],
    [5, [2, 1, 2, 1], [3, 2]],
    [7, [1, 1, 2, 1], [4, 1]],
  ])('of %d ends on a majority', (rounds, winners, [mine, theirs]) => {
    const end = speed.stop(played(lastCards(rounds, winners), '1:7H'));
    expect(standings(end)).toEqual([
      [1, mine, false],
      [2, theirs, false],
    ]);
    expect(speed.view(end, 1).table.round).toBe(winners.length + 1);
  });

  it('that is stopped ranks by rounds won, and a tie is shared', () => {
    expect(standings(speed.stop(lastCards(5, [2])))).toEqual([
      [2, 0, true],
      [1, 1, true],
    ]);
    expect(standings(speed.stop(dealt()))).toEqual(Array(2).fill([1, 0, true]));
  });
});

describe('an absence', () => {
  const live = lastCards(3, [2]);
  const paused = pause(live, [2]) as SpeedState;

  it('hides every card from everyone, and stops play', () => {
    for (const viewer of [1, 2, 'spectator'] as const) {
      expect(JSON.stringify(speed.view(live, viewer))).toMatch(CARD);
      expect(JSON.stringify(speed.view(paused, viewer))).not.toMatch(CARD);
    }
    expect(refusalOf(paused, '1:7H')).toBe('race-paused');
  });

  it('ends when both confirm, with the cards as they were and a new prompt', () => {
    expect(played(paused, '1:ready').stage).toBe('paused');
    const resumed = played(paused, '1:ready 2:ready');
    expect(speed.view(resumed, 1)).toEqual(speed.view(live, 1));
    expect(speed.prompt(resumed, 1)).not.toBe(speed.prompt(live, 1));
  });

  it('withdraws the confirmation of the absent alone, so that resending it is stale', () => {
    const confirmed = played(paused, '1:ready');
    expect(pause(confirmed, [2])).toBeUndefined();
    const withdrawn = pause(confirmed, [1]) as SpeedState;
    expect(withdrawn.agreed).toEqual([]);
    expect(speed.prompt(withdrawn, 1)).not.toBe(speed.prompt(paused, 1));
    expect(pause(played(dealt(), '2:ready'), [2])).toMatchObject({ stage: 'dealt', agreed: [] });
  });

  it('does not turn a standing request for a flip into a confirmation', () => {
    const asked = played(racing(['2C', '9C'], ['6S / 3D', 'KS / JD']), '1:flip');
    const resumed = played(pause(asked, [2]) as SpeedState, '2:ready 1:ready');
    expect(topsOf(played(resumed, '2:flip'))).toEqual(['6S', 'KS']);
  });

  it('changes nothing when there is nothing to hold up', () => {
    const states = [paused, dealt(), played(live, '1:7H'), speed.stop(live)];
    expect([...states.map((state) => pause(state, [1, 2])), pause(live, [])]).toEqual(Array(5).fill(undefined));
  });

  it('can end in a walkover, a real win even from behind, which reveals nothing', () => {
    const end = forfeit(paused, 2);
    expect(standings(end)).toEqual([
      [1, 0, false],
      [2, 1, false],
    ]);
    expect(JSON.stringify(speed.view(end, 1))).not.toMatch(CARD);
  });
});
