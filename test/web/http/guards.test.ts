import { once } from 'node:events';
import { readdirSync, readFileSync } from 'node:fs';
import { connect } from 'node:net';
import { join } from 'node:path';
import { text } from 'node:stream/consumers';
import { describe, expect, it, vi } from 'vitest';
import WebSocket from 'ws';
import { parseConfig } from '../../../src/config.ts';
import { addressesOf } from '../../../src/web/http/addresses.ts';
import { fakeTheClock } from '../../match/table.ts';
import { act, Client, type Headers, playOffer } from '../../support/client.ts';
import { parseMarkup } from '../../support/markup.ts';
import type { TestSite } from '../../support/site.ts';
import { closeTab, openSite, seatFriends } from '../friends.ts';

vi.mock('node:os', async (original) => ({
  ...(await original<typeof import('node:os')>()),
  networkInterfaces: () => ({
    lo: [{ family: 'IPv4', internal: true, address: '127.0.0.1' }],
    docker0: [{ family: 'IPv4', internal: false, address: '172.17.0.1' }],
    wlan0: [{ family: 'IPv4', internal: false, address: '192.168.1.5' }],
  }),
}));

const TLS = { 'x-forwarded-proto': 'https', 'x-forwarded-host': 'lora.example' };

fakeTheClock();

/** Resolves to the status of an upgrade. */
function upgrade(site: TestSite, path: string, headers: Headers = {}): Promise<number | undefined> {
  const socket = new WebSocket(`ws://127.0.0.1:${site.port}${path}`, { headers });
  return Promise.race([
    once(socket, 'open').then(() => 101),
    once(socket, 'unexpected-response').then(([, response]) => response.statusCode),
  ]);
}

/** Creates a match without a socket, so the headers may name any host. */
async function createAs(site: TestSite, headers: Headers) {
  const created = await site.app.inject({ method: 'POST', url: '/matches', headers, payload: { nickname: 'Ana' } });
  const cookies = Object.fromEntries(created.cookies.map(({ name, value }) => [name, value]));
  const lobby = await site.app.inject({ url: `${created.headers.location}`, headers, cookies });
  const [link] = parseMarkup(lobby.body).values('#lobby input[readonly]');
  return { cookie: created.cookies[0], origin: link?.replace(`${created.headers.location}`, '') };
}

describe('Origin', () => {
  it('of another site gets 403 on every POST and on the upgrade', async () => {
    const site = await openSite();
    const { clients, code, server } = await seatFriends(site, { names: ['Ana'] });
    const { match } = server;
    for (const origin of ['https://elsewhere.example', 'null', 'http://127.0.0.1:1', `${site.url}.example`, '']) {
      for (const path of ['/matches', '/join', '/language', `/m/${code}/leave`, `/m/${code}/seat`]) {
        const { status } = await clients[0].post(path, { nickname: 'Eva', code, language: 'en' }, { origin });
        expect(status, `${origin} ${path}`).toBe(403);
      }
      expect(await upgrade(site, `/m/${code}/ws`, { origin })).toBe(403);
    }
    expect(server.match).toBe(match);
    expect(await upgrade(site, `/m/${code}/ws`, { origin: site.url })).toBe(101);
  });

  it.each([
    [[], 403],
    [['--trust-proxy'], 303],
    [['--public-url', 'https://lora.example'], 303],
  ])('of a proxy, with the flags %j, gets %d', async (flags, status) => {
    const client = new Client((await openSite(flags)).port, { ...TLS, origin: 'https://lora.example' });
    expect((await client.post('/matches', { nickname: 'Ana' })).status).toBe(status);
  });
});

