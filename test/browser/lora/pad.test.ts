import { rmSync } from 'node:fs';
import type { Page } from 'playwright-core';
import { describe, expect, onTestFinished, test } from 'vitest';
import { scratchFolder, startSite } from '../../support/site.ts';
import { audit } from '../support/audits.ts';
import {
  centreOf,
  clickAndConfirm,
  newProfile,
  openDrawer,
  pressEvery,
  SMALL_PHONE,
  textOf,
} from '../support/browser.ts';
import { chosenIn, openPad, pressCounts, pressTaker } from '../support/pad.ts';
import { NAMES, openSite } from '../support/table.ts';

const UNRELIABLE = { ...SMALL_PHONE, failingRequests: true };
const totalsOn = (page: Page) => page.getAttribute('[data-totals]', 'data-totals');

async function save(page: Page): Promise<void> {
  await page.click('#save');
  await page.waitForSelector('#entry', { state: 'hidden' });
}

/** Opens the next deal, answers it and saves it. Nothing in the form may need scrolling to. */
async function enter(page: Page, answer: () => Promise<unknown>): Promise<void> {
  await page.click('#enter');
  await answer();
  const overflows = await page.$$eval(
    'html, #entry, .told',
    (all) => all.filter((each) => each.scrollHeight > each.clientHeight + 1).length,
  );
  expect(overflows).toBe(0);
  await save(page);
}

test('a whole game on a phone, with a follower, a correction, a dropped link and a rematch', async () => {
  const { page, proxy, site, server } = await openPad({ profile: UNRELIABLE, rules: { dealers: '1' } });
  await openDrawer(page, 'follow');
  expect([await textOf(page, '#follow .code'), await page.isVisible('#follow .qr')]).toEqual([server.code, true]);
  await page.keyboard.press('Escape');
  const follower = await newProfile();
  await follower.goto(site.url);
  await follower.fill('[name=code]', server.code.toLowerCase());
  await follower.keyboard.press('Enter');
  await expect.poll(() => textOf(follower, '.now')).toMatch(/Minimum.*Mila deals.*Đorđe starts/);

  await enter(page, async () => {
    await pressCounts(page, 3, 0, 4);
    expect(await chosenIn(page)).toBe('3 0 4 (1)');
  });
  await enter(page, () => pressCounts(page, 1, 5, undefined, 2));
  await enter(page, async () => {
    await pressCounts(page, undefined, 4);
    expect(await chosenIn(page)).toBe('(0) 4 (0) (0)');
  });
  await expect.poll(() => totalsOn(follower)).toBe('2,3,4,-1');

  await page.click('#correct-1');
  expect(await textOf(page, '#entry-label')).toBe('Correcting deal 1 · 100 corrections left');
  await pressCounts(page, 2);
  expect(await textOf(page, '#entry-note')).toBe('These make 7, but must make 8.');
  await pressCounts(page, undefined, 1);
  await save(page);
  await expect.poll(() => textOf(follower, '.amended, [data-corrected] s')).toBe('was +3 was 0 Deal 1 was corrected.');

  await page.click('#enter');
  await pressCounts(page, undefined, undefined, 8);
  proxy.stall();
  proxy.cut();
  await page.waitForSelector('#room.offline');
  await page.click('#save');
  expect(await textOf(page, '#entry-note')).toContain('Kept on this device');
  proxy.resume();
  await expect.poll(() => totalsOn(follower)).toBe('1,4,-4,-1');

  await enter(page, () => pressTaker(page, 'card', 1));
  await enter(page, () => pressTaker(page, 'card', 4).then(() => pressTaker(page, 'trick', 2)));
  await enter(page, () => pressCounts(page, 3, 0, 1, 5));
  await page.click('#correct-7');
  await pressCounts(page, 0, 2);
  await save(page);
  await clickAndConfirm(page, '#finish');
  await expect.poll(() => follower.locator('.podium strong').allTextContents()).toEqual(['−3', '1', '8', '10']);
  expect([await textOf(follower, '.standings h2'), await follower.isVisible('.chart')]).toEqual(['Љиљана wins', true]);

  await page.click('[value=rematch]');
  await expect.poll(() => textOf(follower, '.turns b')).toBe('Đorđe deals');
  expect(await page.evaluate(() => Object.keys(localStorage).filter((key) => key.startsWith('pad')))).toEqual([]);
});

