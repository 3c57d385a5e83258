import pg from 'pg';
import { StoreFailure } from '../store.ts';

/** So that a move is refused within seconds when the database does not answer at all. */
export const PATIENCE_MS = 2000;

/** Prepared once on each connection, under its name. */
export interface Statement {
  readonly name: string;
  readonly text: string;
}

export type Query = <Row extends object>(statement: Statement, ...values: unknown[]) => Promise<Row[]>;

const PAGE = 1000;

/** Names each statement after its key. */
export function statements<Key extends string>(prefix: string, texts: Record<Key, string>): Record<Key, Statement> {
  const named = Object.entries<string>(texts).map(([key, text]) => [key, { name: `${prefix}_${key}`, text }]);
  return Object.fromEntries(named);
}

function fail(error: Error): never {
  throw new StoreFailure(error);
}

/** A few connections to one database. `patienceMs` 0 waits for an answer however long it takes. */
export class Database {
  readonly #pool: pg.Pool;

  constructor(url: string, connections: number, patienceMs = PATIENCE_MS) {
    this.#pool = new pg.Pool({
      connectionString: url,
      fallback_application_name: 'lora',
      max: connections,
      connectionTimeoutMillis: patienceMs || 5 * PATIENCE_MS,
      query_timeout: patienceMs,
      // Or a statement that waits for a lock would go on waiting, and commit, after it had been given up.
      onConnect: (client) => client.query(`SET statement_timeout = ${0.9 * patienceMs}`),
    });
    // A connection that breaks while idle is dropped from the pool, and the next query says what is wrong.
    this.#pool.on('error', () => undefined);
  }

  readonly query: Query = async (statement, ...values) =>
    (await this.#pool.query({ ...statement, values }).catch(fail)).rows;

  /** Reads a long list a page at a time. The statement takes the last name so far, the page's size, and `values`. */
  async *names(statement: Statement, ...values: unknown[]): AsyncIterable<string> {
    for (let after: string | undefined = ''; after !== undefined; ) {
      const page: { name: string }[] = await this.query(statement, after, PAGE, ...values);
      for (const { name } of page) yield name;
      after = page[PAGE - 1]?.name;
    }
  }

  async transaction<Value>(task: (client: pg.ClientBase) => Promise<Value>): Promise<Value> {
    const client = await this.#pool.connect().catch(fail);
    // The query that was under way rejects too.
    const ignore = (): void => undefined;
    client.on('error', ignore);
    try {
      await client.query('BEGIN');
      const value = await task(client);
      await client.query('COMMIT');
      client.off('error', ignore).release();
      return value;
    } catch (error) {
      // Closing the connection rolls the transaction back.
      client.release(true);
      throw error;
    }
  }

  close(): Promise<void> {
    return this.#pool.end();
  }
}
