import type { Page } from 'playwright-core';
import { describe, expect, test } from 'vitest';
import { misfits } from './audits.ts';
import { openDrawer, SHAPES } from './browser.ts';
import { finished, LONG_NAMES, myTurn, openTable, summary } from './table.ts';

/** The cards of the layout whose middle another part of the table lies over. */
function coveredCards(page: Page): Promise<string[]> {
  return page.evaluate(() => {
    const others = [...document.querySelectorAll('.hand button, .plate, .call > *, .backs i, .says b')];
    return [...document.querySelectorAll('.layout p > *')].flatMap((card) => {
      const { x, y, width, height } = card.getBoundingClientRect();
      const over = others.find((other) => {
        const { left, right, top, bottom } = other.getBoundingClientRect();
        return left < x + width / 2 && x + width / 2 < right && top < y + height / 2 && y + height / 2 < bottom;
      });
      return over ? [`${card.outerHTML} is under ${over.outerHTML.slice(0, 70)}`] : [];
    });
  });
}

describe.each(Object.entries(SHAPES))('at %s, with long Cyrillic names', (_, shape) => {
  const setup = { profile: { ...shape, locale: 'sr' }, names: LONG_NAMES };

  test('every stage of a game fits the window', async () => {
    const table = await openTable({ ...setup, rules: ['short-game'], seated: 3 });
    const { page } = table;
    expect.soft(await misfits(page), 'lobby').toEqual([]);

    table.seat(LONG_NAMES[3] as string);
    await table.advance(myTurn);
    expect(await page.locator('.hand button').count()).toBe(8);
    expect.soft(await misfits(page), 'eight cards').toEqual([]);

    await table.advance(summary);
    expect.soft(await misfits(page), 'summary').toEqual([]);

    await table.skipTo(({ deal }, mine) => deal.contract === 'lora' && mine.mustPass);
    expect.soft(await misfits(page), 'a pass').toEqual([]);

    await table.advance(({ deal }) => deal.handSizes.includes(1) && deal.handSizes.reduce((a, b) => a + b) <= 9);
    expect(await page.locator('[data-centre] [data-card]').count()).toBeGreaterThanOrEqual(23);
    expect.soft(await misfits(page), 'a nearly full layout').toEqual([]);
    expect.soft(await coveredCards(page), 'a nearly full layout').toEqual([]);

    await table.advance(finished);
    expect.soft(await misfits(page), 'the end').toEqual([]);
  });

  test('the choice of contract, a vote and the chat fit the window', async () => {
    const table = await openTable({ ...setup, rules: ['leader-chooses'], at: (_, mine) => mine.choices.length > 0 });
    const { page } = table;
    expect(await page.locator('.choices button').count()).toBe(7);
    expect.soft(await misfits(page), 'choosing').toEqual([]);

    await table.advance(({ deal }) => deal.contract !== undefined);
    table.abandon(3);
    await page.waitForSelector('.ballots');
    expect.soft(await misfits(page), 'a vote').toEqual([]);

    await openDrawer(page, 'chat');
    expect.soft(await misfits(page, '#chat :is(button, input)'), 'chat').toEqual([]);
  });
});
