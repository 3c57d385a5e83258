import { describe, expect, it, vi } from 'vitest';
import { DAY_MS } from '../../../src/core/time.ts';
import { MOST_GAMES } from '../../../src/players/circles/circle.ts';
import { HERE_MS } from '../../../src/players/circles/presence.ts';
import { MOST_TABLES } from '../../../src/players/circles/tables.ts';
import { DESERTED_MS } from '../../../src/web/circles/shown/tables.ts';
import { fakeTheClock, NAMES, unwrap } from '../../match/table.ts';
import { playOneMove, playUntil } from '../../support/autoplay.ts';
import { act, Client } from '../../support/client.ts';
import { openSite, seatFriends } from '../friends.ts';
import { expectedFrom, finish, foundClub, redirectOf, standingsAt } from './club.ts';

fakeTheClock();

const NONE = { Ana: [0, 0], Boris: [0, 0], Ceca: [0, 0], Dule: [0, 0] };

describe('founding', () => {
  it('leads to an unguessable link, and a form that is sent twice makes one circle', async () => {
    const ana = new Client((await openSite()).port);
    await ana.get('/circles');
    const form = { name: '  Lora   četvrtkom ', nickname: 'Ana' };
    const [first, second] = (await Promise.all([ana.post('/circles', form), ana.post('/circles', form)])).map(
      redirectOf,
    );
    expect(first).toMatch(/^\/c\/[\w-]{21}$/);
    expect(second).toBe(first);
    expect((await ana.get(first as string)).page.textOf('h1')).toBe('Lora četvrtkom');
    expect((await ana.get('/')).page.values('.own-circles a', 'href')).toEqual([first]);
  });

  it.each([
    [{ name: ' ', nickname: 'Ana' }, 'Type a name for the circle.'],
    [{ name: 'x'.repeat(41), nickname: 'Ana' }, '40 characters'],
    [{ name: 'Ekipa', nickname: '' }, 'Type a nickname'],
  ])('refuses %j, and keeps what was typed', async (form, reason) => {
    const { status, alert, page } = await new Client((await openSite()).port).post('/circles', form);
    expect([status, page.values('[name=name]')]).toEqual([400, [form.name]]);
    expect(alert).toContain(reason);
  });

  it('an unknown link is refused, on its page and on a table', async () => {
    const eva = new Client((await openSite()).port);
    for (const link of ['x'.repeat(21), 'short', '..%2Fplayers']) {
      expect((await eva.get(`/c/${link}`)).status).toBe(404);
      expect((await eva.post('/matches', { nickname: 'Eva', circle: link })).alert).toContain('no such circle');
    }
  });

  it('the home page of someone with no circle shows none', async () => {
    expect((await new Client((await openSite()).port).get('/')).page.has('.own-circles')).toBe(false);
  });
});

describe('the one button', () => {
  it('seats friends who press together at one table, with the circle’s rules', async () => {
    const club = await foundClub(await openSite());
    const [ana] = club.clients;
    const presses = await Promise.all([ana, ...club.clients].map((client) => client.post(`${club.path}/play`)));
    const tables = new Set(presses.map(redirectOf));
    expect(tables.size).toBe(1);
    const { room } = await club.serverAt([...tables][0] as string);
    expect([room.phase, room.names.toSorted(), room.options]).toMatchObject(['playing', NAMES, { 'short-game': true }]);
    expect((await ana.get(club.path)).page.textOf('[data-table]')).toContain('Deal 1 of 7');
  });

  it('passes over a lobby that everyone has left', async () => {
    const club = await foundClub(await openSite(['--idle-seconds', '3600']));
    const [ana, boris] = club.clients;
    const deserted = await club.sitDown([ana]);
    vi.advanceTimersByTime(DESERTED_MS);
    const { code } = await club.sitDown([boris]);
    expect(code).not.toBe(deserted.code);
    expect((await club.sitDown([ana])).code).toBe(code);
  });

  it('keeps a game under way listed, however many others finish', async () => {
    const club = await foundClub(await openSite());
    const { code } = await club.sitDown();
    redirectOf(
      await club.clients[0].post(`${club.path}/settings`, { name: 'Brza', contracts: 'queens', dealers: '1' }),
    );
    for (let games = 0; games <= MOST_TABLES; games++) await club.play();
    expect((await club.clients[0].get(club.path)).page.values('[data-table]', 'data-table')).toEqual([code]);
  });

  it('is refused once the book is full', async () => {
    const site = await openSite();
    const { link, path, clients } = await foundClub(site);
    const { circles } = site.services;
    await circles.update(unwrap(await circles.byLink(link)).id, (circle) => ({ ...circle, games: MOST_GAMES }));
    expect((await clients[0].post(`${path}/play`)).alert).toContain('10,000 games');
  });

  it('is for members', async () => {
    const site = await openSite();
    const { path } = await foundClub(site);
    const stranger = new Client(site.port);
    expect((await stranger.get(path)).page.has('#next-game')).toBe(false);
    for (const action of ['play', 'settings', 'renew', 'notebook', 'evening', 'consent', 'members/1/remove'])
      expect([action, (await stranger.post(`${path}/${action}`)).status]).toEqual([action, 403]);
  });
});

