import { statSync } from 'node:fs';
import { join, resolve } from 'node:path';
import { type Config, UsageError } from '../config.ts';
import { JOURNALS_FOLDER } from '../storage/files/journals.ts';
import { memoryStore } from '../storage/memory.ts';
import { openStore } from '../storage/open.ts';
import type { Place } from './tool.ts';

const HINT = "Give the server's own --data-dir or --database-url. A server with --no-journal keeps nothing there.";

/** As `openStore`, but a folder that no server has used counts as empty, and is not made. */
export async function openPlace(config: Config, purpose: 'read' | 'write'): Promise<Place> {
  if (config.databaseUrl) return { store: await openStore(config), name: databaseName(config.databaseUrl), hint: HINT };
  if (!config.journal) throw new UsageError('a server with --no-journal keeps nothing that this command could reach');
  const name = resolve(config.dataDir);
  const owner = ownerOf(join(name, JOURNALS_FOLDER));
  if (owner === undefined) return { store: memoryStore(), name, hint: `No server has used that folder. ${HINT}` };
  // What is stored is private to whoever wrote it, so the server could not read what root had left for it.
  if (purpose === 'write' && owner !== (process.getuid?.() ?? owner))
    throw new UsageError(`${name} belongs to another user. Run this as that user, as with: sudo -u '#${owner}'`);
  return { store: await openStore(config), name, hint: HINT };
}

function ownerOf(folder: string): number | undefined {
  try {
    return statSync(folder).uid;
  } catch (error) {
    const { code, message } = error as NodeJS.ErrnoException;
    if (code !== 'ENOENT') throw new UsageError(`--data-dir cannot be used: ${message}`);
    return undefined;
  }
}

/** A password may stand before the host or in the query. Where it is unclear which part is which, none is shown. */
export function databaseName(url: string): string {
  const [, address] = /^\w+:\/\/(?:[^?]*@)?([^@?]+)(?:\?[^@]*)?$/.exec(url) ?? [];
  return address ? `the database ${address}` : 'the database';
}
