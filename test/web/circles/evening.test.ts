import { describe, expect, it, vi } from 'vitest';
import { EVENING_MS, MOST_ROUNDS } from '../../../src/players/circles/evening.ts';
import { fakeTheClock } from '../../match/table.ts';
import { playOneMove, playUntil } from '../../support/autoplay.ts';
import { Client } from '../../support/client.ts';
import { openSite } from '../friends.ts';
import { finish, foundClub, redirectOf } from './club.ts';

fakeTheClock();

/** The first member organises, and does not play. */
async function beginEvening(players: number) {
  const site = await openSite();
  const club = await foundClub(site, ['Organiser', ...Array.from({ length: players }, (_, index) => `P${index + 1}`)]);
  const [organiser] = club.clients;
  redirectOf(await organiser.post(`${club.path}/evening`, { level: 'easy' }));
  const board = async () => (await organiser.get(club.path)).page;
  const tables = async () =>
    Promise.all((await board()).values('.board [data-table]', 'data-table').map((code) => club.serverAt(`/m/${code}`)));
  const draw = (round: number, by = organiser) => by.post(`${club.path}/evening/draw`, { round: `${round}` });
  const totals = async () =>
    Object.fromEntries(
      (await board())
        .all('[data-evening-total]')
        .map((row) => [row.textOf('th'), Number(row.attributes['data-evening-total'])]),
    );
  return { ...club, site, organiser, board, tables, draw, totals };
}

