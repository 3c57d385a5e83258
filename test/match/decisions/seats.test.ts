import { describe, expect, it, vi } from 'vitest';
import { liarsDice } from '../../../src/games/liars-dice/rules/game.ts';
import { speed } from '../../../src/games/speed/rules/game.ts';
import { BROKEN_UP_MS } from '../../../src/match/decisions/absences.ts';
import { GRACE_MS } from '../../../src/match/manners/together.ts';
import { hashOf } from '../../../src/match/secrets.ts';
import { fakeTheClock, NEWCOMER, playerAt, refusalOf, type Table, unwrap } from '../table.ts';
import { restartable } from './tables.ts';

fakeTheClock();

const CONFIRM = { event: 'motion', motion: 'claim', seat: 2 };

function claimed(seating = {}) {
  const opened = restartable(seating);
  unwrap(opened.table.server.claim(NEWCOMER, 2));
  return opened;
}

describe('a claim', () => {
  it('is for the old browser alone to confirm while that is connected', () => {
    const { table } = claimed();
    const hand = table.hand(2);
    expect([1, 3, 4].map((seat) => table.send(seat, CONFIRM))).toEqual(Array(3).fill('no-vote'));
    expect(table.server.sceneFor(NEWCOMER)).toMatchObject({ me: undefined, asking: 2, view: { hand: { cards: [] } } });
    table.send(2, CONFIRM);
    expect(table.server.sceneFor(NEWCOMER)).toMatchObject({ me: 2, view: { hand } });
  });

  it('is otherwise for a majority of the others, across a restart too', async () => {
    const { table, restart } = claimed();
    table.drop(2).send(1, CONFIRM);
    const after = await restart(1, 3, 4);
    expect(after.server.seatOf(NEWCOMER)).toBeUndefined();
    after.send(3, CONFIRM);
    expect(after.server.seatOf(NEWCOMER)).toBe(2);
  });

  it('can be undone by the old browser, however often a lone confirmer passes the seat on', async () => {
    const { table, restart } = claimed({ players: 2, bots: 2 });
    table.drop(2).send(1, CONFIRM);
    const third = hashOf('third');
    unwrap(table.server.redeemLink(unwrap(table.server.issueLink(NEWCOMER)), third));
    const after = await restart(1, 2);
    expect(after.scene(2).exit).toEqual({ why: 'claimed', name: 'Boris', retakable: 2 });
    unwrap(after.server.claim(playerAt(2), 2));
    expect([after.scene(2).me, after.server.sceneFor(third).exit]).toEqual([2, { why: 'retaken', name: 'Boris' }]);
  });

  it('can be turned down, or withdrawn', () => {
    for (const by of [2, NEWCOMER]) {
      const { table } = claimed();
      table.send(by, { event: 'object' });
      expect([table.room.claims, table.server.sceneFor(NEWCOMER).exit?.why]).toEqual([[], 'turned-down']);
    }
  });

  it('is one at a time, and never for a bot', () => {
    const { server } = claimed({ players: 2, bots: 2 }).table;
    expect([2, 3].map((seat) => refusalOf(server.claim(hashOf('third'), seat)))).toEqual([
      'already-claimed',
      'seat-empty',
    ]);
  });

  it.each([
    ['a race', { game: speed }],
    ['dice for two', { game: liarsDice, players: 2 }],
    ['a game at leisure', { options: { manner: 'leisure' } }],
  ])('is refused in %s, where it takes the key', (_, seating) => {
    expect(refusalOf(restartable(seating).table.server.claim(NEWCOMER, 2))).toBe('needs-key');
  });
});

