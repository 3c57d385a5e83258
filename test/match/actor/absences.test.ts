import { describe, expect, it, vi } from 'vitest';
import type { LoraView } from '../../../src/games/lora/rules/view.ts';
import { WAIT_MS } from '../../../src/match/decisions/absences.ts';
import { GRACE_MS } from '../../../src/match/manners/together.ts';
import { playOneMove, playUntil, tableOf } from '../../support/autoplay.ts';
import { dice } from '../dice.ts';
import { fakeTheClock, NEWCOMER, openRegistry, playerAt, refusalOf, seatTable, type Table, unwrap } from '../table.ts';

fakeTheClock();

function abandonedBy(...seats: number[]): Table {
  const table = seatTable(openRegistry()).drop(...seats);
  vi.advanceTimersByTime(GRACE_MS);
  return table;
}

function openedSeat4(): Table {
  const table = abandonedBy(4);
  table.vote(1, 4, 'open');
  table.vote(2, 4, 'open');
  return table;
}

function ballotOn({ room }: Table, seat: number) {
  return room.ballots.find((ballot) => ballot.seat === seat);
}

function needed(table: Table): Record<string, number> {
  return Object.fromEntries(
    table.room.ballots.find(({ isAway }) => isAway)?.offers.map(({ choice, needed }) => [choice, needed]) ?? [],
  );
}

describe('presence', () => {
  it('says since when a seat is away, and counts spectators apart', () => {
    const table = seatTable(openRegistry()).drop(3);
    const left = Date.now();
    vi.advanceTimersByTime(5000);
    table.server.watch({ player: undefined, update: () => undefined });
    expect(table.room.seats.map((seat) => seat?.awaySince)).toEqual([undefined, undefined, left, undefined]);
    expect(table.room.spectators).toBe(1);
  });

  it('lasts while any tab of the seat is open', () => {
    const table = seatTable(openRegistry());
    table.server.watch({ player: playerAt(3), update: () => undefined });
    expect(table.drop(3).room.seats[2]?.awaySince).toBeUndefined();
  });
});

describe.each([10, 29, 31, 120])('a player who is away for %d s', (seconds) => {
  it.each([
    ['on turn', 3],
    ['off turn', 2],
  ])('%s returns to the same seat and hand', (_, turn) => {
    const table = seatTable(openRegistry());
    playUntil(table.server, (now) => now.turn === turn);
    const before = table.scene(3);
    table.drop(3);
    vi.advanceTimersByTime(seconds * 1000);
    expect(
      table.shown
        .get(1)
        ?.at(-1)
        ?.room.ballots.filter(({ isAway }) => isAway),
    ).toHaveLength(seconds > 30 ? 1 : 0);

    expect(table.arrive(3).shown.get(3)).toMatchObject([{ me: 3, view: before.view, prompt: before.prompt }]);
    for (const scenes of table.shown.values()) {
      expect(scenes.at(-1)).toMatchObject({ view: { table: { turn } } });
      expect(scenes.at(-1)?.room.ballots.map(({ seat }) => seat)).not.toContain(3);
    }
  });

  it('across the end of a deal holds nobody up, and returns to the new hand', () => {
    const table = seatTable(openRegistry());
    playUntil(table.server, ({ deal }) => deal.turns.length === 31);
    const away = (tableOf(table.server).turn as number) === 3 ? 4 : 3;
    table.drop(away);
    playOneMove(table.server);
    vi.advanceTimersByTime(seconds * 1000);

    table.arrive(away);
    for (const scenes of table.shown.values()) {
      expect(scenes.at(-1)?.view).toMatchObject({ table: { number: 2, turn: 2 } });
    }
    expect(table.scene(away).me).toBe(away);
    expect(table.hand(away).cards).toHaveLength(8);
  });
});

