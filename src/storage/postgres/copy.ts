import { createHash } from 'node:crypto';
import { readdir } from 'node:fs/promises';
import type pg from 'pg';
import { JOURNALS_FOLDER } from '../files/journals.ts';
import { fileStore } from '../files/store.ts';
import { DAMAGED, damagedKey, type Store } from '../store.ts';
import { Database } from './database.ts';
import { upgradeSchema } from './schema.ts';

export interface Copied {
  copied: number;
  unchanged: number;
  /** What has changed in the folder, but is kept as it is because it has changed in the database too. */
  readonly conflicts: string[];
}

/** A journal or a document. */
interface Item {
  readonly collection: string;
  readonly key: string;
}

const ONE = 'collection = $1 AND key = $2';

/**
 * Copies a data folder into a database, and deletes nothing. It notes the hash of all that it copies, so a later run takes
 * only what has changed in the folder since, and never undoes what the database's own servers have done.
 */
export async function copyFolder(dataDir: string, url: string): Promise<Copied> {
  const entries = await readdir(dataDir, { withFileTypes: true });
  const collections = entries.filter((entry) => !entry.isFile() && entry.name !== 'lost+found');
  const folder = fileStore(dataDir);
  await upgradeSchema(url);
  const database = new Database(url, 1, 0);
  const copied: Copied = { copied: 0, unchanged: 0, conflicts: [] };
  try {
    for (const { name: collection } of collections) {
      for await (const key of collection === JOURNALS_FOLDER
        ? folder.journals.codes()
        : folder.documents.keys(collection)) {
        const item = { collection, key };
        const text = await inFolder(folder, item);
        if (text === undefined) continue;
        const outcome = await database.transaction((client) => copy(client, item, text));
        if (outcome === 'conflict') copied.conflicts.push(`${collection}/${key}`);
        else copied[outcome]++;
      }
    }
    return copied;
  } finally {
    await database.close();
  }
}

async function copy(client: pg.ClientBase, item: Item, text: string): Promise<'copied' | 'unchanged' | 'conflict'> {
  // A path can hold the id of a player, who may ask to be forgotten.
  const path = hashOf(`${item.collection}/${item.key}`);
  const noted = await client.query<{ hash: string }>('SELECT hash FROM lora_copied WHERE path_hash = $1', [path]);
  const last = noted.rows[0]?.hash;
  const hash = hashOf(text);
  if (hash === last) return 'unchanged';
  const stored = hashOf(await inDatabase(client, item));
  if (stored !== last && stored !== hash && !(stored === undefined && (await isSetAside(client, item))))
    return 'conflict';
  await client.query('INSERT INTO lora_copied VALUES ($1, $2) ON CONFLICT (path_hash) DO UPDATE SET hash = $2', [
    path,
    hash,
  ]);
  if (stored === hash) return 'unchanged';
  await store(client, item, text);
  return 'copied';
}

/** Then the folder's is the journal as its host has mended it. */
async function isSetAside(client: pg.ClientBase, { collection, key }: Item): Promise<boolean> {
  const aside = { collection: DAMAGED, key: damagedKey(key) };
  return collection === JOURNALS_FOLDER && (await inDatabase(client, aside)) !== undefined;
}

/** A power cut can leave zero bytes in a file, and PostgreSQL cannot hold those. Such a file stays as damaged as it was. */
async function inFolder({ journals, documents }: Store, { collection, key }: Item): Promise<string | undefined> {
  const text =
    collection === JOURNALS_FOLDER ? (await journals.read(key))?.join('\n') : await documents.get(collection, key);
  return text?.replaceAll('\0', '\uFFFD');
}

async function inDatabase(client: pg.ClientBase, { collection, key }: Item): Promise<string | undefined> {
  if (collection !== JOURNALS_FOLDER)
    return (await client.query(`SELECT text FROM lora_documents WHERE ${ONE} FOR UPDATE`, [collection, key])).rows[0]
      ?.text;
  const { rows } = await client.query('SELECT line FROM lora_lines WHERE code = $1 ORDER BY sequence', [key]);
  return rows.length > 0 ? rows.map(({ line }) => line).join('\n') : undefined;
}

async function store(client: pg.ClientBase, { collection, key }: Item, text: string): Promise<void> {
  if (collection === JOURNALS_FOLDER) {
    await client.query('DELETE FROM lora_lines WHERE code = $1', [key]);
    await client.query(
      'INSERT INTO lora_lines SELECT $1, place - 1, line FROM unnest($2::text[]) WITH ORDINALITY AS lines (line, place)',
      [key, text.split('\n')],
    );
  } else {
    await client.query(`DELETE FROM lora_documents WHERE ${ONE}`, [collection, key]);
    await client.query('INSERT INTO lora_documents VALUES ($1, $2, $3)', [collection, key, text]);
  }
}

function hashOf(text: string | undefined): string | undefined {
  return text === undefined ? undefined : createHash('sha256').update(text).digest('hex');
}
