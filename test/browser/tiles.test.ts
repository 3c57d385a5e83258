import type { Page } from 'playwright-core';
import { expect, test } from 'vitest';
import { Client } from '../support/client.ts';
import { audit } from './audits.ts';
import { newProfile, SHAPES, setHidden, textOf } from './browser.ts';
import { openSite } from './table.ts';

const HOME_BYTES = 180_000;

function isInView(page: Page, selector: string): Promise<boolean> {
  return page.locator(selector).evaluate((element) => {
    const { top, bottom } = element.getBoundingClientRect();
    return top >= 0 && bottom <= innerHeight;
  });
}

test.for(['1366×650', '360×640', '667×375'] as const)(
  'at %s the tiles fit and are accessible, and a refused one comes back in view',
  async (shape) => {
    const site = await openSite();
    const page = await newProfile({ ...SHAPES[shape], locale: 'sr', failingRequests: true });
    await page.goto(site.url);
    expect(await page.evaluate(() => document.documentElement.scrollWidth)).toBe(SHAPES[shape].viewport.width);
    for (const form of ['.doors [action="/matches"]', '#liars-dice']) {
      await page.click(`${form} .primary`);
      await page.waitForSelector(`${form} [name=nickname]:focus`);
      expect([await isInView(page, '[role=alert]'), await isInView(page, ':focus')]).toEqual([true, true]);
    }
    await audit(page, 'a refused tile');
  },
);

test('no tile is taller than the front door, and a table on one device is not offered as public', async () => {
  const site = await openSite();
  const page = await newProfile(SHAPES['1366×650']);
  await page.goto(site.url);
  const [front = 0, ...tiles] = await page
    .locator('.front, .tile')
    .evaluateAll((found) => found.map(({ clientHeight }) => clientHeight));
  expect(tiles.map((height) => height < front)).toEqual([true, true]);
  await page.check('#liars-dice [value=one-device]');
  expect(await page.isVisible('#liars-dice [name=public]')).toBe(false);
});

test('a public table of dice is opened from its tile, and a stranger finds it without losing their place', async () => {
  const site = await openSite();
  const [host, stranger] = [await newProfile(), await newProfile()];
  for (const page of [host, stranger]) await page.goto(site.url);
  // Not every browser anchors its scrolling.
  await stranger.evaluate(() => document.documentElement.style.setProperty('overflow-anchor', 'none'));
  await stranger.fill('#speed [name=nickname]', 'Vuk');
  const before = await stranger.locator(':focus').boundingBox();

  await host.fill('#liars-dice [name=nickname]', 'Mila');
  await host.check('#liars-dice [value=leisure]');
  await host.check('#liars-dice [name=public]');
  await host.press('#liars-dice [name=nickname]', 'Enter');
  await host.waitForSelector('.lobby');
  await new Client(site.port).create('Tajna', { game: 'liars-dice', manner: 'leisure' });

  await setHidden(stranger, false);
  await expect.poll(() => textOf(stranger, '#public-tables strong')).toBe('Mila');
  expect(Math.abs(Number((await stranger.locator(':focus').boundingBox())?.y) - Number(before?.y))).toBeLessThan(1);
  await stranger.click('#public-tables a');
  await stranger.waitForURL(host.url());
});

test('the home page loads lightly, and one click on a tile starts its game against bots', async ({ annotate }) => {
  const site = await openSite();
  const page = await newProfile();
  await page.goto(site.url);
  const bytes = await page.evaluate(async () => {
    await document.fonts.ready;
    const entries = ['navigation', 'resource'].flatMap((type) => performance.getEntriesByType(type));
    return (entries as PerformanceResourceTiming[]).reduce((sum, { transferSize }) => sum + transferSize, 0);
  });
  await annotate(`${bytes} bytes`);
  expect(bytes).toBeLessThan(HOME_BYTES);
  await page.click('#liars-dice [formaction="/play"]');
  await page.waitForSelector('[data-phase=playing]');
  expect(await page.locator('[data-presence=bot]').count()).toBe(3);
});
