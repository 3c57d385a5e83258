import { describe, expect, it, vi } from 'vitest';
import { GRACE_MS } from '../../../src/match/manners/together.ts';
import { fakeTheClock } from '../../match/table.ts';
import { playUntil, tableOf } from '../../support/autoplay.ts';
import { act, Client, settle } from '../../support/client.ts';
import { parseMarkup } from '../../support/markup.ts';
import { closeTab, openSite, passTime, seatFriends } from '../friends.ts';

const SHORT = { 'short-game': 'on' };

fakeTheClock();

describe('the home page', () => {
  it('remembers a nickname and house rules for this browser only', async () => {
    const site = await openSite();
    const client = new Client(site.port);
    const code = await client.create('Đorđe', { 'early-end': 'on', ...SHORT });
    const { page } = await client.get('/');
    expect(new Set(page.values('input[name=nickname]'))).toEqual(new Set(['Đorđe']));
    expect(page.values('.house-rules > .tick [checked]', 'name')).toEqual(['early-end', 'short-game']);
    expect(page.textOf(`a[href=/m/${code}]`)).toContain('Waiting for players');
    expect((await new Client(site.port).get('/')).body).not.toMatch(new RegExp(`Đorđe|${code}|data-label[^>]*checked`));
  });

  it('lists running and finished matches, with wins and averages by contract', async () => {
    const { clients, tabs, server, code } = await seatFriends(await openSite(), { options: SHORT });
    const games: { id?: string; totals: readonly number[]; minimum: number[] }[] = [];
    for (const _ of [1, 2]) {
      playUntil(server, ({ stage }) => stage === 'finished');
      const { totals, sheet } = tableOf(server);
      games.push({ id: server.match.playthrough?.id, totals, minimum: [...(sheet[0]?.score?.points ?? [])] });
      for (const tab of tabs) await act(tab, { event: 'rematch' });
    }
    for (const [index, client] of clients.entries()) {
      const { page } = await client.get('/');
      expect(page.textOf(`a[href=/m/${code}]`)).toContain('Deal 1 of 7');
      for (const { id, totals } of games) {
        expect(page.textOf(`a[href=/r/${id}]`)).toContain(`, ${totals[index]} point`.replace('-', '−'));
      }
      const wins = games.filter(({ totals }) => totals[index] === Math.min(...totals)).length;
      expect(page.text).toMatch(new RegExp(`${wins} wins?\\s*in 2 finished matches`));
      const average = games.reduce((sum, { minimum }) => sum + (minimum[index] ?? 0), 0) / 2;
      expect(page.all('tr').map(({ text }) => text)).toContain(`Minimum${average > 0 ? '+' : ''}${average.toFixed(1)}`);
    }
  });

  it('counts no win for a game that was ended early', async () => {
    const site = await openSite();
    const { clients, tabs } = await seatFriends(site);
    await closeTab(site, tabs[3]);
    await passTime(GRACE_MS, tabs);
    for (const tab of tabs.slice(0, 2)) await act(tab, { event: 'vote', seat: 4, choice: 'end' });
    expect((await clients[0].get('/')).page.text).toMatch(/Ended early.*0 wins\s*in 0 finished matches/s);
  });
});

