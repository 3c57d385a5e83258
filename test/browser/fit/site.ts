import { CATALOG } from '../../../src/catalog.ts';
import { finished, LONG_NAMES, openTable } from '../support/table.ts';
import { PHONE_IN_SERBIAN, type Tour } from './tour.ts';

export const site: Tour = {
  async 'a table that the host closes'(stop) {
    const { page, site, server } = await openTable({
      profile: PHONE_IN_SERBIAN,
      names: LONG_NAMES,
      rules: ['short-game'],
      at: finished,
    });
    await page.waitForSelector('.standings');
    await server.closeTable();
    await page.waitForSelector('[data-closed]');
    await stop('closed after a game', page);
    const lobby = (await page.request.post(`${site.url}/matches`, { form: { nickname: 'Ana' } })).url();
    await page.goto(lobby);
    await page.waitForSelector('.room:not(.offline) .lobby');
    await site.services.errands.run(lobby.slice(-6), { type: 'close' });
    await page.waitForSelector('[data-closed]');
    await stop('closed lobby', page);
  },

  async 'the pages round the tables'(stop) {
    const profile = { ...PHONE_IN_SERBIAN, failingRequests: true };
    const { page, site } = await openTable({ profile, names: LONG_NAMES, rules: ['short-game'], at: finished });
    const form = { nickname: LONG_NAMES[0] as string };
    for (const { game } of CATALOG) await page.request.post(`${site.url}/play`, { form: { ...form, game: game.id } });
    await page.request.post(`${site.url}/matches`, {
      form: { ...form, game: 'liars-dice', manner: 'leisure', public: 'on' },
    });
    await page.goto(site.url);
    await stop('home', page);
    for (const summary of await page.locator('summary').all()) await summary.click();
    await stop('home unfolded', page);

    await page.context().clearCookies();
    const games = CATALOG.slice(1)
      .filter(({ game }) => !game.padOf)
      .map(({ game }) => [`page of ${game.id}`, `/games/${game.id}`]);
    for (const [name, path] of [...games, ['no such table', '/m/222222'], ['home of a newcomer', '/']]) {
      await page.goto(site.url + path);
      await stop(name as string, page);
    }
    await page.fill('[name=code]', 'K7M2Q0');
    await page.keyboard.press('Enter');
    await page.waitForSelector('.alert');
    await stop('refused', page);

    const origin = 'https://lora.kartaski-klub-donji-milanovac.example:8443';
    await page.route('**/matches', async (route) =>
      route.fulfill({ response: await page.request.post(route.request().url(), { headers: { origin } }) }),
    );
    await page.click('#door .primary');
    await page.waitForSelector('#for-host');
    await stop('behind a proxy', page);
  },

  async 'what is kept, and being forgotten'(stop) {
    const { page, site } = await openTable({ profile: PHONE_IN_SERBIAN, names: LONG_NAMES });
    await page.goto(`${site.url}/privacy`);
    await stop('what is kept', page);
    await page.goto(`${site.url}/forget`);
    await stop('asked about forgetting', page);
    await page.click('main button');
    await page.waitForSelector('[data-forgotten]');
    await stop('forgotten', page);
    await page.goto(`${site.url}/forgotten?under-way`);
    await stop('being forgotten', page);
  },
};
