import { closeSync, cpSync, openSync, readFileSync, renameSync, rmSync } from 'node:fs';
import { beforeEach, expect, it, vi } from 'vitest';
import { IDLE_MS } from '../../src/storage/files/appending.ts';
import { fileStore } from '../../src/storage/files/store.ts';
import { fakeTheClock, journalPath, temporaryFolder } from '../match/table.ts';
import { storeContract } from './contract.ts';

vi.mock('node:fs', { spy: true });

fakeTheClock();
beforeEach(() => void vi.clearAllMocks());

const CODES = ['K7M2QX', 'R46GR5', 'B7T5QX'];
const [CODE] = CODES;

function holding(descriptors: number, dataDir = temporaryFolder()) {
  const store = fileStore(dataDir);
  store.spare(descriptors);
  return { ...store, dataDir, path: journalPath(dataDir, CODE) };
}

const opened = () => vi.mocked(openSync).mock.calls.length;
const held = () => opened() - vi.mocked(closeSync).mock.calls.length;

storeContract('the file store with descriptors to spare', () => holding(10));

it('holds as many journals open as it may, and lets go when it must or they are idle', async () => {
  const { journals, spare, close } = holding(2);
  for (const code of CODES) journals.append(code, 0, 'header');
  vi.clearAllMocks();
  for (let line = 1; line < 4; line++) for (const code of CODES) journals.append(code, line, 'line');
  expect([opened(), held()]).toEqual([2 + 3, 2]);
  spare(1);
  expect(held()).toBe(1);
  vi.advanceTimersByTime(2 * IDLE_MS);
  expect([held(), vi.getTimerCount()]).toEqual([0, 0]);
  expect([journals.append(CODE, 4, 'line'), held()]).toEqual([true, 1]);
  await close();
  expect(held()).toBe(0);
});

it('writes to the file that is at the path now, whatever a host has done with the one that it holds', () => {
  const { journals, path, dataDir } = holding(1);
  for (const line of [0, 1]) journals.append(CODE, line, `${line}`);
  renameSync(path, `${path}.moved`);
  expect(journals.append(CODE, 2, 'nowhere')).toBe(false);
  cpSync(`${path}.moved`, path);
  expect(journals.append(CODE, 2, 'restored')).toBe(true);
  fileStore(dataDir).journals.append(CODE, 3, 'theirs');
  expect([journals.append(CODE, 3, 'stale'), journals.append(CODE, 4, 'next')]).toEqual([false, true]);
  expect([path, `${path}.moved`].map((each) => readFileSync(each, 'utf8'))).toEqual([
    '0\n1\nrestored\ntheirs\nnext\n',
    '0\n1\n',
  ]);
  rmSync(path);
  expect(journals.append(CODE, 5, 'nowhere')).toBe(false);
});