describe('records', () => {
  it('replay a finished deal card by card with all hands open, and never a deal in progress', async () => {
    const site = await openSite();
    const { tabs, server, code } = await seatFriends(site);
    const dealt = tabs.flatMap(({ hand }) => hand);
    const base = `/r/${server.match.playthrough?.id}`;
    const stranger = new Client(site.port);
    expect((await stranger.get(`${base}/1`)).status).toBe(404);
    playUntil(server, ({ number, deal }) => number === 2 && deal.turns.length === 31);
    await settle(tabs);
    expect(tabs[0].page.values('#sheet-1 a', 'href').filter((href) => /\/\d+$/.test(href))).toEqual([`${base}/1`]);

    const cardsAt = async (query: string, selector: string) =>
      (await stranger.get(`${base}/1${query}`)).page.values(selector, 'data-card');
    expect(await cardsAt('', '[data-card]')).toEqual(dealt);
    expect(await cardsAt('?step=3', '[data-centre] [data-card]')).toHaveLength(3);
    for (const query of ['?step=-1', '?step=1&step=2', `?step=${'9'.repeat(400)}`]) {
      expect((await stranger.get(`${base}/1${query}`)).status, query).toBe(200);
    }
    for (const part of ['0', '2', '29', '-1', '1.5', 'length']) {
      expect(await stranger.get(`${base}/${part}`)).toMatchObject({
        status: 404,
        alert: expect.stringContaining('replay'),
      });
    }
    for (const path of ['', '/1', '/1?step=32', '/sheet.csv']) {
      const { status, body, headers } = await stranger.get(base + path);
      expect(status).toBe(200);
      expect(body + JSON.stringify(headers), path).not.toContain(code);
    }
    expect((await stranger.get(base)).page.has('[data-card]')).toBe(false);
  });

  it('outlive a rematch and a spell out of memory', async () => {
    const site = await openSite(['--idle-seconds', '1']);
    const { tabs, server, clients } = await seatFriends(site, { options: SHORT });
    playUntil(server, ({ stage }) => stage === 'finished');
    const path = `/r/${server.match.playthrough?.id}`;
    const { body } = await clients[0].get(path);
    expect(body).toMatch(/wins|share the win/);
    for (const tab of tabs) await act(tab, { event: 'rematch' });
    for (const tab of tabs) await closeTab(site, tab);
    vi.advanceTimersByTime(2000);
    expect(site.registry.size).toBe(0);
    expect((await clients[0].get(path)).body).toBe(body);
    expect((await clients[0].get(`${path}/7`)).status).toBe(200);
  });

  it('give a CSV in which names stay text and scores stay numbers', async () => {
    const names = ['=1+1', 'Đorđe', 'Љиљана', '-"a",b'];
    const { server, clients } = await seatFriends(await openSite(), { names });
    playUntil(server, ({ number }) => number === 3);
    const { sheet, totals } = tableOf(server);
    const [minimum, maximum] = sheet.map(({ score }) => score?.points.join());
    expect(maximum).toContain('-');

    const path = `/r/${server.match.playthrough?.id}/sheet.csv`;
    const { body, headers } = await clients[0].get(path);
    expect(headers['content-type']).toBe('text/csv; charset=utf-8');
    expect(headers['content-disposition']).toMatch(/^attachment; filename="lora-[\d-]{10}\.csv"$/);
    expect(body.split('\r\n')).toEqual([
      `\ufeff"Deal","Contract","Dealer","'=1+1","Đorđe","Љиљана","'-""a"",b"`,
      `1,"Minimum","'=1+1",${minimum}`,
      `2,"Maximum","'=1+1",${maximum}`,
      `"Total","","",${totals.join()}`,
      '',
    ]);
    expect((await clients[0].get(path, { 'accept-language': 'sr' })).body).toContain('2;"Максимум";');
  });
});

describe('language', () => {
  it('follows Accept-Language until it is switched, and the switch leads back to our own pages only', async () => {
    const client = new Client((await openSite()).port, { 'accept-language': 'de, sr-Latn;q=0.8, en;q=0.5' });
    const language = async () => (await client.get('/rules')).page.values('html', 'lang');
    expect(await language()).toEqual(['sr-Latn']);
    const switched = await client.post('/language', { language: 'sr-Cyrl', back: '/rules' });
    expect(switched).toMatchObject({ status: 303, headers: { location: '/rules' } });
    expect(await language()).toEqual(['sr-Cyrl']);
    for (const back of ['//elsewhere.example', '/\\elsewhere.example', 'https://elsewhere.example', '/\n/x', '']) {
      expect((await client.post('/language', { language: 'en', back })).headers.location).toBe('/');
    }
  });

  it('can be switched at a table reached by a link that an app has decorated', async () => {
    const { clients, code } = await seatFriends(await openSite(), { names: ['Ana'] });
    const { page } = await clients[0].get(`/m/${code}?utm_source=chat.example&x=%20`);
    const [back = ''] = page.values('input[name=back]');
    const { headers } = await clients[0].post('/language', { language: 'sr-Latn', back });
    expect(headers.location).toMatch(new RegExp(`^/m/${code}`));
  });

  it("is each player's own, with the same hooks, and never transliterates names or chat", async () => {
    const headers = ['en', 'sr-Latn', 'sr', 'en'].map((language) => ({ 'accept-language': language }));
    const { tabs } = await seatFriends(await openSite(), { names: ['Ljilja', 'Љиља', 'Ceca', 'Dule'], headers });
    await act(tabs[0], { event: 'chat', text: 'Srećno' }, tabs);
    for (const tab of tabs) await act(tab, 'junk');
    expect(new Set(tabs.map(({ notice }) => notice)).size).toBe(3);
    expect(tabs[2].page.textOf('#contract')).toContain('Минимум');
    for (const { page } of tabs) {
      expect(page.hook('contract')).toBe('minimum');
      expect(page.textOf('[data-turn]')).toContain('Љиља');
      expect(page.textOf('[data-speaker]')).toMatch(/Ljilja\s*Srećno/);
    }
  });
});

