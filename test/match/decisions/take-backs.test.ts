import { describe, expect, it, vi } from 'vitest';
import { liarsDice } from '../../../src/games/liars-dice/rules/game.ts';
import { lora } from '../../../src/games/lora/rules/game.ts';
import { speed } from '../../../src/games/speed/rules/game.ts';
import { recordOf } from '../../../src/match/record.ts';
import { playUntil } from '../../support/autoplay.ts';
import { fakeTheClock, refusalOf, unwrap } from '../table.ts';
import { playSensibly, restartable, seatToMove, stateOf, untilAsked } from './tables.ts';

fakeTheClock();

const TAKE_BACK = { event: 'motion', motion: 'take-back' };

describe.each([lora, liarsDice])('a take-back in $id', (game) => {
  const others = (seat: number) => [1, 2, 3, 4].filter((each) => each !== seat);

  it('needs everyone, undoes the later moves too, and survives a restart', async () => {
    const { table, restart } = restartable({ game, players: 4 });
    const before = stateOf(table);
    const seat = playSensibly(table);
    playSensibly(table);
    const [last, ...rest] = others(seat);
    expect(stateOf(table.motion('take-back', seat, ...rest))).not.toEqual(before);
    expect(stateOf(table.motion('take-back', last))).toEqual(before);
    expect(table.room).toMatchObject({ motions: [], news: { kind: 'taken-back', seat } });
    expect(stateOf(await restart())).toEqual(before);
  });

  it('takes back one move, however often each vote is sent', () => {
    const { table } = restartable({ game, players: 4 });
    const first = playSensibly(table);
    const before = stateOf(table);
    const second = playSensibly(table);
    for (const seat of [second, ...others(second), first, ...others(first)]) table.send(seat, TAKE_BACK);
    expect([stateOf(table), table.room.motions]).toEqual([before, []]);
  });

  it('falls at one objection', () => {
    const { table } = restartable({ game, players: 4 });
    const seat = playSensibly(table);
    table.motion('take-back', seat).send(others(seat)[0], { event: 'object' });
    expect(table.room.motions).toEqual([]);
  });

  it('makes a resent frame of the undone move stale', () => {
    const { table } = restartable({ game, players: 4 });
    const { prompt, view } = table.scene(seatToMove(table));
    const seat = playSensibly(table);
    table.motion('take-back', seat, ...others(seat));
    expect(
      refusalOf(
        table.move(
          seat,
          game.bots.move(view, 'easy', () => 0),
          prompt,
        ),
      ),
    ).toBe('stale');
  });

  it('against bots undoes their replies at once, and only once for a double click', async () => {
    const { table } = restartable({ game, players: 1, bots: 3 });
    await untilAsked(table, 1);
    const before = stateOf(table);
    playSensibly(table);
    const played = stateOf(table);
    while (stateOf(table) === played) await vi.advanceTimersByTimeAsync(100);
    expect([table.send(1, TAKE_BACK), table.send(1, TAKE_BACK)]).toEqual([undefined, 'nothing-to-take-back']);
    await vi.advanceTimersByTimeAsync(10_000);
    expect(stateOf(table)).toEqual(before);
  });
});

describe('nothing is taken back', () => {
  it('before a first move, from a finished deal, or from the deal before', () => {
    const { table } = restartable();
    const refusals = () => new Set([1, 2, 3, 4].map((seat) => table.send(seat, TAKE_BACK)));
    for (const reached of [() => true, ({ stage }) => stage === 'summary', ({ number }) => number === 2]) {
      playUntil(table.server, reached);
      expect(refusals()).toEqual(new Set(['nothing-to-take-back']));
    }
  });

  it('once the dice are revealed, even if it was asked for before', () => {
    const { table } = restartable({ game: liarsDice, players: 3 });
    const seat = playSensibly(table);
    table.motion('take-back', seat);
    unwrap(table.move(seatToMove(table), { event: 'challenge' }));
    expect([table.room.motions, table.send(seat, TAKE_BACK)]).toEqual([[], 'nothing-to-take-back']);
  });

  it('when the one who asked has played another card', () => {
    const { table } = restartable();
    const seat = playSensibly(table);
    table.motion('take-back', seat);
    while (playSensibly(table) !== seat);
    expect(table.room.motions).toEqual([]);
  });

  it('in a race', () => {
    expect(restartable({ game: speed }).table.send(1, TAKE_BACK)).toBe('no-take-backs');
  });
});

it('the replay and the coach see a deal as if only the card that finally stood had been played', () => {
  const [undone, straight] = [true, false].map((changesMind) => {
    const { table } = restartable();
    const [first, second] = table.hand(2).legal;
    if (changesMind) {
      table.move(2, { event: 'play_card', card: first });
      table.motion('take-back', 2, 1, 3, 4);
    }
    unwrap(table.move(2, { event: 'play_card', card: second }));
    playUntil(table.server, ({ stage }) => stage === 'summary');
    const record = recordOf(table.server.match, table.room.playthroughId);
    return { replay: record.replay(1, 1), questions: record.questions(1) };
  });
  expect(undone.questions.length).toBeGreaterThan(0);
  expect(undone).toEqual(straight);
});