test('whoever is left over goes out, a second tab wipes out no draft, and Enter adds a player in the lobby', async () => {
  const { page, server, site } = await openPad({ rules: { contracts: 'lora', dealers: '1', 'points-lora': '10' } });
  const other = await page.context().newPage();
  await other.goto(page.url());
  await page.click('#enter');
  await pressCounts(page, 3, undefined, 1, 5);
  expect(await chosenIn(page)).toBe('3 (0) 1 5');
  const follower = await newProfile();
  await follower.goto(`${site.url}/m/${server.code}`);
  await other.waitForSelector('#spectators > *', { state: 'attached' });
  await page.reload();
  await expect.poll(() => chosenIn(page)).toBe('3 (0) 1 5');
  await other.close();

  await save(page);
  await clickAndConfirm(page, '#finish');
  await page.waitForSelector('.standings');
  await follower.goto(`${site.url}/r/${server.room.playthroughId}`);
  expect(await textOf(follower, '.played-by')).toContain('10');
  await page.click('#to-lobby');
  await page.click('#free-4');
  await page.fill('#add-player [name=nickname]', 'Eva');
  await page.keyboard.press('Enter');
  await expect.poll(() => server.room.names[3]).toBe('Eva');
});

test('the start form leads to the sheet, where a keyboard alone enters deals', async () => {
  const page = await newProfile({ viewport: { width: 1366, height: 650 } });
  await page.goto(`${(await openSite()).url}/pad`);
  for (const [index, name] of NAMES.entries()) await page.fill(`[name=name-${index + 1}]`, name);
  await page.keyboard.press('Enter');
  await page.waitForSelector('#pad-invite .qr');
  for (const [deal, keys] of [
    ['2', 'Enter 5 Backspace 3 0 4 Enter'],
    ['3', 'Enter 8 Enter'],
  ]) {
    for (const key of keys.split(' ')) await page.keyboard.press(key);
    await page.waitForSelector(`[data-deal="${deal}"]`);
  }
  expect(await totalsOn(page)).toBe('-5,0,4,1');
});

test('family rules are asked about in their own terms, and the server’s reason comes back to the form', async () => {
  const ticked = Object.fromEntries(
    ['leader-chooses', 'passing-costs', 'sixth-trick', 'double-king'].map((rule) => [rule, 'on']),
  );
  const { page, state } = await openPad({ rules: { ...ticked, dealers: '1', 'points-king-and-last': '5' } });
  await enter(page, async () => {
    await page.click('[name=contract][value=king-and-last]');
    expect(await textOf(page, '[data-asks]:visible legend')).toContain('Who took the sixth trick?');
    await pressTaker(page, 'card', 3);
    expect(await page.isDisabled('[name=together]')).toBe(true);
    await pressTaker(page, 'trick', 3);
    await page.click('[name=together]');
  });
  expect(await totalsOn(page)).toBe('0,0,20,0');
  expect(await textOf(page, '.now .left')).toBe('Minimum · Maximum · Queens · Hearts · Jack of Clubs · Lora');

  await enter(page, async () => {
    expect(await page.isVisible('[name=contract][value=king-and-last]')).toBe(false);
    await page.click('[name=contract][value=lora]');
    await pressCounts(page, 0, 2, 8, 1);
    await page.click('#save');
    await expect.poll(() => textOf(page, '#entry-note')).toBe('Whoever starts lays a card, so cannot have all 8 left.');
    await pressCounts(page, undefined, undefined, 3);
    await page.click('#more-passes');
  });
  expect(state().sheet[1].score.points).toEqual([-7, 4, 7, 3]);

  await page.click('#correct-2');
  await clickAndConfirm(page, '#erase');
  await expect.poll(() => textOf(page, '.amended')).toBe('Deal 2 was erased.');
  await clickAndConfirm(page, '#end-early');
  await expect.poll(() => page.locator('.podium strong').allTextContents()).toEqual(['0', '0', '0', '20']);
});

