import { describe, expect, it, vi } from 'vitest';
import { GRACE_MS } from '../../../src/match/manners/together.ts';
import type { RegistrySettings } from '../../../src/match/registry.ts';
import { playOneMove, playWithBotsUntil } from '../../support/autoplay.ts';
import {
  fakeTheClock,
  NEWCOMER,
  openRegistry,
  openServices,
  playerAt,
  refusalOf,
  seatTable,
  seatWithBots,
  Table,
  temporaryFolder,
  unwrap,
} from '../table.ts';
import { slowThinker, THREE_BOTS_MS, turnsAt } from '../thinking.ts';

fakeTheClock();

/** Seat 2 is on turn. */
function abandoned(settings: Partial<RegistrySettings> = {}): Table {
  const table = seatTable(openRegistry(settings)).drop(2);
  vi.advanceTimersByTime(GRACE_MS);
  return table;
}

function hold(table: Table): Table {
  for (const seat of [1, 3]) unwrap(table.vote(seat, 2, 'bot'));
  return table;
}

describe('a stand-in', () => {
  it('needs a majority, then plays under the name of the absentee and leaves the table its other choices', async () => {
    const table = abandoned();
    table.vote(1, 2, 'bot');
    await vi.advanceTimersByTimeAsync(THREE_BOTS_MS);
    expect(turnsAt(table)).toBe(0);
    table.vote(4, 2, 'bot');
    await vi.advanceTimersByTimeAsync(THREE_BOTS_MS);
    expect(turnsAt(table)).toBe(1);
    expect(table.room.seats[1]).toMatchObject({ name: 'Boris', bot: 'medium', awaySince: expect.any(Number) });
    expect(table.room.ballots[0]?.offers.map(({ choice }) => choice)).toEqual(['open', 'end']);
    for (const seat of [1, 3]) table.vote(seat, 2, 'open');
    unwrap(table.server.sit(NEWCOMER, 'Eva'));
    expect(table.room.seats[1]).toMatchObject({ name: 'Eva', bot: undefined });
  });

  it('is voted on by people alone', () => {
    const table = seatWithBots(openRegistry(), { players: 2 }).drop(2);
    vi.advanceTimersByTime(GRACE_MS);
    unwrap(table.vote(1, 2, 'bot'));
    expect(table.room.seats[1]?.bot).toBe('medium');
  });

  it('gives the seat back the moment its player returns', async () => {
    const table = hold(abandoned());
    await vi.advanceTimersByTimeAsync(THREE_BOTS_MS);
    expect(
      table
        .arrive(2)
        .shown.get(2)
        ?.map(({ room }) => room.seats[1]?.bot),
    ).toEqual([undefined]);
    while (!table.scene(2).prompt) playOneMove(table.server);
    await vi.advanceTimersByTimeAsync(THREE_BOTS_MS);
    expect(table.hand(2).cards).toHaveLength(7);
  });

  it('drops the move that it was thinking of when its player returned', async () => {
    const { think, finish } = slowThinker();
    const table = hold(abandoned({ think }));
    await vi.advanceTimersByTimeAsync(THREE_BOTS_MS);
    expect(think).toHaveBeenCalledOnce();
    table.arrive(2);
    await finish();
    expect(turnsAt(table)).toBe(0);
    playOneMove(table.server);
    expect(table.hand(2).cards).toHaveLength(7);
  });

  it('needs a new vote when its player leaves again', async () => {
    const table = hold(abandoned()).arrive(2).drop(2);
    await vi.advanceTimersByTimeAsync(GRACE_MS);
    expect(turnsAt(table)).toBe(0);
    expect(table.room.ballots).toMatchObject([{ seat: 2 }]);
  });

  it('keeps the seat through a restart, until its player returns', async () => {
    const dataDir = temporaryFolder();
    const { server } = hold(abandoned({ dataDir }));
    server.close();
    const table = new Table(unwrap(await openRegistry({ dataDir }).find(server.code))).arrive(1);
    await vi.advanceTimersByTimeAsync(THREE_BOTS_MS);
    expect(turnsAt(table)).toBe(1);
    expect(table.arrive(2).room.seats[1]?.bot).toBeUndefined();
  });

  it('closes a seat that was opened', () => {
    const table = abandoned();
    for (const seat of [1, 3]) table.vote(seat, 2, 'open');
    expect(hold(table).room).toMatchObject({ vacant: false });
    expect(refusalOf(table.server.sit(NEWCOMER, 'Eva'))).toBe('table-full');
  });

  it("plays to the end for its player's record, and is not waited for in a rematch", async () => {
    const { registry, players, saved } = openServices();
    const table = seatTable(registry, { options: { 'short-game': true } }).drop(2);
    vi.advanceTimersByTime(GRACE_MS);
    const letBotsMove = () => vi.advanceTimersToNextTimerAsync();
    await playWithBotsUntil(hold(table).server, ({ stage }) => stage === 'finished', letBotsMove);
    await saved();
    expect((await players.summaryOf(playerAt(2))).games).toMatchObject([{ outcome: { endedEarly: false } }]);
    for (const seat of [1, 3, 4]) table.rematch(seat);
    expect(table.room.phase).toBe('playing');
    expect(table.room.seats[1]?.bot).toBe('medium');
  });
});
