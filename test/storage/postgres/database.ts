import { randomUUID } from 'node:crypto';
import { inject, onTestFinished } from 'vitest';
import { sql } from '../../../bench/driver/postgres.ts';
import { upgradeSchema } from '../../../src/storage/postgres/schema.ts';
import { postgresStore } from '../../../src/storage/postgres/store.ts';
import type { SharedStorage } from '../shared-memory.ts';

/** The URL of a new, empty database. */
export async function newDatabase(options = ''): Promise<string> {
  const name = `test_${randomUUID().replaceAll('-', '')}`;
  await sql(inject('postgres'), `CREATE DATABASE ${name} ${options}`);
  return new URL(name, inject('postgres')).href;
}

export async function openPostgres(url: string) {
  const { close, ...store } = await postgresStore(url);
  onTestFinished(close);
  return store;
}

/** A test's servers renew only when it says so. So here a renewal lasts an hour, and only `lapse` ends one. */
export async function sharedPostgres(): Promise<SharedStorage & { url: string }> {
  const url = await newDatabase();
  await upgradeSchema(url);
  await sql(
    url,
    `CREATE FUNCTION prolong() RETURNS trigger LANGUAGE plpgsql
       AS $$ BEGIN new.expires := new.expires + interval '1 hour'; RETURN new; END $$;
     CREATE TRIGGER prolong BEFORE INSERT OR UPDATE ON lora_servers
       FOR EACH ROW WHEN (new.expires > now()) EXECUTE FUNCTION prolong()`,
  );
  return {
    url,
    open: () => openPostgres(url),
    lapse: async (id) =>
      void (await sql(url, "UPDATE lora_servers SET expires = now() - interval '1 ms' WHERE id = $1", id)),
  };
}
