import { LEASE_MS, type Leases, type Peer } from '../sharing/leases.ts';
import { type Database, statements } from './database.ts';
import { lengthIn } from './journals.ts';

// Only the database's clock is read, so the servers' own need not agree.
const EXPIRY = `now() + interval '${LEASE_MS} milliseconds'`;
const PEERS = 'SELECT id, url, secret, version FROM lora_servers';

const SQL = statements('leases', {
  succeed: 'DELETE FROM lora_servers WHERE url = $2 AND id <> $1',
  join: `INSERT INTO lora_servers VALUES ($1, $2, $3, $4, ${EXPIRY}) ON CONFLICT DO NOTHING`,
  renew: `UPDATE lora_servers SET expires = ${EXPIRY} WHERE id = $1 RETURNING id`,
  evict: 'DELETE FROM lora_servers WHERE expires < now() AND id <> $1',
  peers: PEERS,
  leave: 'DELETE FROM lora_servers WHERE id = $1',
  holder: `${PEERS} JOIN lora_leases ON server = id WHERE code = $1`,
  // The update changes nothing. It makes the statement return the winner of a race too.
  take: `INSERT INTO lora_leases SELECT code, $2 FROM lora_lines WHERE code = $1 AND sequence = 0
    ON CONFLICT (code) DO UPDATE SET server = lora_leases.server RETURNING server`,
  release: 'DELETE FROM lora_leases WHERE code = $1 AND server = $2',
  note: `UPDATE lora_leases SET note = noted.note FROM unnest($1::text[], $2::text[]) AS noted (code, note)
    WHERE lora_leases.code = noted.code AND server = $3`,
  lookUp: `SELECT asked.code, ${lengthIn('asked.code')} AS lines, note
    FROM unnest($1::text[]) WITH ORDINALITY AS asked (code, place)
    LEFT JOIN lora_leases ON lora_leases.code = asked.code ORDER BY place`,
});

/** Renewals have a connection of their own, so that they never queue behind moves. Evicting a server deletes its leases. */
export function postgresLeases({ query }: Database, renewals: Database, id: string): Leases {
  async function claim(code: string): Promise<Peer | undefined> {
    const [holder] = await query<Peer>(SQL.holder, code);
    if (holder) return holder.id === id ? undefined : holder;
    const [taken] = await query<{ server: string }>(SQL.take, code, id);
    return taken && taken.server !== id ? claim(code) : undefined;
  }

  return {
    id,
    async join({ url, secret, version }, succeeds) {
      if (succeeds) await renewals.query(SQL.succeed, id, url);
      await renewals.query(SQL.join, id, url, secret, version);
    },
    async renew(evicts) {
      if ((await renewals.query(SQL.renew, id)).length === 0) return undefined;
      if (evicts) await renewals.query(SQL.evict, id);
      return renewals.query<Peer>(SQL.peers);
    },
    leave: async () => void (await renewals.query(SQL.leave, id)),
    claim,
    release: async (code) => void (await query(SQL.release, code, id)),
    note: async (notes) => void (await query(SQL.note, [...notes.keys()], [...notes.values()], id)),
    async lookUp(codes) {
      const rows = await query<{ code: string; lines: number; note: string | null }>(SQL.lookUp, codes);
      return rows.map((row) => ({ ...row, note: row.note ?? undefined }));
    },
  };
}
