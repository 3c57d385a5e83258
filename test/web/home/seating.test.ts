import { describe, expect, it } from 'vitest';
import { fakeTheClock, NAMES } from '../../match/table.ts';
import { playUntil } from '../../support/autoplay.ts';
import { act, Client, settle } from '../../support/client.ts';
import { closeTab, openSite, seatFriends } from '../friends.ts';

fakeTheClock();

describe('creating and joining', () => {
  it('leads to a lobby whose seats fill live, and the fourth player starts the game', async () => {
    const site = await openSite();
    const ana = new Client(site.port);
    const created = await ana.post('/matches', { nickname: 'Ana', game: 'lora' });
    expect(created).toMatchObject({ status: 303, headers: { location: expect.stringMatching(/^\/m\/\w{6}$/) } });
    const path = created.headers.location as string;
    const code = path.slice(3);
    const tab = await ana.open(code);
    expect(tab.page.values('#lobby input[readonly]')).toEqual([site.url + path]);

    for (const name of NAMES.slice(1)) {
      expect(tab.page.hook('phase')).toBe('lobby');
      expect(await new Client(site.port).join(code, name)).toMatchObject({ status: 303, headers: { location: path } });
      await tab.settle();
      expect(tab.page.all('[data-seat]').at(-1)?.text).toBe(name);
    }
    const { page } = await ana.get(path);
    expect(['phase', 'me', 'deal', 'dealer', 'turn'].map((name) => page.hook(name))).toEqual(['playing', ...'1112']);
    expect(page.values('button[name=card]')).toEqual(tab.hand);
    expect(tab.hand).toHaveLength(8);
  });

  it('takes a code as people type it', async () => {
    const site = await openSite();
    for (const type of [
      (code: string) => code.toLowerCase(),
      (code: string) => ` ${code.slice(0, 3)} ${code.slice(3)} `,
      (code: string) => `${code.slice(0, 3)}-${code.slice(3)}`,
      (code: string) => `${site.url}/m/${code}`,
    ]) {
      const code = await new Client(site.port).create('Ana');
      expect((await new Client(site.port).join(type(code), 'Boris')).headers.location).toBe(`/m/${code}`);
    }
  });

  it.each(['Đorđe', 'Љиљана', "O'Neil", '<b>x</b>', '🙂'])('shows %s as typed', async (name) => {
    const { tabs } = await seatFriends(await openSite(), { names: ['Ana', name] });
    expect(tabs[0].page.textOf('[data-seat=2]')).toBe(name);
  });

  it('refuses a form with the cause, and with what was typed still in place', async () => {
    const site = await openSite();
    const { code, server } = await seatFriends(site, { names: ['Đorđe'] });
    const { match } = server;
    const refusals: [string, Record<string, string>, number, RegExp][] = [
      ['/join', { code, nickname: ' ' }, 400, /Type a nickname/],
      ['/join', { code, nickname: 'x'.repeat(60) }, 400, /too long/],
      ['/join', { code: code.toLowerCase(), nickname: 'ĐORĐE' }, 409, /already taken/],
      ['/join', { code: '', nickname: 'Eva' }, 400, /Type the table’s code/],
      ['/join', { code: 'K7M2Q0', nickname: 'Eva' }, 400, /never hold 0/],
      ['/join', { code: '"><i>', nickname: '"><i>' }, 400, /6 letters/],
      ['/join', { code: 'k7m2qx', nickname: 'Eva' }, 404, /No match has that code/],
      ['/matches', { nickname: '' }, 400, /Type a nickname/],
      ['/matches', { nickname: 'Eva', game: 'chess' }, 400, /no such game/],
      ['/matches', { nickname: 'Eva', 'short-game': 'maybe' }, 400, /house rules/],
    ];
    for (const [path, form, status, cause] of refusals) {
      const answer = await new Client(site.port).post(path, form);
      expect(answer).toMatchObject({ status, alert: expect.stringMatching(cause) });
      for (const name of ['nickname', 'code'].filter((each) => each in form)) {
        expect(answer.page.values(`input[name=${name}]`)).toEqual([form[name]]);
      }
    }
    expect(server.match).toBe(match);
    expect(site.registry.size).toBe(1);
  });

  it('keeps the ticks of a refused form', async () => {
    const { page } = await new Client((await openSite()).port).post('/matches', { nickname: '', 'double-king': 'on' });
    expect(page.values('input[type=checkbox][checked]:not([name=contracts])', 'name')).toEqual(['double-king']);
  });

  it('seats a double click once', async () => {
    const site = await openSite();
    const { code, tabs } = await seatFriends(site, { names: ['Ana'] });
    const boris = new Client(site.port);
    await boris.get(`/m/${code}`);
    const answers = await Promise.all([boris.join(code, 'Boris'), boris.join(code, 'Boris')]);
    await settle(tabs);
    expect(answers.map(({ status }) => status)).toEqual([303, 303]);
    expect(tabs[0].presence).toHaveLength(2);
  });

  it('gives the last seat to one of two, and tells the other, who can watch', async () => {
    const site = await openSite();
    const { code } = await seatFriends(site, { names: NAMES.slice(0, 3) });
    const answers = await Promise.all(['Dule', 'Eva'].map((name) => new Client(site.port).join(code, name)));
    const [seated, refused] = answers.toSorted((a, b) => a.status - b.status);
    expect([seated?.status, refused?.status]).toEqual([303, 409]);
    expect(refused?.alert).toContain('table is full');
    expect(refused?.page.has(`a[href=/m/${code}/watch]`)).toBe(true);
  });
});

