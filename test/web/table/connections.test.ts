import { readFileSync, writeFileSync } from 'node:fs';
import { describe, expect, it, vi } from 'vitest';
import { together } from '../../../src/match/manners/together.ts';
import { IDLE_MS } from '../../../src/storage/files/appending.ts';
import { BEAT_MS, TICK_MS } from '../../../src/web/socket/channel.ts';
import { fakeTheClock, journalPath, NAMES, temporaryFolder } from '../../match/table.ts';
import { playOneMove, playUntil } from '../../support/autoplay.ts';
import { act, Client, playOffer, settle } from '../../support/client.ts';
import { closeTab, openSite, passTime, seatFriends } from '../friends.ts';

const ALL_HERE = ['here', 'here', 'here', 'here'];

fakeTheClock();

describe('a seat', () => {
  it('stays present when its old socket closes after the new one opened', async () => {
    const site = await openSite();
    const { tabs, clients, code } = await seatFriends(site);
    const before = tabs[0].frames.length;
    await clients[1].open(code);
    await closeTab(site, tabs[1]);
    await settle(tabs);
    expect(tabs[0].presence).toEqual(ALL_HERE);
    expect(tabs[0].frames).toHaveLength(before);
  });

  it('can be played from two tabs, which both follow', async () => {
    const site = await openSite();
    const { tabs, clients, code } = await seatFriends(site);
    const second = await clients[0].open(code);
    for (const tab of [tabs[0], second]) {
      while (!tab.offer) await playOffer([...tabs, second]);
      await act(tab, tab.offer, [...tabs, second]);
    }
    expect(second.hand).toHaveLength(6);
    expect(tabs[0].page).toEqual(second.page);
    await closeTab(site, tabs[0]);
    await settle(tabs);
    expect(tabs[1].presence).toEqual(ALL_HERE);
  });

  it.each([10, 29, 31, 120])('is the same after %d s away, with what was played meanwhile', async (seconds) => {
    const site = await openSite();
    const { tabs, clients, code } = await seatFriends(site);
    const { hand } = tabs[2];
    const left = Date.now();
    await closeTab(site, tabs[2]);
    const { card } = await playOffer(tabs);
    await passTime(seconds * 1000, tabs);
    expect(tabs[0].presence).toEqual(['here', 'here', 'away', 'here']);
    expect(tabs[0].page.values('#seats [data-since]', 'data-since')).toEqual([`${left}`]);
    expect(tabs[0].page.has('#ballot-3')).toBe(seconds > 30);

    tabs[2] = await clients[2].open(code);
    await settle(tabs);
    expect(tabs[2].hand).toEqual(hand);
    expect(tabs[2].page.values('[data-centre] [data-card]', 'data-card')).toEqual([card]);
    for (const { page, presence } of tabs) {
      expect([page.hook('turn'), presence, page.has('#ballot-3')]).toEqual(['3', ALL_HERE, false]);
    }
  });
});

describe('when the creator leaves for good on their turn', () => {
  async function deserted() {
    const site = await openSite();
    const friends = await seatFriends(site);
    playUntil(friends.server, ({ turn }) => turn === 1);
    await settle(friends.tabs);
    await closeTab(site, friends.tabs[0]);
    await passTime(30_000, friends.tabs);
    const vote = async (choice: string): Promise<void> => {
      for (const tab of friends.tabs.slice(2)) await act(tab, { event: 'vote', seat: '1', choice }, friends.tabs);
    };
    return { site, ...friends, vote };
  }

  it('the others can give the seat to a newcomer, and the creator can then only watch', async () => {
    const { site, tabs, clients, code, vote } = await deserted();
    for (const { page } of tabs.slice(1))
      expect(page.values('button[name=choice]')).toEqual(['wait', 'bot', 'open', 'end']);
    await vote('open');
    const eva = new Client(site.port);
    expect((await eva.get(`/m/${code}`)).page.has('form[action=/join]')).toBe(true);
    await eva.join(code, 'Eva');
    const tab = await eva.open(code);
    expect(tab.hand).toEqual(tabs[0].hand);
    await playOffer([tab, tabs[1]]);
    expect(tabs[1].page.textOf('[data-seat=1]')).toBe('Eva');
    expect(tabs[1].page.all('[data-centre] [data-card]')).toHaveLength(4);
    expect((await clients[0].open(code)).hand).toEqual([]);
  });

  it('the others can end the game, and a reload keeps the result and the rematch votes', async () => {
    const { tabs, clients, code, vote } = await deserted();
    await vote('end');
    const reload = async () => (await clients[1].get(`/m/${code}`)).page;
    expect((await reload()).textOf('#standings')).toContain('Nobody wins');
    await act(tabs[2], { event: 'rematch' });
    expect((await reload()).textOf('#rematch')).toContain('In for a rematch: Ceca');
    for (const tab of [tabs[1], tabs[3]]) await act(tab, { event: 'rematch' }, tabs);
    expect(['phase', 'deal', 'dealer'].map((name) => tabs[1].page.hook(name))).toEqual(['playing', '1', '2']);
  });
});

