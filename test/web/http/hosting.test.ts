import { once } from 'node:events';
import { readFileSync, rmSync, writeFileSync } from 'node:fs';
import { connect } from 'node:net';
import { text } from 'node:stream/consumers';
import { describe, expect, it, onTestFinished, vi } from 'vitest';
import { loadAssets } from '../../../src/web/http/assets.ts';
import { packagePath } from '../../../src/web/package-files.ts';
import { faultyStore, WRITES } from '../../storage/faulty.ts';
import { Client, playOffer } from '../../support/client.ts';
import { until } from '../../support/clock.ts';
import type { TestSite } from '../../support/site.ts';
import { openSite, seatFriends } from '../friends.ts';

vi.mock('node:fs', async (original) => {
  const fs = await original();
  return { ...fs, readFileSync: vi.fn(fs.readFileSync) };
});

async function dial({ app, port }: TestSite) {
  const socket = connect(port, '127.0.0.1').on('error', () => undefined);
  onTestFinished(() => void socket.destroy());
  const [accepted] = await once(app.server, 'connection');
  return { socket, accepted };
}

describe('readiness', () => {
  it('fails while the store cannot be written, though the process is healthy', async () => {
    const store = faultyStore();
    const client = new Client((await openSite([], { store })).port);
    const statuses = async () => [(await client.get('/healthz')).status, (await client.get('/readyz')).status];
    store.fail(WRITES);
    expect(await statuses()).toEqual([200, 503]);
    store.mend();
    expect(await statuses()).toEqual([200, 200]);
  });

  it('holds when the data folder is removed, since it is made again, and fails when that cannot be', async () => {
    const site = await openSite();
    const client = new Client(site.port);
    rmSync(site.dataDir, { recursive: true });
    await playOffer((await seatFriends(site)).tabs);
    expect((await client.get('/readyz')).status).toBe(200);
    await site.services.saved();
    rmSync(site.dataDir, { recursive: true });
    writeFileSync(site.dataDir, '');
    expect((await client.get('/readyz')).status).toBe(503);
  });
});

describe('a request', () => {
  it('that offers HTTP/2, as curl does, gets its page', async () => {
    const client = new Client((await openSite()).port);
    const offer = {
      connection: 'Upgrade, HTTP2-Settings',
      upgrade: 'h2c',
      'http2-settings': 'AAMAAABkAAQCAAAAAAIAAAAA',
    };
    expect((await client.get('/', offer)).page.textOf('h1')).toBe('Lora');
    expect((await client.post('/matches', { nickname: 'Ana' }, offer)).status).toBe(303);
  });

  it('whose body stalls is cut at the limit', async () => {
    const { socket } = await dial(await openSite([], { requestMs: 60 }));
    socket.write('POST /join HTTP/1.1\r\nHost: a\r\nContent-Type: text/plain\r\nContent-Length: 9\r\n\r\nhalf');
    expect(await text(socket)).toMatch(/^HTTP\/1.1 408/);
  });
});

describe('more connections than there are descriptors for', () => {
  it('close the idlest, never a table or a request under way, and the log says what to raise', async () => {
    const store = faultyStore();
    const site = await openSite([], { store, connections: 8 });
    const { tabs, clients, server } = await seatFriends(site);
    await site.services.saved();
    store.hold(/^get players/);
    const asked = store.calls.length;
    const home = clients[0].get('/');
    await until(() => store.calls.length > asked);

    const idle = [];
    while (idle.length < 10) idle.push((await dial(site)).accepted);
    expect(idle.map(({ destroyed }) => destroyed)).toEqual([...Array(7).fill(true), false, false, false]);
    store.mend();
    expect((await home).status).toBe(200);
    const before = server.match;
    await playOffer(tabs);
    expect(server.match).not.toBe(before);
    expect(site.logs.filter((line) => line.includes('ulimit -n'))).toHaveLength(1);
  });
});

describe('the version that open pages watch', () => {
  it('changes with a template alone', () => {
    const { version } = loadAssets();
    expect(loadAssets().version).toBe(version);
    const read = vi.mocked(readFileSync).getMockImplementation();
    const edited = packagePath('views', 'room/seats.eta');
    vi.mocked(readFileSync).mockImplementation((path, ...rest) => (path === edited ? '<p></p>' : read(path, ...rest)));
    onTestFinished(() => void vi.mocked(readFileSync).mockImplementation(read));
    expect(loadAssets().version).not.toBe(version);
  });
});