describe('what counts', () => {
  it('a game and its rematch, for all time and in their own years', async () => {
    vi.setSystemTime(new Date('2026-12-31T23:59:00Z'));
    const club = await foundClub(await openSite());
    expect(await club.standings()).toEqual(NONE);
    const server = await club.play();
    const first = server.room;
    vi.setSystemTime(new Date('2027-01-01T00:01:00Z'));
    const tabs = await Promise.all(club.clients.map((client) => client.open(server.code)));
    for (const occupant of server.match.seats) server.receive(occupant?.player, { type: 'rematch' });
    finish(server);
    await Promise.all(tabs.map((tab) => tab.close()));
    expect(await club.standings()).toEqual(expectedFrom(first, server.room));
    expect(await club.standings('?year=2026')).toEqual(expectedFrom(first));
    expect(await club.standings('?year=2027')).toEqual(expectedFrom(server.room));
  });

  it('a table with the field `circle`, whose guests become members and which is never public', async () => {
    const site = await openSite();
    const club = await foundClub(site, ['Eva']);
    const { server, clients } = await seatFriends(site, {
      options: { circle: club.link, 'short-game': 'on', public: 'on' },
    });
    expect(server.room.isPublic).toBe(false);
    finish(server);
    expect(await club.standings()).toEqual({ Eva: [0, 0], ...expectedFrom(server.room) });
    expect((await clients[3].get('/')).page.values('.own-circles a', 'href')).toEqual([club.path]);
  });

  it('a member’s game under another nickname, and one from another browser under their own', async () => {
    const site = await openSite();
    const club = await foundClub(site);
    const [ana, boris, ceca] = club.clients;
    const server = await club.sitDown([ana, boris]);
    await ceca.join(server.code, 'Cecilija');
    await new Client(site.port).join(server.code, 'DULE');
    finish(server);
    expect(await club.standings()).toEqual(expectedFrom({ ...server.room, names: NAMES }));
  });

  it('not a game that ended early, which is marked', async () => {
    const club = await foundClub(await openSite());
    const server = await club.sitDown();
    playUntil(server, ({ number }) => number === 3);
    for (const occupant of server.match.seats) server.receive(occupant?.player, { type: 'motion', motion: 'end' });
    expect(server.room.phase).toBe('finished');
    expect(await club.standings()).toEqual(NONE);
    expect((await club.clients[0].get(club.path)).page.textOf('.latest mark')).toBe('Ended early');
  });

  it('not a seat that a bot mostly played, though the others’ seats do', async () => {
    const site = await openSite(['--pace', '0']);
    const club = await foundClub(site);
    const server = await club.sitDown();
    for (const occupant of server.match.seats.slice(0, 3))
      server.watch({ player: occupant?.player, update: () => undefined });
    await vi.advanceTimersByTimeAsync(60_000);
    for (const occupant of server.match.seats.slice(0, 2))
      server.receive(occupant?.player, { type: 'vote', seat: 4, choice: 'bot' });
    expect(server.room.seats[3]?.bot).toBe('medium');
    while (server.room.phase === 'playing') playOneMove(server);
    expect(await club.standings()).toEqual({ ...expectedFrom(server.room), Dule: [0, 0] });
    expect((await club.clients[0].get(club.path)).page.textOf('.latest li li:has(mark)')).toMatch(
      /^Dule .* Mostly a bot$/,
    );
  });

  it('a score pad, by its four names, with the circle’s rules', async () => {
    const site = await openSite();
    const club = await foundClub(site);
    const keeper = club.clients[2];
    const { page } = await keeper.get(`/pad?circle=${club.link}`);
    expect([page.values('.four-names input'), page.has('[name=short-game][checked]')]).toEqual([NAMES, true]);
    const form = {
      'name-1': 'dule',
      'name-2': 'Deda',
      'name-3': 'Ana',
      'name-4': 'Boris',
      contracts: 'queens',
      dealers: '1',
    };
    const [circle = ''] = page.values('[name=circle]');
    expect((await new Client(site.port).post('/pad', { ...form, circle })).status).toBe(403);
    const tab = await keeper.open(redirectOf(await keeper.post('/pad', { ...form, circle })).slice(-6));
    const again = (await keeper.get(`/pad?circle=${club.link}`)).page;
    expect(again.textOf('#circle-names')).toContain('Ana, Boris, Ceca, Dule');
    expect((await keeper.get(again.values('#running-pad', 'href')[0])).page.has('[data-me]')).toBe(true);
    for (const move of [{ do: 'enter', deal: 1, contract: 'queens', counts: [0, 2, 1, 1] }, { do: 'finish' }])
      await act(tab, { event: 'move', ...move, prompt: tab.prompt });
    expect(await club.standings()).toEqual({ Dule: [1, 1], Deda: [1, 0], Ana: [1, 0], Boris: [1, 0], Ceca: [0, 0] });
    expect((await keeper.get(club.path)).page.textOf('.latest mark')).toBe('Real cards');
  });

  it('another game, apart from Lora', async () => {
    const site = await openSite();
    const club = await foundClub(site);
    const [ana, boris] = club.clients;
    expect((await ana.get(`/games/crystecks?circle=${club.link}`)).page.values('[name=circle]')).toEqual([club.link]);
    const code = await ana.create('Ana', { game: 'crystecks', circle: club.link });
    await boris.join(code, 'Boris');
    const server = await club.serverAt(`/m/${code}`);
    const loser = server.match.seats[0]?.player;
    server.receive(loser, {
      type: 'move',
      move: { event: 'move', do: 'concede' },
      prompt: server.sceneFor(loser).prompt ?? '',
    });
    expect(await club.standings()).toEqual(NONE);
    const rows = (await ana.get(club.path)).page.all('section:has(h2:contains(Crystecks)) tbody tr');
    expect(rows.map(({ elements }) => elements.map(({ text }) => text))).toEqual([
      ['Boris', '1', '1'],
      ['Ana', '1', '0'],
    ]);
  });
});

