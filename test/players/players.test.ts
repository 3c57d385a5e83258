import { readFileSync, rmSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { describe, expect, it, vi } from 'vitest';
import { DAY_MS } from '../../src/match/retention.ts';
import {
  fakeTheClock,
  NAMES,
  NEWCOMER,
  openRegistry,
  playerAt,
  seatTable,
  temporaryFolder,
  unwrap,
} from '../match/table.ts';
import { playUntil } from '../support/autoplay.ts';

fakeTheClock();

describe.each(['on disk', 'in memory'])("a player's summary %s", (where) => {
  const open = () => openRegistry({ dataDir: where === 'on disk' ? temporaryFolder() : undefined });

  it('follows a match from the lobby to its result, and lists a rematch beside it', () => {
    const registry = open();
    const games = () => registry.players.summaryOf(playerAt(2)).games;
    const table = seatTable(registry, { players: 3, options: { 'short-game': true } });
    expect(games()).toMatchObject([{ code: table.room.code, seat: 2, names: ['Ana', 'Boris', 'Ceca', ''] }]);
    table.server.sit(playerAt(4), 'Dule');
    expect(games()).toMatchObject([{ roundId: table.room.playthroughId, names: NAMES }]);

    playUntil(table.server, ({ stage }) => stage === 'finished');
    const outcome = table.room.outcomes?.[1];
    vi.advanceTimersByTime(1000);
    for (const seat of [1, 2, 3, 4]) table.rematch(seat);
    expect(games().map((game) => game.outcome)).toEqual([undefined, outcome]);
  });

  it('keeps the assists chosen last, whatever happens at older tables', () => {
    const registry = open();
    const older = seatTable(registry, { players: 3 });
    const newer = seatTable(registry, { players: 0 });
    newer.server.sit(playerAt(1), 'Anči');
    newer.assist(1, 'auto-pass');
    older.server.sit(playerAt(4), 'Dule');
    expect(registry.players.summaryOf(playerAt(1))).toMatchObject({ assists: ['auto-pass'] });
  });

  it('keeps the nickname that it was told, whatever names the player sits under', () => {
    const registry = open();
    const older = seatTable(registry);
    registry.players.rememberNickname(playerAt(1), 'Anči');
    seatTable(registry, { players: 0 }).server.sit(playerAt(1), 'Guest');
    older.assist(1, 'auto-pass');
    expect(registry.players.summaryOf(playerAt(1))).toMatchObject({ nickname: 'Anči', assists: ['auto-pass'] });
  });

  it('drops a match that was left, or moved to another device', () => {
    const registry = open();
    const { server } = seatTable(registry, { players: 2 });
    server.leave(playerAt(1));
    server.redeemLink(unwrap(server.issueLink(playerAt(2))), NEWCOMER);
    const counts = [playerAt(1), playerAt(2), NEWCOMER].map((id) => registry.players.summaryOf(id).games.length);
    expect(counts).toEqual([0, 0, 1]);
  });
});

describe('a summary file', () => {
  function stored() {
    const dataDir = temporaryFolder();
    const registry = openRegistry({ dataDir });
    const table = seatTable(registry);
    return { dataDir, registry, table, path: join(dataDir, 'players', `${playerAt(1)}.json`) };
  }

  it('forgets lobbies after a day and games after a year', () => {
    const { registry } = stored();
    seatTable(registry, { players: 1 });
    const began = Date.now();
    const counts = [0.9, 1.1, 364, 366].map((day) => {
      vi.setSystemTime(began + day * DAY_MS);
      return registry.players.summaryOf(playerAt(1)).games.length;
    });
    expect(counts).toEqual([2, 1, 1, 0]);
  });

  it('that missed a match in a crash catches up when the match wakes', () => {
    const { dataDir, table, path } = stored();
    rmSync(path);
    const restarted = openRegistry({ dataDir });
    restarted.find(table.room.code);
    expect(restarted.players.summaryOf(playerAt(1)).games).toMatchObject([{ code: table.room.code }]);
  });

  it('that is damaged is set aside', () => {
    const { registry, path } = stored();
    writeFileSync(path, '{"version":1,"nick');
    expect(registry.players.summaryOf(playerAt(1))).toMatchObject({ nickname: '', games: [] });
    expect(readFileSync(`${path}.damaged`, 'utf8')).toBe('{"version":1,"nick');
  });

  it('from a newer server is left alone, and its owner can still play', () => {
    const { registry, path } = stored();
    writeFileSync(path, '{"version":2}');
    expect(registry.players.summaryOf(playerAt(1)).games).toEqual([]);
    expect(seatTable(registry).room.phase).toBe('playing');
    expect(readFileSync(path, 'utf8')).toBe('{"version":2}');
  });
});
