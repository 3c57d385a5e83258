import { describe, expect, it } from 'vitest';
import { hoverDuel } from '../../../src/games/hover-duel/rules/game.ts';
import { mapOf } from '../../../src/games/hover-duel/rules/simulation.ts';
import { unwrap } from '../../match/table.ts';

const { simulation, race } = hoverDuel;
const READY = { event: 'ready' } as const;
const HEALTH = { 1: [40, 0], 2: [0, 200], '=': [0, 0] };

const start = (form = {}, bots = []) =>
  hoverDuel.start({ seatCount: 2, rematches: 0, bots, options: hoverDuel.parseOptions(form) }, () => 0);
const expire = (state) => hoverDuel.timer(state).expire(() => 0);
const ready = (state, ...seats) =>
  seats.reduce((now, seat) => unwrap(hoverDuel.play(now, seat, READY, () => 0)), state);
const racing = (state = start()) => expire(ready(state, 1, 2));
const decided = (state, winner) => simulation.record(racing(state), state.round, { health: HEALTH[winner], ticks: 9 });
const standings = (state) => hoverDuel.outcomes(state)?.map(({ place, score }) => `${place}: ${score}`);

it.each([
  ['1', '2', ['2: 0', '1: 1']],
  ['1', '=', ['1: 0', '1: 0']],
  ['3', '1', undefined],
  ['3', '11', ['1: 2', '2: 0']],
  ['3', '1=', undefined],
  ['3', '1==', ['1: 1', '2: 0']],
  ['3', '1=2', ['1: 1', '1: 1']],
  ['5', '22=', undefined],
  ['5', '22==', ['2: 0', '1: 2']],
])('best of %s after %s stands at %j', (rounds, winners, expected) => {
  expect(standings([...winners].reduce((state, winner) => expire(decided(state, winner)), start({ rounds })))).toEqual(
    expected,
  );
});

describe('a duel', () => {
  it('waits for both people, for one press at one keyboard, and never for a bot', () => {
    const stages = [start(), start({ manner: 'one-device' }), start({}, [2])].map((state) => ready(state, 1).stage);
    expect(stages).toEqual(['dealt', 'countdown', 'countdown']);
    expect(hoverDuel.prompt(start({}, [2]), 2)).toBeUndefined();
  });

  it('says why Ready does nothing', () => {
    const states = [ready(start(), 1), ready(start(), 1, 2), racing(), decided(start(), 1)];
    expect(states.map((state) => hoverDuel.play(state, 1, READY, () => 0).refusal)).toEqual([
      ...['already-confirmed', 'already-racing', 'already-racing', 'round-over'],
    ]);
  });

  it('is paused by a drop, and one in the countdown goes back to where it was', () => {
    const paused = race.pause(racing(), [2]);
    const again = [ready(start(), 1, 2), ready(paused, 1, 2)].map((state) => race.pause(state, [2]));
    expect([paused, ...again].map((state) => [state.stage, race.hasBegun(state)])).toEqual([
      ['paused', true],
      ['dealt', false],
      ['paused', true],
    ]);
    expect([race.pause(racing(), []), race.pause(paused, [2]), race.pause(ready(paused, 2), [2]).agreed]).toEqual([
      undefined,
      undefined,
      [],
    ]);
  });

  it('has one result, which may arrive just after a pause', () => {
    const result = { health: [0, 40], ticks: 9 };
    const won = simulation.record(race.pause(racing(), [2]), 1, result);
    expect(won.stage).toBe('won');
    for (const [state, round] of [
      [won, 1],
      [racing(), 2],
      [start(), 1],
      [hoverDuel.stop(racing()), 1],
    ])
      expect(simulation.record(state, round, result)).toBeUndefined();
    for (const health of [[1, 1], [0], [0, -1], [0, 201], [0, '1'], 'x'])
      expect(simulation.record(racing(), 1, { health, ticks: 9 })).toBeUndefined();
  });
});

it('a walkover beats the score, but not in the moment after the deciding duel', () => {
  const ends = ['3', '1'].map((rounds) => race.forfeit(decided(start({ rounds }), 1), 1));
  expect(ends.map(standings)).toEqual([
    ['2: 1', '1: 0'],
    ['1: 1', '2: 0'],
  ]);
});

it('options have defaults, refuse what is not offered, and can take the maps in turn', () => {
  expect(hoverDuel.parseOptions({ rounds: ' ' })).toEqual({ rounds: 3, manner: 'together', map: 'fort' });
  for (const form of [{ rounds: '7' }, { manner: 'leisure' }, { map: 'moon' }])
    expect(hoverDuel.parseOptions(form)).toBeUndefined();
  expect([1, 2, 3, 4].map((round) => mapOf({ map: 'all' }, round).id)).toEqual(['fort', 'crossing', 'pinball', 'fort']);
});
