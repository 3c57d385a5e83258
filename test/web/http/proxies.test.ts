import { describe, expect, it, vi } from 'vitest';
import { ORIGINS_AN_HOUR } from '../../../src/web/http/proxy-advice.ts';
import { fakeTheClock } from '../../match/table.ts';
import { Client, type Headers } from '../../support/client.ts';
import type { TestSite } from '../../support/site.ts';
import { openSite } from '../friends.ts';

const SITE = 'https://lora.example';
/** What arrives from each proxy when it is told only where Lora is. */
const NGINX = { host: '127.0.0.1:3000', origin: SITE, 'sec-fetch-site': 'same-origin' };
const CADDY = {
  host: 'lora.example',
  'x-forwarded-for': '203.0.113.7',
  'x-forwarded-proto': 'https',
  'x-forwarded-host': 'lora.example',
};

fakeTheClock();

const create = (site: TestSite, headers: Headers) =>
  new Client(site.port, headers).post('/matches', { nickname: 'Ana' });
const warnings = ({ logs }: TestSite): string[] =>
  logs.map((line) => JSON.parse(line)).flatMap(({ level, msg }) => (level === 40 ? msg : []));

describe('behind a proxy that rewrites Host', () => {
  it.each<[string, Headers]>([
    ['to its own', NGINX],
    ['over plain HTTP', { host: '127.0.0.1:3000', origin: 'http://den.local' }],
    ['by dropping the port', { host: 'lora.example', origin: `${SITE}:8443` }],
    ['for an IPv6 address', { origin: 'http://[2001:db8::1]:8080' }],
  ])('%s, the page and the log name a flag that mends it', async (_, headers) => {
    const site = await openSite();
    const { status, page } = await create(site, headers);
    const flag = page.textOf('#for-host code') ?? '';
    expect([status, flag]).toEqual([403, `--public-url ${headers.origin}`]);
    expect(warnings(site)).toEqual([expect.stringContaining(flag)]);
    expect((await create(await openSite(flag.split(' ')), headers)).status).toBe(303);
  });

  it('the flag stays in Latin letters on a Cyrillic page', async () => {
    const { page } = await create(await openSite(), { ...NGINX, 'accept-language': 'sr-Cyrl' });
    expect(page.textOf('#for-host')).toMatch(/прокси.*--public-url https:\/\/lora\.example$/);
  });

  it('a wrong --public-url is named beside the right one', async () => {
    const site = await openSite(['--public-url', 'http://lora.example']);
    const { page } = await create(site, NGINX);
    expect(page.textOf('#for-host')).toMatch(/is at http:\/\/lora\.example\..*--public-url https:\/\/lora\.example$/);
    expect(JSON.parse(site.logs.at(-1) ?? '')).toMatchObject({ origin: SITE, publicUrl: 'http://lora.example' });
  });

  it('a refused socket is logged too', async () => {
    const site = await openSite();
    const ana = new Client(site.port);
    await expect(ana.open(await ana.create('Ana'), { headers: { origin: SITE } })).rejects.toThrow('closed');
    expect(warnings(site)).toEqual([expect.stringContaining(`--public-url ${SITE}`)]);
  });

  it('a socket that has lost its Upgrade header is logged once', async () => {
    const site = await openSite();
    const ana = new Client(site.port, { 'sec-websocket-key': 'dGhlIHNhbXBsZSBub25jZQ==' });
    for (let tries = 0; tries < 3; tries++) await ana.get('/m/222222/ws');
    expect(warnings(site)).toEqual([expect.stringContaining('Upgrade')]);
  });

  it('by adding the default port, nothing is refused', async () => {
    expect((await create(await openSite(), { host: 'Lora.example:443', origin: SITE })).status).toBe(303);
  });

  it.each<Headers>([
    { origin: 'https://elsewhere.example', 'sec-fetch-site': 'cross-site' },
    { origin: 'https://blog.lora.example', 'sec-fetch-site': 'same-site' },
    { origin: 'null' },
    { origin: 'https://<b>x</b>' },
    { origin: 'https://a$(b);c.example' },
    { origin: `${SITE}/path` },
    { origin: `${SITE}:99999` },
    { origin: `https://${'a'.repeat(300)}` },
  ])('what cannot be our own page is refused with no advice: %#', async (headers) => {
    const site = await openSite();
    const { status, page } = await create(site, headers);
    expect([status, page.has('#for-host'), warnings(site)]).toEqual([403, false, []]);
  });

  it('an origin is logged once in an hour, and only a few of them', async () => {
    const site = await openSite();
    for (let index = 0; index < 40; index++) await create(site, { origin: `https://${index >> 1}.example` });
    expect(new Set(warnings(site)).size).toBe(ORIGINS_AN_HOUR);
    expect(warnings(site)).toHaveLength(ORIGINS_AN_HOUR);
    vi.advanceTimersByTime(3_600_000);
    await create(site, NGINX);
    expect(warnings(site).at(-1)).toContain(SITE);
  });
});

