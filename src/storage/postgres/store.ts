import { randomUUID } from 'node:crypto';
import type { Store } from '../store.ts';
import { Database } from './database.ts';
import { postgresDocuments } from './documents.ts';
import { postgresJournals } from './journals.ts';
import { postgresLeases } from './leases.ts';
import { upgradeSchema } from './schema.ts';

const CONNECTIONS = 10;

/** Keeps everything in one PostgreSQL database, which docs/hosting/database.md describes. */
export async function postgresStore(url: string): Promise<Store> {
  await upgradeSchema(url);
  const id = randomUUID();
  const [database, renewals] = [new Database(url, CONNECTIONS), new Database(url, 1)];
  const documents = postgresDocuments(database);
  return {
    journals: postgresJournals(database, id),
    documents,
    leases: postgresLeases(database, renewals, id),
    lasting: true,
    async check() {
      await documents.replace('probes', id, undefined, '');
      await documents.remove('probes', id);
    },
    close: async () => void (await Promise.all([database.close(), renewals.close()])),
  };
}
