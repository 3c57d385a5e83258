import { STARTERS } from '../../../../src/games/crystecks/rules/sets/starters.ts';
import { listOf } from '../../../games/crystecks/decks/visitor.ts';
import { openSite } from '../../../web/friends.ts';
import { newProfile } from '../../support/browser.ts';
import { PHONE_IN_SERBIAN, type Tour } from '../tour.ts';

const LONG_NAME = 'Шпил Шумске Штеточине Широм Шумадијеееее';

async function arrive() {
  const site = await openSite();
  const page = await newProfile({ ...PHONE_IN_SERBIAN, failingRequests: true });
  const make = async (form: Record<string, string>) =>
    (await page.request.post(`${site.url}/crystecks/decks`, { form })).url();
  return { site, page, make };
}

export const crystecksDecks: Tour = {
  async 'the decks and sets'(stop) {
    const { site, page, make } = await arrive();
    await page.goto(`${site.url}/crystecks`);
    await stop('decks of a newcomer', page);
    await make({});
    await make({ name: LONG_NAME, list: listOf(8) });
    await page.reload();
    await page.click('summary');
    await page.fill('[name=list]', '2 Нема такве карте');
    await page.click('.deck-fold button');
    await page.waitForSelector('[role=alert]');
    await stop('decks with a refused list', page);
    await page.click('.set-tile a');
    await page.waitForSelector('[data-paradigm]');
    await stop('a set', page);
    await page.goto(`${site.url}/crystecks/decks/${STARTERS[0].id}`);
    await stop('a starter', page);
  },

  async 'the builder'(stop) {
    const { page, make } = await arrive();
    await page.goto(await make({ name: LONG_NAME, list: listOf(8) }));
    for (const summary of await page.locator('summary').all()) await summary.click();
    await stop('a finished deck', page);
    await page.setViewportSize({ width: 360, height: 512 });
    await page.click('#show-cards');
    await page.click('#more-filters');
    await page.selectOption('[name=rarity]', 'rare');
    await stop('choosing cards', page);
    await page.click('.card-gallery [data-enlarges]:visible');
    await stop('a card enlarged', page);
    await page.keyboard.press('Escape');
    await page.fill('[name=words]', 'нема такве карте');
    await stop('no card found', page);
  },

  async 'choosing a deck'(stop) {
    const { site, page, make } = await arrive();
    for (const name of ['А', 'Зелени', 'Други покушај', LONG_NAME]) await make({ name, list: listOf(8) });
    await page.goto(`${site.url}/games/crystecks`);
    await stop('picker', page);
    await page.click('.own-decks input');
    await page.fill('[name=nickname]', 'Љиљана');
    await page.keyboard.press('Enter');
    await page.waitForSelector('#change-loadout');
    await stop('lobby', page);
    await page.click('#change-loadout');
    await page.waitForSelector('#loadout .deck-picker');
    await stop('changing the deck', page);
    await page.context().clearCookies();
    await page.reload();
    await stop('invited', page);
  },
};
