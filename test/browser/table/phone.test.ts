import type { Page } from 'playwright-core';
import { describe, expect, test } from 'vitest';
import { playOneMove } from '../../support/autoplay.ts';
import { newProfile, openDrawer, SHAPES, setHidden, textOf } from '../support/browser.ts';
import { openDiceTable } from '../support/liars-dice-table.ts';
import { finished, myTurn, openSite, openTable, summary } from '../support/table.ts';

const profile = SHAPES['360×640'];

interface Device {
  locks: number;
  buzzes: number;
  shared: ShareData[];
}

/** Stands in for what only a real phone has, and keeps count. */
function fitDevice(page: Page): Promise<unknown> {
  return page.addInitScript(() => {
    const device = { locks: 0, buzzes: 0, shared: [] as ShareData[] };
    const request = async () => {
      device.locks++;
      return { release: async () => device.locks-- };
    };
    Object.assign(window, { device });
    Object.defineProperties(navigator, {
      wakeLock: { value: { request } },
      vibrate: { value: () => device.buzzes++ },
      share: { value: async (data: ShareData) => device.shared.push(data) },
    });
  });
}

function deviceOf(page: Page): Promise<Device> {
  return page.evaluate(() => Reflect.get(window, 'device'));
}

/** How light the pixel is at these shares of an element's width and height, from 0 to 255. */
async function lightnessAt(page: Page, selector: string, ...shares: [number, number][]): Promise<number[]> {
  const picture = [...(await page.locator(selector).first().screenshot())];
  return page.evaluate(
    async ({ picture, shares }) => {
      const image = await createImageBitmap(new Blob([Uint8Array.from(picture)]));
      const canvas = new OffscreenCanvas(image.width, image.height).getContext('2d');
      canvas?.drawImage(image, 0, 0);
      return shares.map(([x, y]) => Number(canvas?.getImageData(image.width * x, image.height * y, 1, 1).data[1]));
    },
    { picture, shares },
  );
}

describe('the screen', () => {
  const locks = (page: Page) => expect.poll(async () => (await deviceOf(page)).locks);

  test('stays on during a live game, and only then', async () => {
    const table = await openTable({ profile, beforeLoad: fitDevice, rules: ['short-game'], seated: 3 });
    const { page } = table;
    await locks(page).toBe(0);
    table.seat('Vuk');
    await locks(page).toBe(1);

    await setHidden(page, true);
    await locks(page).toBe(0);
    await setHidden(page, false);
    await locks(page).toBe(1);

    await table.advance(finished);
    await locks(page).toBe(0);
  });

  test('may sleep at leisure', async () => {
    const table = await openDiceTable({ profile, guests: ['Vuk'], form: { manner: 'leisure' } });
    await fitDevice(table.page);
    await table.load();
    await table.start();
    expect((await deviceOf(table.page)).locks).toBe(0);
  });
});

test('my turn vibrates once that is switched on', async () => {
  const table = await openTable({ profile, beforeLoad: fitDevice });
  const { page } = table;
  await table.advance(myTurn);
  expect((await deviceOf(page)).buzzes).toBe(0);

  await openDrawer(page, 'settings');
  await page.check('[data-preference=vibrate]');
  playOneMove(table.server);
  await table.advance(myTurn);
  expect((await deviceOf(page)).buzzes).toBe(1);
});

test('the invite and the results are shared through the device, with the winner named', async () => {
  const table = await openTable({ profile, beforeLoad: fitDevice, rules: ['short-game'], seated: 3 });
  const { page, proxy, server } = table;
  await page.tap('.lobby [data-share]');
  table.seat('Vuk');
  await table.advance(finished);
  await page.tap('.finale [data-share]');
  const title = `Lora: ${await textOf(page, '.standings h2')}`;
  expect((await deviceOf(page)).shared).toMatchObject([
    { url: table.url, title: 'You are invited to play Lora' },
    { url: `${proxy.url}/r/${server.room.playthroughId}`, title },
  ]);

  await page.goto(`${proxy.url}/r/${server.room.playthroughId}`);
  expect(await page.getAttribute('[property="og:title"]', 'content')).toBe(title);
});

