import { expect, test } from 'vitest';
import { playUntil } from '../../support/autoplay.ts';
import { Client } from '../../support/client.ts';
import { audit } from '../support/audits.ts';
import { attributesOf, newProfile, SMALL_PHONE, textOf } from '../support/browser.ts';
import { foundCircle, joinCircle, untilShown } from '../support/circle.ts';
import { finished, openSite, openTable, serverOf } from '../support/table.ts';

test('a circle’s first two games', async () => {
  const site = await openSite();
  const mila = await foundCircle(site, 'Četvrtak', 'Mila', SMALL_PHONE);
  const link = await mila.inputValue('#invite input');
  await mila.click('[href$="/settings"]');
  await mila.check('[name=short-game]');
  await mila.click('#settings > button');
  const vuk = await joinCircle(link, 'Vuk');
  await untilShown(mila, '[data-here]:text("Vuk")');

  const friends = { Ana: new Client(site.port), Đorđe: new Client(site.port) };
  const wins = new Map<string, number>();
  for (const number of [1, 2]) {
    await mila.dblclick('#next-game button');
    await mila.waitForSelector('.lobby');
    await untilShown(vuk, '#next-game [value=sit]');
    await vuk.click('#next-game button');
    await vuk.waitForSelector('.lobby');
    expect(vuk.url()).toBe(mila.url());
    const server = serverOf(site, mila.url());
    for (const [name, friend] of Object.entries(friends)) {
      await friend.join(server.code, name);
      await friend.open(server.code);
    }
    playUntil(server, finished);
    const { names, outcomes = [] } = server.room;
    for (const [index, name] of names.entries())
      wins.set(name, (wins.get(name) ?? 0) + Number(outcomes[index]?.place === 1));

    await mila.waitForSelector('.circle-news li');
    const winner = names[outcomes.findIndex(({ place }) => place === 1)] as string;
    expect(await textOf(mila, `.circle-news li:has-text("${winner}")`)).toContain(
      `Win number ${wins.get(winner)}, in ${number} game`,
    );
    // A vote redraws the buttons round the news.
    await vuk.click('[value=rematch]');
    await expect.poll(() => textOf(mila, '.onward > p')).toContain('Vuk');
    expect(await mila.locator('.circle-news li').count()).toBe(4);
    for (const page of [mila, vuk]) {
      await page.click('.circle-news a');
      await page.waitForSelector('#next-game');
    }
  }
  const [members, won] = await Promise.all(
    ['data-member', 'data-wins'].map((name) => attributesOf(vuk, '[data-member]', name)),
  );
  expect(new Map(members.map((name, index) => [name, Number(won[index])]))).toEqual(wins);
  expect(await attributesOf(vuk, '[data-member]', 'data-games')).toEqual(['2', '2', '2', '2']);
});

test('a table becomes a circle from its podium, and a new phone claims its name', async () => {
  const { page: table } = await openTable({ rules: ['short-game'], at: finished });
  const [laptop] = await Promise.all([table.context().waitForEvent('page'), table.click('#make-circle')]);
  await laptop.fill('[name=name]', 'Komšije');
  await laptop.keyboard.press('Enter');
  await laptop.waitForSelector('[data-member=Mila][data-games="1"]');
  await table.waitForSelector('.circle-news :text("Komšije")');

  const phone = await newProfile(SMALL_PHONE);
  await phone.goto(laptop.url());
  await phone.click('.own-seat summary');
  await phone.click('#claim :text("Mila")');
  await untilShown(laptop, '[name=granted]');
  await laptop.click('[name=granted][value=on]');
  await untilShown(phone, '#next-game');
  await laptop.click('#retake .primary');
  await laptop.waitForSelector('.mine[data-member=Mila]');
  await untilShown(phone, '#join');
});

test('axe finds nothing serious on a circle’s pages', async () => {
  const site = await openSite();
  const page = await foundCircle(site, 'Klub', 'Mila');
  const link = page.url();
  const path = new URL(link).pathname;
  await page.request.post(`${link}/settings`, { form: { name: 'Klub', 'short-game': 'on' } });
  for (const nickname of ['Ana', 'Vuk', 'Đorđe']) await new Client(site.port).post(`${path}/join`, { nickname });
  await page.request.post(`${link}/evening`, { form: { playing: 'on' } });
  const table = (await page.request.post(`${link}/evening/draw`, { form: { round: '1' } })).url();
  playUntil(serverOf(site, table), finished);
  for (const address of [link, `${link}/members/1`, `${link}/settings`, `${link}/notebook`, `${site.url}/circles`]) {
    await page.goto(address);
    await audit(page, address);
  }
});
