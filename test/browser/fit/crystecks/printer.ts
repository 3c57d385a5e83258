import { PARADIGMS } from '../../../../src/games/crystecks/rules/cards/card.ts';
import { openSite } from '../../../web/friends.ts';
import { newProfile } from '../../support/browser.ts';
import {
  addEffect,
  addSticker,
  choose,
  fillTheRest,
  openList,
  openPlace,
  printDraft,
  saved,
  startDraft,
} from '../../support/printer.ts';
import { PHONE_IN_SERBIAN, type Tour } from '../tour.ts';

const LONG_SET = 'Шумске Штеточине Широм Шумадије и Шапцаа';
const LONG_CARD = 'Штеточина Широких Шумских Шатора';

async function arrive() {
  const site = await openSite();
  return { site, page: await newProfile({ ...PHONE_IN_SERBIAN, failingRequests: true }) };
}

export const crystecksPrinter: Tour = {
  async 'the paradigms and their steps'(stop) {
    const { site, page } = await arrive();
    await page.goto(`${site.url}/crystecks/printer`);
    await stop('paradigms', page);
    for (const paradigm of PARADIGMS) {
      await startDraft(page, site.url, paradigm);
      await stop(`new ${paradigm}`, page);
    }
    await page.goto(`${await startDraft(page, site.url, 'pyramid')}?step=2`);
    await page.fill('#set-name', LONG_SET);
    await fillTheRest(page);
    for (const summary of await page.locator('summary').all()) await summary.click();
    await page.evaluate(() => scrollTo(0, 0));
    await stop('a full tier', page);
    await page.goto(`${site.url}/crystecks/printer`);
    await stop('drafts', page);
  },

  async 'the card editor'(stop) {
    const { site, page } = await arrive();
    await startDraft(page, site.url, 'prismatic');
    await openPlace(page, 5);
    await stop('an empty place', page);
    await page.fill('#card-name', LONG_CARD);
    await openList(page, 'second');
    await stop('colours', page);
    await choose(page, 'colours-1,3');
    await stop('basics', page);
    await page.click('#show-effects');
    await openList(page, 'new');
    await stop('choosing an effect', page);
    await page.click('#close-list');
    await addEffect(page);
    await stop('an effect', page);
    await openList(page, 'effect.1.moment');
    await page.click('#bench-list [aria-disabled]', { force: true });
    await stop('a reason', page, { over: '#live-notice' });
    await addSticker(page);
    await saved(page);
    await stop('picture', page);
  },

  async 'a card to mend'(stop) {
    const { site, page } = await arrive();
    const url = await startDraft(page, site.url);
    const effects = { 'effect.1.action': 'damage', 'effect.2.action': 'draw', 'effect.3.action': 'heal' };
    await page.request.post(`${url}/cards/5/state`, { form: { name: LONG_CARD, power: '7', ...effects } });
    await page.reload();
    await stop('a flawed place', page);
    await openPlace(page, 5);
    await page.click('#show-effects');
    await stop('over budget', page);
    await page.click('#show-basics');
    await choose(page, 'type-charm');
    await page.route('**/state*', (route) => route.abort());
    await page.click('#on-player');
    await page.waitForSelector('[data-saving=unsaved]');
    await stop('an unsaved charm', page);
  },

  async printing(stop) {
    const { site, page } = await arrive();
    const url = await startDraft(page, site.url);
    await page.fill('#set-name', LONG_SET);
    await page.request.post(`${url}/cards/5/state`, { form: { name: LONG_CARD, type: 'spell' } });
    await page.click('#print');
    await page.waitForSelector('[data-fault]');
    await stop('not ready to print', page);
    await page.request.post(`${url}/cards/5/state`, { form: { empty: '' } });
    await page.goto(url);
    await fillTheRest(page);
    await page.click('#print');
    await page.waitForSelector('#confirm-print');
    await stop('ready to print', page);
    await page.goto(url);
    await printDraft(page);
    await page.request.post(`${url}/state`, { form: { name: 'Друго издање' } });
    await page.goto(`${url}/print`);
    await stop('no printer left', page);
  },
};
