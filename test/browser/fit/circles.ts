import { playUntil } from '../../support/autoplay.ts';
import { Client } from '../../support/client.ts';
import { newProfile } from '../support/browser.ts';
import { foundCircle } from '../support/circle.ts';
import { finished, LONG_NAMES, openSite, serverOf } from '../support/table.ts';
import { PHONE_IN_SERBIAN, type Tour } from './tour.ts';

async function openCircle(names: readonly string[]) {
  const site = await openSite();
  const page = await foundCircle(site, 'Лора четвртком код Живковића', names[0] as string, PHONE_IN_SERBIAN);
  const [link, path] = [page.url(), new URL(page.url()).pathname];
  await page.request.post(`${link}/settings`, { form: { name: 'Лора четвртком код Живковића', 'short-game': 'on' } });
  const friends = names.slice(1).map(() => new Client(site.port));
  for (const [index, friend] of friends.entries())
    await friend.post(`${path}/join`, { nickname: names[index + 1] as string });
  return { site, page, link, path, friends };
}

export const circles: Tour = {
  async 'a circle of four'(stop) {
    const { site, page, link, path, friends } = await openCircle(LONG_NAMES);
    const visit = async (name: string, address: string, reader = page) => {
      await reader.goto(address);
      await stop(name, reader);
    };
    await visit('new', link);
    await page.request.post(`${link}/notebook`, { form: { 'games-1': '1204', 'wins-1': '377', 'points-1': '-15000' } });
    let code = '';
    for (let games = 0; games < 8; games++) {
      code = (await page.request.post(`${link}/play`)).url().slice(-6);
      for (const friend of friends) await friend.post(`${path}/play`);
      playUntil(serverOf(site, code), finished);
    }
    await page.goto(`${site.url}/m/${code}`);
    await page.waitForSelector('.circle-news li');
    await stop('podium', page);

    await friends[0].post(`${path}/play`);
    const visitor = await newProfile(PHONE_IN_SERBIAN);
    await visitor.goto(link);
    await visitor.click('.own-seat summary');
    await stop('visitor', visitor);
    await visitor.click('#claim [value="2"]');
    await visitor.waitForSelector('#withdraw');
    await visit('standings', link);
    await visit('home', site.url);
    await visit('founding', `${site.url}/circles`);
    await visit('notebook', `${link}/notebook`);
    await page.goto(`${link}/members/1`);
    await page.click('.leaf > details summary');
    await stop('member', page);
    await page.request.post(`${link}/members/3/remove`);
    await visit('settings', `${link}/settings`);
  },

  async 'an evening'(stop) {
    const { site, page, link } = await openCircle([
      ...LONG_NAMES,
      ...'Ana Boris Ceca Dule Eva Filip Goca Hana'.split(' '),
    ]);
    await page.goto(`${link}/evening`);
    await stop('evening to begin', page);
    await page.click('#begin button');
    await page.waitForSelector('#draw');
    await stop('evening begun', page);
    for (const round of ['1', '2']) {
      await page.request.post(`${link}/evening/draw`, { form: { round } });
      await page.goto(link);
      const codes = await page
        .locator('.board [data-table]')
        .evaluateAll((all) => all.map(({ dataset }) => dataset.table));
      for (const code of codes)
        playUntil(serverOf(site, code), round === '1' ? finished : ({ number }) => number === 4);
    }
    await page.reload();
    await stop('evening board', page);
  },
};
