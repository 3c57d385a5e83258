import { describe, expect, it, vi } from 'vitest';
import { MOST_MEMBERS } from '../../../src/players/circles/circle.ts';
import { CLAIM_MS } from '../../../src/players/circles/claims.ts';
import { fakeTheClock } from '../../match/table.ts';
import { Client } from '../../support/client.ts';
import { openSite, seatFriends } from '../friends.ts';
import { expectedFrom, finish, foundClub, redirectOf, standingsAt } from './club.ts';

fakeTheClock();

async function setUp(names?: string[]) {
  const site = await openSite();
  const club = await foundClub(site, names);
  const nameOf = async (client: Client) => (await client.get(club.path)).page.values('.mine', 'data-member')[0];
  const consent = async (member: Client, granted = 'on') => {
    const { page } = await member.get(club.path);
    const [id = '', at = ''] = page.values('.asks [type=hidden]');
    return member.post(`${club.path}/consent`, { member: id, at, granted });
  };
  return { ...club, site, nameOf, consent, browser: () => new Client(site.port) };
}

describe('joining', () => {
  it('refuses a name that a browser has, however it is spelled, and offers the claim', async () => {
    const { path, browser, nameOf } = await setUp();
    const phone = browser();
    const { status, page } = await phone.post(`${path}/join`, { nickname: ' ANA ' });
    expect([status, page.has('details[open] #claim'), await nameOf(phone)]).toEqual([409, true, undefined]);
  });

  it('stops at the limit', async () => {
    const { path, browser } = await setUp(Array.from({ length: MOST_MEMBERS }, (_, index) => `M${index}`));
    expect((await browser().post(`${path}/join`, { nickname: 'Eva' })).alert).toContain(`${MOST_MEMBERS} members`);
  });
});

describe('a claim', () => {
  it('needs a member’s consent, tells the old browser, and can be undone by it', async () => {
    const { path, clients, browser, nameOf, consent } = await setUp();
    const [[ana, boris], phone] = [clients, browser()];
    redirectOf(await phone.post(`${path}/claim`, { member: '1' }));
    expect(await nameOf(phone)).toBeUndefined();
    expect((await boris.get('/')).page.textOf('.own-circles small')).toBe('Someone is waiting for your consent.');
    expect((await browser().post(`${path}/claim`, { member: '1' })).status).toBe(409);

    redirectOf(await consent(boris));
    expect([await nameOf(phone), await nameOf(ana)]).toEqual(['Ana', undefined]);
    for (const page of ['/', path])
      expect((await ana.get(page)).body).toContain('The name Ana has moved to another browser.');

    redirectOf(await ana.post(`${path}/retake`));
    expect([await nameOf(phone), await nameOf(ana)]).toEqual([undefined, 'Ana']);
    expect((await phone.post(`${path}/retake`)).alert).toBe('This browser has no name to take back.');
  });

  it('can be undone by the first owner after it was passed on', async () => {
    const { path, clients, browser, nameOf, consent } = await setUp();
    const [first, second] = [browser(), browser()];
    for (const claimant of [first, second]) {
      await claimant.post(`${path}/claim`, { member: '1' });
      await consent(clients[1]);
    }
    await clients[0].post(`${path}/retake`);
    await first.post(`${path}/retake`);
    expect(await Promise.all([clients[0], first, second].map(nameOf))).toEqual(['Ana', undefined, undefined]);
  });

  it('is told when it is turned down, and an old page lets no later claimant in', async () => {
    const { path, clients, browser, nameOf, consent } = await setUp();
    const [first, second] = [browser(), browser()];
    await first.post(`${path}/claim`, { member: '1' });
    const at = `${Date.now()}`;
    await consent(clients[1], 'off');
    expect((await first.get(path)).page.textOf('.asks p')).toContain('turned down');
    vi.advanceTimersByTime(1000);
    await second.post(`${path}/claim`, { member: '1' });
    await clients[2].post(`${path}/consent`, { member: '1', at, granted: 'on' });
    expect(await Promise.all([clients[0], first, second].map(nameOf))).toEqual(['Ana', undefined, undefined]);
    vi.setSystemTime(Date.now() + CLAIM_MS);
    expect((await clients[2].get(path)).page.has('.asks')).toBe(false);
  });

  it('is not needed for a player’s key, which moves the name along', async () => {
    const { clients, browser, nameOf, path } = await setUp();
    const [link = ''] = (await clients[1].post('/key')).page.values('.copy input');
    const phone = browser();
    expect((await phone.get(new URL(link).pathname)).body).toContain('circles move to this device');
    redirectOf(await phone.post(new URL(link).pathname));
    expect([await nameOf(phone), await nameOf(clients[1])]).toEqual(['Boris', undefined]);
    expect((await phone.get('/')).page.values('.own-circles a', 'href')).toEqual([path]);
  });
});

