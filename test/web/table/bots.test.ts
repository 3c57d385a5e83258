import { describe, expect, it, vi } from 'vitest';
import { DAY_MS } from '../../../src/core/time.ts';
import { GRACE_MS } from '../../../src/match/manners/together.ts';
import { fakeTheClock } from '../../match/table.ts';
import { THREE_BOTS_MS } from '../../match/thinking.ts';
import { tableOf } from '../../support/autoplay.ts';
import { act, Client, type Tab } from '../../support/client.ts';
import { closeTab, openSite, passTime, playNow, seatFriends } from '../friends.ts';

fakeTheClock();

async function letBotsMove(tab: Tab): Promise<void> {
  await vi.advanceTimersByTimeAsync(THREE_BOTS_MS);
  await tab.settle();
}

function namesOn({ page }: Tab): string[] {
  return page.all('[data-seat]').map(({ text }) => text);
}

describe('Play now', () => {
  it('seats a visitor and three medium bots in one step, with nothing typed', async () => {
    const client = new Client((await openSite()).port);
    const { status, headers } = await client.post('/play');
    expect(status).toBe(303);
    const { page, body } = await client.get(headers.location as string);
    expect([page.hook('phase'), page.hook('me')]).toEqual(['playing', '1']);
    expect(page.values('[data-presence=bot]', 'data-seat')).toEqual(['2', '3', '4']);
    expect(page.values('button[name=card]')).toHaveLength(8);
    expect(body.match(/Bot: Medium/g)).toHaveLength(3);
  });

  it('calls a nameless visitor Guest, but does not offer that name in any form', async () => {
    const { tab, client } = await playNow(await openSite());
    expect(namesOn(tab)[0]).toBe('Guest');
    expect(new Set((await client.get('/')).page.values('input[name=nickname]'))).toEqual(new Set(['']));
  });

  it('takes a level and house rules, and the nickname used last', async () => {
    const site = await openSite();
    const client = new Client(site.port);
    await client.create('Sova');
    const { tab, server } = await playNow(site, { level: 'easy', 'short-game': 'on' }, client);
    expect(namesOn(tab)).toEqual(['Sova', 'Lisac', 'Vidra', 'Roda']);
    expect(tab.presence).toEqual(['here', 'bot', 'bot', 'bot']);
    expect(server.room).toMatchObject({
      options: { 'short-game': true },
      seats: [{}, ...Array(3).fill({ bot: 'easy' })],
    });
  });

  it.each([
    [{ level: 'genius' }, 'easy, medium or expert'],
    [{ level: '' }, 'easy, medium or expert'],
    [{ level: 'constructor' }, 'easy, medium or expert'],
    [{ game: 'chess' }, 'game'],
    [{ nickname: 'x'.repeat(21) }, '20'],
  ])('refuses %j in words, and creates nothing', async (form, reason) => {
    const site = await openSite();
    const refused = await new Client(site.port).post('/play', form);
    expect(refused).toMatchObject({ status: 400, alert: expect.stringContaining(reason) });
    expect(site.registry.size).toBe(0);
  });

  it('is refused on a full server', async () => {
    const client = new Client((await openSite(['--max-matches', '1'])).port);
    expect([(await client.post('/play')).status, (await client.post('/play')).status]).toEqual([303, 503]);
  });

  it("sends each bot's move in a frame of its own, and none of their cards", async () => {
    const { tab, server } = await playNow(await openSite());
    await letBotsMove(tab);
    expect(tab.frames).toHaveLength(4);
    expect(tab.page.values('[data-centre] [data-card]', 'data-by')).toEqual(['2', '3', '4']);
    const shown = new Set(tab.frames.join().match(/(?<=(data-card|value)=")[7-9TJQKA][SHCD](?=")/g));
    expect(shown).toEqual(new Set([...tab.hand, ...tableOf(server).deal.trick.map(({ card }) => card)]));
  });

  it('has experts search in a worker, which the metrics count', async () => {
    // The worker reads the real clock, by which the deadline is then a day off.
    vi.setSystemTime(Date.now() + DAY_MS);
    const { tab, client } = await playNow(await openSite(), { level: 'expert' });
    await vi.advanceTimersByTimeAsync(1300);
    await tab.until(() => tab.page.hook('turn') === '3');
    const { body } = await client.get('/metrics');
    expect(body).toContain('lora_bot_searches_total{outcome="searched"} 1\n');
    expect(body).toContain('lora_bot_searches_total{outcome="fallback"} 0\n');
  });
});

