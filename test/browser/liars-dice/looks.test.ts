import { expect, test } from 'vitest';
import { audit } from '../support/audits.ts';
import { openDrawer, SHAPES, textOf } from '../support/browser.ts';
import { openDiceTable, SIX_NAMES } from '../support/liars-dice-table.ts';

test('the lobby names the game, and at leisure the standing bid shows below the last reveal', async () => {
  const table = await openDiceTable({
    profile: { viewport: { width: 412, height: 780 } },
    form: { manner: 'leisure' },
    guests: ['Vuk'],
  });
  const { page } = table;
  expect(await textOf(page, '.banner h2')).toBe('Liar’s Dice');
  await table.start();
  table.bidUpTo(0);
  table.move(1, { event: 'bid', count: 9, face: 1 });
  table.move(2, { event: 'bid', count: 10, face: 1 });
  table.move(1, { event: 'challenge' });
  table.bidUpTo(0);
  await page.waitForSelector('.felt:has(#challenge) .news');
  const [news, bid] = [await page.locator('.news').boundingBox(), await page.locator('.standing').boundingBox()];
  expect(bid?.y).toBeGreaterThan(Number(news?.y) + Number(news?.height));
  expect(await page.locator('.standing').evaluate((line) => line.checkVisibility({ opacityProperty: true }))).toBe(
    true,
  );
});

test('axe finds nothing serious, from the lobby to the record', async () => {
  const table = await openDiceTable({ profile: SHAPES['1366×650'], guests: SIX_NAMES.slice(1, 3) });
  const { page } = table;
  await audit(page, 'lobby');
  await table.start();
  table.goOn();
  table.bidUpTo(3);
  table.move(2, { event: 'call_it_a_day' });
  await page.waitForSelector('[data-leaving="2"]');
  await audit(page, 'bidding');
  await page.click('#challenge');
  await page.waitForSelector('#ready');
  await openDrawer(page, 'recall');
  await audit(page, 'reveal');
  await page.click('#call-it');
  await audit(page, 'calling it a day', '#sure');
  await page.click('#sure-yes');
  await page.waitForSelector('.podium');
  await audit(page, 'end');
  for (const path of [`/r/${table.server.room.playthroughId}`, '/rules/liars-dice']) {
    await page.goto(table.site.url + path);
    await audit(page, path);
  }
});

test('axe finds nothing serious under the cover, or at leisure', async () => {
  for (const [manner, awaited] of [
    ['one-device', '#cover'],
    ['leisure', '.news'],
  ] as const) {
    const table = await openDiceTable({ form: { manner } });
    if (manner === 'leisure') table.seat('Vuk');
    else table.server.receive(table.server.match.seats[0]?.player, { type: 'companion', name: 'Vuk' });
    await table.start();
    table.goOn();
    await table.page.waitForSelector(awaited);
    await audit(table.page, manner, '.felt');
  }
});
