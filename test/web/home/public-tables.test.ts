import { mkdirSync, readdirSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { describe, expect, it, vi } from 'vitest';
import { LEISURE_LOBBY_MS } from '../../../src/match/retention.ts';
import { MOST_PUBLIC_TABLES } from '../../../src/web/home/live.ts';
import { fakeTheClock, temporaryFolder } from '../../match/table.ts';
import { act, Client } from '../../support/client.ts';
import type { TestSite } from '../../support/site.ts';
import { closeTab, openSite, playNow, seatFriends } from '../friends.ts';
import { ANY_MANNER, AT_LEISURE, PUBLIC } from './leisure.ts';

fakeTheClock();

const open = (...flags: string[]) => openSite(flags, { catalog: ANY_MANNER });
const host = (site: TestSite, options: Record<string, string> = PUBLIC) =>
  seatFriends(site, { names: ['Ana'], options });
const leave = (site: TestSite) => new Client(site.port).create('Ana', { ...PUBLIC, ...AT_LEISURE });

/** The codes that a stranger is offered, which the page and its live part must agree on. */
async function listed(site: TestSite): Promise<string[]> {
  const [whole, live] = await Promise.all(['/', '/live/tables'].map((path) => new Client(site.port).get(path)));
  const links = live?.page.values('#public-tables a', 'href') ?? [];
  expect(whole?.page.values('#public-tables a', 'href')).toEqual(links);
  return links.map((link) => link.slice('/m/'.length));
}

describe('the list of public tables', () => {
  it('shows the game, the names as text, the seats and the options, and leads to the invite', async () => {
    const site = await open();
    const { code, tabs } = await seatFriends(site, { names: ['<x-y>'], options: { ...PUBLIC, 'short-game': 'on' } });
    await act(tabs[0], { event: 'add_bot', level: 'easy' });
    const stranger = new Client(site.port);
    const { page } = await stranger.get('/live/tables');
    expect(page.textOf(`a[href=/m/${code}]`)).toMatch(/^Lora<x-y>, Sova \(bot\)Short game2 of 4 seats taken/);
    expect((await stranger.get(`/m/${code}`)).page.has('form[action=/join]')).toBe(true);
  });

  it('has a table only while someone sits there with the page open, and until it starts', async () => {
    const site = await open();
    const ana = new Client(site.port);
    const code = await ana.create('Ana', PUBLIC);
    await new Client(site.port).open(code);
    expect(await listed(site), 'with only a spectator').toEqual([]);
    const first = await ana.open(code);
    expect(await listed(site)).toEqual([code]);
    await act(first, { event: 'add_bot', level: 'easy' });
    await closeTab(site, first);
    expect(await listed(site), 'with only a bot').toEqual([]);
    const second = await ana.open(code);
    expect(await listed(site)).toEqual([code]);
    for (const _ of [3, 4]) await act(second, { event: 'add_bot', level: 'easy' });
    expect(await listed(site)).toEqual([]);
  });

  it('drops a table at leisure when its last player leaves', async () => {
    const site = await open();
    const ana = new Client(site.port);
    const code = await ana.create('Ana', { ...PUBLIC, ...AT_LEISURE });
    expect(await listed(site)).toEqual([code]);
    await ana.post(`/m/${code}/leave`);
    expect(await listed(site)).toEqual([]);
  });

  it('keeps a table at leisure that has left memory, without waking it, until the lobby expires', async () => {
    const site = await open('--idle-seconds', '30');
    const code = await leave(site);
    vi.advanceTimersByTime(60_000);
    expect([await listed(site), site.registry.size]).toEqual([[code], 0]);
    await new Client(site.port).join(code, 'Boris');
    expect((await new Client(site.port).get('/live/tables')).body).toContain('Ana, Boris');
    vi.advanceTimersByTime(60_000);
    vi.setSystemTime(Date.now() + LEISURE_LOBBY_MS);
    expect(await listed(site)).toEqual([]);
    await site.services.sweep();
    expect(readdirSync(join(site.dataDir, 'public'))).toEqual([]);
  });

  it('comes back after a restart: at leisure by itself, and otherwise when a player does', async () => {
    const folder = temporaryFolder();
    const before = await open('--data-dir', folder);
    const atLeisure = await leave(before);
    const { code, clients } = await host(before);
    const site = await open('--data-dir', folder);
    await site.services.sweep();
    expect(await listed(site)).toEqual([atLeisure]);
    const ana = new Client(site.port);
    for (const [name, value] of clients[0].cookies) ana.cookies.set(name, value);
    await ana.open(code);
    expect(await listed(site)).toEqual([code, atLeisure]);
  });

  it('has a cap, which leaves out tables at leisure before one where people are waiting', async () => {
    const site = await open();
    const codes: string[] = [];
    while (codes.length <= MOST_PUBLIC_TABLES) codes.push(await leave(site));
    const { code } = await host(site);
    expect(await listed(site)).toEqual([code, ...codes.slice(0, MOST_PUBLIC_TABLES - 1)]);
    expect((await new Client(site.port).get('/')).body).toContain('2 more tables are waiting.');
  });

  it('answers 304 until it changes, or the language does', async () => {
    const site = await open();
    const { code, tabs } = await host(site);
    const stranger = new Client(site.port);
    const [tag = ''] = (await stranger.get('/')).page.values('#public-tables', 'data-tag');
    const status = async (headers = {}) =>
      (await stranger.get('/live/tables', { 'if-none-match': tag, ...headers })).status;
    await act(tabs[0], { event: 'chat', text: 'Anyone?' });
    expect([await status(), await status({ 'accept-language': 'sr' })]).toEqual([304, 200]);
    await new Client(site.port).join(code, 'Boris');
    expect(await status()).toBe(200);
  });
});

describe('a private table', () => {
  it('is the default, and nothing that a stranger can load holds its code or its names', async () => {
    const site = await open();
    const codes = [(await playNow(site, { nickname: 'Tajna', ...PUBLIC })).code];
    for (const options of [{}, AT_LEISURE, { public: 'off' }, { public: '' }, { ...PUBLIC, manner: 'one-device' }]) {
      codes.push((await seatFriends(site, { names: ['Tajna'], options: options as Record<string, string> })).code);
    }
    const shown = await host(site);
    // Even a stray file in the index cannot publish one.
    mkdirSync(join(site.dataDir, 'public'), { recursive: true });
    for (const code of codes) writeFileSync(join(site.dataDir, 'public', code), '');
    await site.services.sweep();

    expect(await listed(site)).toEqual([shown.code]);
    expect(readdirSync(join(site.dataDir, 'public')).filter((code) => codes.includes(code))).toEqual([]);
    for (const client of [new Client(site.port), shown.clients[0]]) {
      const answers = await Promise.all([
        ...['/', '/live/tables', '/live/matches', '/metrics', `/m/${shown.code}`].map((path) => client.get(path)),
        client.post('/matches', { nickname: '' }),
      ]);
      expect(JSON.stringify(answers.map(({ headers, body }) => [headers, body]))).not.toMatch(
        new RegExp([...codes, 'Tajna'].join('|')),
      );
    }
  });

  it('is what the next form offers, however the last table was made', async () => {
    const { clients } = await host(await open(), { ...PUBLIC, 'short-game': 'on' });
    expect((await clients[0].get('/')).page.values('[type=checkbox][checked]:not([name=contracts])', 'name')).toEqual([
      'short-game',
      'starter',
    ]);
  });
});

describe('the public tick', () => {
  it('stays in a refused form, and a value that is neither on nor off is refused', async () => {
    const site = await open();
    const client = new Client(site.port);
    const { page } = await client.post('/matches', { nickname: '', ...PUBLIC });
    expect(page.values('[type=checkbox][checked]:not([name=contracts])', 'name')).toEqual(['public', 'starter']);
    expect((await client.post('/matches', { nickname: 'Ana', public: 'maybe' })).status).toBe(400);
    expect(site.registry.size).toBe(0);
  });
});

describe('with --no-public-tables', () => {
  it('no form offers one, and the home page has no list', async () => {
    const [on, off] = [await openSite(), await openSite(['--no-public-tables'])];
    for (const [path, selector] of [
      ['/', '#public-tables'],
      ['/', '[name=public]'],
      ['/', '#public-help'],
      ['/games/speed', '[name=public]'],
      ['/games/crystecks', '[name=public]'],
    ] as const) {
      const has = async ({ port }: TestSite) => (await new Client(port).get(path)).page.has(selector);
      expect([await has(on), await has(off)], `${path} ${selector}`).toEqual([true, false]);
    }
  });

  it('a form that still asks for one gets a private table', async () => {
    const { server } = await host(await open('--no-public-tables'));
    expect(server.match.isPublic).toBe(false);
  });

  it('a lobby that was stored as public is not listed, and says so only once the flag is gone', async () => {
    const folder = ['--data-dir', temporaryFolder()];
    const first = await open(...folder);
    const ana = new Client(first.port);
    const code = await ana.create('Ana', { ...PUBLIC, ...AT_LEISURE });
    await first.app.close();

    for (const isOn of [false, true]) {
      const site = await open(...folder, ...(isOn ? [] : ['--no-public-tables']));
      await site.services.sweep();
      const back = new Client(site.port, { cookie: `lora_player=${ana.cookies.get('lora_player')}` });
      const stranger = new Client(site.port);
      const tab = await back.open(code);
      const shown = [(await back.get(`/m/${code}`)).body, (await stranger.get(`/m/${code}`)).body, tab.frames.join()];
      expect(shown.map((html) => html.includes('Public table'))).toEqual([isOn, isOn, isOn]);
      const { status, page } = await stranger.get('/live/tables');
      expect([status, page.textOf('#public-tables')]).toEqual([200, isOn ? expect.stringContaining('Ana') : '']);
      await closeTab(site, tab);
      await site.app.close();
    }
  });
});
