import { describe, expect, it, vi } from 'vitest';
import { liarsDice } from '../../../src/games/liars-dice/rules/game.ts';
import { lora } from '../../../src/games/lora/rules/game.ts';
import { speed } from '../../../src/games/speed/rules/game.ts';
import { BROKEN_UP_MS } from '../../../src/match/decisions/absences.ts';
import { LONG_PAUSE_MS } from '../../../src/match/decisions/motions.ts';
import { IDLE_MS } from '../../../src/match/decisions/turns.ts';
import { GRACE_MS } from '../../../src/match/manners/together.ts';
import { hasBegun } from '../../../src/match/model/play.ts';
import { recordOf } from '../../../src/match/record.ts';
import { playOneMove, playUntil, playWithBotsUntil, tableOf } from '../../support/autoplay.ts';
import { fakeTheClock, NEWCOMER, refusalOf, unwrap } from '../table.ts';
import { restartable, seatToMove, stateOf, untilAsked } from './tables.ts';

fakeTheClock();

const OBJECT = { event: 'object' };

describe.each([
  { game: lora, players: 4, needed: 3 },
  { game: liarsDice, players: 3, needed: 2 },
  { game: speed, players: 2, needed: 2 },
])('at a table of $game.id', ({ game, players, needed }) => {
  const majority = Array.from({ length: needed }, (_, index) => index + 1);

  it('a majority pauses and resumes, and a repeated vote counts once', () => {
    const { table } = restartable({ game, players });
    table.motion('pause', ...majority.slice(1), ...majority.slice(1));
    expect(table.room).toMatchObject({ pausedAt: undefined, motions: [{ motion: 'pause', proposer: 2, needed }] });
    table.motion('pause', 1, 1);
    expect(table.room).toMatchObject({ pausedAt: Date.now(), motions: [] });
    expect(seatToMove(table)).toBe(0);
    expect(table.motion('resume', ...majority, 1).room).toMatchObject({ pausedAt: undefined, motions: [] });
    expect(seatToMove(table)).toBeGreaterThan(0);
  });

  it('a pause and an open vote survive a restart', async () => {
    const { table, restart } = restartable({ game, players });
    const { pausedAt } = table.motion('pause', ...majority).motion('resume', 1).room;
    const after = await restart(...table.shown.keys());
    expect(after.room).toMatchObject({ pausedAt, motions: [{ motion: 'resume', ayes: [1] }] });
  });

  it('a majority ends the game', () => {
    const { table } = restartable({ game, players });
    if (game.race) for (const seat of majority) table.move(seat, { event: 'ready' });
    while (!hasBegun(table.server.match)) vi.advanceTimersToNextTimer();
    expect(table.motion('end', ...majority.slice(1)).room.phase).toBe('playing');
    expect(table.motion('end', 1).room.outcomes?.[0]?.endedEarly).toBe(true);
  });
});

describe('a motion', () => {
  it('carries at once for someone alone among bots', () => {
    const { table } = restartable({ players: 1, bots: 3 });
    expect(table.motion('pause', 1).room.pausedAt).toBeDefined();
    expect(table.motion('end', 1).room).toMatchObject({ phase: 'finished', pausedAt: undefined });
  });

  it('falls when its proposer withdraws it, and stands when a seconder does', () => {
    const table = restartable().table.motion('pause', 1, 2);
    table.send(2, OBJECT);
    expect(table.room.motions).toMatchObject([{ ayes: [1] }]);
    table.send(1, OBJECT);
    expect(table.room).toMatchObject({ motions: [], news: { kind: 'dropped' } });
  });

  it('falls once too many object for it to carry', () => {
    const table = restartable().table.motion('end', 1);
    for (const _ of [1, 2]) table.send(2, OBJECT);
    expect(table.room.motions).toMatchObject([{ noes: [2] }]);
    table.send(3, OBJECT);
    expect(table.room.motions).toEqual([]);
  });

  it('is objected to by name when several are open', () => {
    const table = restartable().table.motion('pause', 1).motion('end', 1);
    table.send(1, { ...OBJECT, motion: 'pause' });
    expect(table.room.motions).toMatchObject([{ motion: 'end' }]);
  });

  it('to end shares its votes with End on a ballot, and either can be withdrawn from the other', () => {
    const table = restartable().table.drop(4);
    vi.advanceTimersByTime(GRACE_MS);
    table.motion('end', 1).send(1, { ...OBJECT, seat: 4 });
    expect(table.room.motions).toEqual([]);
    table.vote(2, 4, 'end');
    expect(table.room.phase).toBe('playing');
    expect(table.motion('end', 1).room.phase).toBe('finished');
  });

  it('is not carried by people leaving', () => {
    const table = restartable().table.motion('end', 1).motion('pause', 1).drop(2, 3, 4);
    vi.advanceTimersByTime(BROKEN_UP_MS);
    expect(table.room).toMatchObject({ phase: 'playing', pausedAt: undefined });
  });

  it('is refused from a spectator, in the lobby and after the end', () => {
    const pause = { event: 'motion', motion: 'pause' };
    const { table } = restartable();
    expect(table.send(NEWCOMER, pause)).toBe('not-seated');
    expect(table.send(1, { event: 'motion', motion: 'dance' })).toBe('malformed');
    expect(restartable({ players: 2 }).table.send(1, pause)).toBe('not-started');
    expect(table.motion('end', 1, 2, 3).send(1, pause)).toBe('game-over');
  });
});

