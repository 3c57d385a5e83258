import { describe, expect, test } from 'vitest';
import { audit } from '../support/audits.ts';
import { SHAPES } from '../support/browser.ts';
import { LONG_NAMES, openTable } from '../support/table.ts';

describe.each(['1366×650', '360×640'] as const)('at %s, with long Cyrillic names', (shape) => {
  const setup = { profile: { ...SHAPES[shape], locale: 'sr' }, names: LONG_NAMES };

  test('bots in the lobby and their hints pass axe', async () => {
    const table = await openTable({ ...setup, seated: 1 });
    const { page } = table;
    for (const level of ['expert', 'medium']) table.addBot(level);
    await page.waitForSelector('#free-3');
    await audit(page, 'a lobby with bots');

    table.addBot('easy');
    await table.playToChoice();
    await page.click('#hint');
    await page.waitForSelector('.hinted');
    await audit(page, 'a hint');
  });

  test('a held seat, the coach and the review pass axe', async () => {
    const table = await openTable({ ...setup, at: ({ number }) => number === 2 });
    const { page, server, site } = table;
    const vote = (seat: number, choice: 'bot' | 'end', ...voters: number[]): void => {
      table.abandon(seat);
      for (const voter of voters) server.receive(table.player(voter), { type: 'vote', seat, choice });
    };
    vote(3, 'bot', 1, 2);
    await page.waitForSelector('[data-presence=bot]');
    await audit(page, 'a held seat');

    vote(4, 'end', 1, 2);
    const record = `${site.url}/r/${server.room.playthroughId}`;
    await page.goto(`${record}/review`);
    await page.waitForSelector('.shares');
    await audit(page, 'the review');

    await page.goto(`${record}/1`);
    expect(await page.locator('.options li').count()).toBe(8);
    await audit(page, 'the coach in a replay');
    for (const card of await page.locator('.options [data-card]').all()) await card.click({ trial: true });
  });
});

test('a coach that is still thinking passes axe', async () => {
  const table = await openTable({ rules: ['short-game'], at: ({ stage }) => stage === 'finished' });
  const { page } = table;
  // Left unanswered, the page stays as it first came.
  await page.route('**/r/**', (route) => (route.request().isNavigationRequest() ? route.continue() : undefined));
  for (const [path, waiting] of [
    ['7', '.advice[hx-trigger]'],
    ['review', 'progress'],
  ] as const) {
    await page.goto(`${table.site.url}/r/${table.server.room.playthroughId}/${path}`);
    await page.waitForSelector(waiting);
    await audit(page, path);
  }
});
