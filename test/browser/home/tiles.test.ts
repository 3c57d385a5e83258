import type { Page } from 'playwright-core';
import { expect, test } from 'vitest';
import { Client } from '../../support/client.ts';
import { audit } from '../support/audits.ts';
import { newProfile, SHAPES, setHidden, textOf } from '../support/browser.ts';
import { openSite } from '../support/table.ts';

const HOME_BYTES = 180_000;

function isInView(page: Page, selector: string): Promise<boolean> {
  return page.locator(selector).evaluate((element) => {
    const { top, bottom } = element.getBoundingClientRect();
    return top >= 0 && bottom <= innerHeight;
  });
}

/** What a thumb or an eye would struggle with. */
function tooSmall(page: Page): Promise<string[]> {
  return page.evaluate(() =>
    [...document.querySelectorAll('.site *:not(.unseen, [data-card])')].flatMap((element) => {
      if (!element.checkVisibility()) return [];
      const hasText = [...element.childNodes].some((node) => node instanceof Text && node.data.trim());
      const leastFont = element.matches('.field input, select') ? 16 : hasText ? 11 : 0;
      const leastHeight = element.matches('a, button, summary, label, select, .field input') ? 40 : 0;
      const fits =
        Number.parseFloat(getComputedStyle(element).fontSize) >= leastFont &&
        element.getBoundingClientRect().height >= leastHeight;
      return fits ? [] : [element.outerHTML.slice(0, 80)];
    }),
  );
}

test.for(['en', 'sr-Latn', 'sr'])('in %s every game’s form fits 320 px, and nothing is too small', async (locale) => {
  const site = await openSite();
  const page = await newProfile({ viewport: { width: 320, height: 500 }, locale });
  const nickname = 'Ш'.repeat(20);
  for (const game of ['lora', 'speed', 'liars-dice', 'lora']) {
    await page.request.post(`${site.url}/play`, { form: { game, nickname } });
  }
  await new Client(site.port).create(nickname, { game: 'liars-dice', manner: 'leisure', public: 'on' });
  for (const path of ['/', '/games/speed', '/games/liars-dice', '/games/hover-duel']) {
    await page.goto(site.url + path);
    for (const summary of await page.locator('summary').all()) await summary.click();
    expect(await page.evaluate(() => document.documentElement.scrollWidth), path).toBe(320);
    expect(await tooSmall(page), path).toEqual([]);
  }
});

test.for(['en', 'sr'])('in %s a newcomer’s phone shows both ways to play at once, on a short page', async (locale) => {
  const page = await newProfile({ viewport: { width: 360, height: 512 }, locale });
  await page.goto((await openSite()).url);
  await page.evaluate(() => document.fonts.ready);
  expect([await isInView(page, '.door .primary'), await isInView(page, '.play-now')]).toEqual([true, true]);
  expect(await page.evaluate(() => document.documentElement.scrollHeight)).toBeLessThan(1200);
});

test.for(['1366×650', '360×640', '667×375'] as const)(
  'at %s a refused form comes back in view, and is accessible',
  async (shape) => {
    const site = await openSite();
    const page = await newProfile({ ...SHAPES[shape], locale: 'sr', failingRequests: true });
    for (const path of ['/', '/games/liars-dice']) {
      await page.goto(site.url + path);
      await page.click('.door .primary');
      await page.waitForSelector('[name=nickname]:focus');
      expect([await isInView(page, '[role=alert]'), await isInView(page, ':focus')]).toEqual([true, true]);
      await audit(page, `${path}, refused`);
    }
  },
);

test('a public table of dice is opened from its page, and a stranger finds it without losing their place', async () => {
  const site = await openSite();
  const [host, stranger] = [await newProfile(), await newProfile()];
  for (const page of [host, stranger]) await page.goto(site.url);
  await stranger.fill('[name=nickname]', 'Vuk');
  const before = await stranger.locator(':focus').boundingBox();

  await host.click('#liars-dice');
  await host.fill('[action="/matches"]:has([value=liars-dice]) [name=nickname]', 'Mila');
  await host.check('[value=one-device]');
  expect(await host.isVisible('[name=public]')).toBe(false);
  await host.check('[value=leisure]');
  await host.check('[name=public]');
  await host.press('[name=nickname]', 'Enter');
  await host.waitForSelector('.lobby');
  await new Client(site.port).create('Tajna', { game: 'liars-dice', manner: 'leisure' });

  await setHidden(stranger, false);
  await expect.poll(() => textOf(stranger, '#public-tables strong')).toBe('Mila');
  expect(await stranger.locator(':focus').boundingBox()).toEqual(before);
  await stranger.click('#public-tables a');
  await stranger.waitForURL(host.url());
});

test('the home page loads lightly, and a tile and one more click start its game against bots', async ({ annotate }) => {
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
  await page.click('#liars-dice');
  await page.click('form:has([value=liars-dice]) [formaction="/play"]');
  await page.waitForSelector('[data-phase=playing]');
  expect(await page.locator('[data-presence=bot]').count()).toBe(3);
});
