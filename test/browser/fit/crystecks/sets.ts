import { Withdrawals } from '../../../../src/games/crystecks/sets/withdrawals.ts';
import { Collector, concedeAt, madeFile, tableOf } from '../../../games/crystecks/sets/collector.ts';
import { openSite } from '../../../web/friends.ts';
import { newProfile } from '../../support/browser.ts';
import { PHONE_IN_SERBIAN, type Tour } from '../tour.ts';

const FILE = { ...madeFile(4, 'hybrid'), name: 'Шумске Штеточине Широм Шумадијеееееееее' };

/** A page, and the same player without a browser. */
async function arrive() {
  const site = await openSite(['--pace', '0']);
  const me = new Collector(site);
  const page = await newProfile({ ...PHONE_IN_SERBIAN, failingRequests: true });
  await page.context().addCookies([{ name: 'lora_player', value: me.cookies.get('lora_player'), url: site.url }]);
  return { site, me, page };
}

export const crystecksSets: Tour = {
  async 'a set that the host withdraws'(stop) {
    const { site, me, page } = await arrive();
    const id = await me.accept(FILE);
    const deck = await me.deckOfPacks(id);
    await new Withdrawals(site.services.retention.documents).add(id);
    await page.goto(`${site.url}/crystecks/decks/${deck}`);
    await stop('a deck that lacks a set', page);
  },

  async 'a set that arrives'(stop) {
    const { site, me, page } = await arrive();
    const id = await me.receive(FILE);
    await page.goto(`${site.url}/crystecks`);
    await stop('a set waits', page);
    await page.setInputFiles('[name=set]', {
      name: 'set.json',
      mimeType: 'application/json',
      buffer: Buffer.from(JSON.stringify({ ...FILE, cards: FILE.cards.map((card) => ({ ...card, power: 9 })) })),
    });
    await page.click('#open-file');
    await page.waitForSelector('[role=alert]');
    await stop('a refused file', page);
    await page.goto(`${site.url}/crystecks/sets/${id}`);
    await page.click('#reroll-2-name');
    await page.waitForSelector('#look-2[data-replaced=true]');
    await stop('approving', page);
    await page.click('#approve');
    await page.waitForSelector('[data-pack]');
    await stop('packs closed', page);
    await page.click('[data-pack] summary');
    await stop('a pack open', page);
    await page.goto(`${site.url}/crystecks/sets/${id}`);
    await stop('accepted', page);
  },

  async 'the shop'(stop) {
    const { site, me, page } = await arrive();
    await page.goto(`${site.url}/crystecks/shop`);
    await stop('no coins', page);
    await me.accept(FILE);
    await me.haveCoins(1250);
    await page.reload();
    await stop('many coins', page);
    await page.click('[name=set][value=glimmerwood]');
    await page.click('[data-pack] summary');
    await stop('a bought pack', page);
  },

  async 'a table of chosen sets'(stop) {
    const { site, me, page } = await arrive();
    await me.accept(FILE);
    await page.goto(`${site.url}/games/crystecks`);
    for (const summary of await page.locator('.door summary').all()) await summary.click();
    await page.check('[name=allow][value=chosen]');
    await stop('choosing sets', page);

    const host = new Collector(site);
    const set = await host.accept(madeFile(2), { distribute: 'on' });
    const server = await tableOf(host, me, { deck: await host.deckOfPacks(set) });
    await host.open(server.code);
    await page.goto(`${site.url}/m/${server.code}`);
    await page.waitForSelector('[data-phase=playing]');
    await concedeAt(server, 6, 1);
    await page.waitForSelector('[data-offer]');
    await stop('coins and an offer', page);
  },
};
