import type { Page } from 'playwright-core';
import { expect, test } from 'vitest';
import { TICKS_A_SECOND } from '../../../src/core/ticks.ts';
import { DRAIN_FROM } from '../../../src/games/hover-duel/sim/perks.ts';
import { Probe } from '../../games/hover-duel/web/probe.ts';
import {
  againstBot,
  duelWithDummy,
  onTwoDevices,
  openArenaSite,
  reaches,
  sit,
  startDuel,
  stateOf,
} from '../support/arena.ts';
import { audit } from '../support/audits.ts';
import { attributesOf, newProfile, openDrawer, roundTrip, textOf } from '../support/browser.ts';

const hook = (page: Page, name: string) => page.getAttribute(`[data-${name}]`, `data-${name}`);

async function destroyOwnCraft(page: Page, probe: Probe, seat: number, key: string): Promise<void> {
  await probe.faceWall(seat);
  await page.keyboard.down(key);
  await page.waitForSelector('[data-stage]:not([data-stage=racing])', { state: 'attached' });
  await page.keyboard.up(key);
}

test('two play a whole match at one keyboard, and ask for another, with no mouse', async () => {
  const probe = new Probe();
  const [page] = await sit(await openArenaSite(0, probe.parts), '/matches', { manner: 'one-device' });
  expect(await textOf(page, '.lobby')).toContain('You share this keyboard');
  await page.keyboard.press('Enter');
  await page.waitForSelector('#ready');
  expect(await textOf(page, '.legend :is(b, kbd)')).toBe('Mila W A S D Space Player 2 I J K L ;');
  expect([await hook(page, 'health'), await hook(page, 'ammo')]).toEqual(['200,200', '8,8']);

  for (const [seat, key] of [[1, 'Space'] as const, [2, 'Semicolon'] as const, [2, 'Enter'] as const]) {
    await page.waitForSelector('#ready');
    await expect.poll(() => hook(page, 'health')).toBe('200,200');
    await page.keyboard.press(key);
    await reaches(page, 'racing');
    await destroyOwnCraft(page, probe, seat, key);
  }
  await page.waitForSelector('.standings');
  expect(await hook(page, 'wins')).toBe('2,1');
  expect(await textOf(page, '.duels td:is(:nth-child(2), :nth-child(3))')).toBe('Player 2 200 Mila 200 Mila 200');
  const csv = await page.request.get(new URL(`${await page.getAttribute('[download]', 'href')}`, page.url()).href);
  expect(await csv.text()).toMatch(/"Health left","Seconds"\s+1,"Player 2",200,\d+\s+2,"Mila",200,/);
  await audit(page, 'the finale');

  await page.keyboard.press('Enter');
  await page.waitForSelector('#ready');
  expect(await hook(page, 'wins')).toBe('0,0');
});

test('two play a whole match on their own devices, and a spectator follows it', async () => {
  const probe = new Probe();
  const site = await openArenaSite(0.3, probe.parts);
  const [host, guest, server] = await onTwoDevices(site, { rounds: '1' });
  const spectator = await newProfile();
  await spectator.goto(`${site.url}/m/${server.code}/watch`);
  expect(await textOf(spectator, '.call :is(.line, button)')).toBe('Waiting for the players');

  await host.keyboard.press('Space');
  await host.getByText('Waiting for Đorđe').waitFor();
  await guest.getByText('Mila is ready').waitFor();
  const told = [host, guest, spectator].map((page) => record(page, '#outcome b'));
  await Promise.all(told);
  await startDuel(guest);
  await destroyOwnCraft(guest, probe, 2, 'Space');

  for (const page of [host, guest, spectator]) {
    await page.waitForSelector('.standings');
    expect([await hook(page, 'wins'), await hook(page, 'health')]).toEqual(['1,0', '200,0']);
  }
  expect(await Promise.all(told.map(async (read) => (await read)()))).toEqual([
    ['Duel 1 is yours!'],
    ['Mila wins duel 1'],
    ['Mila wins duel 1'],
  ]);
});

test('one plays a whole match against a bot, after a countdown', async () => {
  const probe = new Probe({ fights: true });
  const [page] = await againstBot(await openArenaSite(1, probe.parts), { rounds: '1', level: 'expert' });
  await audit(page, 'ready');
  const counted = await record(page, '.count b');
  await startDuel(page);
  await destroyOwnCraft(page, probe, 1, 'Space');
  await page.waitForSelector('.standings');
  expect(await counted()).toEqual(['3', '2', '1', 'Go!']);
  expect(await hook(page, 'wins')).toBe('0,1');
});