describe('the cookie and the invite link', () => {
  it.each<[string, string[], Headers, string, true | undefined]>([
    ['on localhost', ['--host', '0.0.0.0'], { host: 'localhost:3000' }, 'http://192.168.1.5:3000', undefined],
    ['on a loopback server', [], { host: 'localhost:3000' }, 'http://localhost:3000', undefined],
    ['on a LAN', ['--host', '0.0.0.0'], { host: 'den.local:3000' }, 'http://den.local:3000', undefined],
    ['behind TLS', ['--trust-proxy'], { host: 'localhost', ...TLS }, 'https://lora.example', true],
    ['with untrusted headers', [], { host: 'den.local', ...TLS }, 'https://den.local', true],
    ['with a public URL', ['--public-url', 'https://lora.example/'], {}, 'https://lora.example', true],
    [
      'for a LAN guest of a TLS site',
      ['--public-url', 'https://lora.example'],
      { host: 'den.local', origin: 'http://den.local' },
      'https://lora.example',
      undefined,
    ],
  ])('%s', async (_, flags, headers, shared, secure) => {
    // Whatever --host says, the test site listens on loopback only.
    const { cookie, origin } = await createAs(await openSite(flags), headers);
    expect(origin).toBe(shared);
    expect(cookie).toMatchObject({ httpOnly: true, sameSite: 'Lax', maxAge: 365 * 86_400, path: '/' });
    expect(cookie?.secure).toBe(secure);
  });

  it('start-up names first the address that friends can reach', () => {
    const addresses = (...flags: string[]): string[] => addressesOf(parseConfig(flags, {}), 80);
    expect(addresses()).toEqual(['http://192.168.1.5:80', 'http://localhost:80']);
    expect(addresses('--host', '::1', '--public-url', 'https://a.example')).toEqual([
      'https://a.example',
      'http://[::1]:80',
    ]);
  });

  it('a token that we could not have made is replaced', async () => {
    const client = new Client((await openSite()).port);
    client.cookies.set('lora_player', 'admin');
    await client.create('Ana');
    expect(client.cookies.get('lora_player')).toMatch(/^[\w-]{21}$/);
  });
});

