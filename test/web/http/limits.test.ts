import { describe, expect, it, vi } from 'vitest';
import { CHANGES } from '../../../src/match/actor/write-limit.ts';
import {
  addressKey,
  BODY_BYTES,
  FRAME_BYTES,
  SOCKETS_A_SEAT,
  SPECTATORS_A_TABLE,
} from '../../../src/web/http/limits.ts';
import { fakeTheClock } from '../../match/table.ts';
import { act, Client, playOffer, type Tab } from '../../support/client.ts';
import type { TestSite } from '../../support/site.ts';
import { closeTab, type Friends, openSite, passTime, seatFriends } from '../friends.ts';

const ELSEWHERE = '127.0.0.2';

fakeTheClock();

/** The statuses of so many requests, counted. They are injected, so `remoteAddress` is only a label. */
async function tally(site: TestSite, times: number, url: string, payload?: object, remoteAddress?: string) {
  const counts: Record<number, number> = {};
  for (let time = 0; time < times; time++) {
    const { statusCode } = await site.app.inject({ method: payload ? 'POST' : 'GET', url, payload, remoteAddress });
    counts[statusCode] = (counts[statusCode] ?? 0) + 1;
  }
  return counts;
}

describe.each([[[]], [['--no-rate-limit']]])('sizes, with the flags %j', (flags) => {
  it('a body is refused past 8 kB', async () => {
    const client = new Client((await openSite(flags)).port);
    const post = (bytes: number) => client.post('/matches', { nickname: 'Ana', x: 'x'.repeat(bytes - 15) });
    expect((await post(BODY_BYTES)).status).toBe(303);
    expect(await post(BODY_BYTES + 1)).toMatchObject({ status: 413, alert: expect.stringContaining('too large') });
  });

  it('a frame past 8 kB closes its socket alone', async () => {
    const { tabs } = await seatFriends(await openSite(flags));
    await act(tabs[1], JSON.stringify(tabs[1].offer).padEnd(FRAME_BYTES), tabs);
    await act(tabs[2], JSON.stringify(tabs[2].offer).padEnd(FRAME_BYTES + 1), tabs);
    expect(await tabs[2].closed).toBe(1009);
    expect(tabs[0].page.hook('turn')).toBe('3');
  });
});

describe('rates', () => {
  it('a flood of frames is told and closed, and the seat can come back', async () => {
    const { tabs, clients, code } = await seatFriends(await openSite());
    const flood = async (frames: number): Promise<void> => {
      for (let frame = 0; frame < frames; frame++) tabs[0].send('junk');
      await tabs[0].settle();
    };
    await flood(60);
    await passTime(1000, tabs);
    await flood(20);
    expect(tabs[0].notice).toContain('could not understand');
    await flood(5);
    expect(await tabs[0].closed).toBe(1008);
    expect(tabs[0].notice).toContain('too fast');
    expect((await clients[0].open(code)).hand).toHaveLength(8);
  });

  it('chat and reactions share an allowance for each player, across tabs', async () => {
    const { tabs, clients, code } = await seatFriends(await openSite());
    const second = await clients[0].open(code);
    for (let line = 0; line < 5; line++) await act(tabs[0], { event: 'chat', text: 'hello' });
    await act(second, { event: 'react', reaction: 'wow' });
    expect(second.notice).toContain('chatting too fast');
    await act(tabs[1], { event: 'react', reaction: 'think' });
    await passTime(2000, tabs);
    await act(tabs[0], { event: 'chat', text: 'sorry' }, tabs);
    expect(tabs[2].page.values('[data-speaker]', 'data-speaker')).toEqual([...'1111121']);
  });

  it('changes of assists and private links share the allowance of their table', async () => {
    const site = await openSite();
    const [{ tabs, clients, code, server }, other] = [await seatFriends(site), await seatFriends(site)];
    const link = async () => (await clients[1].post(`/m/${code}/seat`)).status;
    // The start of the game was the first.
    for (let change = 1; change < CHANGES.burst - 1; change++)
      await act(tabs[change % 4], { event: 'assist', 'auto-pass': Math.floor((change - 1) / 4) % 2 === 0 });
    expect([await link(), await link()]).toEqual([200, 429]);
    const before = server.match;
    await act(tabs[0], { event: 'assist', 'auto-play': 'on' });
    expect(tabs[0].notice).toContain('too many changes');
    expect(server.match).toBe(before);
    expect((await other.clients[0].post(`/m/${other.code}/seat`)).status).toBe(200);
    await playOffer(tabs);
    expect(server.match).not.toBe(before);
    await passTime(10_000, tabs);
    expect(await link()).toBe(200);
  });

  it('requests are limited for each address, but never /healthz', async () => {
    const site = await openSite();
    expect(await tally(site, 3001, '/favicon.ico')).toEqual({ 302: 3000, 429: 1 });
    expect(await tally(site, 1, '/healthz')).toEqual({ 200: 1 });
    expect(await tally(site, 1, '/', undefined, ELSEWHERE)).toEqual({ 200: 1 });
    vi.advanceTimersByTime(100);
    expect(await tally(site, 11, '/favicon.ico')).toEqual({ 302: 10, 429: 1 });
  });

  it('creating matches is limited for each address', async () => {
    const site = await openSite(['--no-journal']);
    expect(await tally(site, 101, '/matches', { nickname: 'Ana' })).toEqual({ 303: 100, 429: 1 });
    expect(await tally(site, 1, '/matches', { nickname: 'Ana' }, ELSEWHERE)).toEqual({ 303: 1 });
    vi.advanceTimersByTime(61_000);
    expect(await tally(site, 3, '/matches', { nickname: 'Ana' })).toEqual({ 303: 2, 429: 1 });
  });

  it('after too many wrong codes an address learns nothing of any code, but its players keep their seats', async () => {
    const site = await openSite();
    const { clients, code } = await seatFriends(site, { names: ['Ana'] });
    expect(await tally(site, 201, '/m/K7M2QX')).toEqual({ 404: 200, 429: 1 });
    const stranger = new Client(site.port);
    expect(await stranger.join(code, 'Eva')).toMatchObject({
      status: 429,
      alert: expect.stringContaining('wrong codes'),
    });
    expect(await (await stranger.open(code)).closed).toBe(1013);
    expect((await clients[0].open(code)).page.hook('me')).toBe('1');
    vi.advanceTimersByTime(60_000);
    expect((await stranger.join(code, 'Eva')).status).toBe(303);
  });

  it('--no-rate-limit lifts them', async () => {
    const site = await openSite(['--no-rate-limit', '--no-journal']);
    expect(await tally(site, 101, '/matches', { nickname: 'Ana' })).toEqual({ 303: 101 });
    expect(await tally(site, 201, '/m/K7M2QX')).toEqual({ 404: 201 });
  });

  it('count an IPv6 /64 as one address, and a mapped IPv4 address as itself', () => {
    expect(addressKey('2001:db8::1')).toBe(addressKey('2001:db8:0:0:ffff::2'));
    expect(addressKey('2001:db8::1')).not.toBe(addressKey('2001:db8:0:1::1'));
    expect(addressKey('::ffff:192.0.2.7')).toBe('192.0.2.7');
  });
});

