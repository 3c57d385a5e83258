import type { Page } from 'playwright-core';
import { expect, test } from 'vitest';
import { temporaryFolder } from '../../match/table.ts';
import { openSite } from '../../web/friends.ts';
import { audit } from '../support/audits.ts';
import {
  attributesOf,
  centreOf,
  newProfile,
  type Profile,
  pressEvery,
  SHAPES,
  SMALL_PHONE,
  setHidden,
  textOf,
} from '../support/browser.ts';
import {
  addEffect,
  addSticker,
  choose,
  fillTheRest,
  makeCard,
  openList,
  openPlace,
  printDraft,
  saved,
  startDraft,
} from '../support/printer.ts';

const NAME = 'Љиљан: "Đ" 2';
const LAPTOP = SHAPES['1366×650'];

const stored = async (page: Page, url = page.url()) =>
  JSON.parse((await (await page.request.get(`${url}/state`)).json()).snapshot);
const lastSticker = (design) => design?.art.stickers.at(-1)[0];
const face = (page: Page) => page.innerHTML('#bench-face');

/** At the Red mythic of a new draft. */
async function atCard(profile: Profile = LAPTOP, flags: string[] = []) {
  const [site, page] = [await openSite(flags), await newProfile(profile)];
  const draft = await startDraft(page, site.url);
  await openPlace(page, 5);
  return { site, page, draft, card: page.url() };
}

test.each([
  ['a phone in Serbian', { ...SMALL_PHONE, locale: 'sr' }],
  ['a laptop', LAPTOP],
])('a newcomer on %s makes a card, fills the rest and prints', async (_, profile) => {
  const [site, page] = [await openSite(), await newProfile(profile)];
  await startDraft(page, site.url, 'duel');
  await page.click('#set-name');
  await page.keyboard.type('My: "1st"');
  await page.click('#to-cards');
  await makeCard(page, 15, NAME);
  expect([await textOf(page, '#place-15 .face-name'), await textOf(page, '[data-draft-size]')]).toEqual([NAME, '1']);
  await fillTheRest(page);
  const id = await printDraft(page);
  const { name, cards } = await (await page.request.get(`${site.url}/crystecks/sets/${id}.json`)).json();
  expect([name, cards[14].name, cards[14].effects.length, lastSticker(cards[14])]).toEqual([
    'My: "1st"',
    NAME,
    1,
    'fox',
  ]);
  await page.goto(`${site.url}/crystecks/printer`);
  expect(await page.locator('[data-draft]').count()).toBe(1);
});

test('the card and its budget follow each choice, and a barred one says why and offers a way', async () => {
  const { page } = await atCard(SMALL_PHONE);
  const price = async () => Number(await page.getAttribute('[data-price]', 'data-price'));
  const before = await price();
  await page.tap('#show-effects');
  const points = Number.parseInt(await textOf(page, '[name="keyword.eager"] .points'), 10);
  await choose(page, 'keyword.eager-toggle');
  expect([await price(), await textOf(page, '#bench-face [data-keyword]')]).toEqual([before + points, 'Eager']);
  await page.tap('[id="keyword.drifting-toggle"]', { force: true });
  expect(await textOf(page, '#live-notice p')).toMatch(/^Needs another crystal: Cyan/);

  await page.tap('#show-basics');
  while (!(await page.getAttribute('#power-1', 'data-why'))) await choose(page, 'power-1');
  const { power, cost } = await stored(page);
  await page.tap('#power-1', { force: true });
  expect(await textOf(page, '#live-notice p')).toMatch(/^Needs \d+ more point/);
  await choose(page, 'remedy');
  const mended = await stored(page);
  expect([mended.power, mended.cost.length > cost.length, await textOf(page, '#bench-note')]).toEqual([
    power + 1,
    true,
    '',
  ]);
});

test('a double tap adds one effect and changes nothing under the list, and quick steps add up', async () => {
  const { page } = await atCard(SMALL_PHONE);
  await choose(page, 'keep');
  const { cost } = await stored(page);
  await pressEvery(page, 150);
  for (const _ of [1, 2, 3]) await page.tap('#cost-1');
  await saved(page);
  await pressEvery(page, 1000);
  await page.tap('#show-effects');
  await openList(page, 'new');
  const spot = await centreOf(page, '#bench-list .offer:nth-child(2)');
  await page.touchscreen.tap(...spot);
  await pressEvery(page, 150);
  await page.touchscreen.tap(...spot);
  await saved(page);
  const design = await stored(page);
  expect([design.cost.length, design.effects.filter(Boolean).length, design.keywords]).toEqual([
    cost.length + 3,
    1,
    [],
  ]);
});

