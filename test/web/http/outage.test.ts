import { describe, expect, it } from 'vitest';
import { fakeTheClock } from '../../match/table.ts';
import { faultyStore } from '../../storage/faulty.ts';
import { Client } from '../../support/client.ts';
import { until } from '../../support/clock.ts';
import { foundClub } from '../circles/club.ts';
import { openSite, playNow } from '../friends.ts';

fakeTheClock();

const UNREAD = 'Your matches and circles cannot be read just now. They are not lost.';
const AWAY = 'The server cannot reach its data just now. Nothing is lost. Try again in a moment.';

async function withThings() {
  const store = faultyStore();
  const site = await openSite([], { store });
  const { path, clients } = await foundClub(site, ['Ana']);
  const [ana] = clients;
  const { server } = await playNow(site, {}, ana);
  await site.services.saved();
  return { store, site, ana, path, results: `/r/${server.room.playthroughId}` };
}

describe('while the store fails', () => {
  it.each([/./, /^get players/, /^get .*circle/])(
    'the home page says so, and its poll mends it (%s)',
    async (calls) => {
      const { store, site, ana, path } = await withThings();
      store.fail(calls);
      const { status, page } = await ana.get('/');
      expect([status, page.textOf('[data-unread]'), page.has('#own-circles')]).toEqual([200, UNREAD, true]);
      expect((await new Client(site.port).get('/')).page.has('[data-unread]')).toBe(false);
      const poll = () => ana.get('/live/matches', { 'if-none-match': page.values('#running', 'data-tag').join() });
      expect((await poll()).status).toBe(503);
      store.mend();
      const mended = (await poll()).page;
      expect([mended.all('#running a').length, mended.has('[data-unread]')]).toEqual([1, false]);
      expect(mended.values('#own-circles a', 'href')).toEqual([path]);
    },
  );

  it('the home page waits for its reads together, and starts none after they have failed', async () => {
    const { store, ana } = await withThings();
    store.calls.length = 0;
    store.hold(/./);
    const home = ana.get('/');
    await until(() => store.calls.length === 2);
    store.mend();
    store.fail(/./);
    expect((await home).page.has('[data-unread]')).toBe(true);
    expect(store.calls).toHaveLength(2);
  });

  it('no page passes for an empty one, or for a bug', async () => {
    const { store, ana, path, results } = await withThings();
    store.fail(/./);
    for (const url of ['/live/matches', '/circles', '/record/lora'])
      expect([url, await ana.get(url)]).toMatchObject([url, { status: 503, alert: UNREAD }]);
    for (const url of ['/crystecks', '/crystecks/shop', path, `${path}/live`, results])
      expect([url, await ana.get(url)]).toMatchObject([url, { status: 503, alert: AWAY }]);
    expect(await ana.post('/circles', { name: 'Petak', nickname: 'Ana' })).toMatchObject({ status: 503, alert: AWAY });
    const key = await ana.post('/key');
    expect([key.status, key.page.textOf('#seat-link [role=alert]')]).toEqual([503, AWAY]);
  });
});
