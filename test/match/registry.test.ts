import { describe, expect, it, vi } from 'vitest';
import { DAY_MS } from '../../src/core/time.ts';
import { lora } from '../../src/games/lora/rules/game.ts';
import { playOneMove } from '../support/autoplay.ts';
import {
  fakeTheClock,
  IDLE_MS,
  openRegistry,
  openServices,
  playerAt,
  refusalOf,
  seatTable,
  temporaryFolder,
  unwrap,
} from './table.ts';

const REAPED_MS = IDLE_MS + 30_000;

fakeTheClock();

describe('finding a match', () => {
  it('gives one actor for a code, however many ask while it wakes', async () => {
    const dataDir = temporaryFolder();
    const { code } = seatTable(openRegistry({ dataDir })).server;
    const registry = openRegistry({ dataDir });
    const found = await Promise.all([registry.find(code), registry.find(code)]);
    expect(new Set([...found, await registry.find(code)].map(unwrap)).size).toBe(1);
  });

  it('knows nothing of other codes, ids or paths', async () => {
    const { registry, results } = openServices({ dataDir: temporaryFolder() });
    const { code } = seatTable(registry).server;
    for (const text of ['K7M2QX', '', 'x'.repeat(21), `../matches/${code}`]) {
      expect(refusalOf(await registry.find(text))).toBe('unknown-code');
      expect(await results.codeOf(text)).toBeUndefined();
    }
  });

  it('starts no actor once the server is closing', async () => {
    const dataDir = temporaryFolder();
    const { code } = seatTable(openRegistry({ dataDir })).server;
    const registry = openRegistry({ dataDir });
    const found = registry.find(code);
    registry.close();
    expect([refusalOf(await found), registry.size]).toEqual(['not-loaded', 0]);
  });
});

describe('an idle match', () => {
  it('leaves memory, and comes back the same a week later', async () => {
    const registry = openRegistry({ dataDir: temporaryFolder() });
    const table = seatTable(registry);
    playOneMove(table.server);
    table.drop(1, 2, 3, 4);
    vi.advanceTimersByTime(IDLE_MS - 1);
    expect(registry.size).toBe(1);
    vi.advanceTimersByTime(30_000);
    expect(registry.size).toBe(0);

    vi.setSystemTime(Date.now() + 7 * DAY_MS);
    const woken = unwrap(await registry.find(table.server.code));
    expect(woken).not.toBe(table.server);
    expect(woken.match).toEqual(table.server.match);
    expect(woken.room.ballots).toEqual([]);
  });

  it("leaves its players' summaries alone as it goes", async () => {
    const { registry, players } = openServices({ dataDir: temporaryFolder() });
    const table = seatTable(registry);
    const summary = await players.summaryOf(playerAt(1));
    vi.advanceTimersByTime(1000);
    playOneMove(table.server);
    table.drop(1, 2, 3, 4);
    vi.advanceTimersByTime(REAPED_MS);
    expect(registry.size).toBe(0);
    expect(await players.summaryOf(playerAt(1))).toEqual(summary);
  });

  it('stays while anyone is connected', () => {
    const registry = openRegistry({ dataDir: temporaryFolder() });
    seatTable(registry).drop(1, 2, 3);
    vi.advanceTimersByTime(3 * REAPED_MS);
    expect(registry.size).toBe(1);
  });

  it('makes room for a new one, and can itself be woken on a full server', async () => {
    const registry = openRegistry({ dataDir: temporaryFolder(), maxMatches: 1 });
    const { code } = seatTable(registry).drop(1, 2, 3, 4).server;
    expect(refusalOf(registry.create(lora, {}))).toBe('server-full');
    vi.advanceTimersByTime(REAPED_MS);
    expect(registry.create(lora, lora.parseOptions({})).ok).toBe(true);
    expect((await registry.find(code)).ok).toBe(true);
  });

  it('with no journal to come back from stays for a day', async () => {
    const { registry, players } = openServices();
    const { code } = seatTable(registry).drop(1, 2, 3, 4).server;
    vi.advanceTimersByTime(DAY_MS - 1);
    expect(registry.size).toBe(1);
    vi.advanceTimersByTime(30_000);
    expect(refusalOf(await registry.find(code))).toBe('unknown-code');
    expect((await players.summaryOf(playerAt(1))).games).toEqual([]);
  });
});
