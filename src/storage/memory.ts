import { DAMAGED, type Documents, damagedKey, type Journals, type Store } from './store.ts';

/** For a host who wants nothing on disk. */
export function memoryStore(): Store {
  const documents = memoryDocuments();
  return { journals: memoryJournals(documents), documents, lasting: false, check: async () => undefined };
}

function memoryJournals(documents: Documents): Journals {
  const journals = new Map<string, string[]>();
  return {
    append(code, sequence, line) {
      const lines = journals.get(code) ?? [];
      if (lines.length !== sequence) return false;
      lines.push(line);
      journals.set(code, lines);
      return true;
    },
    lengthOf: (code) => journals.get(code)?.length ?? 0,
    read: async (code, from) => journals.get(code)?.slice(from),
    lastLine: async (code) => journals.get(code)?.findLast((line) => line.trim()),
    async rewrite(code, change) {
      const lines = journals.get(code)?.map((line) => change(line));
      if (lines) journals.set(code, lines);
    },
    async setAside(code) {
      const lines = journals.get(code);
      if (!lines) return false;
      journals.delete(code);
      await documents.remove(DAMAGED, damagedKey(code));
      return documents.replace(DAMAGED, damagedKey(code), undefined, `${lines.join('\n')}\n`);
    },
    remove: async (code) => void journals.delete(code),
    async *codes() {
      yield* [...journals.keys()];
    },
  };
}

function memoryDocuments(): Documents {
  const collections = new Map<string, Map<string, string>>();
  const named = (name: string): Map<string, string> => {
    const collection = collections.get(name) ?? new Map<string, string>();
    collections.set(name, collection);
    return collection;
  };
  return {
    get: async (collection, key) => named(collection).get(key),
    async replace(collection, key, expected, text) {
      if (named(collection).get(key) !== expected) return false;
      named(collection).set(key, text);
      return true;
    },
    remove: async (collection, key) => void named(collection).delete(key),
    async *keys(collection) {
      yield* [...named(collection).keys()];
    },
  };
}
