import { readdirSync, readFileSync, rmSync } from 'node:fs';
import { join } from 'node:path';
import { beforeEach, describe, expect, it, vi } from 'vitest';
import { lora } from '../../src/games/lora/rules/game.ts';
import { GRACE_MS } from '../../src/match/actor/absences.ts';
import { playOneMove, playUntil, tableOf } from '../support/autoplay.ts';
import { act, Client } from '../support/client.ts';
import { openSite, seatFriends } from '../web/friends.ts';
import {
  fakeTheClock,
  journalPath,
  openRegistry,
  playerAt,
  refusalOf,
  seatTable,
  seatWithBots,
  temporaryFolder,
  unwrap,
} from './table.ts';

type Fault = 'full' | 'read-only' | 'unreadable';

const disk = vi.hoisted(() => ({ fault: undefined as Fault | undefined, only: '', touched: [] as string[] }));

// File modes do not stop root, who runs the tests in a container, so the faults are put in here.
vi.mock('node:fs', async (original) => {
  const fs = await original<typeof import('node:fs')>();
  const fail = (code: string): never => {
    throw Object.assign(new Error(code), { code });
  };
  const writer =
    (write: (file: string | number, text: string, options?: object) => void) =>
    (file: string | number, text: string, options?: object): void => {
      disk.touched.push(`${file}`);
      if (!disk.fault || !text.includes(disk.only)) write(file, text, options);
      else if (disk.fault === 'read-only') fail('EROFS');
      else {
        write(file, text.slice(0, text.length / 2), options);
        fail('ENOSPC');
      }
    };
  return {
    ...fs,
    writeFileSync: writer(fs.writeFileSync),
    appendFileSync: writer(fs.appendFileSync),
    truncateSync: (path: string, length: number) =>
      disk.fault === 'read-only' ? fail('EROFS') : fs.truncateSync(path, length),
    readFileSync: (path: string, encoding?: 'utf8') => {
      disk.touched.push(path);
      return disk.fault === 'unreadable' ? fail('EIO') : fs.readFileSync(path, encoding);
    },
  };
});

fakeTheClock();
beforeEach(() => {
  Object.assign(disk, { fault: undefined, only: '', touched: [] });
});

function stored(players = 4) {
  const dataDir = temporaryFolder();
  const registry = openRegistry({ dataDir });
  const table = seatTable(registry, { players });
  return { dataDir, registry, table, reopen: () => openRegistry({ dataDir }).find(table.server.code) };
}

