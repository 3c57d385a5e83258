import type { Page } from 'playwright-core';
import { describe, expect, test } from 'vitest';
import { centreOf, openDrawer, pressEvery, roundTrip, SMALL_PHONE, textOf } from '../support/browser.ts';
import { openDiceTable } from '../support/liars-dice-table.ts';
import { openSpeed } from '../support/speed-table.ts';
import { myTurn, openTable, summary } from '../support/table.ts';

const profile = SMALL_PHONE;

/** Opens Settings, and taps a control that the panel leaves in sight. */
async function dismissOn(page: Page, selector: string, taps: number): Promise<void> {
  await openDrawer(page, 'settings');
  await page.$eval('#settings', (panel) => panel.style.setProperty('max-height', '5rem'));
  const point = await centreOf(page, selector);
  for (let tap = 0; tap < taps; tap++) {
    await page.touchscreen.tap(...point);
    await page.waitForSelector('#settings', { state: 'hidden' });
    await pressEvery(page, 160);
  }
  await roundTrip(page);
}

async function openBidding() {
  const table = await openDiceTable({ profile, guests: ['Vuk'] });
  await table.start();
  table.goOn();
  table.bidUpTo(1);
  await table.page.waitForSelector('#challenge');
  return table;
}

describe.each([1, 2])('closing a panel with %i quick taps', (taps) => {
  test('plays no card in Lora', async () => {
    const table = await openTable({ profile, at: myTurn });
    await dismissOn(table.page, `#h${table.firstLegal}`, taps);
    expect(table.hand.cards).toHaveLength(8);
    expect(await table.page.locator('[data-local-lifted]').count()).toBe(taps - 1);
  });

  test('plays no card in Speed', async () => {
    const table = await openSpeed({ profile, deal: ['7H 2D QD 2C TS / 8H', '5C 7C AD 9D 3S / 9C', '6S', 'KS'] });
    await table.start();
    await dismissOn(table.page, '#key-1', taps);
    expect(table.tops()).toEqual(['6S', 'KS']);

    await table.page.tap('#key-1');
    await expect.poll(() => table.tops()[0]).toBe('7H');
  });

  test('makes no bid', async () => {
    const table = await openBidding();
    const bids = table.state.bids.length;
    await dismissOn(table.page, '#bid', taps);
    expect(table.state.bids).toHaveLength(bids);

    await table.page.tap('#bid');
    await expect.poll(() => table.state.bids.length).toBe(bids + 1);
  });
});

test('closing a panel chooses no face', async () => {
  const { page } = await openBidding();
  await page.tap('#face-1');
  await dismissOn(page, '#face-4', 1);
  expect(await page.isChecked('#face-1')).toBe(true);
});

test('a replay takes every quick tap on a step', async () => {
  const { page, proxy, server } = await openTable({ profile, at: summary });
  await page.goto(`${proxy.url}/r/${server.room.playthroughId}/1`);
  await pressEvery(page, 250);
  for (let step = 1; step <= 5; step++) {
    await page.tap('#next');
    await expect.poll(() => textOf(page, '.transport [data-turn]')).toContain(`Turn ${step} of`);
  }
});

describe('when Bid takes the place of Roll the dice', () => {
  async function openRolled(how: 'by itself' | 'at my tap') {
    const table = await openDiceTable({ profile, guests: ['Vuk'] });
    const { page } = table;
    await table.start();
    const box = await page.locator('#ready').boundingBox();
    if (how === 'at my tap') {
      table.move(2, { event: 'ready' });
      await page.tap('#ready');
      await page.waitForSelector('#ready', { state: 'detached' });
    } else table.goOn();
    table.bidUpTo(0);
    const [, y] = await centreOf(page, '#bid');
    const tap = () => page.touchscreen.tap(Number(box?.x) + 8, y);
    return { table, page, tap, bids: table.state.bids.length };
  }

  test.each([470, 900])('by itself, a tap or Enter %i ms later does nothing', async (ms) => {
    for (const input of ['tap', 'key']) {
      const { table, page, tap, bids } = await openRolled('by itself');
      await pressEvery(page, ms);
      await (input === 'tap' ? tap() : page.keyboard.press('Enter'));
      await roundTrip(page);
      expect(table.state.bids, input).toHaveLength(bids);
    }
  });

  test('by itself, someone who has chosen a face may bid at once', async () => {
    const { table, page, tap, bids } = await openRolled('by itself');
    await pressEvery(page, 250);
    await page.tap('#face-5');
    await tap();
    await expect.poll(() => table.state.bids[bids]).toMatchObject({ seat: 1, face: 5 });
  });

  test('at my own tap, the next one bids', async () => {
    const { table, page, tap, bids } = await openRolled('at my tap');
    await pressEvery(page, 470);
    await tap();
    await expect.poll(() => table.state.bids.length).toBe(bids + 1);
  });
});