describe('of two opened seats', () => {
  function twoOpened(): Table {
    const table = restartable().table.drop(3, 4);
    vi.advanceTimersByTime(GRACE_MS);
    for (const seat of [3, 4]) for (const voter of [1, 2]) unwrap(table.vote(voter, seat, 'open'));
    return table;
  }

  it('a visitor gets the one with their name', () => {
    const table = twoOpened();
    unwrap(table.server.sit(NEWCOMER, 'dule'));
    expect([table.server.seatOf(NEWCOMER), table.scene(4).exit?.why]).toEqual([4, 'given']);
  });

  it('a visitor gets the one that they pick, or none', () => {
    const { server } = twoOpened();
    unwrap(server.sit(NEWCOMER, 'Eva', [], 4));
    expect([server.seatOf(NEWCOMER), refusalOf(server.sit(hashOf('third'), 'Filip', [], 4))]).toEqual([
      4,
      'seat-taken',
    ]);
  });
});

describe('the host of a lobby', () => {
  const remove = (seat: number) => ({ event: 'free_seat', seat, remove: true });

  it.each([
    [true, 'removed'],
    [false, undefined],
  ])('removes someone, and with public %s their return is refused as %s', (isPublic, refusal) => {
    const { table } = restartable({ players: 3, isPublic });
    expect([table.send(2, remove(3)), table.send(2, remove(1))]).toEqual(['host-only', 'host-only']);
    table.send(1, remove(3));
    expect(table.scene(3)).toMatchObject({ me: undefined, exit: { why: 'removed' } });
    expect(refusalOf(table.server.sit(playerAt(3), 'Ceca'))).toBe(refusal);
  });

  it('is whoever has sat longest, not a newcomer in the first seat', () => {
    const { table } = restartable({ players: 2 });
    table.server.leave(playerAt(1));
    table.server.sit(NEWCOMER, 'Eva');
    expect([table.room.host, table.drop(2).send(NEWCOMER, { event: 'free_seat', seat: 2 })]).toEqual([2, 'host-stays']);
  });
});

it('house rules and the clock can be changed in the first lobby, and only there', async () => {
  const { table, restart } = restartable({ players: 3 });
  expect(table.send(2, { event: 'set_options', clock: '20' })).toBe('bad-options');
  table.send(2, { event: 'set_options', 'double-king': 'on', clock: '60' });
  const after = await restart(1);
  expect(after.room).toMatchObject({ clock: 60, options: { 'double-king': true, 'short-game': false } });
  after.addBot();
  expect(after.send(1, { event: 'set_options', 'short-game': 'on' })).toBe('already-started');
});

describe('an absent host', () => {
  it('of a public lobby loses no seat to a claim that a stranger confirms', () => {
    const { table } = restartable({ players: 2, isPublic: true });
    unwrap(table.drop(1).server.claim(NEWCOMER, 1));
    expect(table.send(2, { ...CONFIRM, seat: 1 })).toBe('no-vote');
  });

  it('stays host in the lobby after a game, where only those who played it can free the seat', () => {
    const table = restartable().table.motion('end', 1, 2, 3).drop(1).motion('lobby', 2, 3);
    table.server.leave(playerAt(4));
    unwrap(table.server.sit(NEWCOMER, 'Eva'));
    const free = { event: 'free_seat', seat: 1 };
    expect([table.room.host, table.send(NEWCOMER, free), table.send(2, free)]).toEqual([1, 'host-stays', undefined]);
    expect(table.room.host).toBe(2);
  });
});

it('whoever is back first cannot confirm their own claims on those who left with them', () => {
  const table = restartable().table.drop(1, 2, 3, 4);
  vi.advanceTimersByTime(BROKEN_UP_MS);
  table.arrive(1);
  vi.advanceTimersByTime(GRACE_MS);
  unwrap(table.server.claim(NEWCOMER, 2));
  table.send(1, CONFIRM);
  expect(table.server.seatOf(NEWCOMER)).toBeUndefined();
});

it('a browser is told when the seat that was claimed from it is left', () => {
  const { table } = claimed({ players: 3 });
  table.send(2, CONFIRM);
  table.server.leave(NEWCOMER);
  expect(table.scene(2).exit).toEqual({ why: 'freed', name: 'Boris' });
});