describe('every page', () => {
  it('has a strict CSP that it keeps to, works over plain HTTP, and is not cached', async () => {
    const { clients, code, server } = await seatFriends(await openSite());
    for (const path of [
      '/',
      '/rules',
      '/rules/lora',
      `/m/${code}`,
      `/r/${server.match.playthrough?.id}`,
      '/nowhere',
      '/%zz',
    ]) {
      const { headers, body } = await clients[0].get(path);
      expect(headers['content-security-policy'], path).toMatch(/default-src 'none';script-src 'self';style-src 'self'/);
      expect(headers['content-security-policy']).not.toMatch(/unsafe|upgrade-insecure/);
      expect(headers).toMatchObject({ 'cache-control': 'no-store', 'referrer-policy': 'same-origin' });
      expect(body, path).not.toMatch(/ style=|<style| hx-on| on\w+=|<script(?![^>]* src="\/)/);
    }
  });
});

describe('an odd request gets a page with the reason', () => {
  const page = (status: number) => ({
    status,
    headers: { 'content-type': 'text/html; charset=utf-8' },
    alert: expect.any(String),
  });

  it('for an odd URL or method', async () => {
    const site = await openSite();
    const { clients, code } = await seatFriends(site);
    const long = 'x'.repeat(500);
    for (const path of [
      ...['/nowhere', '/m', '/m/%', '/m/%E0%A4%A', '/m/%00', '/m/..%2F..', `/m/${long}`, '/m/K7M2QX/watch'],
      ...[
        `/m/${code}/ws`,
        `/m/${code}/leave`,
        '/r/x',
        `/r/${long}/1`,
        '/rules/constructor',
        '/matches',
        '/assets/1/../x',
      ],
    ]) {
      expect(await clients[0].get(path), path).toMatchObject(page(404));
    }
    for (const method of ['PUT', 'DELETE', 'OPTIONS', 'PROPFIND']) {
      expect(await clients[0].request(method, `/m/${code}`), method).toMatchObject(page(404));
    }
  });

  it('for an odd body', async () => {
    const client = new Client((await openSite()).port);
    for (const [type, body] of [
      ['application/json', '{"nickname":'],
      ['application/json', 'null'],
      ['application/json', '{"nickname":{"toString":1},"code":[],"game":{},"language":7}'],
      ['application/json', '{"__proto__":{"nickname":"Ana"}}'],
      ['application/x-www-form-urlencoded', 'nickname=a&nickname=b&code=%E0%A4%A'],
      ['multipart/form-data; boundary=x', '--x--'],
      ['text/plain', 'nickname=Ana'],
      ['', ''],
    ] as const) {
      for (const path of ['/matches', '/join', '/language']) {
        expect(await client.request('POST', path, { 'content-type': type }, body), body).toMatchObject(page(400));
      }
    }
  });

  it('for headers too large to read, as when other programs on localhost leave cookies', async () => {
    const client = new Client((await openSite()).port);
    expect(await client.get('/', { cookie: `other=${'x'.repeat(20_000)}` })).toMatchObject(page(431));
  });

  it('for bytes that are not HTTP', async () => {
    const answer = await text(connect((await openSite()).port, '127.0.0.1').end('hello\r\n\r\n'));
    expect(answer).toMatch(/^HTTP\/1.1 400 .*text\/html.*role="alert"/s);
  });

  it('for an upgrade to anything but a table socket', async () => {
    const site = await openSite();
    for (const path of ['/', '/healthz', '/nowhere', '/m/%/ws']) expect(await upgrade(site, path), path).toBe(400);
  });
});

describe('secrets', () => {
  it('reach neither the logs, even at debug, nor the disk', async () => {
    const site = await openSite(['--log-level', 'debug']);
    const { clients, tabs, code } = await seatFriends(site);
    const { page } = await clients[3].post(`/m/${code}/seat`);
    const link = new URL(page.values('input[readonly]')[0] ?? '').pathname;
    const phone = new Client(site.port);
    for (const path of [link, `${link}/x`, `${link}%`]) await phone.get(path);
    await upgrade(site, link);
    await phone.request('POST', link, { 'content-type': 'application/json' }, '{');
    await phone.post(link);
    await playOffer(tabs);
    await act(tabs[0], { event: 'play_card', card: tabs[0].hand[0] });

    const logs = site.logs.map((line) => JSON.parse(line));
    expect(logs).toContainEqual(expect.objectContaining({ route: '/m/:code/seat/:secret', status: 303 }));
    expect(site.logs.join('')).not.toMatch(/"[789TJQKA][CDHS]"/);
    const files = readdirSync(site.dataDir, { recursive: true, withFileTypes: true }).filter((each) => each.isFile());
    const stored = files.map(({ parentPath, name }) => name + readFileSync(join(parentPath, name), 'utf8')).join('');
    expect(stored).toContain('"transfer"');
    for (const secret of [link.slice(-21), ...[...clients, phone].map(({ cookies }) => cookies.get('lora_player'))]) {
      expect(site.logs.join('') + stored).not.toContain(secret);
    }
  });

  it('with --no-journal nothing is written at all', async () => {
    const site = await openSite(['--no-journal']);
    const { tabs } = await seatFriends(site);
    await playOffer(tabs);
    await site.services.sweep();
    expect(readdirSync(site.dataDir)).toEqual([]);
  });
});

describe('monitoring', () => {
  it('has /healthz, and /metrics with counts but no codes or names', async () => {
    const site = await openSite();
    const { clients, tabs, code } = await seatFriends(site);
    await playOffer(tabs);
    await act(tabs[0], { event: 'pass' });
    await closeTab(site, tabs[0]);
    expect(await clients[0].get('/healthz')).toMatchObject({ status: 200, body: 'ok\n' });

    const { headers, body } = await clients[0].get('/metrics');
    expect(headers['content-type']).toContain('text/plain; version=0.0.4');
    expect(body.split('\n')).toEqual(
      expect.arrayContaining(['lora_matches 1', 'lora_sockets 3', 'lora_move_latency_seconds_count 1']),
    );
    expect(body).toMatch(/^lora_event_loop_lag_seconds \d/m);
    expect(body).not.toMatch(new RegExp(`${code}|Ana|Boris`));
  });
});
