import type { Documents } from '../../../storage/store.ts';
import { SET_ID } from './file.ts';

export const WITHDRAWN = 'crystecks-withdrawn';
const VERSION = 1;

/**
 * The sets that the host has withdrawn. Each has a document of its own, which only the host's command writes and whose
 * being there is all that counts. Nothing of it is cached, so every server obeys at once.
 */
export class Withdrawals {
  readonly #documents: Documents;

  constructor(documents: Documents) {
    this.#documents = documents;
  }

  async has(id: string): Promise<boolean> {
    return SET_ID.test(id) && (await this.#documents.get(WITHDRAWN, `${id}.json`)) !== undefined;
  }

  /** It asks the store once, and not at all about vanilla sets. */
  async among(ids: readonly string[]): Promise<string[]> {
    const all = ids.some((id) => SET_ID.test(id)) ? await this.all() : [];
    return ids.filter((id) => all.includes(id));
  }

  async all(): Promise<string[]> {
    return idsIn(this.#documents, WITHDRAWN);
  }

  /** False if it was withdrawn already. */
  add(id: string): Promise<boolean> {
    const text = JSON.stringify({ version: VERSION, at: Date.now() });
    return this.#documents.replace(WITHDRAWN, `${id}.json`, undefined, text);
  }

  remove(id: string): Promise<void> {
    return this.#documents.remove(WITHDRAWN, `${id}.json`);
  }
}

export async function idsIn(documents: Documents, collection: string): Promise<string[]> {
  const ids: string[] = [];
  for await (const key of documents.keys(collection)) ids.push(key.replace(/\.json$/, ''));
  return ids.filter((id) => SET_ID.test(id));
}
