import { mkdir, readFile, rename, rm, writeFile } from 'node:fs/promises';
import { basename, join } from 'node:path';
import { Lanes } from '../lanes.ts';
import type { Documents } from '../store.ts';
import { DRAFT, fewAtOnce, filesIn, ifMissing, PRIVATE_FILE, PRIVATE_FOLDER } from './disk.ts';

/** A folder for each collection, and a file for each document. */
export class FileDocuments implements Documents {
  readonly #root: string;
  readonly #lanes = new Lanes();

  constructor(root: string) {
    this.#root = root;
  }

  get(collection: string, key: string): Promise<string | undefined> {
    return this.#with(collection, key, textOf);
  }

  replace(collection: string, key: string, expected: string | undefined, text: string): Promise<boolean> {
    return this.#with(collection, key, async (path) => {
      if ((await textOf(path)) !== expected) return false;
      await mkdir(join(this.#root, collection), PRIVATE_FOLDER);
      await writeFile(path + DRAFT, text, PRIVATE_FILE);
      await rename(path + DRAFT, path);
      return true;
    });
  }

  remove(collection: string, key: string): Promise<void> {
    return this.#with(collection, key, async (path) => {
      for (const file of [path + DRAFT, path]) await rm(file, { force: true });
    });
  }

  keys(collection: string): AsyncIterable<string> {
    return filesIn(join(this.#root, collection));
  }

  #with<Value>(collection: string, key: string, task: (path: string) => Promise<Value>): Promise<Value> {
    const path = join(this.#root, collection, basename(key));
    return this.#lanes.run(path, () => fewAtOnce(task, path));
  }
}

async function textOf(path: string): Promise<string | undefined> {
  const bytes = await readFile(path).catch(ifMissing);
  return bytes && new TextDecoder().decode(bytes);
}
