import { describe, expect, it, vi } from 'vitest';
import type { Remark } from '../../../src/match/model/chat.ts';
import { playOneMove, playUntil, tableOf } from '../../support/autoplay.ts';
import { type DiceState, dice, REST_MS } from '../dice.ts';
import { fakeTheClock, NAMES, NEWCOMER, openRegistry, playerAt, refusalOf, seatTable, type Table } from '../table.ts';

const ROLL = { event: 'roll' };

fakeTheClock();

function restingDice(pace: number): Table {
  const table = seatTable(openRegistry({ pace }), { game: dice(2) });
  table.move(1, ROLL);
  table.move(2, ROLL);
  return table;
}

describe('starting', () => {
  it('waits for the fourth player; then seat 1 deals and seat 2 leads', () => {
    const table = seatTable(openRegistry(), { players: 3 });
    expect(table.scene(1)).toMatchObject({ me: 1, view: undefined, room: { phase: 'lobby', vacant: true } });
    expect(refusalOf(table.move(1, { event: 'pass' }))).toBe('not-started');

    table.server.sit(playerAt(4), 'Dule');
    expect(table.room).toMatchObject({ phase: 'playing', vacant: false, names: NAMES });
    expect(tableOf(table.server)).toMatchObject({ number: 1, turn: 2, deal: { dealer: 1, contract: 'minimum' } });
    expect(new Set([1, 2, 3, 4].flatMap((seat) => table.hand(seat).cards)).size).toBe(32);
  });

  it('never shows a full lobby', () => {
    const table = seatTable(openRegistry());
    const full = table.shown.get(1)?.filter(({ room }) => !room.vacant);
    expect(new Set(full?.map(({ room }) => room.phase))).toEqual(new Set(['playing']));
  });

  it('hosts a game of any size to its end', () => {
    const table = seatTable(openRegistry({ pace: 0 }), { game: dice(3) });
    for (const seat of [1, 2, 3, 1, 2, 3]) expect(table.move(seat, ROLL).ok).toBe(true);
    expect(table.room.phase).toBe('finished');
    expect(refusalOf(table.move(1, ROLL))).toBe('game-over');
  });
});

describe('prompts', () => {
  it('go to the seat with a decision, and never come back in a whole game', () => {
    const table = seatTable(openRegistry({ pace: 0 }), { options: { 'leader-chooses': true } });
    const prompts: string[] = [];
    while (table.room.phase === 'playing') {
      const asked = [1, 2, 3, 4].filter((seat) => table.scene(seat).prompt);
      expect(asked).toEqual([tableOf(table.server).turn]);
      prompts.push(table.scene(asked[0] as number).prompt as string);
      playOneMove(table.server);
    }
    expect(new Set(prompts).size).toBe(prompts.length);
  });

  it('refuse a resent move, even when it would be legal again', () => {
    const table = seatTable(openRegistry({ pace: 0 }), { game: dice(2) });
    const { prompt } = table.scene(1);
    table.move(1, ROLL, prompt);
    expect(refusalOf(table.move(1, ROLL, prompt))).toBe('not-your-turn');
    table.move(2, ROLL);
    expect(refusalOf(table.move(1, ROLL, prompt))).toBe('stale');
    expect(refusalOf(table.move(1, ROLL, ''))).toBe('stale');
    expect((table.scene(1).view as DiceState).rolls).toHaveLength(2);
  });

  it('tell no watcher of a refusal', () => {
    const table = seatTable(openRegistry());
    const updates = table.shown.get(1)?.length;
    expect(refusalOf(table.move(3, { event: 'play_card', card: table.hand(3).cards[0] }))).toBe('not-your-turn');
    expect(refusalOf(table.server.receive(NEWCOMER, { type: 'rematch' }))).toBe('not-seated');
    expect(refusalOf(table.server.receive(undefined, { type: 'rematch' }))).toBe('not-seated');
    expect(table.shown.get(1)).toHaveLength(updates as number);
  });
});

