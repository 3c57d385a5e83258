import { existsSync, readdirSync, readFileSync, symlinkSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { describe, expect, it, vi } from 'vitest';
import { lora } from '../../src/games/lora/rules/game.ts';
import { DAY_MS } from '../../src/match/retention.ts';
import { playOneMove } from '../support/autoplay.ts';
import { openSite } from '../web/friends.ts';
import {
  fakeTheClock,
  IDLE_MS,
  journalPath,
  openRegistry,
  playerAt,
  refusalOf,
  seatTable,
  temporaryFolder,
  unwrap,
} from './table.ts';

const REAPED_MS = IDLE_MS + 30_000;

fakeTheClock();

describe('finding a match', () => {
  it('gives one actor for a code, by the code or by a round', () => {
    for (const registry of [openRegistry(), openRegistry({ dataDir: temporaryFolder() })]) {
      const [, { server, room }] = [seatTable(registry), seatTable(registry)];
      expect(unwrap(registry.find(room.code))).toBe(server);
      expect(unwrap(registry.findByPlaythrough(room.playthroughId as string))).toBe(server);
    }
  });

  it('knows nothing of other codes, ids or paths', () => {
    const registry = openRegistry({ dataDir: temporaryFolder() });
    const { code } = seatTable(registry).server;
    for (const text of ['K7M2QX', '', 'x'.repeat(21), `../matches/${code}`]) {
      expect(refusalOf(registry.find(text))).toBe('unknown-code');
      expect(refusalOf(registry.findByPlaythrough(text))).toBe('unknown-code');
    }
  });
});

describe('an idle match', () => {
  it('leaves memory, and comes back the same a week later', () => {
    const registry = openRegistry({ dataDir: temporaryFolder() });
    const table = seatTable(registry);
    playOneMove(table.server);
    table.drop(1, 2, 3, 4);
    vi.advanceTimersByTime(IDLE_MS - 1);
    expect(registry.size).toBe(1);
    vi.advanceTimersByTime(30_000);
    expect(registry.size).toBe(0);

    vi.setSystemTime(Date.now() + 7 * DAY_MS);
    const woken = unwrap(registry.find(table.server.code));
    expect(woken).not.toBe(table.server);
    expect(woken.match).toEqual(table.server.match);
    expect(woken.room.ballots).toEqual([]);
  });

  it("leaves its players' summaries alone as it goes", () => {
    const registry = openRegistry({ dataDir: temporaryFolder() });
    const table = seatTable(registry);
    const summary = registry.players.summaryOf(playerAt(1));
    vi.advanceTimersByTime(1000);
    playOneMove(table.server);
    table.drop(1, 2, 3, 4);
    vi.advanceTimersByTime(REAPED_MS);
    expect(registry.size).toBe(0);
    expect(registry.players.summaryOf(playerAt(1))).toEqual(summary);
  });

  it('stays while anyone is connected', () => {
    const registry = openRegistry({ dataDir: temporaryFolder() });
    seatTable(registry).drop(1, 2, 3);
    vi.advanceTimersByTime(3 * REAPED_MS);
    expect(registry.size).toBe(1);
  });

  it('makes room for a new one, and can itself be woken on a full server', () => {
    const registry = openRegistry({ dataDir: temporaryFolder(), maxMatches: 1 });
    const { code } = seatTable(registry).drop(1, 2, 3, 4).server;
    expect(refusalOf(registry.create(lora, {}))).toBe('server-full');
    vi.advanceTimersByTime(REAPED_MS);
    expect(registry.create(lora, lora.parseOptions({})).ok).toBe(true);
    expect(registry.find(code).ok).toBe(true);
  });

  it('with no journal to come back from stays for a day', () => {
    const registry = openRegistry();
    const { code } = seatTable(registry).drop(1, 2, 3, 4).server;
    vi.advanceTimersByTime(DAY_MS - 1);
    expect(registry.find(code).ok).toBe(true);
    vi.advanceTimersByTime(30_000);
    expect(refusalOf(registry.find(code))).toBe('unknown-code');
    expect(registry.players.summaryOf(playerAt(1)).games).toEqual([]);
  });
});

describe('retention', () => {
  function stored() {
    const dataDir = temporaryFolder();
    const registry = openRegistry({ dataDir });
    const lobby = journalPath(dataDir, seatTable(registry, { players: 3 }).server.code);
    const played = journalPath(dataDir, seatTable(registry).server.code);
    return { dataDir, registry, lobby, played };
  }

  async function sweepOn(day: number, registry: { sweep(): Promise<void> }): Promise<void> {
    vi.setSystemTime(vi.getRealSystemTime() + day * DAY_MS);
    await registry.sweep();
  }

  it('is a day for a lobby and a year for a played match, after which nothing of it is left', async () => {
    const { dataDir, lobby, played } = stored();
    const { registry } = await openSite(['--data-dir', dataDir]);
    await sweepOn(0.9, registry);
    expect([lobby, played].map(existsSync)).toEqual([true, true]);
    await sweepOn(1.1, registry);
    expect([lobby, played].map(existsSync)).toEqual([false, true]);
    await sweepOn(364, registry);
    expect(readdirSync(dataDir, { recursive: true })).toHaveLength(11);
    await sweepOn(366, registry);
    expect(readdirSync(dataDir, { recursive: true }).sort()).toEqual([
      'damaged',
      'matches',
      'players',
      'public',
      'rounds',
    ]);
  });

  it('follows --keep-days, for damaged journals too', async () => {
    const { dataDir, played } = stored();
    const damaged = join(dataDir, 'damaged', 'K7M2QX.jsonl');
    writeFileSync(damaged, 'junk');
    const { registry } = await openSite(['--data-dir', dataDir, '--keep-days', '7']);
    await sweepOn(6.9, registry);
    expect([played, damaged].map(existsSync)).toEqual([true, true]);
    await sweepOn(7.1, registry);
    expect([played, damaged].map(existsSync)).toEqual([false, false]);
  });

  it('spares a match that is in memory', async () => {
    const { registry, lobby, played } = stored();
    await sweepOn(400, registry);
    expect([lobby, played].map(existsSync)).toEqual([true, true]);
  });

  it('does not take a journal that it cannot read for a lobby', async () => {
    const { dataDir, lobby } = stored();
    writeFileSync(lobby, readFileSync(lobby, 'utf8').replace('"version":1', '"version":2'));
    await sweepOn(2, openRegistry({ dataDir }));
    expect(existsSync(lobby)).toBe(true);
  });

  it('goes on past files that it cannot read', async (test) => {
    test.skip(process.platform === 'win32', 'On Windows a symbolic link takes a privilege to make');
    const { dataDir } = stored();
    for (const folder of ['matches', 'rounds', 'players']) symlinkSync('nowhere', join(dataDir, folder, 'broken'));
    await sweepOn(400, openRegistry({ dataDir }));
    for (const folder of ['matches', 'rounds', 'players'])
      expect(readdirSync(join(dataDir, folder))).toEqual(['broken']);
  });

  it('is enforced every hour', () => {
    const sweep = vi.spyOn(openRegistry(), 'sweep');
    vi.advanceTimersByTime(DAY_MS / 12);
    expect(sweep).toHaveBeenCalledTimes(2);
  });
});