describe('changing members', () => {
  it('a new name keeps the games, and cannot be another’s', async () => {
    const { path, clients, play, standings } = await setUp();
    const { room } = await play();
    expect((await clients[1].post(`${path}/members/1/rename`, { nickname: 'ceca' })).status).toBe(409);
    redirectOf(await clients[1].post(`${path}/members/1/rename`, { nickname: 'Ана' }));
    expect(await standings()).toEqual(expectedFrom({ ...room, names: room.names.with(0, 'Ана') }));
  });

  it('a merge adds up two names and both browsers, and can be undone', async () => {
    const { path, clients, play, standings, nameOf } = await setUp(['Ana', 'Boris', 'Ceca', 'Dule', 'Duško']);
    const [ana, boris, ceca, dule, duplicate] = clients as [Client, Client, Client, Client, Client];
    const [first, second] = [(await play()).room, (await play([ana, boris, ceca, duplicate])).room];
    expect((await ana.post(`${path}/members/5/merge`, { into: '1' })).alert).toContain('same game');
    expect(redirectOf(await ana.post(`${path}/members/5/merge`, { into: '4' }))).toBe(`${path}/members/4`);
    expect(await standings()).toEqual(expectedFrom(first, { ...second, names: first.names }));
    expect([await nameOf(dule), await nameOf(duplicate)]).toEqual(['Dule', 'Dule']);
    // The other way round would make a ring.
    redirectOf(await ana.post(`${path}/members/4/merge`, { into: '5' }));
    redirectOf(await boris.post(`${path}/members/5/restore`));
    expect(await standings()).toEqual(expectedFrom(first, second));
  });

  it('the circle goes on without its founder, whose games stay in the others’ figures', async () => {
    const { path, clients, play, standings, nameOf } = await setUp();
    const [ana, boris] = clients;
    const { Ana: _, ...others } = expectedFrom((await play()).room);
    redirectOf(await boris.post(`${path}/members/1/remove`));
    expect(await standings('', boris)).toEqual(others);
    expect([await nameOf(ana), (await ana.get('/')).page.has('.own-circles')]).toEqual([undefined, false]);
    redirectOf(await boris.post(`${path}/members/1/restore`));
    expect(await nameOf(ana)).toBe('Ana');
  });

  it('the last member stays', async () => {
    const { path, clients } = await setUp(['Ana']);
    expect((await clients[0].post(`${path}/members/1/remove`)).alert).toBe('The last member cannot be removed.');
  });
});

describe('a renewed link', () => {
  it('leads members on, and shuts out everyone else', async () => {
    const { path, link, clients, browser, consent } = await setUp();
    const [ana, boris, ceca, dule] = clients;
    await browser().post(`${path}/claim`, { member: '1' });
    await consent(boris);
    await boris.post(`${path}/members/4/remove`);
    const renewed = redirectOf(await boris.post(`${path}/renew`));
    expect(redirectOf(await boris.post(`${path}/renew`))).toBe(renewed);
    expect(`${redirectOf(await ceca.get(path))}#invite`).toBe(renewed);
    expect(renewed).not.toContain(link);
    for (const outsider of [ana, dule, browser()]) {
      expect((await outsider.get(path)).status).toBe(410);
      expect((await outsider.post(`${path}/retake`)).status).toBe(410);
      expect((await outsider.post('/matches', { nickname: 'Eva', circle: link })).status).toBe(410);
      expect((await outsider.get('/')).body).not.toContain('/c/');
    }
  });

  it('keeps out someone removed who finishes a game at the circle’s table', async () => {
    const { path, clients, sitDown, standings } = await setUp();
    const server = await sitDown();
    await clients[0].post(`${path}/members/4/remove`);
    finish(server);
    expect(Object.keys(await standings()).sort()).toEqual(['Ana', 'Boris', 'Ceca']);
    expect((await clients[3].get(`/m/${server.code}/circle`)).status).toBe(409);
  });
});

