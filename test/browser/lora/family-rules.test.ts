import type { Page } from 'playwright-core';
import { expect, test } from 'vitest';
import { attributesOf, newProfile, openDrawer, textOf } from '../support/browser.ts';
import { finished, myTurn, openSite, openTable, serverOf } from '../support/table.ts';

const PHONE = { viewport: { width: 360, height: 512 }, hasTouch: true };

const listed = (page: Page) => attributesOf(page, '[name=contracts]:checked', 'value');

async function openForm(page: Page, url: string): Promise<void> {
  await page.goto(url);
  await page.fill('[name=nickname]', 'Mila');
  await page.click('.house-rules > summary');
  await page.click('.option-section > summary');
}

test('rules are set from a preset, by touch and by keyboard, and are remembered', async () => {
  const site = await openSite();
  const page = await newProfile(PHONE);
  await openForm(page, site.url);
  await page.selectOption('#preset', 'hearts-first');
  expect(await page.inputValue('#points-queens')).toBe('1');
  for (const contract of ['minimum', 'maximum', 'king-and-last']) await page.uncheck(`#plays-${contract}`);
  await page.tap('#down-hearts');
  await page.focus('#up-jack-and-last');
  for (let presses = 0; presses < 3; presses++) await page.keyboard.press('Enter');
  await page.fill('#points-jack-and-last', '10');
  await page.check('#dealers-2');
  await page.check('[name=short-game]');
  expect([await textOf(page, '#preset :checked'), await page.isVisible('.length')]).toEqual(['Our own', false]);
  await page.click('.house-rules > summary');
  expect(await page.innerText('.ticked-rules')).toBe('Short game, Family rules');

  await page.click('.play-now');
  await page.waitForSelector('[data-contract=jack-and-last]');
  expect(await textOf(page, '.contract .deal, .contract .goal')).toBe(
    'Deal 1 of 4 Avoid the jack of clubs and the last trick: +10 each',
  );
  expect(serverOf(site, page.url()).room.options).toMatchObject({ 'points-queens': 1, 'short-game': true });
  await page.goto(site.url);
  expect(await listed(page)).toEqual(['jack-and-last', 'queens', 'hearts', 'lora']);
});

test('without scripts, places are typed and a preset can be picked', async () => {
  const site = await openSite();
  const page = await newProfile({ ...PHONE, javaScriptEnabled: false });
  const create = async () => {
    await page.click('.door .primary');
    await page.waitForURL(/\/m\//);
    return serverOf(site, page.url()).room.options;
  };
  await openForm(page, site.url);
  expect(await page.isVisible('#up-lora')).toBe(false);
  await page.selectOption('#preset', 'tricks-only');
  expect(await create()).toMatchObject({ contracts: 'minimum,maximum,queens,hearts,jack-of-clubs,king-and-last' });

  await page.goto(site.url);
  await page.click('.house-rules > summary');
  await page.uncheck('#plays-minimum');
  await page.fill('[name=place-hearts]', '1');
  expect(await create()).toMatchObject({ contracts: 'hearts,maximum,queens,jack-of-clubs,king-and-last' });
});

test('rules are changed in the lobby, and the game is played by them', async () => {
  const table = await openTable({ profile: PHONE, seated: 3, rules: ['short-game'], family: { contracts: 'queens' } });
  const { page, server } = table;
  const settles = (options: object) => expect.poll(() => server.room.options).toMatchObject(options);
  const chips = (words: string) => expect.poll(() => textOf(page, '.lobby .chips li')).toBe(words);
  await page.click('#change-rules');
  await page.click('#plays-queens');
  await expect.poll(() => textOf(page, '#notice')).toContain('Choose at least one');
  await expect.poll(() => listed(page)).toEqual(['queens']);

  await page.click('#plays-jack-and-last');
  await chips('Queens, Jack and last Short game');
  await page.press('#up-jack-and-last', 'Enter');
  await chips('Jack and last, Queens Short game');
  expect(await attributesOf(page, ':focus', 'id')).toEqual(['up-jack-and-last']);
  await page.click('#rule-short-game');
  await chips('Jack and last, Queens');
  await page.click('#dealers-2');
  await chips('Jack and last, Queens 4 deals');
  await page.fill('#points-queens', '7');
  await page.keyboard.press('Enter');
  await settles({ contracts: 'jack-and-last,queens', 'points-queens': 7, dealers: 2 });

  table.seat('Vuk');
  await table.advance(myTurn);
  await table.play();
  await table.advance(({ number }) => number === 2);
  expect(await textOf(page, '.contract .goal')).toBe('Avoid queens: +7 for each');
  await openDrawer(page, 'sheet');
  expect(await page.locator('.sheet table[class*=block] tbody tr').count()).toBe(4);
  await table.advance(finished);
  expect(table.state.totals.reduce((sum, total) => sum + total)).toBe(2 * (8 + 28));
});