describe('an evening', () => {
  it('seats ten at three tables with two bots, once, and shows each their seat', async () => {
    const { draw, tables, clients, path, organiser } = await beginEvening(10);
    (await Promise.all([draw(1), draw(1), draw(1, clients[1])])).map(redirectOf);
    const drawn = await tables();
    expect(drawn.map(({ room }) => [room.phase, room.seats.filter((seat) => seat?.bot === 'easy').length])).toEqual([
      ['playing', 0],
      ['playing', 1],
      ['playing', 1],
    ]);
    for (const [index, client] of clients.slice(1).entries()) {
      const table = drawn.find(({ room }) => room.names.includes(`P${index + 1}`));
      expect((await client.get(path)).page.values('[data-own-seat]', 'href')).toEqual([`/m/${table?.code}`]);
      expect((await client.get(`/m/${table?.code}`)).page.has('[data-me]')).toBe(true);
    }
    expect((await organiser.get(path)).page.has('[data-own-seat]')).toBe(false);
  });

  it('adds up its rounds as they are played, leads a podium on, and keeps the totals', async () => {
    const { draw, tables, totals, clients, path, organiser, standings } = await beginEvening(8);
    const expected: Record<string, number> = {};
    await draw(1);
    const first = await tables();
    for (const server of first) finish(server);
    for (const { room } of first)
      for (const [index, name] of room.names.entries()) expected[name] = room.outcomes?.[index]?.score as number;
    expect(await totals()).toEqual(expected);

    const old = first.find(({ room }) => room.names.includes('P1'));
    const { page } = await clients[1].get(`/m/${old?.code}/circle/news?game=${old?.room.playthroughId}`);
    const [next = ''] = page.values('[hx-get]', 'hx-get');
    expect((await clients[1].get(next)).headers['hx-redirect']).toBeUndefined();
    await draw(2);
    const second = await tables();
    expect((await clients[1].get(next)).headers['hx-redirect']).toBe(
      `/m/${second.find(({ room }) => room.names.includes('P1'))?.code}`,
    );

    for (const server of second) {
      playUntil(server, ({ number }) => number === 2);
      playOneMove(server);
      const { table } = server.sceneFor(undefined).view as { table: { totals: number[] } };
      for (const [index, name] of server.room.names.entries()) expected[name] += table.totals[index];
    }
    expect(await totals()).toEqual(expected);

    redirectOf(await organiser.post(`${path}/evening/end`));
    expect(await totals()).toEqual(expected);
    expect((await draw(3)).alert).toBe('The evening has ended.');
    expect((await standings()).P1?.[0]).toBe(1);
  });

  it('leads the players of a closed table to the circle, and on to the next round', async () => {
    const { draw, tables, clients, path, site } = await beginEvening(4);
    await draw(1);
    const [{ code }] = await tables();
    const tab = await clients[1].open(code);
    await site.services.errands.run(code, { type: 'close' });
    await tab.closed;
    const { page } = await clients[1].get(tab.page.values('.circle-news', 'hx-get').join());
    expect(page.values('a', 'href')).toEqual([path]);
    await draw(2);
    const [second] = await tables();
    const onward = await clients[1].get(page.values('[hx-get]', 'hx-get').join());
    expect(onward.headers['hx-redirect']).toBe(`/m/${second.code}`);

    const linkOf = async (client: Client) => {
      const { status, page } = await client.get(`/m/${code}`);
      return [status, page.textOf('h1'), page.values('.slip a', 'href')];
    };
    expect(await linkOf(clients[1])).toEqual([410, 'This table is closed', [path, '/']]);
    expect(await linkOf(new Client(site.port))).toEqual([410, 'This table is closed', ['/']]);
    expect((await new Client(site.port).post(`/m/${code}/circle`, { name: 'Petak' })).status).toBe(410);
  });

  it('leaves out those who sit out or are still playing, and takes in a latecomer', async () => {
    const { draw, tables, clients, path, site, board } = await beginEvening(9);
    redirectOf(await clients[1].post(`${path}/evening/present`, { out: '2' }));
    await draw(1);
    const [quick, slow] = await tables();
    expect([quick, slow].flatMap((each) => each?.room.names)).not.toContain('P1');
    expect((await draw(2)).alert).toContain('at least 2 players');

    finish(quick);
    await new Client(site.port).post(`${path}/join`, { nickname: 'Late' });
    expect((await board()).textOf('#draw')).toBe('Draw round 2: 5 players');
    await draw(2);
    const [first, ...drawn] = await tables();
    expect(first).toBe(slow);
    const people = drawn.flatMap(({ room }) => room.seats.flatMap((seat) => (seat?.isPerson ? seat.name : [])));
    expect(people.sort()).toEqual(['Late', ...quick.room.names].sort());
  });

  it('marks a seat that a bot mostly played, gives its member no round, and does not draw them again', async () => {
    const { draw, tables, totals, board } = await beginEvening(4);
    await draw(1);
    const [server] = await tables();
    const { seats } = server.match;
    for (const { player } of seats.slice(0, 3)) server.watch({ player, update: () => undefined });
    await vi.advanceTimersByTimeAsync(60_000);
    for (const { player } of seats.slice(0, 2)) server.receive(player, { type: 'vote', seat: 4, choice: 'bot' });
    finish(server);
    expect((await board()).textOf('.board tr:last-child th')).toBe(`${seats[3].name} Mostly a bot`);
    expect(Object.entries(await totals()).at(-1)).toEqual([seats[3].name, 0]);
    expect((await board()).textOf('#draw')).toBe('Draw round 2: 3 players');
  });

  it('has 12 rounds, and its page outlasts all its players', async () => {
    const { draw, tables, path, organiser, board } = await beginEvening(2);
    for (let round = 1; round <= MOST_ROUNDS; round++) {
      redirectOf(await draw(round));
      const [server] = await tables();
      for (const { player } of server.match.seats) server.receive(player, { type: 'motion', motion: 'end' });
    }
    expect((await draw(MOST_ROUNDS + 1)).alert).toContain('12 rounds');
    for (const id of [2, 3]) await organiser.post(`${path}/members/${id}/remove`);
    expect((await board()).has('#end')).toBe(true);
  });

  it('leads the one who draws to their seat, leads on any podium, and says who is here but left out', async () => {
    const { draw, tables, clients, path, play, board } = await beginEvening(5);
    const { code, room } = await play(clients.slice(1, 5));
    const [next = ''] = (await clients[2].get(`/m/${code}/circle/news?game=${room.playthroughId}`)).page.values(
      '[hx-get]',
      'hx-get',
    );
    await clients[5].post(`${path}/evening/present`, { out: '6' });
    expect((await board()).textOf('#left-out')).toBe('Here, but not in the draw: P5');
    const answers = [await draw(1, clients[1]), await draw(1, clients[1])].map(redirectOf);
    const seat = `/m/${(await tables())[0].code}`;
    expect([...answers, (await clients[2].get(next)).headers['hx-redirect']]).toEqual([seat, seat, seat]);
  });

  it('takes 40, and is over a day after its last draw', async () => {
    const { path, organiser, draw, tables, board } = await beginEvening(40);
    expect((await organiser.post(`${path}/evening/present`, { in: '1' })).alert).toContain('40 players at most');
    await draw(1);
    expect(await tables()).toHaveLength(10);
    vi.setSystemTime(Date.now() + EVENING_MS);
    expect([(await board()).has('.evening'), (await board()).has('#next-game')]).toEqual([false, true]);
  });
});