describe('timers', () => {
  it.each([0.5, 1, 3])('are multiplied by a pace of %d', (pace) => {
    const table = restingDice(pace);
    vi.advanceTimersByTime(REST_MS * pace - 1);
    expect(table.scene(1).prompt).toBeUndefined();
    vi.advanceTimersByTime(1);
    expect(table.shown.get(1)?.at(-1)?.prompt).toBe('1.roll-2');
  });

  it('at pace 0 leave one update a move, with no summary between deals', () => {
    const table = seatTable(openRegistry({ pace: 0 }));
    const shown = table.shown.get(3) ?? [];
    shown.length = 0;
    for (let move = 0; move < 32; move++) playOneMove(table.server);
    expect(shown).toHaveLength(32);
    expect(shown.at(-1)?.view).toMatchObject({ table: { stage: 'playing', number: 2 } });
  });

  it('do not restart when something else changes', () => {
    const table = seatTable(openRegistry());
    playUntil(table.server, ({ stage }) => stage === 'summary');
    vi.advanceTimersByTime(8999);
    table.move(1, { event: 'ready' });
    table.drop(2);
    expect(tableOf(table.server).number).toBe(1);
    vi.advanceTimersByTime(1);
    expect(tableOf(table.server)).toMatchObject({ stage: 'playing', number: 2 });
  });

  it('are called off when all are ready', () => {
    const table = seatTable(openRegistry());
    playUntil(table.server, ({ number }) => number === 2);
    const { match } = table.server;
    vi.advanceTimersByTime(60_000);
    expect(table.server.match).toBe(match);
  });

  it('stop with the actor', () => {
    const table = restingDice(1);
    table.server.close();
    table.drop(2);
    vi.advanceTimersByTime(60_000);
    expect(table.scene(1).view).toMatchObject({ resting: true });
  });

  it('that throw are logged and tried again, while other matches play on', () => {
    const error = vi.fn();
    const registry = openRegistry({ log: { info: vi.fn(), error } });
    const expire = vi.fn((state: DiceState) => ({ ...state, resting: false }));
    expire.mockImplementationOnce(() => {
      throw new Error('bug');
    });
    const timer = (state: DiceState) =>
      state.resting ? { key: 'rest', ms: REST_MS, expire: () => expire(state) } : undefined;
    const tables = [seatTable(registry, { game: { ...dice(1), timer } }), seatTable(registry, { game: dice(1) })];
    for (const table of tables) table.move(1, ROLL);

    vi.advanceTimersByTime(REST_MS);
    expect(tables.map((table) => table.scene(1).prompt)).toEqual([undefined, '1.roll-1']);
    expect(error).toHaveBeenCalledOnce();
    vi.advanceTimersByTime(5000);
    expect(tables[0]?.scene(1).prompt).toBe('1.roll-1');
  });
});

describe('assists', () => {
  function atForced(kind: 'card' | 'pass', pace = 1): { table: Table; seat: number; turns: () => number } {
    const table = seatTable(openRegistry({ pace }));
    playUntil(table.server, ({ turn }) => {
      const hand = turn && table.hand(turn);
      return Boolean(hand && (kind === 'pass' ? hand.mustPass : hand.legal.length === 1));
    });
    const before = tableOf(table.server);
    const turns = (): number => tableOf(table.server).deal.turns.length - before.deal.turns.length;
    return { table, seat: before.turn as number, turns };
  }

  it.each([
    ['card', 'auto-play', 'auto-pass'],
    ['pass', 'auto-pass', 'auto-play'],
  ] as const)('make a forced %s only for someone who switched on %s', (kind, wanted, other) => {
    const { table, seat, turns } = atForced(kind);
    table.assist(seat, other);
    table.assist((seat % 4) + 1, other);
    vi.advanceTimersByTime(600_000);
    expect(turns()).toBe(0);

    table.assist(seat, wanted);
    vi.advanceTimersByTime(700);
    expect(turns()).toBe(0);
    vi.advanceTimersByTime(200);
    expect(turns()).toBe(1);
  });

  it('never choose between two cards', () => {
    const table = seatTable(openRegistry());
    table.assist(2, 'auto-play', 'auto-pass');
    vi.advanceTimersByTime(60_000);
    expect(table.hand(2).cards).toHaveLength(8);
  });

  it('stand down when switched off, or when the player is quicker', () => {
    const { table, seat, turns } = atForced('card');
    table.assist(seat, 'auto-play');
    table.assist(seat);
    vi.advanceTimersByTime(5000);
    expect(turns()).toBe(0);

    table.assist(seat, 'auto-play');
    playOneMove(table.server);
    vi.advanceTimersByTime(5000);
    expect(turns()).toBe(1);
  });

  it('get an update of their own at pace 0', () => {
    const { table, seat, turns } = atForced('pass', 0);
    table.assist(seat, 'auto-pass');
    const updates = table.shown.get(1)?.length ?? 0;
    expect(turns()).toBe(0);
    vi.advanceTimersByTime(1);
    expect(turns()).toBe(1);
    expect(table.shown.get(1)).toHaveLength(updates + 1);
  });
});

describe('chat', () => {
  it('keeps the last 40 lines, and is for the seated only', () => {
    const { server } = seatTable(openRegistry());
    const say = (player: string, remark: Remark) => server.receive(player, { type: 'say', remark });
    for (let line = 1; line <= 44; line++) say(playerAt(2), { text: `line ${line}` });
    say(playerAt(3), { reaction: 'bravo' });
    expect(refusalOf(say(NEWCOMER, { text: 'She has the queen' }))).toBe('not-seated');

    const { chat } = server.room;
    expect(chat).toHaveLength(40);
    expect(chat[0]).toMatchObject({ number: 6, seat: 2, name: 'Boris', remark: { text: 'line 6' } });
    expect(chat[39]).toMatchObject({ number: 45, seat: 3, remark: { reaction: 'bravo' } });
  });
});
