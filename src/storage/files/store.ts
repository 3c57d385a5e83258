import type { Store } from '../store.ts';
import { Appender } from './appending.ts';
import { FileDocuments } from './documents.ts';
import { FileJournals } from './journals.ts';

/** Keeps everything in one folder, which docs/storage.md describes. Throws when the folder cannot be made. */
export function fileStore(dataDir: string): Store {
  const documents = new FileDocuments(dataDir);
  const appender = new Appender();
  return {
    journals: new FileJournals(dataDir, appender),
    documents,
    lasting: true,
    spare: (descriptors) => appender.limitTo(descriptors),
    close: async () => appender.limitTo(0),
    async check() {
      await documents.replace('matches', 'probe', undefined, 'Written and removed by the readiness check.\n');
      await documents.remove('matches', 'probe');
    },
  };
}
