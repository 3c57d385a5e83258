import { appendFileSync, cpSync, existsSync, readFileSync } from 'node:fs';
import { describe, expect, it, vi } from 'vitest';
import { seeded } from '../../src/core/random.ts';
import { awaitingOf } from '../../src/match/decisions/awaiting.ts';
import { phaseOf } from '../../src/match/model/match.ts';
import { applyEvent } from '../../src/match/model/reducer.ts';
import { momentsOf } from '../fuzz/moments.ts';
import { expectShowable } from '../fuzz/viewers.ts';
import {
  fakeTheClock,
  journalPath,
  NEWCOMER,
  openServices,
  playerAt,
  refusalOf,
  seatTable,
  seatWithBots,
  temporaryFolder,
  unwrap,
} from '../match/table.ts';
import { act, Client } from '../support/client.ts';
import { VARIANTS } from '../support/variants.ts';
import { openSite, playNow, seatFriends } from '../web/friends.ts';
import { closeTable } from './host.ts';

fakeTheClock();

const CLOSED = 'The host of this server has closed the table.';

it.each(VARIANTS)('$name can be closed at any moment, and then waits for nobody', (variant) => {
  for (const [index, match] of momentsOf(variant).entries()) {
    const closed = unwrap(applyEvent(match, { type: 'close' }, match.changedAt + 1, seeded(1)));
    expect(phaseOf(closed)).toBe(match.playthrough ? 'finished' : 'lobby');
    expect([awaitingOf(closed, 1), awaitingOf(closed, 2)]).toEqual([undefined, undefined]);
    if (index < 8 || index % 50 === 0) expectShowable(closed);
  }
});

describe('lora close', () => {
  it('ends a game, tells each page in its language, and keeps the result', async () => {
    const site = await openSite();
    const headers = [{}, { 'accept-language': 'sr-Cyrl' }];
    const { code, server, clients, tabs } = await seatFriends(site, { headers });
    const all = [...tabs, await new Client(site.port).open(code)];
    expect(await closeTable(site.dataDir, code, site.services)).toMatchObject({
      code: 0,
      out: `Table ${code} is closed. Its game ended with the standings so far.\n`,
    });
    expect(await Promise.all(all.map(({ closed }) => closed))).toEqual(Array(5).fill(4000));
    expect([tabs[0].notice, all[4].notice]).toEqual([`${CLOSED} Home`, `${CLOSED} Home`]);
    expect(tabs[1].notice).toMatch(/^Администратор сервера је затворио/);
    expect([tabs[0].page.has('.standings'), tabs[0].page.has('[value=rematch]')]).toEqual([true, false]);

    await site.services.saved();
    const id = server.room.playthroughId;
    expect(await site.services.results.isStored(id)).toBe(true);
    const results = await clients[0].get(`/r/${id}`);
    expect([results.status, results.page.has(`[href="/m/${code}"]`)]).toEqual([200, false]);
    expect((await clients[0].get('/')).page.values('.history a', 'href')).toEqual([`/r/${id}`]);
  });

  it('leaves no way back in', async () => {
    const site = await openSite();
    const { code, server, clients } = await seatFriends(site);
    const link = `/m/${code}/seat/${unwrap(await server.issueLink(server.match.seats[0].player))}`;
    await closeTable(site.dataDir, code, site.services);
    const stranger = new Client(site.port);
    const answers = [
      await clients[0].get(`/m/${code}`),
      await stranger.get(`/m/${code}`),
      await stranger.get(`/m/${code}/watch`),
      await stranger.join(code, 'Eva'),
      await stranger.post(`/m/${code}/claim`, { seat: '1' }),
      await stranger.post(link),
    ];
    expect(answers.map(({ status, alert }) => [status, alert])).toEqual(Array(6).fill([410, CLOSED]));
    expect(await (await clients[0].open(code)).closed).toBe(4000);
  });

  it.each(['together', 'leisure'])("takes a lobby (%s) off the public list and its players' pages", async (manner) => {
    const site = await openSite();
    const { code, clients } = await seatFriends(site, { names: ['Ana', 'Boris'], options: { public: 'on', manner } });
    const shown = async () => {
      await site.services.saved();
      const pages = await Promise.all([...clients, new Client(site.port)].map((client) => client.get('/')));
      return pages.map(({ body }) => body.includes(code));
    };
    expect(await shown()).toEqual([true, true, true]);
    expect((await closeTable(site.dataDir, code, site.services)).out).toBe(`Table ${code} is closed.\n`);
    expect(await shown()).toEqual([false, false, false]);
  });

  it("takes a lobby off its circle's page", async () => {
    const site = await openSite();
    const ana = new Client(site.port);
    const path = (await ana.post('/circles', { name: 'Thursday', nickname: 'Ana' })).headers.location;
    const code = await ana.create('Ana', { circle: path.split('/').at(-1) });
    await ana.open(code);
    expect((await ana.get(path)).body).toContain(code);
    await closeTable(site.dataDir, code, site.services);
    expect((await ana.get(path)).body).not.toContain(code);
  });

  it.each(['KE55N7', 'RETRY2'])('wakes and closes the arranged table %s', async (code) => {
    const site = await openSite();
    cpSync(new URL('../samples/v3', import.meta.url), site.dataDir, { recursive: true });
    expect((await closeTable(site.dataDir, code, site.services)).out).toMatch(/is closed\. Its game ended/);
    expectShowable(unwrap(await site.registry.peek(code)));
  });

  it('stops a duel whose craft are moving', async () => {
    const site = await openSite();
    const { code, tab, server } = await playNow(site, { game: 'hover-duel' });
    await act(tab, { event: 'ready', prompt: tab.prompt });
    for (let waits = 0; waits < 60 && server.match.playthrough.state.stage !== 'racing'; waits++) {
      await vi.advanceTimersByTimeAsync(250);
      await tab.settle();
    }
    expect([server.match.playthrough.state.stage, site.services.arenas.running]).toEqual(['racing', 1]);
    await closeTable(site.dataDir, code, site.services);
    expect([await tab.closed, site.services.arenas.running, server.room.phase]).toEqual([4000, 0, 'finished']);
  });

  it('is done by the next server if none is running, and lasts', async () => {
    const dataDir = temporaryFolder();
    const first = openServices({ dataDir });
    const { code } = seatTable(first.registry).server;
    await first.close();
    const journal = () => readFileSync(journalPath(dataDir, code), 'utf8');
    const before = journal();
    for (const typed of [
      `https://lora.example/m/${code}/watch?x=1`,
      `${code.slice(0, 3)} ${code.slice(3)}`.toLowerCase(),
    ])
      expect(await closeTable(dataDir, typed)).toMatchObject({
        code: 0,
        out: expect.stringContaining(`${code} will be closed when`),
      });
    expect([journal(), before.slice(0, 12)]).toEqual([before, '{"version":2']);

    const second = openServices({ dataDir });
    await second.errands.collect();
    await second.close();
    expect(journal().slice(before.length)).toMatch(/^{"version":4}\n{"at":\d+,"event":{"type":"close"}}\n$/);
    expect(await closeTable(dataDir, code)).toMatchObject({ code: 0, out: `Table ${code} is closed already.\n` });
    expect(unwrap(await openServices({ dataDir }).registry.find(code)).room.isClosed).toBe(true);
  });

  it('fails for what is no code, no table or a damaged one, which it leaves in place', async () => {
    const dataDir = temporaryFolder();
    const { code } = seatTable(openServices({ dataDir }).registry, { players: 1 }).server;
    appendFileSync(journalPath(dataDir, code), 'junk\n');
    for (const [typed, reason] of [
      ['K7M2Q0', 'never has 0'],
      ['ab', '6 letters'],
      ['222222', `there is no table 222222 in ${dataDir}`],
      [code, 'damaged'],
    ])
      expect(await closeTable(dataDir, typed)).toMatchObject({
        code: 1,
        out: '',
        err: expect.stringContaining(reason),
      });
    expect(existsSync(journalPath(dataDir, code))).toBe(true);
  });
});