test('a long sheet keeps the next deal in sight, and goes back to one that is corrected', async () => {
  const { page, write } = await openPad();
  const isInSight = (deal: number) =>
    page.$eval(`[data-line="${deal}"]`, (row) => {
      const { x, y, height } = row.getBoundingClientRect();
      return row.contains(document.elementFromPoint(x + 20, y + height / 2));
    });
  for (let deal = 1; deal <= 20; deal++) await write();
  expect([await isInSight(1), await isInSight(20), await isInSight(21)]).toEqual([false, true, true]);
  await enter(page, () => pressCounts(page, 3, 0, 1, 5));
  expect(await isInSight(22)).toBe(true);
  await write({ event: 'move', do: 'correct', deal: 1, contract: 'minimum', counts: [8, 0, 0, 0] });
  expect(await isInSight(1)).toBe(true);
});

test('the sheet and the form have no serious fault of accessibility', async () => {
  const { page, write } = await openPad({ profile: { viewport: { width: 1366, height: 650 } } });
  await write();
  await write({ event: 'move', do: 'correct', deal: 1, contract: 'minimum', counts: [8, 0, 0, 0] });
  await audit(page, 'the sheet');
  await page.click('#enter');
  await pressCounts(page, 3, 0, 4);
  await audit(page, 'the form');
});

describe('an entry', () => {
  test('is made once by a double tap, which opens nothing else', async () => {
    const { page, state } = await openPad({ rules: { contracts: 'jack-of-clubs' } });
    await page.click('#enter');
    await pressTaker(page, 'card', 2);
    const spot = await centreOf(page, '#save');
    await page.touchscreen.tap(...spot);
    await page.waitForSelector('[data-deal="2"]');
    await pressEvery(page, 120);
    await page.touchscreen.tap(...spot);
    expect([state().entries.length, await page.isVisible('#entry')]).toEqual([1, false]);
  });

  test('that is half made outlives a reload, a look at the sheet and a correction from another tab', async () => {
    const { page, write } = await openPad();
    await write();
    await page.click('#enter');
    await pressCounts(page, 2, undefined, 1);
    await page.reload();
    await expect.poll(() => chosenIn(page)).toBe('2 1');
    await page.click('#back');
    await page.click('#enter');
    await write({ event: 'move', do: 'correct', deal: 1, contract: 'minimum', counts: [8, 0, 0, 0] });
    await pressCounts(page, undefined, 5);
    await save(page);
    expect(await totalsOn(page)).toBe('6,-5,-1,0');
  });

  test('that a dying link swallowed is sent again, even by the next page', async () => {
    const { page, proxy, state } = await openPad({ profile: UNRELIABLE });
    await page.click('#enter');
    await pressCounts(page, 8);
    proxy.stall();
    await page.click('#save');
    const url = page.url();
    await page.goto('about:blank');
    proxy.cut();
    proxy.resume();
    expect(state().entries).toEqual([]);
    await page.goto(url);
    await page.waitForSelector('[data-deal="2"]');
    expect(state()).toMatchObject({ revision: 1, entries: [{ counts: [8, 0, 0, 0] }] });
  });

  test('that was saved while the server was down arrives when it is back', async () => {
    const flags = ['--data-dir', scratchFolder()];
    onTestFinished(() => rmSync(flags[1], { recursive: true, force: true }));
    const before = await startSite(flags);
    const page = await newProfile(UNRELIABLE);
    const form = Object.fromEntries(NAMES.map((name, index) => [`name-${index + 1}`, name]));
    await page.goto((await page.request.post(`${before.url}/pad`, { form })).url());
    await enter(page, () => pressCounts(page, 8));
    await page.click('#enter');
    await pressCounts(page, 1, 2);
    await before.close();
    await page.waitForSelector('#room.offline');
    await pressCounts(page, undefined, undefined, 3);
    await page.click('#save');
    const after = await startSite([...flags, '--port', `${before.port}`]);
    onTestFinished(() => after.close());
    await expect.poll(() => totalsOn(page)).toBe('7,-2,-3,-2');
  });
});
