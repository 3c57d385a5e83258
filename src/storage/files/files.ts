import { mkdirSync, readFileSync, rmSync, statSync, writeFileSync } from 'node:fs';
import { opendir, rm, stat } from 'node:fs/promises';
import { join, parse } from 'node:path';
import { setTimeout as sleep } from 'node:timers/promises';

export const PRIVATE_FILE = 0o600;

const SWEPT_A_SECOND = 200;

export interface StoredFile {
  readonly path: string;
  /** Without its extension. */
  readonly name: string;
  readonly ageMs: number;
  readonly bytes: number;
}

export function privateFolder(parent: string, name: string): string {
  const folder = join(parent, name);
  mkdirSync(folder, { recursive: true, mode: 0o700 });
  return folder;
}

export function readIfPresent(path: string): Buffer | undefined {
  return statSync(path, { throwIfNoEntry: false }) && readFileSync(path);
}

/** Writes a new file, and leaves none behind if that or `then` fails, as on a full disk. */
export function createFile(path: string, text: string, then?: () => void): void {
  try {
    writeFileSync(path, text, { flag: 'wx', mode: PRIVATE_FILE });
    then?.();
  } catch (error) {
    if ((error as NodeJS.ErrnoException).code !== 'EEXIST') rmSync(path, { force: true });
    throw error;
  }
}

/** Goes one file at a time, and rests, so that a large folder holds up neither a move nor the rush after a restart. */
export async function sweepFolder(
  folder: string,
  expired: (file: StoredFile) => boolean | Promise<boolean>,
): Promise<void> {
  let swept = 0;
  for await (const entry of await opendir(folder)) {
    if (++swept % SWEPT_A_SECOND === 0) await sleep(1000, undefined, { ref: false });
    const path = join(folder, entry.name);
    const sweep = async (): Promise<void> => {
      const stats = await stat(path);
      const file = { path, name: parse(path).name, ageMs: Date.now() - stats.mtimeMs, bytes: stats.size };
      if (stats.isFile() && (await expired(file))) await rm(path, { force: true });
    };
    // A file that has just gone, or cannot be read, must not shield the rest.
    await sweep().catch(() => undefined);
  }
}