describe('a pause', () => {
  it('refuses moves, and stops bots, countdowns and ballots', async () => {
    const { table } = restartable({ players: 2, bots: 2 });
    await untilAsked(table, 2);
    const [card] = table.hand(2).legal;
    const { prompt } = table.scene(2);
    table.motion('pause', 1, 2);
    expect(refusalOf(table.move(2, { event: 'play_card', card }, prompt))).toBe('paused');
    table.motion('resume', 1, 2);
    playOneMove(table.server);
    const before = stateOf(table.motion('pause', 1, 2).drop(2));
    await vi.advanceTimersByTimeAsync(2 * IDLE_MS);
    expect([stateOf(table), table.room.ballots]).toEqual([before, []]);
  });

  it('can be ended by anyone after five minutes, across a restart too', async () => {
    const { table, restart } = restartable();
    table.motion('pause', 1, 2, 3);
    vi.advanceTimersByTime(LONG_PAUSE_MS - 1);
    const after = (await restart(1, 2, 3, 4)).motion('resume', 4);
    expect(after.room.pausedAt).toBeDefined();
    vi.advanceTimersByTime(1);
    expect(after.motion('resume', 4).room.pausedAt).toBeUndefined();
  });
});

describe("the summary's countdown", () => {
  it('can be held until everyone is ready, for that deal alone', () => {
    const { table } = restartable();
    playUntil(table.server, ({ stage }) => stage === 'summary');
    expect(table.scene(3).countdown).toBe('stoppable');
    table.send(3, { event: 'stop_countdown' });
    vi.advanceTimersByTime(IDLE_MS - 1);
    expect([tableOf(table.server).stage, table.scene(1).countdown]).toEqual(['summary', undefined]);
    playUntil(table.server, ({ stage, number }) => stage === 'summary' && number === 2);
    vi.advanceTimersByTime(IDLE_MS - 1);
    expect(tableOf(table.server).number).toBe(3);
  });

  it.each([
    [true, 1],
    [false, 2],
  ])('with unhurried %s leaves someone alone with bots in deal %d', async (unhurried, number) => {
    const { table } = restartable({ players: 1, bots: 3, timing: { clock: 0, unhurried } });
    await playWithBotsUntil(
      table.server,
      ({ stage }) => stage === 'summary',
      () => vi.advanceTimersByTimeAsync(500),
    );
    await vi.advanceTimersByTimeAsync(2 * IDLE_MS);
    expect([tableOf(table.server).number, table.room.ballots]).toEqual([number, []]);
  });
});

describe('four who stop for the night', () => {
  it.each(['a sleep', 'a restart'])('are not outvoted by whoever is back first, after %s', async (how) => {
    const { table, restart } = restartable();
    for (const seat of [4, 3, 2, 1]) {
      table.drop(seat);
      vi.advanceTimersByTime(20_000);
    }
    vi.advanceTimersByTime(BROKEN_UP_MS);
    const morning = how === 'a restart' ? await restart(1) : table.arrive(1);
    vi.advanceTimersByTime(2 * GRACE_MS);
    unwrap(morning.vote(1, 2, 'end'));
    expect(morning.motion('end', 1).room.phase).toBe('playing');
    expect(morning.arrive(2, 3).motion('end', 1, 2).room.phase).toBe('finished');
  });

  it('unlike three who walk out on one who stays', () => {
    const table = restartable().table.drop(2, 3, 4);
    vi.advanceTimersByTime(GRACE_MS);
    expect(table.motion('end', 1).room.phase).toBe('finished');
  });
});

describe('a rematch from the lobby', () => {
  it('keeps the result, lets seats and rules change, and starts when everyone is ready', async () => {
    const { table, restart } = restartable();
    const { playthroughId } = table.motion('end', 1, 2, 3).drop(3, 4).room;
    vi.advanceTimersByTime(GRACE_MS);
    for (const seat of [1, 2]) table.send(seat, { event: 'rematch', lobby: 'on' });
    const lobby = await restart(1, 2, 3);
    expect(lobby.room).toMatchObject({ phase: 'lobby', previousId: playthroughId, asksReady: true });
    expect(recordOf(lobby.server.match, playthroughId)?.outcomes).toHaveLength(4);

    lobby.send(2, { event: 'ready' });
    lobby.send(1, { event: 'free_seat', seat: 4 });
    lobby.addBot();
    lobby.send(1, { event: 'set_options', 'short-game': 'on', clock: '30' });
    for (const seat of [1, 3]) lobby.send(seat, { event: 'ready' });
    expect(lobby.room.phase).toBe('lobby');
    lobby.send(2, { event: 'ready' });
    expect(lobby.room).toMatchObject({ phase: 'playing', clock: 30, options: { 'short-game': true } });
    expect(lobby.server.match.playthrough?.rematches).toBe(1);
  });

  it('is not needed with everyone present, and a vote for everyone waits for those who are away', () => {
    const table = restartable().table.motion('end', 1, 2, 3).drop(3, 4);
    vi.advanceTimersByTime(GRACE_MS);
    const everyone = { event: 'rematch', everyone: 'on' };
    for (const seat of [1, 2]) table.send(seat, everyone);
    expect(table.room.phase).toBe('finished');
    table.arrive(3, 4);
    for (const seat of [3, 4]) table.send(seat, everyone);
    expect(table.room.phase).toBe('playing');
  });
});
