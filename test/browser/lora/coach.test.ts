import { expect, test } from 'vitest';
import { attributesOf, recordTraffic, textOf } from '../support/browser.ts';
import { finished, openTable } from '../support/table.ts';

test('the coach arrives in a replay by itself, and follows its steps', async () => {
  const { page, site, server } = await openTable({ at: ({ number }) => number === 2 });
  await page.goto(`${site.url}/r/${server.room.playthroughId}/1`);
  const traffic = recordTraffic(page);
  await page.waitForSelector('.advice .options li');
  const hand = await attributesOf(page, '#replayed-2 .open-hand [data-card]', 'data-card');
  expect((await attributesOf(page, '.options [data-card]', 'data-card')).toSorted()).toEqual(hand.toSorted());
  const [played] = await attributesOf(page, '.options .played [data-card]', 'data-card');

  await page.click('#next');
  await page.waitForSelector('#advice-1');
  expect(await attributesOf(page, '[data-centre] [data-card]', 'data-card')).toEqual([played]);
  await page.keyboard.press('End');
  await expect.poll(() => textOf(page, '#advice-32')).toContain('no choice to judge');
  expect(traffic.loads).toBe(0);
});

test.each([
  ['1', '.options li'],
  ['review', '.shares'],
])('the page /%s stops asking once the coach has answered', async (path, answer) => {
  const table = await openTable({ at: ({ number }) => number === 2, beforeLoad: (page) => page.clock.install() });
  const { page, site, server } = table;
  table.abandon(4);
  for (const voter of [1, 2]) server.receive(table.player(voter), { type: 'vote', seat: 4, choice: 'end' });
  await page.goto(`${site.url}/r/${server.room.playthroughId}/${path}`);
  await page.waitForSelector(answer);

  const asked: string[] = [];
  page.on('request', (request) => request.resourceType() === 'fetch' && asked.push(new URL(request.url()).pathname));
  await page.clock.runFor(5000);
  await page.evaluate(() => fetch('/healthz').then(({ ok }) => ok));
  expect(asked).toEqual(['/healthz']);
});

test('the review shows progress, then the costliest plays, each leading to its moment', async () => {
  const table = await openTable({ rules: ['short-game'], at: finished });
  const opened = table.page.context().waitForEvent('page');
  await table.page.click('text=Coach’s review');
  const page = await opened;
  await page.waitForSelector('progress[max="7"]');
  await page.waitForSelector('.shares', { timeout: 90_000 });
  const totals = await page.locator('.shares td:nth-of-type(3)').allTextContents();
  expect(totals.map((total) => Number(total.replace('−', '-')))).toEqual(table.state.totals);
  const costly = (await page.locator('.shares td:last-child').allTextContents()).map(Number);
  const most = Math.max(...costly);
  const seat = costly.indexOf(most) + 1;
  await page.click(`nav [href$="seat=${seat}"]`);
  await page.waitForSelector(`[href$="seat=${seat}"][aria-current=true]`);
  await page.waitForSelector('.shares');
  expect(await page.locator('.moment').count()).toBe(most);
  expect(await page.locator('.moment:visible').count()).toBe(Math.min(3, most));

  const [played] = await attributesOf(page, '.moment .worse[data-card]', 'data-card');
  const reason = await page.locator('[data-reason]').first().textContent();
  await page.locator('.moment a').first().click();
  await page.waitForSelector('.verdict');
  expect(await textOf(page, '[data-reason]')).toBe(reason);
  expect(await page.getAttribute('.options .costly [data-card]', 'data-card')).toBe(played);
  expect(await page.getAttribute('[data-turn]', 'data-turn')).toBe(String(seat));
});

test('a decision in a replay can be tried again, and the hint there is the card that the replay ranks first', async () => {
  const { page, site, server } = await openTable({ at: ({ number }) => number === 2 });
  await page.goto(`${site.url}/r/${server.room.playthroughId}/1?step=0&seat=2`);
  await page.waitForSelector('.verdict');
  const [best] = await attributesOf(page, '.options [data-card]', 'data-card');
  await page.click('.verdict .try-again button');
  await page.waitForSelector('#seat-2 [data-presence=here]');
  await page.dblclick('#hint');
  await page.waitForSelector('.call [data-reason]');
  expect(await page.getAttribute('.hinted', 'value')).toBe(best);
});

test('the record fills in by itself, and leads to practice at a contract', async () => {
  const { page, site } = await openTable({ family: { contracts: 'queens', dealers: '2' }, at: finished });
  await page.goto(site.url);
  await page.click('#own-record');
  await page.click('text=Where your points go');
  await page.waitForSelector('#given-queens');
  expect(await textOf(page, '#given-queens p')).toBe('2 deals');
  await page.dblclick('#given-queens button');
  await page.waitForSelector('[data-contract=queens]');
});
