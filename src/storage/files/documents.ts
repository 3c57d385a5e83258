import { existsSync, readFileSync, renameSync, rmSync, statSync, writeFileSync } from 'node:fs';
import { basename, dirname, join } from 'node:path';
import { setImmediate as nextPass } from 'node:timers/promises';
import pLimit from 'p-limit';
import type { Documents } from '../store.ts';
import { DRAFT, filesIn, IF_THERE, ifMissing, makeFolder, PRIVATE_FILE } from './disk.ts';

/**
 * A folder for each collection, and a file for each document. They are small, so each call is made at once: in Node's
 * thread pool it would take nearly twice the CPU.
 */
export class FileDocuments implements Documents {
  readonly #root: string;
  readonly #oneAtATime = pLimit(1);

  constructor(root: string) {
    this.#root = root;
  }

  async get(collection: string, key: string): Promise<string | undefined> {
    return textOf(await this.#inTurn(collection, key));
  }

  async replace(collection: string, key: string, expected: string | undefined, text: string): Promise<boolean> {
    const path = await this.#inTurn(collection, key);
    if (textOf(path) !== expected) return false;
    if (expected === undefined && !existsSync(dirname(path))) makeFolder(dirname(path));
    writeFileSync(path + DRAFT, text, PRIVATE_FILE);
    renameSync(path + DRAFT, path);
    return true;
  }

  async remove(collection: string, key: string): Promise<void> {
    const path = await this.#inTurn(collection, key);
    for (const file of [path + DRAFT, path]) rmSync(file, { force: true });
  }

  keys(collection: string): AsyncIterable<string> {
    return filesIn(join(this.#root, collection));
  }

  /** Gives the path to one caller in each pass of the event loop, in order, so that a move waits for one file at most. */
  #inTurn(collection: string, key: string): Promise<string> {
    return this.#oneAtATime(() => nextPass(join(this.#root, collection, basename(key))));
  }
}

function textOf(path: string): string | undefined {
  try {
    // Most that are asked for in vain were never there, and an error costs more than a look.
    return statSync(path, IF_THERE) && new TextDecoder().decode(readFileSync(path));
  } catch (error) {
    return ifMissing(error);
  }
}