describe('behind a proxy that ends TLS, with no flags', () => {
  it('every link starts with https, and every cookie is Secure', async () => {
    const ana = new Client((await openSite()).port, CADDY);
    const home = await ana.get('/');
    const code = await ana.create('Ana');
    const circle = await ana.post('/circles', { name: 'Thursdays', nickname: 'Ana' });
    const answers = [
      home,
      await ana.get(`/m/${code}`),
      await ana.post(`/m/${code}/seat`),
      await ana.post('/key'),
      await ana.get(`${circle.headers.location}`),
    ];
    const texts = [...answers.map(({ body }) => body), (await ana.open(code)).frames.join()];
    for (const [index, path] of ['assets', `m/${code}`, `m/${code}/seat`, 'key', 'c/', `m/${code}`].entries()) {
      expect(texts[index]).toContain(`${SITE}/${path}`);
      expect(texts[index]).not.toContain('http://lora.example');
    }
    expect(home.headers['set-cookie']).toEqual([expect.stringContaining('; Secure')]);
  });

  it("a socket's Origin is enough to tell the scheme", async () => {
    const ana = new Client((await openSite()).port, { host: 'lora.example', origin: SITE });
    const code = await ana.create('Ana');
    expect((await ana.open(code)).page.values('#lobby input[readonly]')).toEqual([`${SITE}/m/${code}`]);
  });

  it('localhost is not replaced by an address that the certificate lacks', async () => {
    const ana = new Client((await openSite(['--host', '0.0.0.0'])).port, { ...CADDY, host: 'localhost' });
    expect((await ana.get('/')).body).toContain('https://localhost/assets/');
  });
});

describe("a visitor's address", () => {
  it.each([
    [[], 429, [expect.stringContaining('--trust-proxy')]],
    [['--trust-proxy'], 404, []],
  ])('with the flags %j, leaves a neighbour of a guesser with %d', async (flags, status, said) => {
    const site = await openSite(flags);
    for (let guess = 0; guess < 200; guess++) await site.app.inject({ url: '/m/222222', headers: CADDY });
    const neighbour = await site.app.inject({
      url: '/m/222222',
      headers: { ...CADDY, 'x-forwarded-for': '203.0.113.8' },
    });
    expect([neighbour.statusCode, warnings(site)]).toEqual([status, said]);
  });

  it('is known to be shared behind a proxy that adds no header', async () => {
    const site = await openSite(['--public-url', SITE]);
    await create(site, NGINX);
    expect(warnings(site)).toEqual([expect.stringContaining('--trust-proxy')]);
  });
});

it('a wrong --public-url that refuses nothing is logged, but not for a guest on the LAN', async () => {
  const site = await openSite(['--trust-proxy', '--public-url', 'https://old.example']);
  await create(site, { host: 'den.local', origin: 'http://den.local' });
  expect(warnings(site)).toEqual([]);
  expect((await create(site, { ...CADDY, origin: SITE })).status).toBe(303);
  expect(warnings(site)).toEqual([expect.stringMatching(/^links lead.*--public-url https:\/\/lora\.example$/)]);
});
