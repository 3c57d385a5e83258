import type { Page } from 'playwright-core';
import { expect, onTestFinished, test } from 'vitest';
import type { GameServer } from '../../../src/match/actor/game-server.ts';
import { hashOf } from '../../../src/match/secrets.ts';
import { playOneMove, playUntil } from '../../support/autoplay.ts';
import { Client } from '../../support/client.ts';
import { startSite, type TestSite } from '../../support/site.ts';
import { ANY_MANNER, AT_LEISURE, PUBLIC } from '../../web/home/leisure.ts';
import { audit } from '../support/audits.ts';
import {
  attributesOf,
  LAN_NAME,
  newProfile,
  openDrawer,
  type Profile,
  SHAPES,
  setHidden,
  textOf,
} from '../support/browser.ts';
import { expectCurrent, LONG_NAMES, serverOf } from '../support/table.ts';

const SWITCH = '[data-notify]';
/** Longer than any pause between two questions to a server that answers. */
const POLL_MS = 20_000;

interface Spied {
  notified: Notification[];
  asked: number;
}

async function openSite(): Promise<TestSite> {
  const site = await startSite(['--pace', '0'], { catalog: ANY_MANNER });
  onTestFinished(() => site.close());
  return site;
}

/** A profile whose clock can be hurried, and in which a stand-in for Notification records what it is asked. */
async function newVisitor(answer: NotificationPermission = 'granted', profile: Profile = {}): Promise<Page> {
  const page = await newProfile(profile);
  await page.clock.install();
  await page.context().addInitScript((answer) => {
    const spied: Spied = Object.assign(window, { notified: [], asked: 0 });
    function Spy(title: string, options: object) {
      const made = Object.assign(new EventTarget(), { title, ...options, close: () => undefined });
      spied.notified.push(made as unknown as Notification);
      return made;
    }
    Object.defineProperty(Spy, 'permission', { get: () => localStorage.getItem('permission') ?? 'default' });
    Spy.requestPermission = async () => {
      spied.asked++;
      localStorage.setItem('permission', answer);
      return answer;
    };
    Object.assign(window, { Notification: Spy });
  }, answer);
  return page;
}

const asked = (page: Page) => page.evaluate(() => (window as unknown as Spied).asked);
const notified = async (...pages: Page[]) =>
  (
    await Promise.all(
      pages.map((page) =>
        page.evaluate(() => (window as unknown as Spied).notified.map(({ title, body }) => `${title}: ${body}`)),
      ),
    )
  ).flat();

/** Hurries the clock until the page has caught up. */
async function hurryUntil(page: Page, selector: string, count = 1): Promise<void> {
  await expect
    .poll(async () => {
      await page.clock.fastForward(POLL_MS / 4);
      return page.locator(selector).count();
    })
    .toBe(count);
  // The home page gives an open table a moment to answer for a turn.
  await page.clock.fastForward(POLL_MS / 4);
}

/** The visitor sits in seat 1 of a match at leisure, and the three others play before them. */
async function startMatch(site: TestSite, page: Page, url = site.url): Promise<GameServer> {
  const form = { nickname: 'Mila', ...AT_LEISURE };
  const created = await page.request.post(`${site.url}/matches`, { form, maxRedirects: 0 });
  const server = serverOf(site, created.headers().location as string);
  for (const name of LONG_NAMES.slice(1)) server.sit(hashOf(name), name);
  const cookies = await page.context().cookies();
  await page.context().addCookies(cookies.map((cookie) => ({ ...cookie, domain: new URL(url).hostname })));
  await page.goto(url);
  return server;
}

const playToMe = (server: GameServer) => playUntil(server, ({ turn }) => turn === 1);
const openPublic = (site: TestSite, name: string) => new Client(site.port).create(name, { ...PUBLIC, ...AT_LEISURE });

test('the public list follows the tables, and disturbs neither typing nor a focused row', async () => {
  const site = await openSite();
  const page = await newVisitor();
  await page.goto(site.url);
  await page.focus('[name=nickname]');
  await page.keyboard.type('Mi');
  const [first, second] = [await openPublic(site, 'Ana'), await openPublic(site, 'Boris')];
  await hurryUntil(page, '#public-tables a', 2);
  await page.keyboard.type('la');
  expect(await page.inputValue(':focus')).toBe('Mila');

  await page.focus(`a[href="/m/${second}"]`);
  for (const name of ['Ceca', 'Dule', 'Ema']) await new Client(site.port).join(first, name);
  await hurryUntil(page, '#public-tables a', 1);
  await page.keyboard.press('Enter');
  await page.waitForURL(`${site.url}/m/${second}`);
  expect(await textOf(page, '.guests')).toContain('Boris');
});

