import { describe, expect, it, vi } from 'vitest';
import { DAY_MS } from '../../../src/core/time.ts';
import { LIST_MS } from '../../../src/match/stored/shared-lobbies.ts';
import { SPARED_MS } from '../../../src/storage/expiry.ts';
import { Collector } from '../../games/crystecks/sets/collector.ts';
import { NAMES } from '../../match/table.ts';
import { listed } from '../../storage/faulty.ts';
import { Client } from '../../support/client.ts';
import { redirectOf, standingsAt } from '../circles/club.ts';
import { ANY_MANNER, AT_LEISURE, PUBLIC } from '../home/leisure.ts';
import { eventually, moverOf, openCluster, play, type Server, type Share, via } from './cluster.ts';

const codesIn = (links: string[]) => links.map((link) => link.slice('/m/'.length));

export function testSharedPages(share: Share): void {
  describe('every server', () => {
    it('lists the same public tables, for as long as someone waits at them', async () => {
      const { a, b, c, servers } = await openCluster(share, [], { catalog: ANY_MANNER });
      const expectListed = async (...codes: string[]) => {
        for (const { registry, store } of servers) {
          await registry.publish();
          for (const code of [slow, first, second]) await store.documents.get('public', code);
        }
        vi.advanceTimersByTime(LIST_MS);
        const pages = await Promise.all(servers.map(({ port }) => new Client(port).get('/live/tables')));
        expect(pages.map(({ page }) => codesIn(page.values('a', 'href')))).toEqual([codes, codes, codes]);
        expect(new Set(pages.map(({ headers }) => headers.etag)).size).toBe(1);
        return pages[2].page.text;
      };
      const [ana, boris] = [new Client(a.port), new Client(b.port)];
      const slow = await new Client(c.port).create('Ceca', { ...PUBLIC, ...AT_LEISURE });
      const first = await boris.create('Boris', PUBLIC);
      vi.advanceTimersByTime(1);
      const second = await ana.create('Ana', PUBLIC);
      await expectListed(slow);
      const [, tab] = [await via(c, ana).open(second), await boris.open(first)];
      await new Client(a.port).join(first, 'Dule');
      expect(await expectListed(first, second, slow)).toContain('Boris, Dule');
      await tab.close();
      await eventually(() => !b.registry.awake(first).attendance.attended);
      for (const name of NAMES.slice(1)) await new Client(b.port).join(second, name);
      await expectListed(slow);
      expect(await listed(a.store.documents.keys('public'))).toEqual([first, slow].sort());
    });

    it('says whose turn it is straight after each move, and wakes nothing', async () => {
      const { a, b, seatFour, ownersOf } = await openCluster(share);
      const { code, clients, tabs } = await seatFour();
      await a.services.saved();
      for (let moves = 0; moves < 3; moves++) {
        const homes = await Promise.all(clients.map((client) => via(b, client).get('/')));
        expect(homes.map(({ page }) => page.has('a[data-prompt]'))).toEqual(tabs.map((tab) => tab === moverOf(tabs)));
        await play(tabs);
      }
      expect(ownersOf(code)).toEqual([a]);
      expect(
        b.store.calls.filter((call) => call === `read ${code}`),
        'whole readings',
      ).toHaveLength(1);
    });

    it('shows a name as it was rewritten, whatever it had read before', async () => {
      const { a, b, seatFour } = await openCluster(share);
      const { code, tabs } = await seatFour();
      const namesAt = async ({ registry }: Server) => (await registry.peek(code)).value.playthrough.names;
      const change = (line: string) => line.replace('"Boris"', '"Bora"');
      expect(await namesAt(b)).toEqual(NAMES);
      expect(await b.registry.rewrite(code, change)).toMatchObject({ ok: false, owner: { url: a.url } });
      await a.registry.rewrite(code, change);
      await play(tabs);
      expect([await namesAt(a), await namesAt(b)]).toEqual([NAMES.with(1, 'Bora'), NAMES.with(1, 'Bora')]);
    });

    it('moves a seat by a key, wherever the match is', async () => {
      const { a, servers, withErrands } = await openCluster(share);
      const [owner, phone] = [new Client(a.port), new Client(a.port)];
      const codes: string[] = [];
      for (const server of servers) codes.push(await via(server, owner).create('Ana'));
      const { pathname } = new URL((await owner.post('/key')).page.values('input[readonly]')[0]);
      await phone.get(pathname);
      const presses = await withErrands(Promise.all(servers.map((server) => via(server, phone).post(pathname))));
      expect(presses.map(redirectOf)).toEqual(['/', '/', '/']);
      for (const code of codes) {
        const pages = [await phone.get(`/m/${code}`), await owner.get(`/m/${code}`)];
        expect(pages.map(({ page }) => page.has('[data-me]'))).toEqual([true, false]);
      }
    });

    it('spends a coin once, and shows the same wallet', async () => {
      const { a, servers } = await openCluster(share);
      const buyer = new Collector(a);
      await buyer.haveCoins(300);
      const buy = (server: Server, id: string) => via(server, buyer).post('/crystecks/printers', { id });
      const coinsAt = async (server: Server) => (await via(server, buyer).get('/crystecks')).page.hook('coins');
      (await Promise.all(servers.map((server) => buy(server, '00000000000a')))).map(redirectOf);
      expect(await Promise.all(servers.map(coinsAt))).toEqual(['200', '200', '200']);
      const rush = await Promise.all([...servers, ...servers].map((server) => buy(server, '')));
      expect(rush.map(({ status }) => status).sort()).toEqual([303, 303, 400, 400, 400, 400]);
      expect(await Promise.all(servers.map(coinsAt))).toEqual(['0', '0', '0']);
    });
  });

  describe('a circle on several servers', () => {
    async function withCircle() {
      const cluster = await openCluster(share);
      const { a, servers } = cluster;
      const clients = NAMES.map((_, index) => new Client(servers[index % 3].port));
      await clients[0].get('/circles');
      const founded = servers.map((server) =>
        via(server, clients[0]).post('/circles', { name: 'Petak', nickname: 'Ana' }),
      );
      const [path, ...repeats] = (await Promise.all(founded)).map(redirectOf);
      expect(repeats).toEqual([path, path]);
      for (const [index, client] of clients.entries())
        redirectOf(await client.post(`${path}/join`, { nickname: NAMES[index] }));
      const id = await a.services.circles.idAt(path.slice('/c/'.length));
      const away = servers.find(({ services }) => services.membership.homeOf(id)) as Server;
      return { ...cluster, clients, path, away };
    }

    it('knows who is here, and seats those who press together at one table', async () => {
      const { servers, clients, path } = await withCircle();
      for (const server of servers)
        expect((await via(server, clients[0]).get(path)).page.all('[data-here]')).toHaveLength(4);
      const tables = (await Promise.all(clients.map((client) => client.post(`${path}/play`)))).map(redirectOf);
      expect(new Set(tables).size).toBe(1);
      expect((await clients[1].get(tables[0])).page.hook('phase')).toBe('playing');
    });

    it('fills a table that another server owns, and counts its game once', async () => {
      const { servers, clients, path, away, withErrands } = await withCircle();
      const code = await via(away, clients[0]).create('Ana', { circle: path.slice('/c/'.length) });
      for (const client of clients.slice(1))
        expect(redirectOf(await withErrands(client.post(`${path}/play`)))).toBe(`/m/${code}`);
      const server = away.registry.awake(code);
      expect(server.room.names).toEqual(NAMES);
      while (server.room.phase === 'playing') {
        const { player } = server.match.seats.find((each) => server.sceneFor(each.player).prompt);
        const { view, prompt } = server.sceneFor(player);
        await server.receive(player, { type: 'move', move: server.game.bots.move(view, 'easy', () => 0), prompt });
      }
      const tables = await Promise.all(servers.map((each) => standingsAt(via(each, clients[0]), path)));
      await away.services.saved();
      for (const standings of [...tables, await standingsAt(clients[0], path)])
        expect(Object.values(standings).map(([games]) => games)).toEqual([1, 1, 1, 1]);
    });
  });

  it('one server sweeps, and spares a match that is awake on another', async () => {
    const { a, servers, beatAll } = await openCluster(share, ['--idle-seconds', '86400']);
    const sweeper = servers.find(({ services }) => !services.membership.homeOf('sweep')) as Server;
    const [keeper, stopped] = servers.filter((server) => server !== sweeper);
    const [awake, asleep] = [
      await new Client(keeper.port).create('Ana'),
      await new Client(stopped.port).create('Ana', PUBLIC),
    ];
    await stopped.app.close();
    await beatAll();
    for (const ms of [2 * DAY_MS, SPARED_MS]) {
      vi.setSystemTime(Date.now() + ms);
      for (const { services } of [sweeper, keeper]) await services.sweep();
    }
    expect([await listed(a.store.journals.codes()), await listed(a.store.documents.keys('public'))]).toEqual([
      [awake],
      [],
    ]);
    expect([sweeper.logs.join(), keeper.store.calls]).toEqual([
      expect.stringContaining(asleep),
      expect.not.arrayContaining(['keys players']),
    ]);
  });
}
