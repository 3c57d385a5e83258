import { mkdirSync } from 'node:fs';
import { opendir } from 'node:fs/promises';
import pLimit from 'p-limit';

export const PRIVATE_FILE = { mode: 0o600 };
export const PRIVATE_FOLDER = { recursive: true, mode: 0o700 };
export const IF_THERE = { throwIfNoEntry: false } as const;
/** A file that is being written has this ending until it is whole. */
export const DRAFT = '.new';

/** Each open file takes a descriptor, and the sockets need nearly all of those. */
export const fewAtOnce = pLimit(8);

export function makeFolder(folder: string): void {
  mkdirSync(folder, PRIVATE_FOLDER);
}

/** For a `catch`: a missing file becomes undefined, and any other failure stays one. */
export function ifMissing(error: unknown): undefined {
  if ((error as NodeJS.ErrnoException).code !== 'ENOENT') throw error;
}

export async function* filesIn(folder: string): AsyncIterable<string> {
  for await (const entry of (await opendir(folder).catch(ifMissing)) ?? []) {
    if (!entry.isDirectory() && !entry.name.endsWith(DRAFT)) yield entry.name;
  }
}