describe.each<Fault>(['full', 'read-only'])('a disk that is %s', (fault) => {
  it('refuses the move, shows it to nobody, and takes it later', () => {
    const { table, reopen } = stored();
    const { match } = table.server;
    const updates = table.shown.get(1)?.length as number;
    const move = { event: 'play_card', card: table.hand(2).legal[0] };
    disk.fault = fault;
    expect([1, 2].map(() => refusalOf(table.move(2, move)))).toEqual(['not-saved', 'not-saved']);
    expect(table.server.match).toBe(match);
    expect(table.shown.get(1)).toHaveLength(updates);

    disk.fault = undefined;
    unwrap(table.move(2, move));
    expect(unwrap(reopen()).match).toEqual(table.server.match);
  });

  it('holds back the next deal until it can be saved', () => {
    const { table, reopen } = stored();
    playUntil(table.server, ({ stage }) => stage === 'summary');
    disk.fault = fault;
    vi.advanceTimersByTime(60_000);
    expect(tableOf(table.server).stage).toBe('summary');

    disk.fault = undefined;
    vi.advanceTimersByTime(10_000);
    expect(table.shown.get(1)?.at(-1)?.view).toMatchObject({ table: { number: 2 } });
    expect(unwrap(reopen()).match).toEqual(table.server.match);
  });

  it("holds back a bot's move until it can be saved", async () => {
    const dataDir = temporaryFolder();
    const { server } = seatWithBots(openRegistry({ dataDir }));
    disk.fault = fault;
    await vi.advanceTimersByTimeAsync(10_000);
    expect(tableOf(server).turn).toBe(2);
    disk.fault = undefined;
    await vi.advanceTimersByTimeAsync(5000);
    expect(tableOf(server).turn).toBe(1);
    expect(unwrap(openRegistry({ dataDir }).find(server.code)).match).toEqual(server.match);
  });

  it('never lets a stand-in play on for someone whose return could not be saved at once', async () => {
    const { table } = stored();
    table.drop(2);
    vi.advanceTimersByTime(GRACE_MS);
    for (const seat of [1, 3]) table.vote(seat, 2, 'bot');
    await vi.advanceTimersByTimeAsync(699);
    disk.fault = fault;
    table.arrive(2);
    disk.fault = undefined;
    await vi.advanceTimersByTimeAsync(5000);
    expect(table.room.seats[1]?.bot).toBeUndefined();
    expect(table.hand(2).cards).toHaveLength(8);
  });

  it('is named to whoever presses Play now', async () => {
    const site = await openSite();
    Object.assign(disk, { fault, only: '"type":"bot"' });
    const refused = await new Client(site.port).post('/play');
    expect(refused).toMatchObject({ status: 503, alert: expect.stringMatching(/could not save/) });
  });

  it('only delays the first deal of Play now, once the bots are seated', async () => {
    const site = await openSite();
    const client = new Client(site.port);
    Object.assign(disk, { fault, only: '"start"' });
    const { status, headers } = await client.post('/play');
    expect(status).toBe(303);
    disk.fault = undefined;
    vi.advanceTimersByTime(1000);
    expect((await client.get(headers.location as string)).page.hook('phase')).toBe('playing');
  });

  it('holds back a vote that was carried', () => {
    const { table } = stored();
    table.drop(4);
    vi.advanceTimersByTime(GRACE_MS);
    disk.fault = fault;
    for (const seat of [1, 2]) table.vote(seat, 4, 'end');
    expect(table.room.phase).toBe('playing');
    disk.fault = undefined;
    vi.advanceTimersByTime(1000);
    expect(table.room.phase).toBe('finished');
  });

  it('holds back the start, and leaves one index file however often it tried', () => {
    const { dataDir, table } = stored(3);
    Object.assign(disk, { fault, only: '"start"' });
    table.server.sit(playerAt(4), 'Dule');
    vi.advanceTimersByTime(10_000);
    expect(table.room.phase).toBe('lobby');
    disk.fault = undefined;
    vi.advanceTimersByTime(1000);
    expect(readdirSync(join(dataDir, 'rounds'))).toEqual([table.room.playthroughId]);
  });

  it('refuses a new match, and leaves no file for it', () => {
    const dataDir = temporaryFolder();
    const registry = openRegistry({ dataDir });
    disk.fault = fault;
    expect(refusalOf(registry.create(lora, lora.parseOptions({})))).toBe('not-saved');
    expect(registry.size).toBe(0);
    expect(readdirSync(join(dataDir, 'matches'))).toEqual([]);
  });

  it("keeps a player's summary whole, and refuses nothing for its sake", () => {
    const { registry, table } = stored();
    const summary = registry.players.summaryOf(playerAt(1));
    Object.assign(disk, { fault, only: '"nickname"' });
    expect(table.assist(1, 'auto-pass').ok).toBe(true);
    expect(registry.players.summaryOf(playerAt(1))).toEqual(summary);
  });

  it('is named to the player, on the socket and on the form', async () => {
    const site = await openSite();
    const { tabs } = await seatFriends(site);
    disk.fault = fault;
    await act(tabs[1], tabs[1].offer ?? {}, tabs);
    expect(tabs[1].notice).toMatch(/could not save.*disk/);
    expect(tabs[1].hand).toHaveLength(8);
    expect(tabs[0].notice).toBeUndefined();
    const refused = await new Client(site.port).post('/matches', { nickname: 'Eva' });
    expect(refused).toMatchObject({ status: 503, alert: tabs[1].notice });
  });
});

describe('other trouble', () => {
  it('a match with half a line at its end still opens from a disk gone read-only', () => {
    const { table, reopen } = stored();
    disk.fault = 'full';
    expect(() => playOneMove(table.server)).toThrow('not-saved');
    disk.fault = 'read-only';
    expect(unwrap(reopen()).match).toEqual(table.server.match);
  });

  it('a failed read is not taken for damage', () => {
    const { table, reopen } = stored();
    disk.fault = 'unreadable';
    expect(refusalOf(reopen())).toBe('not-loaded');
    disk.fault = undefined;
    expect(unwrap(reopen()).match).toEqual(table.server.match);
  });

  it('a journal that has vanished refuses the move, rather than begin again without a header', () => {
    const { dataDir, table } = stored();
    const path = journalPath(dataDir, table.server.code);
    rmSync(path);
    expect(() => playOneMove(table.server)).toThrow('not-saved');
    expect(() => readFileSync(path)).toThrow('ENOENT');
  });
});

describe('start-up', () => {
  it('reads no stored file, and a visit reads only its own journal', async () => {
    const { dataDir, registry, table } = stored();
    seatTable(registry);
    disk.touched = [];
    const site = await openSite(['--data-dir', dataDir]);
    expect(disk.touched.filter((path) => path.startsWith(dataDir))).toEqual([]);
    site.registry.find(table.server.code);
    expect(disk.touched.filter((path) => path.endsWith('.jsonl'))).toEqual([journalPath(dataDir, table.server.code)]);
  });
});
