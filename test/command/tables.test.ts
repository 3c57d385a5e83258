import { appendFileSync, readdirSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, it, vi } from 'vitest';
import { tables } from '../../src/command/tables.ts';
import { DAY_MS } from '../../src/core/time.ts';
import { lora as game } from '../../src/games/lora/rules/game.ts';
import { memoryStore } from '../../src/storage/memory.ts';
import {
  fakeTheClock,
  journalPath,
  openServices,
  seatTable,
  seatWithBots,
  temporaryFolder,
  unwrap,
} from '../match/table.ts';
import { lora } from './host.ts';

fakeTheClock();

function openFolder() {
  const dataDir = temporaryFolder();
  const list = (...more: string[]) => lora(['tables', '--data-dir', dataDir, ...more]);
  const codes = async (...more: string[]) => (await list(...more)).out.match(/^\w{6}(?= )/gm) ?? [];
  return { dataDir, list, codes, ...openServices({ dataDir }) };
}

const later = (ms: number) => vi.setSystemTime(Date.now() + ms);

it('lists lobbies and games in columns, newest first', async () => {
  const { registry, list } = openFolder();
  const paused = seatTable(registry).motion('pause', 1, 2, 3, 4).server.code;
  later(2 * 3_600_000);
  const playing = seatWithBots(registry, { players: 2 }).server.code;
  later(5 * 60_000);
  const lobby = seatTable(registry, { players: 1, isPublic: true }).server.code;
  expect(await list()).toMatchObject({
    code: 0,
    err: '',
    out: [
      'CODE    GAME  STATE    PUBLIC  LAST MOVE  PLAYERS',
      `${lobby}  lora  lobby    yes     just now   Ana`,
      `${playing}  lora  playing  no      5 min ago  Ana, Boris, Sova (bot), Lisac (bot)`,
      `${paused}  lora  paused   no      2 h ago    Ana, Boris, Ceca, Dule`,
      '',
    ].join('\n'),
  });
  expect((await list('--no-public-tables')).out).toContain(`${lobby}  lora  lobby    no `);
});

it('leaves out what is finished or closed, stored result or not, but not a rematch or a lobby come back to', async () => {
  const { registry, codes, saved, dataDir } = openFolder();
  const [, rematched, reopened] = [1, 2, 3].map(() => seatTable(registry).motion('end', 1, 2, 3));
  for (const seat of [1, 2, 3, 4]) unwrap(rematched.rematch(seat));
  for (const seat of [1, 2, 3, 4]) reopened.send(seat, { event: 'motion', motion: 'lobby' });
  for (const players of [1, 4]) unwrap(seatTable(registry, { players }).server.closeTable());
  await saved();
  const expected = [rematched.server.code, reopened.server.code].sort();
  expect(await codes()).toEqual(expected);
  rmSync(join(dataDir, 'results'), { recursive: true });
  expect(await codes()).toEqual(expected);
});

it('looks a day back, and with --all at every game but at no expired lobby', async () => {
  const { registry, codes, list } = openFolder();
  const old = seatTable(registry).server.code;
  seatTable(registry, { players: 1 });
  later(1000);
  const leisurely = seatTable(registry, { players: 1, options: { manner: 'leisure' } }).server.code;
  later(DAY_MS + 1);
  expect(await list()).toMatchObject({
    out: expect.stringMatching(/^No tables/),
    err: expect.stringMatching(/3 stored.*--all/),
  });
  expect(await codes('--all')).toEqual([leisurely, old]);
});

it('lets no control or bidi character of a name reach the terminal', async () => {
  const { registry, list, dataDir } = openFolder();
  const path = journalPath(dataDir, seatTable(registry, { players: 1 }).server.code);
  const name = 'Ђ\x1b[2J\x9b\r\n\u202e\u2066\u061c\u2028👩‍🚀';
  writeFileSync(path, readFileSync(path, 'utf8').replace('"Ana"', JSON.stringify(name)));
  expect((await list()).out).toMatch(/ Ђ\ufffd\[2J\ufffd{4}👩‍🚀\n$/u);
});

it('names the journals that it cannot read, and leaves them where they are', async () => {
  const { registry, list, codes, dataDir } = openFolder();
  const [damaged, newer, whole] = [1, 2, 3].map(() => seatTable(registry, { players: 1 }).server.code);
  appendFileSync(journalPath(dataDir, damaged), 'junk\n');
  appendFileSync(journalPath(dataDir, newer), '{"version":99}\n');
  const { err } = await list();
  expect(err).toContain(`${damaged} is left out: its journal is damaged`);
  expect(err).toContain(`${newer} is left out: a newer release`);
  expect([await codes(), readdirSync(join(dataDir, 'matches')).length]).toEqual([[whole], 3]);
});

it('says who is connected, where servers share the store', async () => {
  const store = memoryStore();
  const { registry } = openServices({ store });
  const notes = new Map();
  for (const note of [undefined, '', JSON.stringify({ away: [2], spectators: 5, attended: true })]) {
    notes.set(seatTable(registry).server.code, note);
    later(1000);
  }
  const leases = {
    lookUp: async (codes: string[]) => codes.map((code) => ({ code, lines: 6, note: notes.get(code) })),
  };
  const lines = unwrap(
    await tables.run({ games: [game], switches: [], open: async () => ({ store: { ...store, leases } }) }),
  );
  expect(lines.map((line) => line.split(/ {2,}/)[5])).toEqual(['CONNECTED', '3/4 +5', '0/4', '0/4']);
});
