import { appendFileSync, existsSync, readdirSync, readFileSync, rmSync, statSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { describe, expect, it, vi } from 'vitest';
import { lora } from '../../src/games/lora/rules/game.ts';
import { parseJournal } from '../../src/match/journal-lines.ts';
import type { Match } from '../../src/match/model/match.ts';
import { recoverMatch } from '../../src/match/model/recovery.ts';
import { hashOf } from '../../src/match/secrets.ts';
import { playOneMove, playUntil, tableOf } from '../support/autoplay.ts';
import {
  fakeTheClock,
  journalPath,
  openRegistry,
  playerAt,
  refusalOf,
  seatTable,
  temporaryFolder,
  unwrap,
} from './table.ts';

fakeTheClock();

function storedTable(moves = 6) {
  const dataDir = temporaryFolder();
  const registry = openRegistry({ dataDir });
  const table = seatTable(registry);
  for (let move = 0; move < moves; move++) playOneMove(table.server);
  const { code } = table.server;
  const path = journalPath(dataDir, code);
  return { dataDir, registry, table, code, path, reopen: () => openRegistry({ dataDir }).find(code) };
}

describe('recovery', () => {
  it('at every line of a whole game equals the live match', () => {
    const { table, path, reopen } = storedTable(0);
    // The first five entries seat four players and start the game.
    const live = new Map<number, Match>([[5, table.server.match]]);
    while (table.room.phase === 'playing') {
      const { stage, ready, number } = tableOf(table.server);
      if (stage === 'summary' && number % 2 === 0 && ready.length === 1) vi.advanceTimersByTime(9000);
      else playOneMove(table.server);
      live.set(live.size + 5, table.server.match);
    }

    const { header, entries } = unwrap(parseJournal(readFileSync(path, 'utf8')));
    expect(entries).toHaveLength(live.size + 4);
    for (let lines = 0; lines <= entries.length; lines++) {
      const recovered = recoverMatch(lora, header, entries.slice(0, lines));
      if (lines < 5) expect(recovered?.seats.filter(Boolean)).toHaveLength(lines);
      else expect(JSON.stringify(recovered), `line ${lines}`).toBe(JSON.stringify(live.get(lines)));
    }
    expect(unwrap(reopen()).match).toEqual(table.server.match);
  });

  it('starts a game whose fourth player sat down just before the crash', () => {
    const { path, reopen } = storedTable(0);
    writeFileSync(path, readFileSync(path, 'utf8').replace(/.*"start".*\n/, ''));
    expect(tableOf(unwrap(reopen())).turn).toBe(2);
  });

  it('rebuilds a lost index of a round', async () => {
    const { dataDir, table, code, reopen } = storedTable();
    const id = table.room.playthroughId as string;
    rmSync(join(dataDir, 'rounds', id));
    expect(refusalOf(openRegistry({ dataDir }).findByPlaythrough(id))).toBe('unknown-code');
    reopen();
    await vi.waitFor(() => expect(unwrap(openRegistry({ dataDir }).findByPlaythrough(id)).code).toBe(code), 30_000);
  });

  it('arms the timers again', () => {
    const { table, registry, reopen } = storedTable();
    playUntil(table.server, ({ stage }) => stage === 'summary');
    registry.close();
    const server = unwrap(reopen());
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

  it('holds a private link only as its hash, and no chat', () => {
    const { table, path, reopen } = storedTable();
    const secret = unwrap(table.server.issueLink(playerAt(1)));
    table.server.receive(playerAt(1), { type: 'say', remark: { text: 'off the record' } });
    const text = readFileSync(path, 'utf8');
    expect(text).toContain(hashOf(secret));
    expect(text).not.toContain(secret);
    expect(text).not.toContain('off the record');
    expect(unwrap(reopen()).linkedSeat(secret)).toBe(1);
  });

  it('gains nothing from assists that have not changed', () => {
    const { table, path } = storedTable();
    for (const assists of [[], ['auto-pass'], ['auto-pass'], []]) unwrap(table.assist(1, ...assists));
    expect(readFileSync(path, 'utf8').match(/"type":"assist"/g)).toHaveLength(2);
  });

  it('refuses a move once another process has added to it, and stays whole', () => {
    const { table, reopen } = storedTable();
    const rival = unwrap(reopen());
    playOneMove(rival);
    expect(() => playOneMove(table.server)).toThrow('not-saved');
    expect(unwrap(reopen()).match).toEqual(rival.match);
  });

  it('is private to the user, like every file and folder beside it', (test) => {
    test.skip(process.platform === 'win32', 'Windows has no file modes');
    const dataDir = join(temporaryFolder(), 'new');
    seatTable(openRegistry({ dataDir }));
    const names = ['', ...readdirSync(dataDir, { recursive: true, encoding: 'utf8' })];
    expect(names).toHaveLength(12);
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
  ])('of %s is dropped, and play goes on', (_, tail) => {
    const { table, path, reopen } = storedTable();
    appendFileSync(path, tail);
    const server = unwrap(reopen());
    expect(server.match).toEqual(table.server.match);
    playOneMove(server);
    expect(unwrap(reopen()).match).toEqual(server.match);
  });
});

describe('a corrupt journal', () => {
  it.each<[string, (text: string) => string]>([
    ['junk in the middle', (text) => text.replace('"move"', '\0\0\0')],
    ['a missing move', (text) => text.replace(/.*"move".*\n/, '')],
    ['a move made twice', (text) => text.replace(/.*"move".*\n/, '$&$&')],
    ['a draw out of range', (text) => text.replace(/"draws":\[\d+/, '"draws":[32')],
    ['a draw too many', (text) => text.replace(/("draws":\[.*)\]/, '$1,0]')],
    ['no header', (text) => text.replace(/.*\n/, '')],
    ['options that the game does not take', (text) => text.replace('"early-end":false', '"early-end":7')],
    ['a time that no calendar has', (text) => text.replaceAll(/"at":\d+/g, '"at":9000000000000000')],
    ['junk and a torn line', (text) => `junk\n${text}{"at"`],
    ['nothing but zeros', (text) => '\0'.repeat(text.length)],
    ['nothing left', () => ''],
  ])('with %s is set aside as it was found, and other matches are untouched', (_, spoil) => {
    const { dataDir, registry, code, path } = storedTable();
    const other = seatTable(registry).server;
    const spoiled = spoil(readFileSync(path, 'utf8'));
    writeFileSync(path, spoiled);

    const error = vi.fn();
    const restarted = openRegistry({ dataDir, log: { info: vi.fn(), error } });
    expect([1, 2].map(() => refusalOf(restarted.find(code)))).toEqual(['damaged', 'damaged']);
    expect(error).toHaveBeenCalledOnce();
    expect(existsSync(path)).toBe(false);
    expect(readFileSync(join(dataDir, 'damaged', `${code}.jsonl`), 'utf8')).toBe(spoiled);
    expect(unwrap(restarted.find(other.code)).match).toEqual(other.match);
  });
});

describe('a journal from a newer server', () => {
  it.each<[string, (text: string) => string]>([
    ['a later format', (text) => text.replace('"version":1', '"version":2')],
    ['a later format that does not end in a newline', (text) => `${text.replace('"version":1', '"version":2')}end`],
    ['a game unknown here', (text) => text.replace('"game":"lora"', '"game":"chess"')],
  ])('in %s is left alone', (_, change) => {
    const { path, reopen } = storedTable();
    const newer = change(readFileSync(path, 'utf8'));
    writeFileSync(path, newer);
    expect(refusalOf(reopen())).toBe('newer-format');
    expect(readFileSync(path, 'utf8')).toBe(newer);
  });
});
