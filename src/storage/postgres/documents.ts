import { Lanes } from '../lanes.ts';
import type { Documents } from '../store.ts';
import { type Database, type Statement, statements } from './database.ts';

const ONE = 'collection = $1 AND key = $2';

const SQL = statements('documents', {
  get: `SELECT text FROM lora_documents WHERE ${ONE}`,
  create: 'INSERT INTO lora_documents VALUES ($1, $2, $3) ON CONFLICT DO NOTHING RETURNING key',
  change: `UPDATE lora_documents SET text = $3 WHERE ${ONE} AND text = $4 RETURNING key`,
  remove: `DELETE FROM lora_documents WHERE ${ONE}`,
  keys: 'SELECT key AS name FROM lora_documents WHERE collection = $3 AND key > $1 ORDER BY key LIMIT $2',
});

/** A row for each document. */
export function postgresDocuments(database: Database): Documents {
  // Calls go out on different connections, which would not keep their order.
  const lanes = new Lanes();
  const about = <Row extends object>(statement: Statement, ...values: [string, string, ...string[]]): Promise<Row[]> =>
    lanes.run(`${values[0]}/${values[1]}`, () => database.query<Row>(statement, ...values));
  return {
    get: async (collection, key) => (await about<{ text: string }>(SQL.get, collection, key))[0]?.text,
    async replace(collection, key, expected, text) {
      const stored =
        expected === undefined
          ? await about(SQL.create, collection, key, text)
          : await about(SQL.change, collection, key, text, expected);
      return stored.length > 0;
    },
    remove: async (collection, key) => void (await about(SQL.remove, collection, key)),
    keys: (collection) => database.names(SQL.keys, collection),
  };
}