describe('the ballot', () => {
  it.each([0, 1, 10])('opens after exactly 30 s at pace %d', (pace) => {
    const table = seatTable(openRegistry({ pace })).drop(4);
    vi.advanceTimersByTime(29_999);
    expect(refusalOf(table.vote(1, 4, 'end'))).toBe('no-vote');
    vi.advanceTimersByTime(1);
    expect(needed(table)).toEqual({ wait: 2, bot: 2, open: 2, end: 2 });
  });

  it('is not held in the lobby, nor about someone present', () => {
    const lobby = seatTable(openRegistry(), { players: 3 }).drop(3);
    const playing = abandonedBy(4);
    expect(refusalOf(lobby.vote(1, 3, 'end'))).toBe('no-vote');
    expect(refusalOf(playing.vote(1, 3, 'end'))).toBe('no-vote');
  });

  it('ends the game by majority with the scores so far, without the creator', () => {
    const table = seatTable(openRegistry({ pace: 0 }));
    playUntil(table.server, ({ number, turn, deal }) => number === 2 && turn === 1 && deal.turns.length > 8);
    const { totals } = tableOf(table.server);
    table.drop(1);
    vi.advanceTimersByTime(GRACE_MS);
    table.vote(2, 1, 'end');
    table.vote(2, 1, 'end');
    expect(table.room.phase).toBe('playing');
    table.vote(4, 1, 'end');
    expect(table.room.outcomes).toMatchObject(totals.map((score) => ({ score, endedEarly: true })));
    expect(table.room.ballots).toEqual([]);
  });

  it('counts only the latest vote of each player', () => {
    const table = abandonedBy(4);
    table.vote(1, 4, 'end');
    table.vote(1, 4, 'open');
    table.vote(2, 4, 'end');
    expect(table.room.ballots[0]?.offers.map(({ ayes }) => ayes)).toEqual([[], [], [1], [2]]);
  });

  it('is put off for a minute by a majority to wait, and comes back with no votes', () => {
    const table = abandonedBy(4);
    table.vote(3, 4, 'end');
    table.vote(1, 4, 'wait');
    table.vote(2, 4, 'wait');
    vi.advanceTimersByTime(WAIT_MS - 1);
    expect(ballotOn(table, 4)).toBeUndefined();
    vi.advanceTimersByTime(1);
    expect(ballotOn(table, 4)?.offers.flatMap(({ ayes }) => ayes)).toEqual([]);
  });

  it('forgets every vote when another voter has been gone for 30 s, so an outvoted End never carries by itself', () => {
    const table = abandonedBy(4);
    table.vote(1, 4, 'end');
    table.drop(2, 3);
    vi.advanceTimersByTime(GRACE_MS);
    expect(table.room.phase).toBe('playing');
    expect(table.room.ballots.map(({ seat }) => seat)).toEqual([2, 3, 4]);
    expect(table.room.ballots.flatMap(({ offers }) => offers.flatMap(({ ayes }) => ayes))).toEqual([]);
    table.vote(1, 4, 'end');
    expect(table.room.phase).toBe('finished');
  });

  it('starts afresh when the absentee returns and leaves again', () => {
    const table = abandonedBy(4);
    table.vote(1, 4, 'end');
    table.arrive(4).drop(4);
    expect(table.room.ballots).toEqual([]);
    vi.advanceTimersByTime(GRACE_MS);
    table.vote(2, 4, 'end');
    expect(table.room.phase).toBe('playing');
  });

  it('still counts players whose link has only just dropped, and keeps their votes', () => {
    const table = abandonedBy(4);
    table.vote(2, 4, 'open');
    table.drop(2, 3).vote(1, 4, 'end');
    expect(table.room.phase).toBe('playing');
    expect(table.arrive(2).room.ballots[0]?.offers.map(({ ayes }) => ayes)).toEqual([[], [], [2], [1]]);
  });

  it('does not end a paused game with the old vote of the first player to come back', () => {
    const table = abandonedBy(4);
    table.vote(1, 4, 'end');
    table.drop(1, 2, 3);
    vi.advanceTimersByTime(300_000);
    expect(table.arrive(1).room.phase).toBe('playing');
  });

  it('needs both of two players, and never lets one alone open a seat', () => {
    expect(needed(abandonedBy(3, 4))).toEqual({ wait: 2, bot: 2, open: 2, end: 2 });
    const alone = abandonedBy(2, 3, 4);
    expect(needed(alone)).toEqual({ wait: 1, bot: 1, end: 1 });
    expect(refusalOf(alone.vote(1, 2, 'open'))).toBe('no-vote');
  });

  it('never offers to open a seat in a game for two, nor a bot in a game without any', () => {
    const table = seatTable(openRegistry(), { game: dice(2) }).drop(2);
    vi.advanceTimersByTime(GRACE_MS);
    expect(needed(table)).toEqual({ wait: 1, end: 1 });
    expect(refusalOf(table.vote(1, 2, 'open'))).toBe('no-vote');
    table.vote(1, 2, 'end');
    expect(table.room.phase).toBe('finished');
  });
});

describe('an opened seat', () => {
  it('goes to a newcomer with its hand, which revokes the old cookie and link', () => {
    const table = abandonedBy(4);
    const secret = unwrap(table.server.issueLink(playerAt(4)));
    table.assist(4, 'auto-play');
    const hand = table.hand(4);
    table.vote(1, 4, 'open');
    expect(refusalOf(table.server.sit(NEWCOMER, 'Eva'))).toBe('table-full');
    table.vote(3, 4, 'open');
    unwrap(table.server.sit(NEWCOMER, 'Eva'));

    const scene = table.server.sceneFor(NEWCOMER);
    expect(scene).toMatchObject({ me: 4, assists: [], room: { ballots: [], vacant: false } });
    expect((scene.view as LoraView).hand).toEqual(hand);
    expect(table.room.names).toEqual(['Ana', 'Boris', 'Ceca', 'Eva']);
    expect(table.arrive(4).hand(4).cards).toEqual([]);
    expect(table.server.linkedSeat(secret)).toBeUndefined();
  });

  it('closes when its owner returns first', () => {
    const table = openedSeat4();
    expect(table.room.vacant).toBe(true);
    expect(table.arrive(4).shown.get(4)).toMatchObject([{ me: 4, room: { vacant: false } }]);
    expect(refusalOf(table.server.sit(NEWCOMER, 'Eva'))).toBe('table-full');
  });

  it('is closed again by a majority to wait, who are asked afresh a minute later', () => {
    const table = openedSeat4();
    for (const seat of [1, 2]) table.vote(seat, 4, 'wait');
    expect(table.room).toMatchObject({ vacant: false, ballots: [] });
    expect(refusalOf(table.server.sit(NEWCOMER, 'Eva'))).toBe('table-full');
    vi.advanceTimersByTime(WAIT_MS);
    expect(needed(table)).toEqual({ wait: 2, bot: 2, open: 2, end: 2 });
  });

  it('that nobody takes leaves the vote to end, and is not on offer afterwards', () => {
    const table = openedSeat4();
    expect(needed(table)).toEqual({ wait: 2, bot: 2, end: 2 });
    table.vote(1, 4, 'end');
    table.vote(2, 4, 'end');
    expect(table.room).toMatchObject({ phase: 'finished', vacant: false });
  });
});