test('a hidden tab asks nothing, and catches up as soon as it is shown', async () => {
  const site = await openSite();
  const page = await newVisitor();
  await startMatch(site, page);
  await setHidden(page, true);
  await page.evaluate(() => {
    const [real, spied] = [fetch, window as unknown as Spied];
    window.fetch = (...request) => {
      spied.asked++;
      return real(...request);
    };
  });
  await openPublic(site, 'Ana');
  await page.clock.runFor(3 * POLL_MS);
  expect(await asked(page)).toBe(0);
  await setHidden(page, false);
  expect(await asked(page)).toBe(2);
  await page.waitForSelector('#public-tables a');
});

test('"Your turn" comes and goes without a reload, and with no notification unless that is asked for', async () => {
  const site = await openSite();
  const page = await newVisitor();
  const server = await startMatch(site, page);
  expect(await textOf(page, '#running em')).toBe('Back to the table');
  playToMe(server);
  await hurryUntil(page, '[data-prompt]');
  expect(await textOf(page, '#running em')).toBe('Your turn');
  expect(await textOf(page, '.running > [role=status]')).toMatch(/^Your turn: Lora · Mila/);
  expect(await page.title()).toMatch(/^● Your turn · Lora/);
  expect([await page.isChecked(SWITCH), await asked(page), await notified(page)]).toEqual([false, 0, []]);

  playUntil(server, ({ turn }) => turn !== 1);
  await hurryUntil(page, '[data-prompt]', 0);
  expect(await page.title()).toMatch(/^Lora/);
});

test('several hidden tabs give one notification for each turn, and it leads to the table', async () => {
  const site = await openSite();
  const page = await newVisitor();
  const server = await startMatch(site, page);
  await page.check(SWITCH);
  expect(await asked(page)).toBe(1);
  const twin = await page.context().newPage();
  await twin.goto(site.url);
  expect(await twin.isChecked(SWITCH)).toBe(true);
  const tabs = [page, twin];
  for (const tab of tabs) await setHidden(tab, true);

  for (const count of [1, 2]) {
    if (count > 1) playOneMove(server);
    playToMe(server);
    const { prompt } = server.sceneFor(server.match.seats[0]?.player);
    for (const tab of tabs) await hurryUntil(tab, `[data-prompt="${prompt}"]`);
    await expect
      .poll(() => notified(...tabs))
      .toEqual(Array(count).fill(`Your turn: Lora · ${server.room.names.join(', ')}`));
  }
  const teller = (await notified(page)).length > 0 ? page : twin;
  await teller.evaluate(() => void (window as unknown as Spied).notified[0]?.dispatchEvent(new Event('click')));
  await teller.waitForURL(`${site.url}/m/${server.code}`);
});

test('the table notifies only while it is hidden, and the home page never repeats a turn that the table had', async () => {
  const site = await openSite();
  const home = await newVisitor();
  const server = await startMatch(site, home);
  await setHidden(home, true);
  const table = await home.context().newPage();
  await table.goto(`${site.url}/m/${server.code}`);
  await openDrawer(table, 'settings');
  await table.check(SWITCH);
  await expect.poll(() => home.isChecked(SWITCH)).toBe(true);

  for (const hidden of [false, true]) {
    await setHidden(table, hidden);
    if (hidden) playOneMove(server);
    playToMe(server);
    await expectCurrent(table, server, 1);
    await hurryUntil(home, `[data-prompt="${server.sceneFor(server.match.seats[0]?.player).prompt}"]`);
  }
  await expect.poll(() => notified(home, table)).toEqual([`Your turn: Lora, table ${server.code}`]);
});

test.for([
  ['denied', 'blocked for this site'],
  ['default', 'did not get your permission'],
] as const)('with the permission %s, the switch stays off and says why', async ([answer, reason]) => {
  const page = await newVisitor(answer);
  await startMatch(await openSite(), page);
  await page.click(SWITCH);
  await expect.poll(() => textOf(page, '[data-obstacle]:visible')).toContain(reason);
  expect(await page.isChecked(SWITCH)).toBe(false);
});

test('over plain HTTP the switch says why it cannot work, and the page is live all the same', async () => {
  const site = await openSite();
  const page = await newProfile();
  await page.clock.install();
  const server = await startMatch(site, page, site.url.replace('127.0.0.1', LAN_NAME));
  expect(await textOf(page, '[data-obstacle]:visible')).toContain('plain HTTP');
  expect(await page.isDisabled(SWITCH)).toBe(true);
  playToMe(server);
  await hurryUntil(page, '[data-prompt]');
});

test('a busy home page is accessible, fits a phone, and loads no htmx', async () => {
  const site = await openSite();
  for (const name of ['Ш'.repeat(20), 'Ana']) await openPublic(site, name);
  const page = await newVisitor('denied', { ...SHAPES['360×640'], locale: 'sr' });
  playToMe(await startMatch(site, page));
  await page.click(SWITCH);
  await hurryUntil(page, '[data-prompt]');
  expect(await page.evaluate(() => document.documentElement.scrollWidth)).toBe(360);
  expect((await attributesOf(page, 'script', 'src')).join()).not.toContain('htmx');
  await audit(page, 'home');
});