describe('the lobby', () => {
  it('takes bots and loses them, on every screen, and starts when it is full', async () => {
    const { tabs } = await seatFriends(await openSite(), { names: ['Ana', 'Boris'] });
    await act(tabs[1], { event: 'add_bot', level: 'expert' }, tabs);
    expect(tabs[0].presence).toEqual(['here', 'here', 'bot']);
    expect(tabs[0].page.textOf('#seat-3')).toContain('Bot: Expert');
    await act(tabs[0], { event: 'free_seat', seat: '3' }, tabs);
    expect(tabs[1].presence).toEqual(['here', 'here']);
    for (const level of ['easy', 'medium']) await act(tabs[0], { event: 'add_bot', level }, tabs);
    expect(tabs.map(({ page }) => page.hook('phase'))).toEqual(['playing', 'playing']);
  });

  it.each([undefined, '', 'Expert', 3, ['easy'], { level: 'easy' }].map((level) => ({ level })))(
    'refuses the level $level in words',
    async ({ level }) => {
      const { tabs } = await seatFriends(await openSite(), { names: ['Ana'] });
      await act(tabs[0], { event: 'add_bot', level });
      expect(tabs[0].notice).toContain('easy, medium or expert');
      expect(tabs[0].presence).toEqual(['here']);
    },
  );
});

describe('a seat held by a bot', () => {
  it('is marked as one until its player opens the table again', async () => {
    const site = await openSite();
    const { tabs, clients, code } = await seatFriends(site);
    const others = tabs.toSpliced(1, 1);
    await closeTab(site, tabs[1]);
    await passTime(GRACE_MS, others);
    for (const tab of [tabs[0], tabs[2]]) await act(tab, { event: 'vote', seat: '2', choice: 'bot' }, others);
    await letBotsMove(tabs[0]);
    expect(tabs[0].presence).toEqual(['here', 'bot', 'here', 'here']);
    expect(tabs[0].page.hook('turn')).toBe('3');

    const back = await clients[1].open(code);
    await tabs[0].settle();
    expect(back.hand).toHaveLength(7);
    for (const { presence } of [back, tabs[0]]) expect(presence).toEqual(Array(4).fill('here'));
  });
});

describe('a hint', () => {
  it("names a legal card on the player's page, and on no spectator's", async () => {
    vi.setSystemTime(Date.now() + DAY_MS);
    const site = await openSite();
    const { tab, code } = await playNow(site);
    await act(tab, { event: 'hint' });
    expect(tab.notice).toContain('when it is your turn');
    await letBotsMove(tab);
    const spectator = await new Client(site.port).open(code);
    expect(tab.page.has('#hint')).toBe(true);
    tab.send({ event: 'hint' });
    await tab.until(() => tab.page.has('button[class=hinted]'));
    expect(tab.legal).toContain(tab.page.values('button[class=hinted]')[0]);
    expect(tab.page.text).toContain('The coach would play the');
    expect(tab.page.textOf('[data-reason]')).toMatch(/^[A-Z].{20,}\.$/);
    await spectator.settle();
    expect(spectator.frames).toHaveLength(1);
  });

  it('is neither offered nor given among people', async () => {
    const { tabs } = await seatFriends(await openSite());
    expect(tabs[1].page.has('#hint')).toBe(false);
    await act(tabs[1], { event: 'hint' });
    expect(tabs[1].notice).toContain('only when all the other players are bots');
  });
});
