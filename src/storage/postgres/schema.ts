import { UnusableStore } from '../store.ts';
import { Database } from './database.ts';

/**
 * Each step is run once, in order, and is never changed after its release. A step only adds, so that the servers of the
 * release before go on working beside it during an upgrade.
 */
const STEPS: readonly string[] = [
  `CREATE TABLE lora_lines (
     code text COLLATE "C", sequence integer, line text NOT NULL, PRIMARY KEY (code, sequence));
   CREATE INDEX lora_headers ON lora_lines (code) WHERE sequence = 0;
   CREATE TABLE lora_documents (
     collection text COLLATE "C", key text COLLATE "C", text text NOT NULL, PRIMARY KEY (collection, key));
   CREATE TABLE lora_servers (
     id text PRIMARY KEY, url text NOT NULL, secret text NOT NULL, version text NOT NULL, expires timestamptz NOT NULL);
   CREATE TABLE lora_leases (
     code text COLLATE "C" PRIMARY KEY,
     server text NOT NULL REFERENCES lora_servers ON DELETE CASCADE,
     note text NOT NULL DEFAULT '');
   CREATE INDEX lora_leases_by_server ON lora_leases (server);
   CREATE TABLE lora_copied (path_hash text COLLATE "C" PRIMARY KEY, hash text NOT NULL);`,
];

/** SQL_ASCII stores whatever bytes it is given. */
const ENCODINGS = ['UTF8', 'SQL_ASCII'];

/** Creates the tables, or brings them up to date. Servers that start together take turns. */
export async function upgradeSchema(url: string, steps = STEPS): Promise<void> {
  const database = new Database(url, 1, 0);
  try {
    await database.transaction(async (client) => {
      const [{ server_encoding: encoding }] = (await client.query('SHOW server_encoding')).rows;
      if (!ENCODINGS.includes(encoding)) throw new Error(`its encoding is ${encoding}, and names need UTF8`);
      await client.query("SELECT pg_advisory_xact_lock(hashtext('lora_schema'))");
      await client.query('CREATE TABLE IF NOT EXISTS lora_schema (step integer PRIMARY KEY)');
      const { rows: done } = await client.query('SELECT FROM lora_schema');
      for (const [index, step] of steps.entries()) {
        if (index < done.length) continue;
        await client.query(step);
        await client.query('INSERT INTO lora_schema VALUES ($1)', [index + 1]);
      }
    });
  } catch (error) {
    // A host name with several addresses fails with a code and no message.
    const { message, code } = error as NodeJS.ErrnoException;
    throw new UnusableStore(`--database-url cannot be used: ${message || code}`, { cause: error });
  } finally {
    await database.close();
  }
}
