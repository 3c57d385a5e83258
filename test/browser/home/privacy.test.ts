import { expect, it } from 'vitest';
import { SMALL_PHONE } from '../support/browser.ts';
import { openTable } from '../support/table.ts';

it('forgets a player in mid-game: their open tab only watches, and their browser keeps nothing', async () => {
  const { page: table, site } = await openTable({ profile: SMALL_PHONE, names: ['Zvezdana', 'Ana', 'Boris', 'Ceca'] });
  await table.waitForSelector('[data-me]', { state: 'attached' });
  const page = await table.context().newPage();
  await page.goto(site.url);
  await page.evaluate(() => localStorage.setItem('mute', 'on'));
  await page.click('footer [href="/privacy"]');
  await page.click('[href="/forget"]');
  await page.getByRole('button', { name: 'Yes, forget me' }).click();
  await page.waitForSelector('[data-forgotten]');

  await expect.poll(() => page.evaluate(() => localStorage.length)).toBe(0);
  expect(await page.context().cookies()).toEqual([]);
  await table.waitForSelector('[data-me]', { state: 'detached' });
  await expect.poll(() => table.textContent('body')).toContain('N. N.');
  expect(await table.content()).not.toContain('Zvezdana');
});