describe('a closed table', () => {
  it('refuses a rematch, its lobby, a newcomer and a claim', () => {
    const { registry } = openServices();
    const [played, lobby] = [seatTable(registry), seatTable(registry, { players: 2 })];
    for (const { server } of [played, lobby]) unwrap(server.closeTable());
    expect([
      refusalOf(played.rematch(1)),
      played.send(1, { event: 'motion', motion: 'lobby' }),
      refusalOf(played.server.claim(NEWCOMER, 1)),
      refusalOf(lobby.addBot()),
      refusalOf(lobby.server.sit(NEWCOMER, 'Eva')),
    ]).toEqual([...Array(4).fill('table-closed'), 'table-full']);
  });

  it('does nothing by itself, whoever comes and goes', async () => {
    const services = openServices();
    const table = seatWithBots(services.registry, { players: 2 });
    unwrap(table.server.closeTable());
    const { match } = table.server;
    table.drop(2);
    await vi.advanceTimersByTimeAsync(120_000);
    table.arrive(2);
    expect(table.server.match).toBe(match);
    expect(services.errors).toEqual([]);
  });

  it("keeps its earlier game in its players' lists when it was back in its lobby", async () => {
    const { registry, players, saved } = openServices();
    const table = seatTable(registry).motion('end', 1, 2, 3);
    for (const seat of [1, 2, 3, 4]) table.send(seat, { event: 'motion', motion: 'lobby' });
    const listed = async () =>
      saved().then(async () => (await players.summaryOf(playerAt(1))).games.map(({ rematches }) => rematches).sort());
    expect(await listed()).toEqual([0, 1]);
    unwrap(table.server.closeTable());
    expect(await listed()).toEqual([0]);
  });
});
