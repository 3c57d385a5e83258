import { describe, expect, it, vi } from 'vitest';
import { liarsDice } from '../../../src/games/liars-dice/rules/game.ts';
import { lora } from '../../../src/games/lora/rules/game.ts';
import { speed } from '../../../src/games/speed/rules/game.ts';
import { WAIT_MS } from '../../../src/match/decisions/absences.ts';
import { IDLE_MS, RESERVE_MS, SLOW_MS, Turns } from '../../../src/match/decisions/turns.ts';
import { GRACE_MS } from '../../../src/match/manners/together.ts';
import { playOneMove, playUntil, tableOf } from '../../support/autoplay.ts';
import { fakeTheClock, refusalOf, type Table, unwrap } from '../table.ts';
import { playSensibly, restartable, seatToMove, stateOf } from './tables.ts';

fakeTheClock();

const ballotOn = ({ room }: Table, seat: number) => room.ballots.find((ballot) => ballot.seat === seat);

it('of two clocks, the one that runs out first is running', () => {
  const { match } = restartable().table.server;
  const bothAsked = {
    ...match,
    clock: 15,
    game: { ...lora, prompt: (_, seat: number) => (seat <= 2 ? 'keep' : undefined) },
  };
  const turns = new Turns();
  turns.update(bothAsked, true);
  vi.advanceTimersByTime(10_000);
  turns.follow({ type: 'back', seat: 1 });
  turns.update(bothAsked, true);
  expect(turns.running).toEqual({ seat: 2, leftMs: 5000 + RESERVE_MS });
});

describe('a slow player', () => {
  it('is shown after 15 s, and can then be nudged, though not twice in a row', () => {
    const { table } = restartable();
    const since = Date.now();
    const nudge = (by: number) => table.send(by, { event: 'nudge', seat: 2 });
    expect([table.room.turns, nudge(1)]).toEqual([[], 'not-slow']);
    vi.advanceTimersByTime(SLOW_MS);
    expect(table.shown.get(4)?.at(-1)?.room.turns).toMatchObject([{ seat: 2, since }]);
    expect([nudge(1), nudge(3), nudge(2)]).toEqual([undefined, undefined, 'not-slow']);
    expect(table.shown.get(2)?.at(-1)?.room.news).toMatchObject({ kind: 'nudge', seat: 2, by: 1 });
    playOneMove(table.server);
    expect(table.room.turns).toEqual([]);
  });

  it('is voted on after exactly 60 s, until they move', () => {
    const { table } = restartable();
    vi.advanceTimersByTime(IDLE_MS - 1);
    expect(refusalOf(table.vote(1, 2, 'bot'))).toBe('no-vote');
    vi.advanceTimersByTime(1);
    expect(table.shown.get(1)?.at(-1)?.room.ballots).toMatchObject([{ seat: 2, isAway: false }]);
    expect(refusalOf(table.vote(2, 2, 'wait'))).toBe('no-vote');
    table.vote(1, 2, 'end');
    playOneMove(table.server);
    expect([table.room.ballots, table.server.match.proposals]).toEqual([[], []]);
  });

  it('gets another minute from a vote to wait', () => {
    const { table } = restartable();
    vi.advanceTimersByTime(IDLE_MS);
    for (const voter of [1, 3]) table.vote(voter, 2, 'wait');
    vi.advanceTimersByTime(WAIT_MS - 1);
    expect(table.room.ballots).toEqual([]);
    vi.advanceTimersByTime(1);
    expect(ballotOn(table, 2)).toBeDefined();
  });

  it.each([{ event: 'here' }, { event: 'chat', text: 'Sorry' }])('has a bot until they send $event', async (frame) => {
    const { table } = restartable();
    vi.advanceTimersByTime(IDLE_MS);
    for (const voter of [1, 3]) table.vote(voter, 2, 'bot');
    await vi.advanceTimersByTimeAsync(5000);
    expect([tableOf(table.server).turn, table.room.seats[1]?.bot]).toEqual([3, 'medium']);
    table.send(2, frame);
    expect(table.room).toMatchObject({ ballots: [], seats: { 1: { bot: undefined, idle: false } } });
  });

  it('cannot keep a race from starting for ever', () => {
    const { table } = restartable({ game: speed });
    table.move(1, { event: 'ready' });
    vi.advanceTimersByTime(IDLE_MS);
    unwrap(table.vote(1, 2, 'end'));
    expect(table.room.phase).toBe('lobby');
  });

  it.each([
    ['at leisure', { options: { manner: 'leisure' } }],
    ['among bots', { players: 1, bots: 3 }],
  ])('is left in peace %s', async (_, seating) => {
    const { table } = restartable(seating);
    await vi.advanceTimersByTimeAsync(3 * IDLE_MS);
    expect(table.room).toMatchObject({ turns: [], ballots: [] });
  });
});