test('with no sheet to share through, Share copies the link', async () => {
  const table = await openTable({ profile: { permissions: ['clipboard-read'] }, rules: ['short-game'], at: finished });
  const { page, proxy, server } = table;
  await page.click('.finale [data-share]');
  expect(await textOf(page, '.finale [data-share]')).toBe('Link copied');
  expect(await page.evaluate(() => navigator.clipboard.readText())).toBe(`${proxy.url}/r/${server.room.playthroughId}`);
});

test('a reaction is one tap from the table and lies on its seat; at the end a remark is named', async () => {
  const table = await openTable({ profile, rules: ['short-game'] });
  const { page } = table;
  await page.tap('[value=wow]');
  expect(await page.locator('.bubbles .bubble').boundingBox()).toEqual(await page.locator('#seat-1').boundingBox());

  await table.advance(finished);
  table.server.receive(table.player(2), { type: 'say', remark: { text: 'Revanš?' } });
  await expect.poll(() => page.innerText('.ticker')).toBe('Đorđe Revanš?');
});

test('alone with bots there are no reactions on the screen', async () => {
  const { page } = await openTable({ profile, seated: 1, bots: true });
  expect(await page.locator('.reactions').count()).toBe(0);
});

test('names that differ only at the end can be told apart on the sheet', async () => {
  const names = ['Aleksandar', 'Aleksandra', 'Mila', 'Vuk'];
  const { page } = await openTable({ profile, names, at: summary });
  await openDrawer(page, 'sheet');
  const endings = await page
    .locator('.block-1 .headed .parted > :last-child')
    .evaluateAll((ends) => ends.filter((end) => end.scrollWidth <= end.clientWidth).map((end) => end.textContent));
  expect(endings).toEqual(['ar', 'ra']);
});

test('a phone’s dark theme for sites leaves the cards white', async () => {
  const table = await openTable({ profile: { ...profile, colorScheme: 'dark' }, at: myTurn });
  const session = await table.page.context().newCDPSession(table.page);
  await session.send('Emulation.setAutoDarkModeOverride', { enabled: true });
  const [margin] = await lightnessAt(table.page, '[data-centre] [data-card]', [0.5, 0.08]);
  expect(margin).toBeGreaterThan(200);
});

test('in forced colours the toolbar’s icons show', async () => {
  const { page } = await openTable({ profile: { forcedColors: 'active', deviceScaleFactor: 3 } });
  const [stroke, beside] = await lightnessAt(page, '.tools .icon-settings', [0.3, 0.25], [0.02, 0.02]);
  expect(Math.abs(Number(stroke) - Number(beside))).toBeGreaterThan(150);
});

test('a browser that lacks what the layout needs gets a notice, and no other does', async () => {
  const site = await openSite();
  const page = await newProfile();
  await page.goto(site.url);
  expect(await page.isVisible('.outdated')).toBe(false);

  await page.route('**/site.css', async (route) => {
    const body = (await (await route.fetch()).text()).replace('1cqw', '1unknown');
    await route.fulfill({ body, contentType: 'text/css' });
  });
  await page.reload();
  expect(await page.innerText('.outdated:visible')).toContain('too old');
});

test('without popovers, as on iOS 16, panels open and close', async () => {
  const beforeLoad = (page: Page) =>
    page.addInitScript(() => {
      for (const name of ['popover', 'showPopover', 'hidePopover', 'togglePopover']) {
        Reflect.deleteProperty(HTMLElement.prototype, name);
      }
      // The browser's own handling of the buttons is still there, and must not open anything.
      window.addEventListener('click', (event) => event.preventDefault());
    });
  const { page } = await openTable({ profile, beforeLoad });
  await page.tap('.tools [popovertarget=settings]');
  await page.waitForSelector('#settings.\\:popover-open');
  await page.tap('#settings [popovertargetaction=hide]');
  await page.waitForSelector('#settings', { state: 'hidden' });
});
