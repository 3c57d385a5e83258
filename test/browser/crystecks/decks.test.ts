import type { Page } from 'playwright-core';
import { expect, test } from 'vitest';
import { STARTERS } from '../../../src/games/crystecks/rules/sets/starters.ts';
import { CARDS, KEYS, listOf } from '../../games/crystecks/decks/visitor.ts';
import { unwrap } from '../../match/table.ts';
import { openSite } from '../../web/friends.ts';
import { audit } from '../support/audits.ts';
import { attributesOf, newProfile, type Profile, SHAPES, SMALL_PHONE, setHidden, textOf } from '../support/browser.ts';

const copies = (key: string, count: number) => `.card-gallery [name="${key}"][value="${count}"]`;
const saved = (page: Page) => page.waitForSelector('[data-saving=saved]');
const shownKeys = async (page: Page) => (await attributesOf(page, '[data-key]:visible', 'data-key')).sort();
const stored = async (page: Page, url = page.url()) => (await (await page.request.get(`${url}/state`)).json()).deck;

async function newDeck(url: string, profile: Profile = SHAPES['1366×650']): Promise<Page> {
  const page = await newProfile(profile);
  await page.goto(`${url}/crystecks`);
  await page.dblclick('#new-deck');
  await page.waitForURL('**/decks/*');
  return page;
}

test('two friends build a deck each, and duel by code', async () => {
  const site = await openSite(['--pace', '0']);
  const ana = await newDeck(site.url, SMALL_PHONE);
  await ana.fill('#deck-name', 'Ana’s own');
  for (const key of KEYS.slice(0, 15)) await ana.tap(copies(key, 2));
  await ana.tap(copies(KEYS[15], 1));
  expect(await textOf(ana, '#builder-alert')).toBe('A deck holds 30 cards. Take one out first.');
  await ana.tap('#show-deck');
  await ana.tap('text=Duel a friend');
  await ana.fill('[name=nickname]', 'Ana');
  await ana.tap('.door .primary');
  await ana.waitForSelector('[data-own-deck]:text("Ana’s own")');
  const code = await textOf(ana, '.lobby .code');

  const boris = await newDeck(site.url);
  await boris.fill('#deck-name', 'Pasted');
  await boris.click('summary:text("Paste a list")');
  await boris.fill('[name=list]', listOf(40).toLowerCase().replaceAll('2 ', '2x '));
  await boris.click('[action$="/list"] button');
  await boris.waitForSelector('[data-deck-size]:text("30")');
  await boris.goto(site.url);
  await boris.fill('[name=nickname]', 'Boris');
  await boris.fill('[name=code]', code);
  await boris.keyboard.press('Enter');
  await boris.click('.deck-picker label:has-text("Pasted")');
  await boris.click('[action="/join"] button');

  const server = unwrap(await site.registry.find(code));
  await boris.waitForSelector('[data-phase=playing]');
  const brought = server.match.seats.map(({ loadout }) => loadout.lines.map(({ card }) => card.name).sort());
  expect(brought).toEqual(
    [0, 40].map((from) =>
      CARDS.slice(from, from + 15)
        .map(({ name }) => name)
        .sort(),
    ),
  );

  const hasMove = (page: Page) => page.locator('[data-move]:visible').count();
  await expect.poll(async () => (await hasMove(ana)) + (await hasMove(boris))).toBeGreaterThan(0);
  const [mover, seat] = (await hasMove(boris)) ? [boris, 2] : [ana, 1];
  const promptNow = () => server.sceneFor(server.match.seats[seat - 1].player).prompt;
  const before = promptNow();
  await mover.locator('[data-move]:visible').last().click();
  await expect.poll(promptNow).not.toBe(before);
});

test('a deck is changed in the lobby', async () => {
  const site = await openSite();
  const page = await newProfile(SMALL_PHONE);
  await page.goto(`${site.url}/games/crystecks`);
  await audit(page, 'the picker');
  await page.fill('[name=nickname]', 'Ana');
  await page.keyboard.press('Enter');
  await page.tap('#change-loadout');
  await page.tap(`#loadout [value="${STARTERS[4].id}"]`);
  await audit(page, 'the picker in the lobby', '#loadout');
  await page.tap('#loadout .primary');
  await page.waitForSelector(`[data-own-deck]:text("${STARTERS[4].name}")`);
});

