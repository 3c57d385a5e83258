import { describe, expect, it, vi } from 'vitest';
import { PAYMENTS_KEPT, withPayment } from '../../../../src/games/crystecks/collection/earnings.ts';
import { NEW_WALLET } from '../../../../src/games/crystecks/collection/wallet.ts';
import { fakeTheClock, unwrap } from '../../../match/table.ts';
import { faultyStore } from '../../../storage/faulty.ts';
import { openSite } from '../../../web/friends.ts';
import { Collector, concedeAt, tableOf } from '../sets/collector.ts';

fakeTheClock();

const TOKENS = ['the-token-of-ana-here', 'the-token-of-boris-xx'];

async function friends(parts = {}) {
  const site = await openSite([], parts);
  const [ana, boris] = TOKENS.map((token) => new Collector(site, token));
  return { site, ana, boris, coins: async () => [await ana.coins(), await boris.coins()] };
}

describe('a duel', () => {
  it('between friends pays both, the winner more, and its result says so', async () => {
    const { ana, boris, coins } = await friends();
    const server = await tableOf(ana, boris);
    await concedeAt(server, 5, 2);
    const { page } = await ana.get(`/m/${server.code}`);
    expect((await ana.get(page.values('.spoils', 'hx-get')[0])).page.hook('earned')).toBe('12');
    expect(await coins()).toEqual([12, 8]);
    expect((await new Collector(ana.site).get(`/m/${server.code}/watch`)).page.has('.spoils')).toBe(false);
  });

  it('that ends before turn 5, or is called off, pays nothing', async () => {
    const { ana, boris, coins } = await friends();
    const short = await tableOf(ana, boris);
    await concedeAt(short, 4, 2);
    expect((await ana.get(`/crystecks/duels/${short.room.playthroughId}`)).page.textOf('p')).toContain('before turn 5');
    const stopped = await tableOf(ana, boris);
    for (const tab of [await ana.open(stopped.code), await boris.open(stopped.code)]) {
      tab.send({ event: 'motion', motion: 'end' });
      await tab.settle();
    }
    expect((await ana.get(`/crystecks/duels/${stopped.room.playthroughId}`)).page.textOf('p')).toContain('called off');
    expect(await coins()).toEqual([0, 0]);
  });

  it.each([
    ['easy', 6],
    ['medium', 8],
  ])('lost to the %s bot pays %i', async (level, paid) => {
    const { site, ana } = await friends();
    const code = (await ana.post('/play', { game: 'crystecks', level })).headers.location.slice(3);
    const tab = await ana.open(code);
    await concedeAt(unwrap(await site.registry.find(code)), 5, 1, async () => {
      await vi.advanceTimersByTimeAsync(500);
      await tab.settle();
    });
    expect(await ana.coins()).toBe(paid);
  });
});

it.each([
  ['before anyone is paid', /^replace (crystecks-wallets|results|players)/],
  ['between the two payments', /^replace (crystecks-wallets BORIS|results)/],
  ['before the result is stored', /^replace results/],
])('a server that is killed %s pays each player once', async (_, lost) => {
  const store = faultyStore();
  const { site, ana, boris } = await friends({ store });
  const server = await tableOf(ana, boris);
  await site.services.saved();
  store.fail(new RegExp(lost.source.replace('BORIS', boris.player)));
  await concedeAt(server, 5, 1);
  await site.services.close();
  store.mend();
  const next = await friends({ store });
  expect(await next.coins()).toEqual([8, 12]);
  await next.ana.get(`/m/${server.code}`);
  expect(await next.coins()).toEqual([8, 12]);
});

it('a duel that is too old to be listed is not paid again', () => {
  const payments = Array.from({ length: PAYMENTS_KEPT + 5 }, (_, at) => ({
    id: `${at}`,
    at: at + 1,
    coins: 1,
    offers: [],
  }));
  const wallet = [...payments, ...payments].reduce((own, payment) => withPayment(own, payment, 'Ana'), NEW_WALLET);
  expect([wallet.coins, wallet.payments.length]).toEqual([PAYMENTS_KEPT + 5, PAYMENTS_KEPT]);
});
