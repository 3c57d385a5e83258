import { appendFileSync, existsSync, readdirSync, readFileSync, rmSync, statSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { describe, expect, it, vi } from 'vitest';
import { lora } from '../../../src/games/lora/rules/game.ts';
import type { Match } from '../../../src/match/model/match.ts';
import { recoverLine } from '../../../src/match/model/recovery.ts';
import { hashOf } from '../../../src/match/secrets.ts';
import { playOneMove, playUntil, tableOf } from '../../support/autoplay.ts';
import {
  fakeTheClock,
  journalPath,
  openRegistry,
  openServices,
  playerAt,
  refusalOf,
  seatTable,
  Table,
  temporaryFolder,
  unwrap,
} from '../table.ts';

fakeTheClock();

function storedTable(moves = 6) {
  const dataDir = temporaryFolder();
  const { registry, saved } = openServices({ dataDir });
  const table = seatTable(registry);
  for (let move = 0; move < moves; move++) playOneMove(table.server);
  const { code } = table.server;
  const path = journalPath(dataDir, code);
  return { dataDir, registry, saved, table, code, path, reopen: () => openRegistry({ dataDir }).find(code) };
}

describe('recovery', () => {
  it('at every line of a whole game equals the live match', async () => {
    const { table, path, reopen } = storedTable(0);
    // The first five entries seat four players and start the game.
    const live = new Map<number, Match>([[5, table.server.match]]);
    while (table.room.phase === 'playing') {
      const { stage, ready, number } = tableOf(table.server);
      if (stage === 'summary' && number % 2 === 0 && ready.length === 1) vi.advanceTimersByTime(9000);
      else playOneMove(table.server);
      live.set(live.size + 5, table.server.match);
    }

    const lines = readFileSync(path, 'utf8').trim().split('\n');
    expect(lines).toHaveLength(live.size + 5);
    let recovered: Match | undefined;
    for (const [index, line] of lines.entries()) {
      recovered = unwrap(recoverLine([lora], recovered, line));
      if (index < 5) expect(recovered?.seats.filter(Boolean)).toHaveLength(index);
      else expect(JSON.stringify(recovered), `line ${index}`).toBe(JSON.stringify(live.get(index)));
    }
    expect(unwrap(await reopen()).match).toEqual(table.server.match);
  });

  it('starts a game whose fourth player sat down just before the crash', async () => {
    const { path, reopen } = storedTable(0);
    writeFileSync(path, readFileSync(path, 'utf8').replace(/.*"start".*\n/, ''));
    expect(tableOf(unwrap(await reopen())).turn).toBe(2);
  });

  it('rebuilds a lost index of a playthrough', async () => {
    const { dataDir, table, code, saved } = storedTable();
    const id = table.room.playthroughId as string;
    await saved();
    rmSync(join(dataDir, 'rounds', id));
    const restarted = openServices({ dataDir });
    expect(await restarted.results.codeOf(id)).toBeUndefined();
    await restarted.registry.find(code);
    await restarted.saved();
    expect(await restarted.results.codeOf(id)).toBe(code);
  });

  it('arms the timers again', async () => {
    const { table, registry, reopen } = storedTable();
    playUntil(table.server, ({ stage }) => stage === 'summary');
    registry.close();
    const server = unwrap(await reopen());
    vi.advanceTimersByTime(9000);
    expect(tableOf(server).number).toBe(2);
  });
});

describe('the journal', () => {
  it('holds a move before any watcher sees it', () => {
    const { table, path } = storedTable(0);
    const lastLines: unknown[] = [];
    const update = () => lastLines.push(JSON.parse(readFileSync(path, 'utf8').trim().split('\n').at(-1) as string));
    table.server.watch({ player: undefined, update });
    const move = { event: 'play_card', card: table.hand(2).legal[0] };
    table.move(2, move);
    expect(lastLines[1]).toEqual({ at: Date.now(), event: { type: 'move', seat: 2, move } });
  });

  it('holds a private link only as its hash, and no chat', async () => {
    const { table, path, reopen } = storedTable();
    const secret = unwrap(table.server.issueLink(playerAt(1)));
    table.server.receive(playerAt(1), { type: 'say', remark: { text: 'off the record' } });
    const text = readFileSync(path, 'utf8');
    expect(text).toContain(hashOf(secret));
    expect(text).not.toContain(secret);
    expect(text).not.toContain('off the record');
    expect(unwrap(await reopen()).linkedSeat(secret)).toBe(1);
  });

  it('gains nothing from assists that have not changed', () => {
    const { table, path } = storedTable();
    for (const assists of [[], ['auto-pass'], ['auto-pass'], []]) unwrap(table.assist(1, ...assists));
    expect(readFileSync(path, 'utf8').match(/"type":"assist"/g)).toHaveLength(2);
  });

  it('is private to the user, like every file and folder beside it', async (test) => {
    test.skip(process.platform === 'win32', 'Windows has no file modes');
    const dataDir = join(temporaryFolder(), 'new');
    const { registry, saved } = openServices({ dataDir });
    seatTable(registry);
    await saved();
    const names = ['', ...readdirSync(dataDir, { recursive: true, encoding: 'utf8' })];
    expect(names).toHaveLength(10);
    for (const name of names) {
      const stats = statSync(join(dataDir, name));
      expect(stats.mode & 0o777, name).toBe(stats.isFile() ? 0o600 : 0o700);
    }
  });
});

describe('a torn last line', () => {
  it.each([
    ['half a move', Buffer.from('{"at":1,"event":{"type":"mo')],
    ['half a letter', Buffer.from('{"at":1,"event":{"type":"sit","name":"Љ').subarray(0, -1)],
    ['a whole entry with no newline', Buffer.from('{"at":1,"event":{"type":"stop"}}')],
    ['zeros', Buffer.alloc(64)],
  ])('of %s is dropped, and play goes on', async (_, tail) => {
    const { table, path, reopen } = storedTable();
    appendFileSync(path, tail);
    const server = unwrap(await reopen());
    expect(server.match).toEqual(table.server.match);
    playOneMove(server);
    expect(unwrap(await reopen()).match).toEqual(server.match);
  });
});

describe('a journal that an editor has saved', () => {
  it.each<[string, (text: string) => string]>([
    ['a byte-order mark', (text) => `\ufeff${text}`],
    ['a blank last line', (text) => `${text}\n`],
    ['Windows line endings', (text) => `${text}\n`.replaceAll('\n', '\r\n')],
  ])('with %s opens, now and after more moves', async (_, edit) => {
    const { table, path, reopen } = storedTable();
    writeFileSync(path, edit(readFileSync(path, 'utf8')));
    const server = unwrap(await reopen());
    expect(server.match).toEqual(table.server.match);
    for (const _move of [1, 2]) playOneMove(server);
    expect(unwrap(await reopen()).match).toEqual(server.match);
  });
});

describe('two processes with one journal', () => {
  it('the one that is behind takes up the other’s move, and carries on', async () => {
    const { table, reopen } = storedTable();
    const next = new Table(unwrap(await reopen())).arrive(1, 2, 3, 4);
    playOneMove(table.server);
    const seat = tableOf(table.server).turn as number;
    unwrap(await next.move(seat, { event: 'play_card', card: table.hand(seat).legal[0] }, table.scene(seat).prompt));
    expect(tableOf(next.server).deal.turns).toHaveLength(8);
    expect(unwrap(await reopen()).match).toEqual(next.server.match);
  });

  it('a move that the other has made already is refused, and the page is shown the real one', async () => {
    const { table, reopen } = storedTable();
    const next = new Table(unwrap(await reopen())).arrive(1);
    const seat = tableOf(table.server).turn as number;
    const move = { event: 'play_card', card: table.hand(seat).legal[0] };
    unwrap(table.move(seat, move));
    expect((await next.move(seat, move)).ok).toBe(false);
    expect(next.shown.get(1)?.at(-1)?.view).toEqual(table.scene(1).view);
    expect(unwrap(await reopen()).match).toEqual(table.server.match);
  });

  it('a visitor to the one that is behind gets the match as it is stored', async () => {
    const { dataDir, table, code } = storedTable();
    const next = openRegistry({ dataDir });
    await next.find(code);
    playOneMove(table.server);
    expect(unwrap(await next.find(code)).match).toEqual(table.server.match);
  });
});

describe('a corrupt journal', () => {
  it.each<[string, number, RegExp, (text: string) => string]>([
    ['junk in the middle', 7, /not JSON/, (text) => text.replace('"move"', '\0\0\0')],
    ['a missing move', 7, /not-your-turn/, (text) => text.replace(/.*"move".*\n/, '')],
    ['a move made twice', 8, /not-your-turn/, (text) => text.replace(/.*"move".*\n/, '$&$&')],
    ['a draw out of range', 6, /draws/, (text) => text.replace(/"draws":\[\d+/, '"draws":[32')],
    ['a draw too many', 6, /draws/, (text) => text.replace(/("draws":\[.*)\]/, '$1,0]')],
    ['no header', 1, /version/, (text) => text.replace(/.*\n/, '')],
    ['options that the game does not take', 1, /options/, (text) => text.replace('"early-end":false', '"early-end":7')],
    ['a time that no calendar has', 1, /at/, (text) => text.replaceAll(/"at":\d+/g, '"at":9000000000000000')],
    ['junk and a torn line', 1, /not JSON/, (text) => `junk\n${text}{"at"`],
    ['nothing but zeros', 1, /no header/, (text) => '\0'.repeat(text.length)],
    ['nothing left', 1, /no header/, () => ''],
  ])(
    'with %s is set aside as it was found, the log names line %i and why, and others are untouched',
    async (_, line, reason, spoil) => {
      const { dataDir, registry, code, path } = storedTable();
      const other = seatTable(registry).server;
      const spoiled = spoil(readFileSync(path, 'utf8'));
      writeFileSync(path, spoiled);

      const { registry: restarted, errors } = openServices({ dataDir });
      for (const _visit of [1, 2]) expect(refusalOf(await restarted.find(code))).toBe('damaged');
      expect(errors).toMatchObject([{ code, line, reason: expect.stringMatching(reason) }]);
      expect(existsSync(path)).toBe(false);
      expect(readFileSync(join(dataDir, 'damaged', `${code}.jsonl`), 'utf8')).toBe(spoiled);
      expect(unwrap(await restarted.find(other.code)).match).toEqual(other.match);
    },
  );
});

describe('a journal from a newer server', () => {
  it.each<[string, (text: string) => string]>([
    ['a later format', (text) => text.replace(/"version":\d/, '"version":99')],
    ['a later format that does not end in a newline', (text) => `${text.replace(/"version":\d/, '"version":99')}end`],
    ['a later format from some line on', (text) => `${text}{"version":99}\n{"at":1,"event":{"type":"stop"}}\n`],
    ['an event unknown here', (text) => `${text}{"at":1,"event":{"type":"shuffle"}}\n`],
    ['a game unknown here', (text) => text.replace('"game":"lora"', '"game":"chess"')],
  ])('in %s is left alone', async (_, change) => {
    const { path, reopen } = storedTable();
    const newer = change(readFileSync(path, 'utf8'));
    writeFileSync(path, newer);
    expect(refusalOf(await reopen())).toBe('newer-format');
    expect(readFileSync(path, 'utf8')).toBe(newer);
  });
});
