import { fileStore } from './files/store.ts';
import { memoryStore } from './memory.ts';
import type { Store } from './store.ts';

interface Whereabouts {
  readonly databaseUrl: string | undefined;
  readonly journal: boolean;
  readonly dataDir: string;
}

/** The store that a host's flags name. The database's code is loaded only for a host who asks for one. */
export async function openStore({ databaseUrl, journal, dataDir }: Whereabouts): Promise<Store> {
  if (databaseUrl) return (await import('./postgres/store.ts')).postgresStore(databaseUrl);
  return journal ? fileStore(dataDir) : memoryStore();
}
