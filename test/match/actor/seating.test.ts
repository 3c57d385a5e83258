import { describe, expect, it } from 'vitest';
import type { LoraView } from '../../../src/games/lora/rules/view.ts';
import { hashOf } from '../../../src/match/secrets.ts';
import { playUntil } from '../../support/autoplay.ts';
import { fakeTheClock, NEWCOMER, openRegistry, playerAt, refusalOf, seatTable, unwrap } from '../table.ts';

fakeTheClock();

describe('the lobby', () => {
  it('refuses a second seat, a nickname in use and a fifth player', () => {
    const { server } = seatTable(openRegistry(), { players: 3 });
    expect(refusalOf(server.sit(playerAt(1), 'Other'))).toBe('already-seated');
    expect(refusalOf(server.sit(NEWCOMER, 'ANA'))).toBe('nickname-taken');
    server.sit(playerAt(4), 'Dule');
    expect(refusalOf(server.sit(NEWCOMER, 'Eva'))).toBe('table-full');
  });

  it('gives the seat and the nickname of someone who left, the creator too, to the next comer', () => {
    const table = seatTable(openRegistry(), { players: 3 });
    table.server.leave(playerAt(1));
    expect(table.room).toMatchObject({ names: ['', 'Boris', 'Ceca', ''], spectators: 1 });
    expect(refusalOf(table.server.leave(playerAt(1)))).toBe('not-seated');
    table.server.sit(NEWCOMER, 'Ana');
    expect(table.server.seatOf(NEWCOMER)).toBe(1);
  });

  it('lets anyone seated free the seat of an absentee other than the host', () => {
    const table = seatTable(openRegistry(), { players: 3 });
    const free = (player: string, seat: number) => refusalOf(table.server.receive(player, { type: 'free', seat }));
    expect(free(playerAt(3), 1)).toBe('still-here');
    expect(free(playerAt(3), 4)).toBe('seat-empty');
    expect(free(playerAt(1), 2)).toBe('still-here');
    table.drop(1, 2);
    expect(free(NEWCOMER, 2)).toBe('not-seated');
    expect(free(playerAt(3), 1)).toBe('host-stays');
    expect(free(playerAt(3), 2)).toBeUndefined();
    expect(table.scene(2)).toMatchObject({ me: undefined, exit: { why: 'freed' } });
  });

  it('is the only place to leave or to free a seat', () => {
    const table = seatTable(openRegistry()).drop(4);
    expect(refusalOf(table.server.leave(playerAt(1)))).toBe('already-started');
    expect(refusalOf(table.server.receive(playerAt(1), { type: 'free', seat: 4 }))).toBe('already-started');
  });
});

describe('a private link', () => {
  it('moves the seat with its name, hand and assists, and leaves the old device watching', () => {
    const table = seatTable(openRegistry());
    playUntil(table.server, ({ number }) => number === 5);
    table.assist(4, 'auto-pass');
    const hand = table.hand(4);
    unwrap(table.server.redeemLink(unwrap(table.server.issueLink(playerAt(4))), NEWCOMER));

    const moved = table.server.sceneFor(NEWCOMER);
    expect(moved).toMatchObject({ me: 4, assists: ['auto-pass'] });
    expect((moved.view as LoraView).hand).toEqual(hand);
    expect(table.room.names[3]).toBe('Dule');
    expect(table.shown.get(4)?.at(-1)).toMatchObject({ me: undefined, view: { hand: { cards: [] } } });
  });

  it('works once', () => {
    const { server } = seatTable(openRegistry());
    const secret = unwrap(server.issueLink(playerAt(4)));
    server.redeemLink(secret, NEWCOMER);
    expect(refusalOf(server.redeemLink(secret, hashOf('thief')))).toBe('link-expired');
    expect(server.seatOf(NEWCOMER)).toBe(4);
  });

  it('is revoked by renewing it', () => {
    const { server } = seatTable(openRegistry());
    const secrets = [1, 2].map(() => unwrap(server.issueLink(playerAt(4))));
    expect(secrets.map((secret) => server.linkedSeat(secret))).toEqual([undefined, 4]);
  });

  it('is revoked by leaving, so it never leads to the next occupant', () => {
    const { server } = seatTable(openRegistry(), { players: 2 });
    const secret = unwrap(server.issueLink(playerAt(2)));
    server.leave(playerAt(2));
    server.sit(NEWCOMER, 'Eva');
    expect(server.linkedSeat(secret)).toBeUndefined();
  });

  it('is made for the seated only, and gives nobody a second seat', () => {
    const { server } = seatTable(openRegistry());
    expect(refusalOf(server.issueLink(NEWCOMER))).toBe('not-seated');
    const secret = unwrap(server.issueLink(playerAt(4)));
    expect(refusalOf(server.redeemLink(secret, playerAt(1)))).toBe('already-seated');
    expect(server.linkedSeat(secret)).toBe(4);
  });
});