test('filters narrow the cards, and keys alone build a deck', async () => {
  const page = await newDeck((await openSite()).url);
  const keysWhere = (fits) => KEYS.filter((_, index) => fits(CARDS[index])).sort();
  await page.check('[name=crystal][value="1"]');
  await page.selectOption('[name=type]', 'fiend');
  expect(await shownKeys(page)).toEqual(keysWhere(({ cost, type }) => cost.includes(1) && type === 'fiend'));
  await page.fill('[name=words]', 'no such card');
  await page.click('#no-match button');
  await page.waitForSelector('#no-match', { state: 'hidden' });
  await page.selectOption('[name=cost]', '2');
  await page.selectOption('[name=rarity]', 'common');
  await page.selectOption('[name=set]', CARDS[0].set);
  const found = keysWhere(({ cost, rarity, set }) => cost.length === 2 && rarity === 'common' && set === CARDS[0].set);
  expect(await shownKeys(page)).toEqual(found);

  await page.reload();
  await page.keyboard.press('/');
  await page.keyboard.type(CARDS[70].name.toUpperCase());
  for (const key of ['Enter', '2', '-']) await page.keyboard.press(key);
  await saved(page);
  expect((await stored(page)).copies).toEqual({ [KEYS[70]]: 1 });
  await page.keyboard.press('Enter');
  expect(await textOf(page, '#enlarged .face-name')).toBe(CARDS[70].name);
  await page.click('#enlarged [value="2"]');
  await page.waitForSelector('[data-line] > b:text("2")');
});

test('a double click, a second tab, a dead link and a closed tab all leave the deck right', async () => {
  const page = await newDeck((await openSite()).url, { ...SHAPES['1366×650'], failingRequests: true });
  const [url, [a, b, c, d, e]] = [page.url(), KEYS];
  const other = await page.context().newPage();
  await other.goto(url);
  await page.dblclick(copies(a, 2));
  await page.dblclick(`[id="fewer-${a}"]`);
  await saved(page);
  await other.click(copies(b, 2));
  await saved(other);
  await setHidden(page, false);
  await page.waitForSelector('[data-deck-size]:text("3")');

  await page.route('**/state', (route) => route.abort());
  await page.click(copies(c, 1));
  await page.waitForSelector('[data-saving=unsaved]');
  await page.unroute('**/state');
  await saved(page);

  // The first request is never answered, so the second change is still waiting for its turn as the page goes.
  await page.evaluate(() => {
    window.fetch = () => new Promise(() => undefined);
  });
  for (const key of [d, e]) await page.click(copies(key, 1));
  await page.goto('about:blank');
  await expect.poll(async () => (await stored(other, url)).copies).toEqual({ [a]: 1, [b]: 2, [c]: 1, [d]: 1, [e]: 1 });
});

test('a refused card takes no other change with it, and a deleted deck is never called saved', async () => {
  const page = await newDeck((await openSite()).url, { ...SHAPES['1366×650'], failingRequests: true });
  const [url, [a, b]] = [page.url(), KEYS.slice(20)];
  await page.request.post(`${url}/list`, { form: { list: listOf().replace(/\n.*$/, '') } });
  await page.reload();
  await page.route('**/state', (route) => route.abort());
  await page.fill('#deck-name', 'Embers');
  await page.click(copies(a, 2));
  await page.request.post(`${url}/state`, { form: { [b]: '1' } });
  await page.unroute('**/state');
  await saved(page);
  const { name, copies: kept } = await stored(page);
  expect([name, kept[a], kept[b]]).toEqual(['Embers', undefined, 1]);

  await page.request.post(`${url}/delete`);
  await page.click(copies(b, 0));
  await page.waitForSelector('[data-saving=gone]');
});

test('a press that waits for a save is dropped when the save fails', async () => {
  const page = await newDeck((await openSite()).url, { ...SHAPES['1366×650'], failingRequests: true });
  await page.route('**/state', (route) => route.abort());
  await page.click(copies(KEYS[0], 1));
  await page.click('summary:text("Delete")');
  await page.click('[action$="/delete"] button');
  await page.click(copies(KEYS[1], 1));
  await page.unroute('**/state');
  await saved(page);
  expect((await stored(page)).copies).toEqual({ [KEYS[0]]: 1, [KEYS[1]]: 1 });
});

test.each(['1366×650', '360×640'] as const)('axe finds nothing serious on the pages of decks at %s', async (shape) => {
  const site = await openSite();
  const page = await newDeck(site.url, SHAPES[shape]);
  await page.click(copies(KEYS[0], 2));
  await audit(page, 'an unfinished deck');
  await page.request.post(`${page.url()}/list`, { form: { list: listOf() } });
  await page.reload();
  for (const summary of await page.locator('summary').all()) await summary.click();
  await audit(page, 'a finished deck');
  for (const path of ['', `/decks/${STARTERS[0].id}`, `/sets/${CARDS[0].set}`]) {
    await page.goto(`${site.url}/crystecks${path}`);
    await audit(page, `/crystecks${path}`);
  }
});