test('a double tap on Done presses nothing on the next page, and a later tap does', async () => {
  const { page } = await atCard(SMALL_PHONE);
  const pageStart = () => page.evaluate(() => Date.now() - performance.now());
  const [spot, editorStart] = [await centreOf(page, '#done'), await pageStart()];
  await page.touchscreen.tap(...spot);
  await page.waitForURL((url) => !url.pathname.includes('/cards/'));
  await page.evaluate(() => {
    document.body.insertAdjacentHTML('beforeend', '<button id="under">0</button>');
    const button = document.getElementById('under');
    Object.assign(button.style, { position: 'fixed', inset: 0, zIndex: 99, width: '100%', height: '100%' });
    button.onclick = () => button.append('+');
  });
  // Each page counts time from its own start.
  await pressEvery(page, 250 - ((await pageStart()) - editorStart));
  await page.touchscreen.tap(...spot);
  await pressEvery(page, 1000);
  await page.touchscreen.tap(...spot);
  expect(await textOf(page, '#under')).toBe('0+');
});

test('undo takes back one change at a time, a surprise and a removal too, also after a reload', async () => {
  const { page } = await atCard();
  const faces = [await face(page)];
  for (const change of [
    () => page.locator('#card-name').pressSequentially('Imp'),
    () => page.click('#surprise-card'),
    () => addSticker(page),
    () => page.click('#empty'),
  ]) {
    await change();
    await expect.poll(() => face(page)).not.toBe(faces.at(-1));
    await saved(page);
    faces.push(await face(page));
  }
  await page.reload();
  for (const earlier of faces.slice(0, -1).reverse()) {
    await page.click('#undo');
    await expect.poll(() => face(page)).toBe(earlier);
  }
  expect([await stored(page), await page.getAttribute('#undo', 'aria-disabled')]).toEqual([null, 'true']);
});

test('a draft’s undo outlives a change of step, and is not offered after a visit to a card', async () => {
  const [site, page] = [await openSite(), await newProfile(LAPTOP)];
  await startDraft(page, site.url, 'duel');
  await page.click('[name="crystal.1"][aria-pressed=false]:not([data-why])');
  await page.click('#to-cards');
  await page.waitForURL('**/*step=2');
  expect(await page.getAttribute('#undo', 'aria-disabled')).toBe('false');
  await openPlace(page, 1);
  await page.fill('#card-name', NAME);
  await page.click('#done');
  await page.waitForURL((url) => !url.pathname.includes('/cards/'));
  expect(await page.getAttribute('#undo', 'aria-disabled')).toBe('true');
});

test('a tab that is closed at once loses nothing that was typed or placed', async () => {
  const { page, card } = await atCard();
  const other = await page.context().newPage();
  // No request is ever answered, so every change is still waiting as the tab goes.
  await page.evaluate(() => {
    window.fetch = () => new Promise(() => undefined);
  });
  await page.fill('#card-name', NAME);
  await page.click('#power--1');
  const power = Number(await textOf(page, 'output[name=power]'));
  await addSticker(page);
  await page.close({ runBeforeUnload: true });
  await expect.poll(async () => lastSticker(await stored(other, card))).toBe('fox');
  await other.goto(card);
  expect([await other.inputValue('#card-name'), (await stored(other)).power]).toEqual([NAME, power]);
});

test('what is done while the server restarts is saved when it is back', async () => {
  const flags = ['--data-dir', temporaryFolder()];
  const { site, page } = await atCard({ ...LAPTOP, failingRequests: true }, flags);
  await addEffect(page);
  await site.app.close();
  await page.fill('#card-name', NAME);
  await addSticker(page);
  await page.waitForSelector('[data-saving=unsaved]');
  await openSite([...flags, '--port', `${site.port}`]);
  await saved(page);
  await page.reload();
  const design = await stored(page);
  expect([await textOf(page, '#bench-face .face-name'), lastSticker(design)]).toEqual([NAME, 'fox']);
  expect(design.effects.filter(Boolean)).toHaveLength(1);
});

