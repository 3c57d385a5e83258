import { appendFileSync, cpSync, mkdirSync, readdirSync, rmSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { fileURLToPath } from 'node:url';
import { expect, it } from 'vitest';
import { fileStore } from '../../../src/storage/files/store.ts';
import { copyFolder } from '../../../src/storage/postgres/copy.ts';
import type { Store } from '../../../src/storage/store.ts';
import { journalPath, temporaryFolder } from '../../match/table.ts';
import { Client } from '../../support/client.ts';
import { openSite } from '../../web/friends.ts';
import { listed } from '../faulty.ts';
import { newDatabase, openPostgres } from './database.ts';

const SAMPLES = fileURLToPath(new URL('../../samples', import.meta.url));
const [CODE, OTHER] = ['K7M2QX', 'R46GR5'];

async function contentsOf({ journals, documents }: Store, collections: string[]) {
  const contents: Record<string, unknown> = {};
  for (const code of await listed(journals.codes())) contents[code] = await journals.read(code);
  for (const name of collections.filter((each) => each !== 'matches'))
    for (const key of await listed(documents.keys(name))) contents[`${name}/${key}`] = await documents.get(name, key);
  return contents;
}

it('copies every stored sample whole, changes nothing the second time, and the server opens it', async () => {
  const [dataDir, url] = [temporaryFolder(), await newDatabase()];
  for (const sample of readdirSync(SAMPLES, { withFileTypes: true }))
    if (sample.isDirectory()) cpSync(join(SAMPLES, sample.name), dataDir, { recursive: true });
  const expected = await contentsOf(fileStore(dataDir), readdirSync(dataDir));
  const count = Object.keys(expected).length;
  expect(count).toBeGreaterThan(30);
  expect(await copyFolder(dataDir, url)).toEqual({ copied: count, unchanged: 0, conflicts: [] });
  expect(await copyFolder(dataDir, url)).toEqual({ copied: 0, unchanged: count, conflicts: [] });
  expect(await contentsOf(await openPostgres(url), readdirSync(dataDir))).toEqual(expected);

  const visitor = new Client((await openSite(['--database-url', url])).port);
  for (const path of [`/m/${OTHER}/watch`, '/r/s7yIKBuDwq_jrz5UTegus'])
    expect((await visitor.get(path)).page.text).toContain('Љиљана');
});

it('takes what the folder has gained since, and undoes nothing that the database has done', async () => {
  const [dataDir, url] = [temporaryFolder(), await newDatabase()];
  const [folder, database] = [fileStore(dataDir), await openPostgres(url)];
  const keys = ['in-folder', 'in-database', 'in-both', 'forgotten', 'deleted-from-folder'];
  for (const key of keys) await folder.documents.replace('players', key, undefined, 'old');
  for (const code of [CODE, OTHER]) folder.journals.append(code, 0, 'header');
  await copyFolder(dataDir, url);

  for (const key of ['in-folder', 'in-both']) await folder.documents.replace('players', key, 'old', 'folder');
  for (const key of ['in-database', 'in-both']) await database.documents.replace('players', key, 'old', 'database');
  await database.documents.remove('players', 'forgotten');
  rmSync(join(dataDir, 'players', 'deleted-from-folder'));
  for (const code of [CODE, OTHER]) folder.journals.append(code, 1, 'folder');
  await database.journals.append(OTHER, 1, 'database');

  const { conflicts, ...counts } = await copyFolder(dataDir, url);
  expect([counts, conflicts.sort()]).toEqual([{ copied: 2, unchanged: 2 }, [`matches/${OTHER}`, 'players/in-both']]);
  expect(await contentsOf(database, ['players'])).toEqual({
    [CODE]: ['header', 'folder'],
    [OTHER]: ['header', 'database'],
    'players/in-folder': 'folder',
    'players/in-database': 'database',
    'players/in-both': 'database',
    'players/deleted-from-folder': 'old',
  });
});

it('reads a folder as the server does, whatever an editor or a power cut has left in it', async () => {
  const [dataDir, url] = [temporaryFolder(), await newDatabase()];
  for (const name of ['matches', 'players', 'lost+found']) mkdirSync(join(dataDir, name));
  writeFileSync(journalPath(dataDir, CODE), '\uFEFFheader\r\n\n\0\0\n');
  appendFileSync(journalPath(dataDir, CODE), 'half a li');
  for (const name of ['players/a.json.new', 'notes.txt', 'lost+found/1'])
    writeFileSync(join(dataDir, name), 'left out');
  await copyFolder(dataDir, url);
  expect(await contentsOf(await openPostgres(url), ['players', 'lost+found'])).toEqual({
    [CODE]: ['header\r', '', '\uFFFD\uFFFD'],
  });
});

it('brings a mended journal back in place of one that was set aside', async () => {
  const [dataDir, url] = [temporaryFolder(), await newDatabase()];
  const { journals } = await openPostgres(url);
  fileStore(dataDir).journals.append(CODE, 0, 'damaged');
  await copyFolder(dataDir, url);
  await journals.setAside(CODE);
  writeFileSync(journalPath(dataDir, CODE), 'mended\n');
  expect([await copyFolder(dataDir, url), await journals.read(CODE)]).toMatchObject([{ copied: 1 }, ['mended']]);
});
