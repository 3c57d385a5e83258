import { once } from 'node:events';
import { type AddressInfo, connect, createServer, type Socket } from 'node:net';
import { describe, expect, it, onTestFinished } from 'vitest';
import { freePort, sql } from '../../../bench/driver/postgres.ts';
import { Database, PATIENCE_MS } from '../../../src/storage/postgres/database.ts';
import { upgradeSchema } from '../../../src/storage/postgres/schema.ts';
import { postgresStore } from '../../../src/storage/postgres/store.ts';
import { LEASE_MS } from '../../../src/storage/sharing/leases.ts';
import { cardsIn, moverOf, play } from '../../web/cluster/cluster.ts';
import { openSite, seatFriends } from '../../web/friends.ts';
import { storeContract } from '../contract.ts';
import { listed } from '../faulty.ts';
import { leasesContract } from '../leases-contract.ts';
import { newDatabase, openPostgres, sharedPostgres } from './database.ts';

storeContract('PostgreSQL', async () => openPostgres(await newDatabase()));
leasesContract('PostgreSQL', sharedPostgres);

it('lists more names than fit on a page', async () => {
  const url = await newDatabase();
  const { journals, documents } = await openPostgres(url);
  await sql(url, "INSERT INTO lora_documents SELECT 'players', n, '' FROM generate_series(1, 2000) n");
  await sql(
    url,
    "INSERT INTO lora_lines SELECT n, line, '' FROM generate_series(1, 1001) n, generate_series(0, 1) line",
  );
  const [keys, codes] = [await listed(documents.keys('players')), await listed(journals.codes())];
  expect([keys.length, new Set(keys).size, codes.length, new Set(codes).size]).toEqual([2000, 2000, 1001, 1001]);
});

it("a renewal lasts a lease's time by the database's clock", async () => {
  const url = await newDatabase();
  const { leases } = await openPostgres(url);
  await leases.join({ url: 'http://127.0.0.1:1', secret: '', version: '' }, true);
  const [{ now }] = await sql(url, 'SELECT now()');
  await leases.renew(true);
  const [{ expires, later }] = await sql(url, 'SELECT expires, now() AS later FROM lora_servers');
  expect(expires - LEASE_MS).toBeGreaterThanOrEqual(+now);
  expect(expires - LEASE_MS).toBeLessThanOrEqual(+later);
});

it('has the database give up a statement before the server does', async () => {
  const database = new Database(await newDatabase(), 1);
  onTestFinished(() => database.close());
  const [{ setting }] = await database.query({
    name: 'limit',
    text: "SELECT setting::int FROM pg_settings WHERE name = 'statement_timeout'",
  });
  expect(setting).toSatisfy((ms) => ms > 0 && ms < PATIENCE_MS);
});

describe('the schema', () => {
  const STEPS = ['CREATE TABLE first (a int); INSERT INTO first VALUES (1)', 'ALTER TABLE first ADD b int DEFAULT 2'];

  it('is made once by servers that start together', async () => {
    const url = await newDatabase();
    const [one, other] = await Promise.all([url, url, url].map(openPostgres));
    await one.journals.append('K7M2QX', 0, 'header');
    expect(await other.journals.read('K7M2QX')).toEqual(['header']);
  });

  it('takes only the steps that it lacks, and lets an older release start beside a newer', async () => {
    const url = await newDatabase();
    for (const known of [1, 2, 1, 2]) await upgradeSchema(url, STEPS.slice(0, known));
    expect(await sql(url, 'SELECT * FROM first')).toEqual([{ a: 1, b: 2 }]);
  });

  it('is left as it was by a step that fails', async () => {
    const url = await newDatabase();
    await expect(upgradeSchema(url, [...STEPS, 'NONSENSE'])).rejects.toThrow(/--database-url.*NONSENSE/);
    await upgradeSchema(url, STEPS.slice(0, 1));
    expect(await sql(url, 'SELECT * FROM first')).toEqual([{ a: 1 }]);
  });

  it('is refused, with the reason and no password, in a database that cannot be used', async () => {
    await expect(postgresStore(await newDatabase("TEMPLATE template0 ENCODING 'LATIN1'"))).rejects.toThrow(
      /LATIN1.*UTF8/,
    );
    await expect(postgresStore(`${await newDatabase()}_gone`)).rejects.toThrow(/does not exist/);
    const port = await freePort();
    await expect(postgresStore(`postgres://lora:hunter2@127.0.0.1:${port}/lora`)).rejects.toThrow(
      new RegExp(`^--database-url cannot be used: connect ECONNREFUSED 127.0.0.1:${port}$`),
    );
  });
});

describe('across a link that breaks', () => {
  async function withLink() {
    const url = new URL((await sharedPostgres()).url);
    const [port, sockets] = [Number(url.port), new Set<Socket>()];
    const link = { isDown: false, losesAnswerTo: undefined as string | undefined };
    const relay = createServer((near) => {
      const far = connect(port, '127.0.0.1');
      for (const socket of [near, far]) sockets.add(socket.on('error', () => undefined));
      if (link.isDown) return near.destroy();
      near
        .on('close', () => far.destroy())
        .pipe(far)
        .pipe(near);
      near.on('data', (bytes) => {
        if (!link.losesAnswerTo || !bytes.includes(link.losesAnswerTo)) return;
        link.losesAnswerTo = undefined;
        // "Z" ends the answer, which comes after the commit.
        far
          .unpipe(near)
          .on('data', (answer) => answer.at(-6) === 0x5a && near.destroy())
          .resume();
      });
    }).listen(0, '127.0.0.1');
    await once(relay, 'listening');
    const cut = () => {
      for (const socket of sockets) socket.destroy();
    };
    onTestFinished(() => void relay.close());
    onTestFinished(cut);
    url.port = `${(relay.address() as AddressInfo).port}`;
    const site = await openSite(['--database-url', url.href]);
    const { tabs, code, clients } = await seatFriends(site);
    await Promise.all(tabs.map((tab) => tab.until(() => tab.hand.length > 0)));
    return { link, cut, site, tabs, code, clients };
  }

  it('a move whose answer is lost is shown once', async () => {
    const { link, tabs } = await withLink();
    link.losesAnswerTo = 'play_card';
    await play(tabs);
    expect([link.losesAnswerTo, cardsIn(tabs), tabs.flatMap(({ notice }) => notice ?? [])]).toEqual([
      undefined,
      31,
      [],
    ]);
    await play(tabs);
    expect(cardsIn(tabs)).toBe(30);
  });

  it('a move is refused while the database is away, and taken when it is back', async () => {
    const { link, cut, tabs, clients } = await withLink();
    link.isDown = true;
    cut();
    const mover = moverOf(tabs);
    mover.send(mover.offer);
    await mover.until(() => mover.notice !== undefined);
    expect([mover.notice, (await clients[0].get('/readyz')).status]).toEqual([
      expect.stringMatching(/could not save/),
      503,
    ]);
    expect((await clients[0].get('/')).status).toBe(200);
    link.isDown = false;
    await play(tabs);
    expect([cardsIn(tabs), (await clients[0].get('/readyz')).status]).toEqual([31, 200]);
  });
});
