import { readFileSync, rmSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { describe, expect, it, vi } from 'vitest';
import { DAY_MS } from '../../src/core/time.ts';
import { NEWCOMER as EMPTY, MOST_GAMES, withGames } from '../../src/players/summary.ts';
import {
  fakeTheClock,
  NAMES,
  NEWCOMER,
  openServices,
  playerAt,
  seatTable,
  temporaryFolder,
  unwrap,
} from '../match/table.ts';
import { faultyStore } from '../storage/faulty.ts';
import { playUntil } from '../support/autoplay.ts';
import { until } from '../support/clock.ts';

fakeTheClock();

function openOn(dataDir: string | undefined) {
  const services = openServices({ dataDir });
  const summaryOf = (player: string) => services.saved().then(() => services.players.summaryOf(player));
  return { ...services, summaryOf };
}

describe.each(['on disk', 'in memory'])("a player's summary %s", (where) => {
  const open = () => openOn(where === 'on disk' ? temporaryFolder() : undefined);

  it('follows a match from the lobby to its result, and lists a rematch beside it', async () => {
    const { registry, summaryOf } = open();
    const games = async () => (await summaryOf(playerAt(2))).games;
    const table = seatTable(registry, { players: 3, options: { 'short-game': true } });
    expect(await games()).toMatchObject([{ code: table.room.code, seat: 2, names: ['Ana', 'Boris', 'Ceca', ''] }]);
    table.server.sit(playerAt(4), 'Dule');
    expect(await games()).toMatchObject([{ roundId: table.room.playthroughId, names: NAMES }]);

    playUntil(table.server, ({ stage }) => stage === 'finished');
    const outcome = table.room.outcomes?.[1];
    vi.advanceTimersByTime(1000);
    for (const seat of [1, 2, 3, 4]) table.rematch(seat);
    expect((await games()).map((game) => game.outcome)).toEqual([undefined, outcome]);
  });

  it('keeps the assists chosen last, whatever happens at older tables', async () => {
    const { registry, summaryOf } = open();
    const older = seatTable(registry, { players: 3 });
    const newer = seatTable(registry, { players: 0 });
    newer.server.sit(playerAt(1), 'Anči');
    newer.assist(1, 'auto-pass');
    older.server.sit(playerAt(4), 'Dule');
    expect(await summaryOf(playerAt(1))).toMatchObject({ assists: ['auto-pass'] });
  });

  it('keeps the nickname that it was told, whatever names the player sits under', async () => {
    const { registry, players, summaryOf } = open();
    const older = seatTable(registry);
    players.rememberNickname(playerAt(1), 'Anči');
    seatTable(registry, { players: 0 }).server.sit(playerAt(1), 'Guest');
    older.assist(1, 'auto-pass');
    expect(await summaryOf(playerAt(1))).toMatchObject({ nickname: 'Anči', assists: ['auto-pass'] });
  });

  it('drops a match that was left, and says of one that it moved to another device', async () => {
    const { registry, summaryOf } = open();
    const { server } = seatTable(registry, { players: 2 });
    server.leave(playerAt(1));
    server.redeemLink(unwrap(server.issueLink(playerAt(2))), NEWCOMER);
    const summaries = await Promise.all([playerAt(1), playerAt(2), NEWCOMER].map(summaryOf));
    expect(summaries.map(({ games }) => games.map(({ lost }) => lost))).toEqual([[], ['moved'], [undefined]]);
  });
});

describe('a summary file', () => {
  async function stored() {
    const dataDir = temporaryFolder();
    const services = openOn(dataDir);
    const table = seatTable(services.registry);
    await services.saved();
    return { ...services, dataDir, table, path: join(dataDir, 'players', `${playerAt(1)}.json`) };
  }

  it('forgets lobbies after a day and games after a year', async () => {
    const { registry, summaryOf } = await stored();
    seatTable(registry, { players: 1 });
    const began = Date.now();
    const counts: number[] = [];
    for (const day of [0.9, 1.1, 364, 366]) {
      vi.setSystemTime(began + day * DAY_MS);
      counts.push((await summaryOf(playerAt(1))).games.length);
    }
    expect(counts).toEqual([2, 1, 1, 0]);
  });

  it('that missed a match in a crash catches up when the match wakes', async () => {
    const { dataDir, table, path } = await stored();
    rmSync(path);
    const restarted = openOn(dataDir);
    await restarted.registry.find(table.room.code);
    expect((await restarted.summaryOf(playerAt(1))).games).toMatchObject([{ code: table.room.code }]);
  });

  it('that is damaged is set aside', async () => {
    const { summaryOf, path } = await stored();
    writeFileSync(`${path}.damaged`, 'An earlier one');
    writeFileSync(path, '{"version":1,"nick');
    expect(await summaryOf(playerAt(1))).toMatchObject({ nickname: '', games: [] });
    expect(readFileSync(`${path}.damaged`, 'utf8')).toBe('{"version":1,"nick');
  });

  it('from a newer server is left alone, and its owner can still play', async () => {
    const { registry, summaryOf, saved, path } = await stored();
    writeFileSync(path, '{"version":99}');
    expect((await summaryOf(playerAt(1))).games).toEqual([]);
    expect(seatTable(registry).room.phase).toBe('playing');
    await saved();
    expect(readFileSync(path, 'utf8')).toBe('{"version":99}');
  });
});

it('two servers that change one summary at once both have their way', async () => {
  const store = faultyStore();
  const [one, other] = [openServices({ store }), openServices({ store })];
  store.hold(/^replace players/);
  one.players.rememberNickname(playerAt(1), 'Ana');
  other.players.rememberOptions(playerAt(1), 'lora', { 'short-game': true });
  await until(() => store.calls.filter((call) => call.startsWith('replace')).length === 2);
  store.mend();
  await Promise.all([one.saved(), other.saved()]);
  const options = { lora: { 'short-game': true } };
  expect(await one.players.summaryOf(playerAt(1))).toMatchObject({ nickname: 'Ana', options });
});

it('a summary keeps the latest games only, so that it stays quick to read', () => {
  const row = { rematches: 0, game: 'lora', seat: 1, names: NAMES };
  const played = Array.from({ length: MOST_GAMES + 1 }, (_, at) => ({ ...row, code: `${at}`, at }));
  const { games } = withGames(EMPTY, played);
  expect([games.length, games[0]?.at, games.at(-1)?.at]).toEqual([MOST_GAMES, MOST_GAMES, 1]);
});
