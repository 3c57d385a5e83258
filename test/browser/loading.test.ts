import type { Page } from 'playwright-core';
import { expect, test } from 'vitest';
import { playOneMove } from '../support/autoplay.ts';
import { LAN_NAME, openDrawer, SHAPES, textOf } from './support/browser.ts';
import { myTurn, openTable, summary, type Table } from './support/table.ts';

const BUDGET_BYTES = 300_000;

/** Each response so far, with the bytes it took on the wire; none when it came from the cache. */
function transfers(page: Page): Promise<{ url: string; bytes: number }[]> {
  return page.evaluate(async () => {
    await document.fonts.ready;
    const entries = ['navigation', 'resource'].flatMap((type) => performance.getEntriesByType(type));
    return (entries as PerformanceResourceTiming[]).map(({ name, transferSize }) => ({
      url: name,
      bytes: transferSize,
    }));
  });
}

async function moveToLan(table: Table): Promise<string> {
  const context = table.page.context();
  await context.addCookies((await context.cookies()).map((cookie) => ({ ...cookie, domain: LAN_NAME })));
  const url = table.url.replace('127.0.0.1', LAN_NAME);
  await table.load(url);
  return url;
}

test.for(['loopback', 'a LAN'])(
  'on %s the table loads in under 300 kB, then from the cache',
  async (where, { annotate }) => {
    const table = await openTable({ profile: SHAPES['1366×650'], at: myTurn });
    const { page } = table;
    const url = where === 'a LAN' ? await moveToLan(table) : table.url;
    const first = await transfers(page);
    const bytes = first.reduce((sum, each) => sum + each.bytes, 0);
    await annotate(`${bytes} bytes in ${first.length} responses`);
    expect(first.find((each) => each.url.endsWith('cards.css'))?.bytes).toBeGreaterThan(0);
    expect(bytes).toBeLessThan(BUDGET_BYTES);
    expect(new Set(first.map((each) => new URL(each.url).origin))).toEqual(new Set([new URL(url).origin]));

    await table.load(url);
    expect((await transfers(page)).filter((each) => each.bytes > 0).map((each) => each.url)).toEqual([url]);
  },
);

test('what a page requests, during a deal and a reconnection, names no card', async () => {
  const table = await openTable({ profile: { failingRequests: true } });
  const { page } = table;
  const loaded = (await transfers(page)).map(({ url }) => url.split('/').at(-1));
  expect(loaded.filter((name) => /(^|\W)[789TJQKA][SHCD](\W|$)/.test(name ?? ''))).toEqual([]);
  await table.advance(({ deal }) => deal.turns.length === 16);
  table.proxy.cut();
  playOneMove(table.server);
  await table.shown();
  await table.advance(summary);

  const later = (await transfers(page)).slice(loaded.length).map(({ url }) => url);
  expect(later.filter((url) => !/\/healthz$|\.woff2$|favicon/.test(url))).toEqual([]);
});

test('over plain HTTP the invite link is copied without navigator.clipboard, and the game plays', async () => {
  const table = await openTable({ seated: 3 });
  const { page } = table;
  const url = await moveToLan(table);
  expect(await page.evaluate(() => [isSecureContext, 'clipboard' in navigator])).toEqual([false, false]);
  expect(await page.isVisible('.lobby .qr')).toBe(true);

  await page.click('.lobby [data-copied]');
  expect(await textOf(page, '.lobby [data-copied]')).toBe('Copied');
  await openDrawer(page, 'chat');
  await page.focus('#say [name=text]');
  await page.keyboard.press('ControlOrMeta+v');
  expect(await page.inputValue('#say [name=text]')).toBe(url);
  await page.keyboard.press('Escape');

  table.seat('Vuk');
  await table.advance(myTurn);
  await table.play();
});