test('with the server down Done says why it waits, and what a closed tab left is sent from the next', async () => {
  const flags = ['--data-dir', temporaryFolder()];
  const { site, page, card } = await atCard({ ...LAPTOP, failingRequests: true }, flags);
  const other = await page.context().newPage();
  await site.app.close();
  await page.fill('#card-name', NAME);
  await addSticker(page);
  await page.click('#done');
  await expect.poll(() => textOf(page, '#live-notice p')).toMatch(/^The server is not answering/);
  await page.close();
  await openSite([...flags, '--port', `${site.port}`]);
  expect(await stored(other, card)).toBe(null);
  await other.goto(card);
  await saved(other);
  expect([await other.inputValue('#card-name'), lastSticker(await stored(other))]).toEqual([NAME, 'fox']);
  expect(await other.evaluate(() => Object.keys(localStorage).filter((key) => key.startsWith('unsent')))).toEqual([]);
});

test('two tabs see each other’s changes, and print one set with one printer', async () => {
  const { page, draft, card } = await atCard();
  const other = await page.context().newPage();
  await other.goto(card);
  await other.fill('#card-name', NAME);
  await addSticker(other);
  await saved(other);
  await setHidden(page, false);
  await page.waitForSelector('.sticker-layers :text("Fox")', { state: 'attached' });
  await addSticker(page, 1);
  await saved(page);
  const { name, art } = await stored(page);
  expect([name, art.stickers.slice(-2).map(([id]) => id)]).toEqual([NAME, ['fox', 'deer']]);

  await page.goto(draft);
  await fillTheRest(page);
  await other.goto(`${draft}/print`);
  const id = await printDraft(page);
  await other.click('#confirm-print');
  await other.waitForURL(`**/crystecks/packs/${id}`);
  await other.goto(new URL('/crystecks/shop', draft).href);
  expect(await attributesOf(other, '[data-printers]', 'data-printers')).toEqual(['0']);
});

test('Back closes a list, a list closed otherwise leaves no step behind, and Done returns to the card’s place', async () => {
  const [site, page] = [await openSite(), await newProfile(SMALL_PHONE)];
  const step = `${await startDraft(page, site.url, 'duel')}?step=2`;
  await page.goto(step);
  await openPlace(page, 1);
  await page.click('#show-effects');
  await openList(page, 'new');
  await page.goBack();
  await page.waitForSelector('.bench[data-tab=effects]:not([data-listing])');
  await addEffect(page);
  await page.goBack();
  await page.waitForURL(step);
  await openPlace(page, 1);
  await page.click('#done');
  await page.waitForURL(`${step}#place-1`);
  await expect.poll(async () => (await centreOf(page, '#place-1'))[1]).toBeLessThan(SMALL_PHONE.viewport.height);
});

test('a draft leads to a test duel', async () => {
  const { page } = await atCard();
  await page.fill('#card-name', NAME);
  await page.click('#done');
  await page.dblclick('text=Test duel');
  await page.waitForSelector('[data-phase=playing]');
  expect(page.url()).toMatch(/\/m\/\w+$/);
});

test('keys alone add an effect and remove it', async () => {
  const { page } = await atCard();
  await page.click('#show-effects');
  await page.focus('#open-new');
  await page.keyboard.press('Enter');
  await page.waitForSelector('#bench-list .offer:focus');
  await page.keyboard.press('Escape');
  await page.waitForSelector('#open-new:focus');
  await page.keyboard.press('Enter');
  await page.waitForSelector('#bench-list .offer:focus');
  await page.keyboard.press('Enter');
  await page.focus('.effect .tool');
  await page.keyboard.press('Enter');
  await page.waitForSelector('.effect', { state: 'detached' });
  expect(await attributesOf(page, ':focus', 'id')).toEqual(['open-new']);
});

test.each(['1366×650', '360×640'] as const)('axe finds nothing serious in the Set Printer at %s', async (shape) => {
  const [site, page] = [await openSite(), await newProfile(SHAPES[shape])];
  const draft = await startDraft(page, site.url, 'pyramid');
  await audit(page, 'a new draft');
  await openPlace(page, 9);
  await audit(page, 'an empty place');
  await addEffect(page);
  await audit(page, 'effects');
  await openList(page, 'effect.1.target');
  await audit(page, 'a list');
  await addSticker(page);
  await audit(page, 'the picture');
  await page.goto(draft);
  await fillTheRest(page);
  await audit(page, 'a full draft');
  for (const url of [`${draft}/print`, `${site.url}/crystecks/printer`]) {
    await page.goto(url);
    await audit(page, url);
  }
});
