import { DAMAGED, damagedKey, type Journals } from '../store.ts';
import { type Database, statements } from './database.ts';

/** The length of the journal whose code this expression gives. */
export function lengthIn(code: string): string {
  return `(SELECT coalesce(max(sequence) + 1, 0) FROM lora_lines WHERE lora_lines.code = ${code})`;
}

const SQL = statements('journals', {
  // The primary key is the fence. The lease shuts a replaced owner out even before its successor has written.
  append: `INSERT INTO lora_lines SELECT $1::text, $2::integer, $3
    WHERE ($2 = 0 OR EXISTS (SELECT FROM lora_lines WHERE code = $1 AND sequence = $2 - 1))
      AND NOT EXISTS (SELECT FROM lora_leases WHERE code = $1 AND server <> $4)
    ON CONFLICT DO NOTHING RETURNING sequence`,
  length: `SELECT ${lengthIn('$1')} AS length`,
  // One text is much quicker to take in than a thousand rows.
  read: `SELECT (SELECT string_agg(line, E'\\n' ORDER BY sequence) FROM lora_lines WHERE code = $1 AND sequence >= $2) AS text
    FROM lora_lines WHERE code = $1 AND sequence = 0`,
  last: `SELECT line FROM lora_lines WHERE code = $1 AND line ~ '\\S' ORDER BY sequence DESC LIMIT 1`,
  change: `UPDATE lora_lines SET line = changed.line FROM unnest($2::integer[], $3::text[]) AS changed (sequence, line)
    WHERE code = $1 AND lora_lines.sequence = changed.sequence`,
  setAside: `WITH gone AS (DELETE FROM lora_lines WHERE code = $1 RETURNING sequence, line)
    INSERT INTO lora_documents SELECT $2, $3, string_agg(line || E'\\n', '' ORDER BY sequence) FROM gone HAVING count(*) > 0
    ON CONFLICT (collection, key) DO UPDATE SET text = excluded.text RETURNING key`,
  remove: 'DELETE FROM lora_lines WHERE code = $1',
  codes: 'SELECT code AS name FROM lora_lines WHERE sequence = 0 AND code > $1 ORDER BY code LIMIT $2',
});

/** A row for each line. Each call is one statement, and so is committed before it is answered. */
export function postgresJournals(database: Database, server: string): Journals {
  const { query } = database;
  const read: Journals['read'] = async (code, from = 0) => {
    const [journal] = await query<{ text: string | null }>(SQL.read, code, from);
    return journal && (journal.text?.split('\n') ?? []);
  };
  return {
    append: async (code, sequence, line) => (await query(SQL.append, code, sequence, line, server)).length > 0,
    lengthOf: async (code) => (await query<{ length: number }>(SQL.length, code))[0]?.length ?? 0,
    read,
    lastLine: async (code) => (await query<{ line: string }>(SQL.last, code))[0]?.line,
    async rewrite(code, change) {
      const changed = ((await read(code)) ?? []).flatMap((before, sequence) => {
        const line = change(before);
        return line === before ? [] : { sequence, line };
      });
      await query(
        SQL.change,
        code,
        changed.map(({ sequence }) => sequence),
        changed.map(({ line }) => line),
      );
    },
    setAside: async (code) => (await query(SQL.setAside, code, DAMAGED, damagedKey(code))).length > 0,
    remove: async (code) => void (await query(SQL.remove, code)),
    codes: () => database.names(SQL.codes),
  };
}