describe("users' text", () => {
  it('stays text on every page and in every frame', async () => {
    const site = await openSite();
    const names = ['<x-y>', '"><x-y a="', "' x-y='{name}$&", '</title><x-y>&lt;'];
    const { tabs, clients, server, code } = await seatFriends(site, { names, options: SHORT });
    const stranger = new Client(site.port);
    await act(tabs[0], { event: 'chat', text: '<x-y hx-get="/">' }, tabs);
    const [link = ''] = (await clients[1].post(`/m/${code}/seat`)).page.values('input[readonly]');
    const [key = ''] = (await clients[1].post('/key')).page.values('input[readonly]');
    await act(tabs[2], { event: 'motion', motion: 'end' }, tabs);
    await new Client(site.port).post(`/m/${code}/claim`, { seat: '1' });
    await closeTab(site, tabs[1]);
    await passTime(GRACE_MS, tabs);
    playUntil(server, ({ stage }) => stage === 'finished');
    await act(tabs[0], { event: 'rematch' }, tabs);

    const record = `/r/${server.match.playthrough?.id}`;
    const answers = await Promise.all([
      ...['/', `/m/${code}`, record, `${record}/1?step=32`, `${record}/7?step=5`].map((path) => clients[1].get(path)),
      ...[`/m/${code}`, new URL(link).pathname].map((path) => stranger.get(path)),
      stranger.join(code, names[1] as string),
      stranger.get(new URL(key).pathname),
    ]);
    for (const html of [tabs[0].frames.join(''), ...answers.map(({ body }) => body)]) {
      expect(html).toContain('&lt;x-y');
      expect(html).not.toMatch(/<x-y|' x-y/);
    }
    expect((await stranger.post(`/m/${encodeURIComponent(names[1] as string)}/seat`)).body).not.toContain('<x-y');
    expect(tabs[0].page.all('[data-seat]').map(({ text }) => text)).toEqual(names);
  });
});

describe('assets', () => {
  it('that the table names all come from us, and may be kept for good', async () => {
    const { clients, code } = await seatFriends(await openSite());
    const page = parseMarkup((await clients[0].get(`/m/${code}`)).body);
    const urls = [...page.values('link', 'href'), ...page.values('[src]', 'src')];
    expect(urls.length).toBeGreaterThan(5);
    for (const url of urls) {
      expect(url).toMatch(/^\/assets\/\w+\//);
      const { status, headers } = await clients[0].get(url);
      expect([status, headers['cache-control']], url).toEqual([200, 'public, max-age=31536000, immutable']);
    }
  });

  it("are compressed, and are not kept under another version's URL", async () => {
    const site = await openSite();
    const client = new Client(site.port, { 'accept-encoding': 'gzip, br' });
    expect((await client.get('/assets/old/cards.css')).headers).toMatchObject({
      'cache-control': 'no-cache',
      'content-encoding': 'gzip',
      'content-type': 'text/css; charset=utf-8',
      vary: 'accept-encoding',
    });
    const url = `${site.url}/assets/old/cards.css`;
    const [packed, plain] = await Promise.all(
      ['gzip', 'identity, gzip;q=0'].map((accepted) => fetch(url, { headers: { 'accept-encoding': accepted } })),
    );
    expect([plain.headers.get('content-encoding'), await packed.text()]).toEqual([null, await plain.text()]);
    expect(Number(packed.headers.get('content-length'))).toBeLessThan(Number(plain.headers.get('content-length')) / 2);
    expect((await client.get('/assets/old/missing.css')).status).toBe(404);
  });
});
