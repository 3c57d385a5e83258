import { existsSync, readFileSync, renameSync, rmSync, statSync, truncateSync, writeFileSync } from 'node:fs';
import { open, readFile, rm } from 'node:fs/promises';
import { basename, join } from 'node:path';
import { LRUCache } from 'lru-cache';
import { DAMAGED, damagedKey, type Journals } from '../store.ts';
import type { Appender } from './appending.ts';
import { DRAFT, fewAtOnce, filesIn, IF_THERE, ifMissing, makeFolder, PRIVATE_FILE } from './disk.ts';

export const JOURNALS_FOLDER = 'matches';
const EXTENSION = '.jsonl';
const NEWLINE = 0x0a;
const TAIL_BYTES = 1024;
const MOST_MEASURED = 50_000;

/** A file's whole lines. A last line with no newline was never acknowledged, so nobody saw it and it does not count. */
interface Extent {
  readonly path: string;
  lines: number;
  bytes: number;
}

/** One file of lines for each match. An append takes microseconds, so it is made at once; reading is not. */
export class FileJournals implements Journals {
  readonly #root: string;
  readonly #folder: string;
  readonly #appender: Appender;
  /** Each is believed only while the file still has its size. */
  readonly #extents = new LRUCache<string, Extent>({ max: MOST_MEASURED });

  constructor(root: string, appender: Appender) {
    this.#appender = appender;
    this.#root = root;
    this.#folder = join(root, JOURNALS_FOLDER);
    makeFolder(this.#folder);
  }

  append(code: string, sequence: number, line: string): boolean {
    const text = `${line}\n`;
    if (sequence === 0) return this.#create(code, text);
    // Marking it as used would cost more than measuring a journal again once in a long while.
    const known = this.#extents.peek(code);
    const path = known?.path ?? this.#path(code);
    const stats = statSync(path, IF_THERE);
    if (!stats) return false;
    const extent = known?.bytes === stats.size ? known : this.#extentOf(code, stats.size);
    if (extent.lines !== sequence) return false;
    if (extent.bytes !== stats.size) truncateSync(path, extent.bytes);
    this.#appender.append(path, stats.ino, text);
    extent.lines++;
    extent.bytes += Buffer.byteLength(text);
    return true;
  }

  lengthOf(code: string): number {
    const stats = statSync(this.#path(code), IF_THERE);
    return stats ? this.#extentOf(code, stats.size).lines : 0;
  }

  async read(code: string, from = 0): Promise<string[] | undefined> {
    const bytes = await fewAtOnce(() => readFile(this.#path(code)).catch(ifMissing));
    return bytes && this.#measured(code, bytes).slice(from);
  }

  lastLine(code: string): Promise<string | undefined> {
    return fewAtOnce(async () => {
      const file = await open(this.#path(code)).catch(ifMissing);
      if (!file) return undefined;
      try {
        const { size } = await file.stat();
        for (let bytes = TAIL_BYTES; ; bytes *= 4) {
          const position = Math.max(0, size - bytes);
          const { buffer, bytesRead } = await file.read(Buffer.alloc(bytes), { position });
          // A tail may begin in the middle of a line.
          const whole = linesOf(buffer.subarray(0, bytesRead)).slice(position > 0 ? 1 : 0);
          const last = whole.findLast((line) => line.trim());
          if (last !== undefined || position === 0) return last;
        }
      } finally {
        await file.close();
      }
    });
  }

  /** Nothing in it awaits, so no append can come between the reading and the writing. */
  async rewrite(code: string, change: (line: string) => string): Promise<void> {
    const path = this.#path(code);
    if (!existsSync(path)) return;
    const lines = linesOf(readFileSync(path)).map((line) => `${change(line)}\n`);
    writeFileSync(path + DRAFT, lines.join(''), PRIVATE_FILE);
    this.#appender.release(path);
    renameSync(path + DRAFT, path);
  }

  async setAside(code: string): Promise<boolean> {
    if (!existsSync(this.#path(code))) return false;
    makeFolder(join(this.#root, DAMAGED));
    this.#appender.release(this.#path(code));
    renameSync(this.#path(code), join(this.#root, DAMAGED, damagedKey(code)));
    return true;
  }

  remove(code: string): Promise<void> {
    this.#appender.release(this.#path(code));
    return rm(this.#path(code), { force: true });
  }

  async *codes(): AsyncIterable<string> {
    for await (const name of filesIn(this.#folder)) if (name.endsWith(EXTENSION)) yield basename(name, EXTENSION);
  }

  #create(code: string, text: string): boolean {
    makeFolder(this.#folder);
    try {
      writeFileSync(this.#path(code), text, { ...PRIVATE_FILE, flag: 'wx' });
    } catch (error) {
      if ((error as NodeJS.ErrnoException).code === 'EEXIST') return false;
      rmSync(this.#path(code), { force: true });
      throw error;
    }
    this.#extents.set(code, { path: this.#path(code), lines: 1, bytes: Buffer.byteLength(text) });
    return true;
  }

  #extentOf(code: string, size: number): Extent {
    if (this.#extents.get(code)?.bytes !== size) this.#measured(code, readFileSync(this.#path(code)));
    return this.#extents.get(code) as Extent;
  }

  #measured(code: string, bytes: Buffer): string[] {
    const lines = linesOf(bytes);
    this.#extents.set(code, { path: this.#path(code), lines: lines.length, bytes: bytes.lastIndexOf(NEWLINE) + 1 });
    return lines;
  }

  #path(code: string): string {
    return join(this.#folder, basename(code) + EXTENSION);
  }
}

function linesOf(bytes: Buffer): string[] {
  return new TextDecoder().decode(bytes).split('\n').slice(0, -1);
}
