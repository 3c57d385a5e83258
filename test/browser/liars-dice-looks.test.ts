import type { Page } from 'playwright-core';
import { describe, expect, test } from 'vitest';
import { audit, misfits } from './audits.ts';
import { centreOf, openDrawer, SHAPES, textOf } from './browser.ts';
import { openDiceTable, SIX_NAMES } from './liars-dice-table.ts';

const WINDOWS = {
  '1280×720': { viewport: { width: 1280, height: 720 } },
  '1366×650': SHAPES['1366×650'],
  '360×640': SHAPES['360×640'],
  '667×375': SHAPES['667×375'],
};
const ODD_WINDOWS = [
  { width: 650, height: 500 },
  { width: 844, height: 340 },
  { width: 800, height: 600 },
  { width: 1093, height: 530 },
  { width: 768, height: 1024 },
];
const PIECES =
  '.plate, .tray .dice, .said .bid, .middle :is(.paper, .standing .bid), .trail ol, .picker, .go-on, .lobby, .ballots';

/** The pieces on the table that lie over one another, or off it. */
function collisions(page: Page): Promise<string[]> {
  return page.evaluate((selector) => {
    const pieces = [...document.querySelectorAll(selector)].filter((piece) =>
      piece.checkVisibility({ opacityProperty: true }),
    );
    const boxOf = (piece: Element) => (piece.closest('.trail') ?? piece).getBoundingClientRect();
    const nameOf = (piece: Element) => `${piece.parentElement?.className} > ${piece.className}`;
    return pieces.flatMap((piece, index) => {
      const { left, right, top, bottom } = boxOf(piece);
      const off = left < 0 || right > innerWidth || bottom > innerHeight ? [`${nameOf(piece)} is off the table`] : [];
      const under = pieces.slice(index + 1).filter((other) => {
        const box = boxOf(other);
        return box.left < right - 1 && left < box.right - 1 && box.top < bottom - 1 && top < box.bottom - 1;
      });
      return [...off, ...under.map((other) => `${nameOf(piece)} meets ${nameOf(other)}`)];
    });
  }, PIECES);
}

async function expectFit(page: Page, awaited: string): Promise<void> {
  await page.waitForSelector(awaited);
  expect
    .soft([...(await misfits(page)), ...(await collisions(page))], `${awaited} at ${page.viewportSize()?.width}`)
    .toEqual([]);
}

describe.each(Object.entries(WINDOWS))('at %s, in Cyrillic', (_, shape) => {
  const profile = { ...shape, locale: 'sr' };

  test.each([2, 6])('every stage fits with %i players', async (seatCount) => {
    const table = await openDiceTable({ profile, guests: SIX_NAMES.slice(1, seatCount) });
    const { page } = table;
    await expectFit(page, '.lobby');
    await table.start();
    await expectFit(page, '#ready');
    table.goOn();
    table.bidUpTo(seatCount * 2);
    table.move(2, { event: 'call_it_a_day' });
    await expectFit(page, '[data-leaving="2"]');
    await page.click('#challenge');
    await expectFit(page, '#ready');
    for (const seat of seatCount === 2 ? [1] : [1, 3, 4]) table.move(seat, { event: 'call_it_a_day' });
    await expectFit(page, '.podium');
  });

  test('the lobby and the cover of one device fit, and so does the last reveal at leisure', async () => {
    const shared = await openDiceTable({ profile, form: { manner: 'one-device' } });
    for (const name of SIX_NAMES.slice(1)) {
      shared.server.receive(shared.server.match.seats[0]?.player, { type: 'companion', name });
    }
    await expectFit(shared.page, '#free-6');
    await shared.start();
    await shared.page.click('#ready');
    await expectFit(shared.page, '#cover');

    const slow = await openDiceTable({ profile, form: { manner: 'leisure' }, guests: SIX_NAMES.slice(1) });
    await slow.start();
    slow.bidUpTo(1);
    slow.move(1, { event: 'challenge' });
    slow.bidUpTo(0);
    await expectFit(slow.page, '.felt:has(#picker) .news [data-found]');
  });
});

test('a table of six fits every window, and so does the vote on a player who has gone', async () => {
  const table = await openDiceTable({ profile: { locale: 'sr' }, guests: SIX_NAMES.slice(1) });
  const { page } = table;
  const expectFitEverywhere = async (awaited: string, windows = ODD_WINDOWS) => {
    for (const viewport of windows) {
      await page.setViewportSize(viewport);
      await expectFit(page, awaited);
    }
  };
  await expectFitEverywhere('.lobby');
  await table.start();
  table.goOn();
  table.bidUpTo(6);
  await expectFitEverywhere('#challenge');
  await page.click('#challenge');
  await expectFitEverywhere('#ready');
  table.goOn();
  table.bidUpTo(0);
  table.abandon(SIX_NAMES[1] as string);
  await page.waitForSelector('.ballots', { state: 'attached' });
  await expectFit(page, '#picker');
  await page.click('#bid');
  await expectFitEverywhere('.ballots', [...ODD_WINDOWS, ...Object.values(WINDOWS).map(({ viewport }) => viewport)]);

  // The ballot takes the place of the button that was just pressed, perhaps twice.
  await page.mouse.move(...(await centreOf(page, '#end-2')));
  await page.mouse.down({ clickCount: 2 });
  await page.mouse.up({ clickCount: 2 });
  await page.click('#call-it');
  await page.waitForSelector('[data-leaving="1"]');
  expect(await page.getAttribute('#end-2', 'aria-pressed')).toBe('false');
});

test('the lobby names the game, and at leisure the standing bid shows below the last reveal', async () => {
  const table = await openDiceTable({ profile: SHAPES['360×640'], form: { manner: 'leisure' }, guests: ['Vuk'] });
  const { page } = table;
  expect(await textOf(page, '.banner h2')).toBe('Liar’s Dice');
  await table.start();
  table.bidUpTo(0);
  table.move(1, { event: 'bid', count: 9, face: 1 });
  table.move(2, { event: 'bid', count: 10, face: 1 });
  table.move(1, { event: 'challenge' });
  table.bidUpTo(0);
  await expectFit(page, '.felt:has(#challenge) .news');
  const [news, bid] = [await page.locator('.news').boundingBox(), await page.locator('.standing').boundingBox()];
  expect(bid?.y).toBeGreaterThan(Number(news?.y) + Number(news?.height));
  expect(await page.locator('.standing').evaluate((line) => line.checkVisibility({ opacityProperty: true }))).toBe(
    true,
  );
});

test('axe finds nothing serious, from the lobby to the record', async () => {
  const table = await openDiceTable({ profile: WINDOWS['1280×720'], guests: SIX_NAMES.slice(1, 3) });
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
  await audit(page, 'calling it a day', '.bar');
  await page.click('[value=call_it_a_day]');
  await page.waitForSelector('.podium');
  await audit(page, 'end');
  for (const path of [`/r/${table.server.room.roundId}`, '/rules/liars-dice']) {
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
