import { readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { describe, expect, it } from 'vitest';
import { GRACE_MS } from '../../../src/match/manners/together.ts';
import { fakeTheClock } from '../../match/table.ts';
import { act, Client, settle } from '../../support/client.ts';
import { closeTab, openSite, passTime, playNow, seatFriends } from '../friends.ts';

fakeTheClock();

async function keyOf(client: Client, form = {}, path = '/key'): Promise<string> {
  const { pathname, search } = new URL((await client.post(path, form)).page.values('input[readonly]')[0] ?? '');
  return pathname + search;
}

async function rowsOf(client: Client): Promise<string[]> {
  return (await client.get('/')).page.all('.history a').map(({ text }) => text);
}

describe('a key', () => {
  async function withTwoGames() {
    const site = await openSite();
    const friends = await seatFriends(site);
    const owner = friends.clients[3];
    const { tab } = await playNow(site, {}, owner);
    await act(tab, { event: 'motion', motion: 'end' });
    return { site, ...friends, owner, phone: new Client(site.port) };
  }

  it('moves seats, record and nickname at the press of a button, also a double one, and never on a fetch', async () => {
    const { owner, phone, code, tabs } = await withTwoGames();
    const [key, rows, { hand }] = [await keyOf(owner, {}, `/key?to=${code}`), await rowsOf(owner), tabs[3]];
    expect((await phone.get(key)).page.textOf('main form[method=post]')).toContain('Dule, with 2 matches');
    expect(await rowsOf(phone)).toEqual([]);

    const answers = [...(await Promise.all([phone.post(key), phone.post(key)])), await phone.post(key)];
    expect(answers.map(({ headers }) => headers.location)).toEqual(Array(3).fill(`/m/${code}`));
    expect([(await phone.open(code)).hand, await rowsOf(phone)]).toEqual([hand, rows]);
    expect((await phone.get('/')).page.values('[name=nickname]')).toEqual(['Dule']);
    expect(await rowsOf(owner)).toEqual([expect.stringContaining('Moved to another device')]);
    expect((await owner.get(`/m/${code}`)).page.hook('exit')).toBe('moved');
  });

  it('works once, also after a restart, and its secret is not stored or logged', async () => {
    const { site, owner } = await withTwoGames();
    const key = await keyOf(owner);
    await owner.get(key);
    await site.services.saved();
    const secret = key.split('.')[1];
    expect(site.logs.join() + storedText(site.dataDir)).not.toContain(secret);
    const { port } = await openSite(['--data-dir', site.dataDir]);
    expect([(await new Client(port).post(key)).status, (await new Client(port).post(key)).status]).toEqual([303, 410]);
  });

  it('is replaced only after a warning, and the old one stops working', async () => {
    const { owner, phone } = await withTwoGames();
    const old = await keyOf(owner);
    expect((await owner.post('/key')).page.textOf('[role=alert]')).toContain('old one stops working');
    const renewed = await keyOf(owner, { renew: 'on' });
    expect([(await phone.post(old)).status, (await phone.post(renewed)).status]).toEqual([410, 303]);
  });

  it('brings back to a browser the results of the games that once left it', async () => {
    const { owner, phone, server } = await withTwoGames();
    await phone.post(await keyOf(owner));
    for (const event of [{ type: 'motion', motion: 'end' }, { type: 'rematch' }])
      for (const { player } of server.match.seats) server.receive(player, event);
    const rows = await rowsOf(phone);
    await owner.post(await keyOf(phone));
    expect([rows.length, (await rowsOf(owner)).sort()]).toEqual([3, rows.sort()]);
  });

  it('is not used up by its own browser', async () => {
    const { owner, phone } = await withTwoGames();
    const key = await keyOf(owner);
    await owner.post(key);
    await phone.post(key);
    expect(await rowsOf(phone)).toHaveLength(2);
  });

  it('leaves a browser the seat that it already has at the same table', async () => {
    const { owner, clients, code } = await withTwoGames();
    await clients[0].post(await keyOf(owner));
    expect((await clients[0].open(code)).page.hook('me')).toBe('1');
    expect((await owner.open(code)).page.hook('me')).toBe('4');
  });

  it('is not made for someone with nothing to move', async () => {
    const { page } = await new Client((await openSite()).port).post('/key');
    expect([page.has('[role=alert]'), page.has('input[readonly]')]).toEqual([true, false]);
  });
});

describe('the invite page of a full table', () => {
  it('lets a visitor ask for a seat by name, and offers the old browser its seat back', async () => {
    const site = await openSite();
    const { clients, tabs, code } = await seatFriends(site);
    const browser = new Client(site.port);
    expect((await browser.get(`/m/${code}`)).page.textOf('#claim')).toMatch(/I am Ana.*I am Dule/);
    await closeTab(site, tabs.pop());
    for (const _ of [1, 2])
      expect((await browser.post(`/m/${code}/claim`, { seat: '4' })).headers.location).toBe(`/m/${code}/watch`);
    const asker = await browser.open(code);
    expect([asker.page.has('#asking'), asker.hand]).toEqual([true, []]);

    for (const tab of tabs.slice(1))
      await act(tab, JSON.parse(tab.page.values('#agree-claim-4', 'data-frame')[0]), tabs);
    await settle([asker]);
    expect([asker.page.hook('me'), asker.hand.length]).toEqual(['4', 8]);
    expect(await rowsOf(clients[3])).toEqual([expect.stringContaining('Claimed by another browser')]);
    expect((await clients[3].get(`/m/${code}`)).page.has('#retake')).toBe(true);
    expect((await clients[3].post(`/m/${code}/claim`, { seat: '4' })).headers.location).toBe(`/m/${code}`);
  });

  it('says whose seats are open, and gives the one that is picked', async () => {
    const site = await openSite();
    const { tabs, code } = await seatFriends(site);
    for (const tab of tabs.splice(2)) await closeTab(site, tab);
    await passTime(GRACE_MS, tabs);
    for (const seat of [3, 4]) for (const tab of tabs) await act(tab, { event: 'vote', seat, choice: 'open' }, tabs);
    const phone = new Client(site.port);
    await phone.post('/join', { code, nickname: 'Eva', 'pick-seat': 'on' });
    expect((await phone.get(`/m/${code}`)).page.textOf('.picks')).toMatch(/Ceca.*Dule/);
    await phone.post('/join', { code, nickname: 'Eva', seat: '4' });
    expect((await phone.open(code)).page.hook('me')).toBe('4');
  });
});

it('a match is put away from my own home page alone, stays so through play, and can be brought back', async () => {
  const site = await openSite();
  const { clients, tabs, code } = await seatFriends(site);
  const onTop = async (client: Client) => (await client.get('/')).page.values('#running a', 'href');
  const [row] = (await clients[0].get('/')).page.values('[name=put-away]');
  for (const _ of [1, 2]) await clients[0].post('/put-away', { 'put-away': row });
  await act(tabs[1], tabs[1].offer, tabs);
  expect([await onTop(clients[0]), await onTop(clients[1])]).toEqual([[], [`/m/${code}`]]);
  await clients[0].post('/put-away', { 'bring-back': row });
  expect(await onTop(clients[0])).toEqual([`/m/${code}`]);
  expect((await clients[0].post('/put-away', { 'put-away': 'x' })).status).toBe(400);
});

it('the home page says when a vote or a rematch waits at leisure, and the result links back to its table', async () => {
  const site = await openSite();
  const { clients, tabs, code, server } = await seatFriends(site, { options: { manner: 'leisure' } });
  const awaiting = async () => (await clients[3].get('/')).page.values(`a[href=/m/${code}]`, 'data-awaiting');
  await act(tabs[0], { event: 'motion', motion: 'end' });
  expect(await awaiting()).toEqual(['vote']);
  for (const tab of tabs.slice(1, 3)) await act(tab, { event: 'motion', motion: 'end' });
  const linksBack = async (client: Client) => (await client.get(`/r/${server.room.playthroughId}`)).body.includes(code);
  expect([await linksBack(clients[3]), await linksBack(new Client(site.port))]).toEqual([true, false]);
  await act(tabs[0], { event: 'rematch' });
  expect(await awaiting()).toEqual(['rematch']);
});

function storedText(folder: string): string {
  const files = readdirSync(folder, { recursive: true, withFileTypes: true }).filter((entry) => entry.isFile());
  return files.map(({ parentPath, name }) => readFileSync(join(parentPath, name), 'utf8')).join();
}

it('whoever is back first is told who else has a vote on ending', async () => {
  const site = await openSite();
  const { clients, tabs, code } = await seatFriends(site);
  for (const tab of tabs) await closeTab(site, tab);
  const first = await clients[0].open(code);
  await act(first, { event: 'motion', motion: 'end' });
  await passTime(GRACE_MS, [first]);
  expect(first.page.textOf('#motion-end')).toContain('Away, but with a vote: Boris, Ceca, Dule');
});
