import { describe, expect, it, vi } from 'vitest';
import { GRACE_MS } from '../../../src/match/manners/together.ts';
import { recordOf } from '../../../src/match/record.ts';
import { playUntil, tableOf } from '../../support/autoplay.ts';
import { fakeTheClock, openRegistry, refusalOf, seatTable, Table, temporaryFolder, unwrap } from '../table.ts';

fakeTheClock();

function finished(registry = openRegistry()): Table {
  const table = seatTable(registry, { options: { 'short-game': true } });
  playUntil(table.server, ({ stage }) => stage === 'finished');
  return table;
}

describe('a rematch', () => {
  it('is asked for once, and only after the game', () => {
    expect(refusalOf(seatTable(openRegistry()).rematch(1))).toBe('not-over');
    const table = finished();
    table.rematch(1);
    expect(refusalOf(table.rematch(1))).toBe('already-voted');
  });

  it('starts when all agree, with the same house rules and the next first dealer each time', () => {
    const table = finished();
    const rounds = [table.room.playthroughId];
    for (const dealer of [2, 3, 4, 1]) {
      for (const seat of [4, 2, 1]) table.rematch(seat);
      expect(table.room.phase).toBe('finished');
      table.rematch(3);
      expect(tableOf(table.server)).toMatchObject({ number: 1, deal: { dealer }, rules: { 'short-game': true } });
      expect(table.room.rematchVotes).toEqual([]);
      rounds.push(table.room.playthroughId);
      playUntil(table.server, ({ stage }) => stage === 'finished');
    }
    expect(new Set(rounds.map((id) => recordOf(table.server.match, id as string)?.outcomes)).size).toBe(5);
  });

  it('after a game abandoned in the layout starts from an empty table, and takes no old prompt', () => {
    const table = seatTable(openRegistry());
    const oldPrompt = table.scene(2).prompt;
    playUntil(table.server, ({ deal }) => deal.contract === 'lora' && deal.turns.length === 9);
    table.drop(4);
    vi.advanceTimersByTime(GRACE_MS);
    for (const seat of [1, 2]) table.vote(seat, 4, 'end');
    table.arrive(4);
    for (const seat of [1, 2, 3, 4]) table.rematch(seat);

    const { deal, ...rest } = tableOf(table.server);
    expect(rest).toMatchObject({ stage: 'playing', number: 1, lastTrick: undefined, totals: [0, 0, 0, 0] });
    expect(deal).toMatchObject({ contract: 'minimum', trick: [], handSizes: [8, 8, 8, 8] });
    expect(Object.values(deal.layout.rows).flat()).toEqual([]);
    expect(refusalOf(table.move(3, { event: 'play_card', card: table.hand(3).legal[0] }, oldPrompt))).toBe('stale');
  });

  it('stops waiting for someone who has been gone for 30 s', () => {
    const table = finished().drop(4);
    for (const seat of [1, 2, 3]) table.rematch(seat);
    vi.advanceTimersByTime(GRACE_MS - 1);
    expect(table.room.phase).toBe('finished');
    vi.advanceTimersByTime(1);
    expect(table.room.phase).toBe('playing');
  });

  it('is never started by one player alone', () => {
    const table = finished().drop(2, 3, 4);
    table.rematch(1);
    vi.advanceTimersByTime(10 * GRACE_MS);
    expect(table.room.phase).toBe('finished');
  });

  it('does not count towards its two a voter who has gone, until they are back', () => {
    const table = finished();
    table.rematch(2);
    table.drop(2, 3, 4).rematch(1);
    vi.advanceTimersByTime(GRACE_MS);
    expect(table.room.phase).toBe('finished');
    expect(table.arrive(2).room.phase).toBe('playing');
  });

  it('keeps the result and the votes through a reload and a restart', async () => {
    const dataDir = temporaryFolder();
    const table = finished(openRegistry({ dataDir }));
    const { outcomes, code } = table.room;
    for (const seat of [3, 1]) table.rematch(seat);
    expect(table.drop(3).arrive(3).room).toMatchObject({ outcomes, rematchVotes: [3, 1] });

    const restarted = new Table(unwrap(await openRegistry({ dataDir }).find(code))).arrive(1, 2, 3, 4);
    expect(restarted.room).toMatchObject({ outcomes, rematchVotes: [3, 1] });
    for (const seat of [2, 4]) restarted.rematch(seat);
    expect(restarted.room.phase).toBe('playing');
  });
});
