import { appendFileSync, mkdirSync, readdirSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { describe, expect, it } from 'vitest';
import { fileStore } from '../../src/storage/files/store.ts';
import { memoryStore } from '../../src/storage/memory.ts';
import { journalPath, temporaryFolder } from '../match/table.ts';
import { storeContract } from './contract.ts';
import { distantStore, listed } from './faulty.ts';
import { leasesContract } from './leases-contract.ts';
import { sharedMemory } from './shared-memory.ts';

storeContract('the file store', () => fileStore(temporaryFolder()));
storeContract('the memory store', memoryStore);
storeContract('a store that answers later', distantStore);
leasesContract('the stand-in for a database', sharedMemory);

describe('the file store', () => {
  const CODE = 'K7M2QX';

  function open() {
    const dataDir = join(temporaryFolder(), 'data');
    const store = fileStore(dataDir);
    store.journals.append(CODE, 0, 'header');
    return { dataDir, path: journalPath(dataDir, CODE), ...store };
  }

  it('fences out a writer in another process', () => {
    const { dataDir, journals } = open();
    expect(fileStore(dataDir).journals.append(CODE, 1, 'theirs')).toBe(true);
    expect([journals.append(CODE, 1, 'stale'), journals.append(CODE, 2, 'next')]).toEqual([false, true]);
  });

  it('reads past half a line without writing, and cuts it off at the next line', async () => {
    const { path, journals } = open();
    appendFileSync(path, 'half');
    expect([await journals.read(CODE), await journals.lastLine(CODE)]).toEqual([['header'], 'header']);
    expect(readFileSync(path, 'utf8')).toBe('header\nhalf');
    journals.append(CODE, 1, 'whole');
    expect(readFileSync(path, 'utf8')).toBe('header\nwhole\n');
  });

  it('takes a draft that a crash left behind for no document, and removes it with its document', async () => {
    const { dataDir, documents } = open();
    await documents.replace('players', 'a.json', undefined, 'whole');
    writeFileSync(join(dataDir, 'players', 'a.json.new'), 'ha');
    expect(await listed(documents.keys('players'))).toEqual(['a.json']);
    await documents.remove('players', 'a.json');
    expect(readdirSync(join(dataDir, 'players'))).toEqual([]);
  });

  it('makes its folder again when it has been removed', async () => {
    const { dataDir, journals, documents, check } = open();
    rmSync(dataDir, { recursive: true });
    await check();
    rmSync(dataDir, { recursive: true });
    expect(journals.append('R46GR5', 0, 'header')).toBe(true);
    expect(await documents.replace('players', 'a.json', undefined, '{}')).toBe(true);
  });

  it('fails its check, and every write, when the folder cannot be made', async () => {
    const { dataDir, journals, documents, check } = open();
    rmSync(dataDir, { recursive: true });
    writeFileSync(dataDir, 'A file is in the way.');
    await expect(check()).rejects.toThrow();
    await expect(documents.replace('players', 'a.json', undefined, '{}')).rejects.toThrow();
    expect(() => journals.append('R46GR5', 0, 'header')).toThrow();
  });

  it('does not take a file that it cannot read for a missing one', async () => {
    const { dataDir, journals, documents } = open();
    mkdirSync(journalPath(dataDir, 'R46GR5'));
    await expect(journals.read('R46GR5')).rejects.toThrow();
    await expect(documents.get('matches', 'R46GR5.jsonl')).rejects.toThrow();
  });

  it('keeps a key with a path in it inside its collection', async () => {
    const { documents, journals } = open();
    expect(await documents.get('rounds', `../matches/${CODE}.jsonl`)).toBeUndefined();
    expect(await journals.read('../players/a')).toBeUndefined();
  });
});