describe('counts', () => {
  it('past --max-matches, creating gets a 503 that says so, and joining still works', async () => {
    const site = await openSite(['--max-matches', '1']);
    const code = await new Client(site.port).create('Ana');
    const refused = await new Client(site.port).post('/matches', { nickname: 'Eva' });
    expect(refused).toMatchObject({ status: 503, alert: expect.stringContaining('as many matches') });
    expect((await new Client(site.port).join(code, 'Eva')).status).toBe(303);
  });

  it('past the sockets for a seat, the oldest is told and gives way', async () => {
    const { tabs, clients, code } = await seatFriends(await openSite());
    const later: Tab[] = [];
    for (let tab = 0; tab < SOCKETS_A_SEAT; tab++) later.push(await clients[1].open(code));
    expect(await tabs[1].closed).toBe(4000);
    expect(tabs[1].notice).toContain('too many tabs');
    await playOffer(later);
    expect(later.map(({ hand }) => hand.length)).toEqual(later.map(() => 7));
  });

  it('past 400 sockets from an address the next is told, until one closes', async () => {
    const site = await openSite(['--no-journal']);
    const client = new Client(site.port);
    const tabs: Tab[] = [];
    while (tabs.length < 400) {
      const code = await new Client(site.port).create('Ana');
      tabs.push(...(await Promise.all(Array.from({ length: 10 }, () => client.open(code)))));
    }
    const code = await client.create('Eva');
    await closeTab(site, tabs[0] as Tab);
    expect((await client.open(code)).notice).toBeUndefined();
    expect((await client.open(code)).notice).toContain('Too many tables');
  });

  it('past the spectators for a table the next is told, and players still get in', async () => {
    const site = await openSite();
    const { clients, code, server } = await seatFriends(site, { names: ['Ana'] });
    for (let count = 1; count < SPECTATORS_A_TABLE; count++)
      server.watch({ player: undefined, update: () => undefined });
    expect((await new Client(site.port).open(code)).notice).toBeUndefined();
    expect((await new Client(site.port).open(code)).notice).toContain('as many spectators');
    expect((await clients[0].open(code)).page.hook('me')).toBe('1');
  });
});

describe('a club of 40 behind one address', () => {
  it('meets no limit, though all arrive in one instant, mistype the code and open two tabs', async () => {
    const site = await openSite();
    // More than the pages, styles, fonts and scripts that one person loads with an empty cache.
    expect(await tally(site, 40 * 50, '/favicon.ico')).toEqual({ 302: 2000 });
    expect(await tally(site, 40 * 2, '/join', { code: 'K7M2QX', nickname: 'Ana' })).toEqual({ 404: 80 });
    const tables: Friends[] = [];
    for (let table = 0; table < 10; table++) tables.push(await seatFriends(site));
    for (const { tabs, clients, code } of tables) {
      const all = [...tabs, ...(await Promise.all(clients.map((client) => client.open(code))))];
      for (const tab of tabs) await act(tab, { event: 'chat', text: 'Good luck' });
      for (let move = 0; move < 4; move++) await playOffer(all);
      expect(all.map(({ notice, hand }) => notice ?? hand.length)).toEqual(all.map(() => 7));
    }
  });
});

describe('a reader that stalls', () => {
  it('is dropped before its backlog grows', async () => {
    const site = await openSite();
    const { tabs, server } = await seatFriends(site);
    const stalled = [...site.app.websocketServer.clients][3];
    for (const tab of tabs.slice(0, 3)) await closeTab(site, tab);
    tabs[3].socket.pause();
    let backlog = 0;
    // The system's own buffers take some megabytes before the server holds anything.
    for (let line = 0; line < 5000 && stalled?.readyState === tabs[3].socket.OPEN; line++) {
      server.receive(server.match.seats[0]?.player, { type: 'say', remark: { text: '"'.repeat(200) } });
      backlog = Math.max(backlog, stalled.bufferedAmount);
    }
    expect(stalled?.readyState).not.toBe(tabs[3].socket.OPEN);
    expect(backlog).toBeLessThan(400_000);

    tabs[3].socket.resume();
    expect(await tabs[3].closed).toBe(1006);
  });
});