describe('the invite link', () => {
  it('seats nobody when a chat app fetches it, and names the game', async () => {
    const site = await openSite();
    const { code, server } = await seatFriends(site, { names: ['Ana'], options: { 'short-game': 'on' } });
    const { match } = server;
    const { status, page } = await new Client(site.port).get(`/m/${code.toLowerCase()}/?nickname=Bot`);
    expect(status).toBe(200);
    expect(page.values('meta[property=og:title]', 'content')).toEqual([expect.stringContaining('Lora')]);
    expect(page.values('form[action=/join] input[name=code]')).toEqual([code]);
    expect(page.text).toContain('Short game');
    expect(server.match).toBe(match);
  });

  it("shows no hand to a stranger with a player's nickname, whether the player is online or not", async () => {
    const site = await openSite();
    const { code, tabs } = await seatFriends(site);
    for (const online of [true, false]) {
      if (!online) await closeTab(site, tabs[0]);
      const stranger = new Client(site.port);
      const refused = await stranger.join(code, 'Ana');
      expect(refused.status).toBe(409);
      for (const { page } of [refused, await stranger.get(`/m/${code}`), await stranger.open(code)]) {
        expect(page.has('button[name=card]') || page.has('[data-me]')).toBe(false);
      }
    }
  });

  it('to no match is a 404 page, and a socket that says so and closes for good', async () => {
    const client = new Client((await openSite()).port);
    expect(await client.get('/m/K7M2QX')).toMatchObject({ status: 404, alert: expect.stringContaining('No match') });
    const tab = await client.open('K7M2QX');
    expect(tab.notice).toContain('No match');
    expect(await tab.closed).toBe(4000);
  });
});

describe('the lobby', () => {
  it('shows someone who closed the tab as away, and anyone seated can free the seat', async () => {
    const site = await openSite();
    const { tabs, clients, code } = await seatFriends(site, { names: NAMES.slice(0, 3) });
    await closeTab(site, tabs[1]);
    await settle(tabs);
    expect(tabs[2].presence).toEqual(['here', 'away', 'here']);
    expect(tabs[2].page.values('#lobby button[name=seat]')).toEqual(['2']);
    await act(tabs[2], { event: 'free_seat', seat: '2' }, tabs);
    expect(tabs[0].page.values('[data-seat]', 'data-seat')).toEqual(['1', '3']);
    expect((await clients[1].get(`/m/${code}`)).page.has('form[action=/join]')).toBe(true);
  });

  it('can be left, twice over, but a game cannot', async () => {
    const site = await openSite();
    const { tabs, clients, code } = await seatFriends(site, { names: NAMES.slice(0, 2) });
    for (const _ of [1, 2]) expect((await clients[0].post(`/m/${code}/leave`)).headers.location).toBe('/');
    await settle(tabs);
    expect(tabs[1].page.values('[data-seat]', 'data-seat')).toEqual(['2']);

    const game = await seatFriends(site);
    expect((await game.clients[0].post(`/m/${game.code}/leave`)).status).toBe(409);
  });
});

describe('a private link', () => {
  async function linked() {
    const site = await openSite();
    const friends = await seatFriends(site);
    const renew = async (): Promise<string> => {
      const { page } = await friends.clients[3].post(`/m/${friends.code}/seat`);
      return new URL(page.values('input[readonly]')[0] ?? '').pathname;
    };
    return { site, ...friends, renew, link: await renew(), phone: new Client(site.port) };
  }

  it('moves a seat in deal 5 at the press of a button, never on a fetch', async () => {
    const { server, tabs, code, link, phone } = await linked();
    playUntil(server, ({ number }) => number === 5);
    await settle(tabs);
    const { hand } = tabs[3];
    const { match } = server;
    expect((await phone.get(link)).page.textOf('main form[method=post]')).toContain('Dule');
    await phone.request('HEAD', link);
    expect(server.match).toBe(match);

    for (const _ of [1, 2]) expect((await phone.post(link)).headers.location).toBe(`/m/${code}`);
    expect((await phone.open(code)).hand).toEqual(hand);
    await settle(tabs);
    expect(tabs[3].hand).toEqual([]);
    expect(tabs[3].page.textOf('#exit-moved')).toContain('moved to another device');
    expect(tabs[0].presence).toEqual(['here', 'here', 'here', 'here']);
  });

  it('is gone once renewed or used', async () => {
    const { site, link, renew, phone } = await linked();
    const renewed = await renew();
    expect((await phone.post(link)).status).toBe(410);
    expect((await phone.post(renewed)).status).toBe(303);
    expect(await new Client(site.port).get(renewed)).toMatchObject({
      status: 410,
      alert: expect.stringContaining('used'),
    });
  });

  it('is not used up by its owner or by a neighbour, and not made for a stranger', async () => {
    const { clients, link, phone, code } = await linked();
    expect((await clients[3].post(link)).status).toBe(303);
    expect((await clients[0].post(link)).status).toBe(409);
    expect((await phone.post(`/m/${code}/seat`)).status).toBe(403);
    expect((await phone.get(link)).status).toBe(200);
  });
});