test('firing on after the last duel leaves the result on show, and so does an early Enter', async () => {
  const probe = new Probe();
  const [page, server] = await againstBot(await openArenaSite(1, probe.parts), { rounds: '1' });
  await startDuel(page);
  // From within the page, so that the press is early however slow the test is.
  await page.evaluate(() =>
    document.addEventListener('htmx:after:swap', () => {
      if (!document.querySelector('.standings') || sessionStorage.getItem('pressed')) return;
      sessionStorage.setItem('pressed', 'early');
      for (const type of ['keydown', 'keyup'])
        document.body.dispatchEvent(new KeyboardEvent(type, { code: 'Enter', bubbles: true }));
    }),
  );
  probe.setHealth(200, 0);
  await page.waitForSelector('.standings');
  await page.waitForSelector('.room:not(.just-ended)');
  for (const key of ['Space', 'Semicolon', 'Numpad0']) await page.keyboard.press(key);
  await roundTrip(page);
  expect(stateOf(server).stage).toBe('finished');
  await page.keyboard.press('Enter');
  await page.waitForSelector('#ready');
});

test('a clock counts down the last 30 seconds before the drain, and no ammunition is said in words', async () => {
  const [page, probe] = await duelWithDummy();
  expect(await page.isVisible('.time-left')).toBe(false);
  const shown = await record(page, '.time-left:not([hidden])');
  probe.change(({ crafts: [a, b], ...world }) => ({
    ...world,
    crafts: [{ ...a, ammo: 0 }, b],
    tick: DRAIN_FROM - 30.5 * TICKS_A_SECOND,
  }));
  await expect.poll(async () => (await shown()).length).toBeGreaterThan(1);
  for (const words of await shown()) expect(words).toMatch(/^Health drains in 0:(30|[12]\d)$/);
  expect(await page.locator('.meters.at-1 .ammo i:visible').count()).toBe(0);
  expect(await page.locator('.meters.at-1 .ammo').evaluate((ammo) => getComputedStyle(ammo, '::after').content)).toBe(
    '"No shots"',
  );
  probe.change((world) => ({ ...world, tick: DRAIN_FROM }));
  await page.waitForSelector('.time-left', { state: 'hidden' });
});

test('the invitation names the map, and the table speaks of no turns', async () => {
  const site = await openArenaSite();
  const [host, server] = await sit(site, '/matches', { map: 'all' });
  expect(await host.textContent('.notify span')).toContain('when a duel is waiting for me');
  const guest = await newProfile();
  await guest.goto(`${site.url}/m/${server.code}`);
  expect(await textOf(guest, '.chips li')).toContain('Map: Each in turn');
  expect(await textOf(guest, '.slip > .aside')).toBe('A phone, a tablet or a computer will do.');
});

test('the meters follow the server through swaps, and the drain is announced', async () => {
  const [page, probe] = await duelWithDummy();
  await page.keyboard.press('Space');
  await page.waitForSelector('[data-ammo="7,8"]', { state: 'attached' });
  expect(await page.locator('.meters.at-1 .ammo i:not(.spent)').count()).toBe(7);
  probe.change((world) => ({ ...world, shots: [], tick: DRAIN_FROM }));
  await page.getByRole('status').getByText('health is draining').waitFor();
  await expect.poll(() => hook(page, 'health')).not.toBe('200,200');

  await openDrawer(page, 'controls');
  await reaches(page, 'paused');
  const health = probe.world?.crafts.map((craft) => `${craft.health}`);
  await expect.poll(() => attributesOf(page, '.health', 'aria-valuenow')).toEqual(health);
  expect(await hook(page, 'health')).toBe(`${health}`);
  await audit(page, 'paused, with the controls open');
});

test('the rules credit the idea, are accessible, and start a match', async () => {
  const page = await newProfile();
  await page.goto(`${(await openArenaSite()).url}/rules/hover-duel`);
  expect(await textOf(page, '.book .aside')).toMatch(/Will Bannister: github\.com\/1banni\/js-project/);
  expect(await textOf(page, '.perks li')).toMatch(/40 health.*6 shots.*upper floor/);
  expect(await page.locator('.plans circle.block').count()).toBe(8);
  await audit(page, 'the rules');
  await page.click('.book .primary');
  await page.waitForSelector('#ready');
});

/** Notes each text that an element has, however briefly. Returns what reads them. */
async function record(page: Page, selector: string): Promise<() => Promise<string[]>> {
  const texts = await page.evaluateHandle((selector) => {
    const seen: string[] = [];
    new MutationObserver(() => {
      const text = document.querySelector(selector)?.textContent;
      if (text && text !== seen.at(-1)) seen.push(text);
    }).observe(document.body, { subtree: true, childList: true });
    return seen;
  }, selector);
  return () => texts.jsonValue();
}