describe.each([lora, liarsDice])('a clock in $id', (game) => {
  const CLOCK_MS = 15_000;
  const onTheClock = () => restartable({ game, players: 4, timing: { clock: 15, unhurried: false } });

  function expectMoveAfter(table: Table, ms: number): void {
    const [before, seat] = [stateOf(table), seatToMove(table)];
    vi.advanceTimersByTime(ms - 1);
    expect(stateOf(table)).toBe(before);
    vi.advanceTimersByTime(1);
    expect(table.room).toMatchObject({ late: [seat], news: { kind: 'late', seat } });
  }

  it('moves for a player when their time and reserve are gone, and says so', () => {
    expectMoveAfter(onTheClock().table, CLOCK_MS + RESERVE_MS);
  });

  it('stands still in a pause and at an empty table', () => {
    const { table } = onTheClock();
    const before = stateOf(table.motion('pause', 1, 2, 3));
    vi.advanceTimersByTime(IDLE_MS);
    table.motion('resume', 1, 2, 3).drop(1, 2, 3, 4);
    vi.advanceTimersByTime(IDLE_MS);
    expect(stateOf(table)).toBe(before);
  });

  it('is not shortened by a restart', async () => {
    const { restart } = onTheClock();
    vi.advanceTimersByTime(CLOCK_MS);
    expectMoveAfter(await restart(1, 2, 3, 4), CLOCK_MS + RESERVE_MS);
  });
});

it('the reserve is for a whole deal', () => {
  const { table } = restartable({ timing: { clock: 15, unhurried: false } });
  vi.advanceTimersByTime(25_000);
  const seat = playSensibly(table);
  const reserve = () => table.room.turns.map(({ clock }) => clock.reserveUntil - clock.until);
  playUntil(table.server, ({ turn }) => turn === seat);
  expect(reserve()).toEqual([RESERVE_MS - 10_000]);
  playUntil(table.server, ({ turn, number }) => turn === seat && number === 2);
  expect(reserve()).toEqual([RESERVE_MS]);
});

describe('a restart', () => {
  function abandoned() {
    const opened = restartable();
    const since = Date.now();
    opened.table.drop(4);
    vi.advanceTimersByTime(GRACE_MS);
    return { ...opened, since };
  }

  it('keeps the time away and the votes', async () => {
    const { table, restart, since } = abandoned();
    table.vote(1, 4, 'bot');
    const after = await restart(1, 2, 3);
    expect(ballotOn(after, 4)).toMatchObject({ since, offers: { 1: { choice: 'bot', ayes: [1], needed: 2 } } });
  });

  it('does not hide an opened seat', async () => {
    const { table, restart } = abandoned();
    for (const voter of [1, 2]) table.vote(voter, 4, 'open');
    const after = await restart(1);
    expect([after.room.vacant, ballotOn(after, 4)?.seat]).toEqual([true, 4]);
  });

  it('does not shorten a wait', async () => {
    const { table, restart } = abandoned();
    for (const voter of [1, 2]) table.vote(voter, 4, 'wait');
    vi.advanceTimersByTime(1000);
    const after = await restart(1, 2, 3);
    vi.advanceTimersByTime(WAIT_MS - 1001);
    expect(ballotOn(after, 4)).toBeUndefined();
    vi.advanceTimersByTime(1);
    expect(ballotOn(after, 4)).toBeDefined();
  });

  it('does not leave the first to reconnect alone with the vote', async () => {
    const after = await abandoned().restart(1);
    after.vote(1, 4, 'end');
    vi.advanceTimersByTime(GRACE_MS);
    after.vote(1, 4, 'end');
    expect(after.room.phase).toBe('playing');
  });
});

it('one player cannot end the game over three who are still reading the scores', () => {
  const { table } = restartable();
  playUntil(table.server, ({ stage }) => stage === 'summary');
  table.send(1, { event: 'stop_countdown' });
  table.move(1, { event: 'ready' });
  vi.advanceTimersByTime(IDLE_MS);
  unwrap(table.vote(1, 2, 'end'));
  expect(table.room.phase).toBe('playing');
});