describe('a table’s code lets no browser in', () => {
  it('after a renewal, by a removed member’s key or duplicate', async () => {
    const { path, clients, sitDown, browser } = await setUp(['Ana', 'Boris', 'Ceca', 'Dule', 'Duško']);
    const [ana, boris, ceca, , duplicate] = clients;
    await ana.post(`${path}/members/5/merge`, { into: '4' });
    const server = await sitDown([ana, boris, duplicate]);
    const [stranger, heir] = [browser(), browser()];
    await stranger.join(server.code, 'Eva');
    for (const id of [2, 4]) await ana.post(`${path}/members/${id}/remove`);
    const renewed = redirectOf(await ana.post(`${path}/renew`)).replace('#invite', '');
    const [key = ''] = (await boris.post('/key')).page.values('.copy input');
    redirectOf(await heir.post(new URL(key).pathname));
    finish(server);
    expect(Object.keys(await standingsAt(ceca, renewed)).sort()).toEqual(['Ana', 'Ceca', 'Eva']);
    for (const outsider of [heir, duplicate, stranger]) expect((await outsider.get(path)).status).toBe(410);
  });

  it('once it has given up its seat', async () => {
    const { site, browser } = await setUp();
    const { server, code, clients } = await seatFriends(site, { options: { 'short-game': 'on' } });
    finish(server);
    const laptop = browser();
    const [key = ''] = (await clients[0].post('/key')).page.values('.copy input');
    redirectOf(await laptop.post(new URL(key).pathname));
    const path = redirectOf(await clients[1].post(`/m/${code}/circle`, { name: 'Nova', nickname: 'Boris' }));
    const own = [laptop, clients[0]].map(async (each) => (await each.get(path)).page.values('.mine', 'data-member'));
    expect(await Promise.all(own)).toEqual([['Ana'], []]);
  });
});

it('a name that two browsers have through a merge can be kept in one', async () => {
  const { path, clients, nameOf } = await setUp(['Ana', 'Ana2']);
  const [lost, phone] = clients;
  await phone.post(`${path}/members/2/merge`, { into: '1' });
  expect((await phone.get(`${path}/members/1`)).page.values('#only-here [name=member]')).toEqual(['1']);
  redirectOf(await phone.post(`${path}/claim`, { member: '1' }));
  expect([await nameOf(phone), await nameOf(lost)]).toEqual(['Ana', undefined]);
  await phone.post(`${path}/members/2/restore`);
  expect(await nameOf(phone)).toBe('Ana');
});

describe('the old notebook', () => {
  it('refuses a second line under a merged name', async () => {
    const { path, clients } = await setUp(['Dule', 'Duško']);
    await clients[0].post(`${path}/members/2/merge`, { into: '1' });
    const form = { 'games-1': '100', 'name-a': 'duško', 'games-a': '5' };
    expect((await clients[0].post(`${path}/notebook`, form)).alert).toContain('two lines');
  });

  it('counts for all time only, and its new names can be taken', async () => {
    const { path, clients, standings, browser, nameOf } = await setUp(['Ana']);
    const form = {
      'games-1': '1.200',
      'wins-1': ' 310',
      'points-1': '−2 400',
      'name-a': 'Deda',
      'games-a': '50',
      'wins-a': '50',
    };
    for (const _ of [1, 2]) redirectOf(await clients[0].post(`${path}/notebook`, form));
    expect(await standings()).toEqual({ Ana: [1200, 310], Deda: [50, 50] });
    expect((await clients[0].get(path)).page.all('[data-member=Ana] td').map(({ text }) => text)).toContain('−2.0');
    expect(await standings(`?year=${new Date().getUTCFullYear()}`)).toEqual({ Ana: [0, 0], Deda: [0, 0] });
    const deda = browser();
    redirectOf(await deda.post(`${path}/join`, { nickname: 'deda' }));
    expect(await nameOf(deda)).toBe('Deda');
  });

  it.each([
    [{ 'games-2': '5', 'wins-2': '6' }, 'more wins here than games'],
    [{ 'games-2': '5', 'points-2': '12,5' }, 'not their average'],
    [{ 'games-a': '5' }, 'Type a nickname'],
    [{ 'name-a': 'ana', 'games-a': '5' }, 'two lines'],
  ])('refuses %j at its line, and saves nothing', async (fault, reason) => {
    const { path, clients, standings } = await setUp(['Ana', 'Boris']);
    const { page } = await clients[0].post(`${path}/notebook`, { 'games-1': '9', ...fault });
    const [field] = Object.keys(fault);
    expect(page.textOf(`fieldset:has([name=${field}]) [role=alert]`)).toContain(reason);
    expect(page.values('[name=games-1]')).toEqual(['9']);
    expect(await standings()).toEqual({ Ana: [0, 0], Boris: [0, 0] });
  });
});