describe('the podium', () => {
  it('makes a circle of any table, with its games so far and its rules', async () => {
    const site = await openSite();
    const { server, code, clients, tabs } = await seatFriends(site, { options: { 'short-game': 'on' } });
    finish(server);
    const first = server.room;
    for (const occupant of server.match.seats) server.receive(occupant?.player, { type: 'rematch' });
    finish(server);
    await tabs[1].settle();
    expect(tabs[1].page.values('#make-circle', 'href')).toEqual([`/m/${code}/circle`]);
    expect((await clients[1].get(`/m/${code}/circle`)).page.values('[name=nickname]')).toEqual(['Boris']);

    const posts = [1, 2].map((index) =>
      clients[index as 1].post(`/m/${code}/circle`, { name: 'Ekipa', nickname: NAMES[index] as string }),
    );
    const [path, same] = (await Promise.all(posts)).map(redirectOf) as [string, string];
    expect(same).toBe(path);
    expect(await standingsAt(clients[0], path)).toEqual(expectedFrom(first, server.room));
    expect((await clients[0].get(path)).page.textOf('.chips')).toContain('Short game');
  });

  it('adds a table to a circle that exists', async () => {
    const site = await openSite();
    const club = await foundClub(site);
    const code = await club.clients[0].create('Ana', { 'short-game': 'on' });
    for (const index of [1, 2, 3] as const) await club.clients[index].join(code, NAMES[index] as string);
    const server = await club.serverAt(`/m/${code}`);
    finish(server);
    expect(redirectOf(await club.clients[2].post(`/m/${code}/circle`, { circle: club.link }))).toBe(club.path);
    expect(await club.standings()).toEqual(expectedFrom(server.room));
  });

  it('says what the game changed, to members only', async () => {
    const site = await openSite();
    const club = await foundClub(site);
    const [ana] = club.clients;
    const opening = { 'games-1': '10', 'wins-1': '3', 'games-2': '10', 'wins-2': '3', 'games-3': '10', 'wins-3': '3' };
    redirectOf(await ana.post(`${club.path}/notebook`, { ...opening, 'games-4': '10', 'wins-4': '3' }));
    const { code, room } = await club.play();
    const news = `/m/${code}/circle/news?game=${room.playthroughId}`;
    const winner = room.names[room.outcomes?.findIndex(({ place }) => place === 1) ?? -1];
    const lines = (await ana.get(news)).page.all('li').map(({ text }) => text);
    expect(lines[0]).toBe(`1. ${winner}Win number 4, in 11 games`);
    expect(lines[3]).toMatch(/^4\. \w+▼33 wins in 11$/);

    const spectator = new Client(site.port);
    const seen = [news, `/m/${code}/circle`, `/m/${code}/watch`].map(async (path) =>
      JSON.stringify(await spectator.get(path)),
    );
    expect((await Promise.all(seen)).join()).not.toContain(club.link);
  });
});