describe('the heartbeat', () => {
  it('keeps an idle lobby talking, for a client that only answers pings', async () => {
    const { tabs } = await seatFriends(await openSite(), { names: ['Ana'] });
    await passTime(120_000, tabs);
    expect(tabs[0].beats).toHaveLength(120_000 / BEAT_MS);
    expect(JSON.parse(tabs[0].beats[0] ?? '')).not.toHaveProperty('content');
    expect(tabs[0].socket.readyState).toBe(tabs[0].socket.OPEN);
  });

  it('is left out while moves flow, and answers a page that asks', async () => {
    const { tabs } = await seatFriends(await openSite());
    for (let move = 0; move < 4; move++) {
      await passTime(BEAT_MS - TICK_MS, tabs);
      await playOffer(tabs);
    }
    await act(tabs[0], { event: 'ping' }, tabs);
    expect(tabs.map(({ beats }) => beats.length)).toEqual([1, 0, 0, 0]);
  });

  it('drops a link that has gone silent, and shows its seat as away', async () => {
    const site = await openSite();
    const { tabs, clients, code } = await seatFriends(site);
    await closeTab(site, tabs[3]);
    const silent = await clients[3].open(code, { autoPong: false });
    await passTime(2 * together.pingMs - 1, tabs);
    expect(tabs[0].presence).toEqual(ALL_HERE);
    await passTime(1, tabs);
    expect(await silent.closed).toBe(1006);
    await tabs[0].until(() => tabs[0].presence[3] === 'away');
  });

  it('leaves no timer behind a closed socket', async () => {
    const site = await openSite();
    const before = vi.getTimerCount();
    const { tabs } = await seatFriends(site);
    for (const tab of tabs) await closeTab(site, tab);
    // One timer watches the journals that are held open.
    expect(vi.getTimerCount()).toBe(before + 1);
    vi.advanceTimersByTime(2 * IDLE_MS);
    expect(vi.getTimerCount()).toBe(before);
  });
});

describe('a spectator', () => {
  it('follows the play with no seat, hand or prompt, and is counted', async () => {
    const site = await openSite();
    const { tabs, code } = await seatFriends(site);
    const client = new Client(site.port);
    const watching = await client.get(`/m/${code}/watch`);
    const spectator = await client.open(code);
    const { card } = await playOffer([...tabs, spectator]);
    expect(spectator.page.values('[data-centre] [data-card]', 'data-card')).toEqual([card]);
    for (const { page } of [watching, spectator]) {
      expect(page.hook('phase')).toBe('playing');
      expect(['[data-me]', 'button[name=card]', 'input[name=prompt]'].filter((hook) => page.has(hook))).toEqual([]);
    }
    expect(tabs[0].page.textOf('#spectators')).toBe('1');
  });

  it('who sits down gets a hand on the socket already open', async () => {
    const site = await openSite();
    const { code } = await seatFriends(site, { names: NAMES.slice(0, 3) });
    const client = new Client(site.port);
    await client.get(`/m/${code}/watch`);
    const tab = await client.open(code);
    await client.join(code, 'Dule');
    await tab.settle();
    expect([tab.page.hook('me'), tab.hand.length, tab.presence]).toEqual(['4', 8, ALL_HERE]);
  });
});

it('a server that stops shows the last move before it closes the sockets', async () => {
  const site = await openSite();
  const { tabs, code } = await seatFriends(site);
  playOneMove(site.services.registry.awake(code));
  await site.close();
  expect(await tabs[0].closed).toBe(1012);
  expect(tabs[0].page.all('[data-centre] [data-card]')).toHaveLength(1);
});

describe('after a restart', () => {
  it('players of a damaged match are told, on the page and on the socket, and others play on', async () => {
    const flags = ['--data-dir', temporaryFolder()];
    const first = await openSite(flags);
    const [spoiled, sound] = [await seatFriends(first), await seatFriends(first)];
    await first.close();
    expect(await sound.tabs[0].closed).toBe(1012);
    const path = journalPath(first.dataDir, spoiled.code);
    writeFileSync(path, readFileSync(path, 'utf8').replace('"sit"', 'sit'));

    await openSite([...flags, '--port', `${first.port}`]);
    const tab = await spoiled.clients[0].open(spoiled.code);
    expect(tab.notice).toContain('damaged');
    expect(await tab.closed).toBe(4000);
    const answer = await spoiled.clients[1].get(`/m/${spoiled.code}`);
    expect(answer).toMatchObject({ status: 410, alert: expect.stringContaining('damaged') });
    expect((await sound.clients[1].open(sound.code)).offer).toEqual(sound.tabs[1].offer);
  });
});