describe('the page', () => {
  it('shows who is here, and sends the figures again only once they change', async () => {
    const club = await foundClub(await openSite());
    const [ana, boris] = club.clients;
    vi.advanceTimersByTime(HERE_MS);
    const { page } = await ana.get(club.path);
    expect(page.all('[data-here]').map(({ text }) => text)).toEqual(['Ana']);
    const poll = (tag: unknown) => ana.get(`${club.path}/live`, { 'if-none-match': `${tag}` });
    expect((await poll(page.hook('tag'))).status).toBe(304);

    await boris.get(club.path);
    const arrival = await poll(page.hook('tag'));
    expect([arrival.page.all('[data-here]').length, arrival.page.has('#figures')]).toEqual([2, false]);
    await club.play();
    expect((await poll(arrival.headers.etag)).page.values('[data-games]', 'data-games')).toEqual(['1', '1', '1', '1']);
  });

  it('keeps names as text, in pages and spreadsheets, and shows no browser’s id', async () => {
    const names = ['<i>x</i>', '=1+1', '"a",b', '@Đ;ž'];
    const site = await openSite();
    const club = await foundClub(site, names);
    const server = await club.play();
    const [ana] = club.clients;
    await new Client(site.port).post(`${club.path}/claim`, { member: '1' });
    await ana.post(`${club.path}/evening`, { playing: 'on' });
    await ana.post(`${club.path}/evening/draw`, { round: '1' });
    expect(Object.keys(await club.standings()).sort()).toEqual(names.toSorted());
    for (const page of ['', '/live', '/members/1', '/members/2', '/settings', '/notebook']) {
      const { body, status } = await ana.get(club.path + page);
      expect([status, body.includes('<i>x'), /[0-9a-f]{64}/.test(body)]).toEqual([200, false, false]);
    }
    const { body } = await ana.get(`${club.path}/games.csv`);
    const { place, score } = server.room.outcomes?.[1] ?? {};
    expect(body.split('\r\n')).toHaveLength(6);
    expect(body).toMatch(/^\ufeff"Number","Time \(UTC\)"/);
    expect(body).toContain(`"Lora","'=1+1",${place},${score},1,""`);
    expect((await ana.get(`${club.path}/standings.csv`, { 'accept-language': 'sr-Latn' })).body).toContain(
      `;"""a"",b";1;`,
    );
  });

  it('outlives the journals, and goes two years after its last use', async () => {
    const site = await openSite(['--keep-days', '30']);
    const club = await foundClub(site);
    const { room, code } = await club.play();
    const passDays = async (days: number) => {
      vi.advanceTimersByTime(3_600_000);
      for (const step of [days - 8, 8]) {
        vi.setSystemTime(Date.now() + step * DAY_MS);
        await site.services.sweep();
      }
    };
    await passDays(700);
    expect((await club.clients[0].get(`/m/${code}`)).status).toBe(404);
    expect(await club.standings()).toEqual(expectedFrom(room));
    await passDays(700);
    expect((await new Client(site.port).get(club.path)).status).toBe(200);
    await passDays(40);
    expect((await club.clients[0].get(club.path)).status).toBe(404);
  });
});
