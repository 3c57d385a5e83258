import { expect, onTestFinished, test } from 'vitest';
import { IDLE_MS, SLOW_MS } from '../../../src/match/decisions/turns.ts';
import { stopClocks } from '../../support/clock.ts';
import { audit } from '../support/audits.ts';
import {
  centreOf,
  clickAndConfirm,
  newProfile,
  openDrawer,
  pressEvery,
  roundTrip,
  SMALL_PHONE,
  textOf,
} from '../support/browser.ts';
import { finished, myTurn, openSite, openTable, PLAYABLE, readTable, serverOf } from '../support/table.ts';

test('a pause is proposed from the toolbar, locks the hand, and is lifted from the strip', async () => {
  const table = await openTable({ profile: SMALL_PHONE, at: myTurn });
  const { page } = table;
  await openDrawer(page, 'decide');
  await page.click('#propose-pause');
  await expect.poll(() => textOf(page, '#withdraw-pause small')).toBe('1 of 3');
  for (const seat of [2, 3]) table.send(seat, { type: 'motion', motion: 'pause' });
  await page.waitForSelector('[data-paused]', { state: 'attached' });
  expect(await page.locator(PLAYABLE).count()).toBe(0);
  await audit(page, 'a pause');

  for (const seat of [2, 3]) table.send(seat, { type: 'motion', motion: 'resume' });
  await expect.poll(() => textOf(page, '#agree-resume small')).toBe('2 of 3');
  await page.click('#agree-resume');
  await table.shown();
  expect(await page.locator('.strip, [data-paused]').count()).toBe(0);
});

test('a double click on Agree leaves the vote cast, and End waits for its warning to be answered', async () => {
  const table = await openTable();
  const { page, server } = table;
  table.send(2, { type: 'motion', motion: 'pause' });
  await page.waitForSelector('#agree-pause');
  const point = await centreOf(page, '#agree-pause');
  await page.mouse.click(...point);
  await page.waitForSelector('#withdraw-pause');
  await pressEvery(page, 160);
  await page.mouse.click(...point);
  await roundTrip(page);
  expect(server.room.motions).toMatchObject([{ ayes: [1, 2] }]);

  await openDrawer(page, 'decide');
  await page.click('#propose-end');
  await page.click('#sure [popovertargetaction=hide]');
  await roundTrip(page);
  expect(server.room.motions).toHaveLength(1);
});

test('alone with bots, a card is taken back and the game is ended with no vote', async () => {
  const table = await openTable({ seated: 1, bots: true });
  const { page } = table;
  await table.playToChoice();
  const { cards } = table.hand;
  await table.play();
  await openDrawer(page, 'decide');
  await page.click('#propose-take-back');
  await expect.poll(() => readTable(page)).toMatchObject({ hand: cards, turn: '1' });
  await table.play();

  await openDrawer(page, 'decide');
  await clickAndConfirm(page, '#propose-end');
  await page.waitForSelector('[data-phase=finished]');
});

test('the strip shows one question at a time, stays folded through play, and opens for a new question', async () => {
  const table = await openTable({ profile: SMALL_PHONE });
  const { page } = table;
  const shown = () => page.locator('.question:visible').evaluateAll((all) => all.map(({ id }) => id));
  for (const seat of [3, 4]) table.abandon(seat);
  await page.reload();
  await expect.poll(shown).toEqual(['ballot-3']);
  await page.click('#next-question');
  expect(await shown()).toEqual(['ballot-4']);
  await page.click('#fold');
  await table.advance(myTurn);
  expect(await page.locator('.answers:visible').count()).toBe(0);
  table.send(2, { type: 'motion', motion: 'pause' });
  await page.click('#object-pause');
});

test('a slow player is nudged, and a bot that steps in for me gives way at a touch', async () => {
  const clocks = stopClocks();
  onTestFinished(clocks.restore);
  const table = await openTable({ pace: 10 });
  const { page, server } = table;
  clocks.setTo(SLOW_MS);
  table.nudgeClocks();
  await page.click('#nudge-2');
  await expect.poll(() => textOf(page, '[data-bulletin=nudge]')).toBe('Mila nudges Đorđe.');

  await table.advance(myTurn);
  clocks.setTo(SLOW_MS + IDLE_MS);
  table.nudgeClocks();
  await page.waitForSelector('#awaited');
  for (const seat of [2, 3]) table.send(seat, { type: 'vote', seat: 1, choice: 'bot' });
  await page.waitForSelector('#idle');
  await page.click('.banner');
  await expect.poll(() => server.room.seats[0]?.bot).toBeUndefined();
});

test('ticking Public offers a clock, which the table then shows', async () => {
  const [site, page] = [await openSite(), await newProfile()];
  await page.goto(site.url);
  await page.fill('[name=nickname]', 'Mila');
  for (const summary of await page.locator('#door summary').all()) await summary.click();
  await page.check('[name=public]');
  expect(await page.inputValue('[name=clock]:checked')).toBe('30');
  await page.press('[name=nickname]', 'Enter');
  await expect.poll(() => textOf(page, '.lobby')).toContain('30 s for a move');
  expect(serverOf(site, page.url()).room.clock).toBe(30);
});

test('with a player gone, Rematch leads to a lobby where the rules can change', async () => {
  const table = await openTable({ rules: ['short-game'], at: finished });
  const { page, server } = table;
  for (const seat of [3, 4]) table.abandon(seat);
  await page.waitForSelector('[name=lobby]', { state: 'attached' });
  await page.click('[value=rematch]');
  table.send(2, { type: 'motion', motion: 'lobby' });
  await page.click('#change-rules');
  await page.uncheck('#rule-short-game');
  await page.check('#rule-double-king');
  await expect.poll(() => server.room.options).toMatchObject({ 'short-game': false, 'double-king': true });
  expect(server.room.phase).toBe('lobby');
});

test('the private link stays on screen through a reconnect', async () => {
  const table = await openTable({ profile: { failingRequests: true } });
  const { page, traffic } = table;
  await openDrawer(page, 'settings');
  await page.click('#make-link');
  const link = await page.inputValue('#seat-link input');
  table.proxy.cut();
  await expect.poll(() => traffic.sockets).toBeGreaterThan(1);
  await table.advance(myTurn);
  expect(await page.locator('#seat-link input:visible').inputValue()).toBe(link);
});

test('a match is put away from the home page, and brought back', async () => {
  const { page, site } = await openTable();
  await page.goto(site.url);
  await page.click('[name=put-away]');
  await page.waitForSelector('#running a', { state: 'detached' });
  await page.click('#put-away-matches');
  await page.click('[name=bring-back]');
  await page.waitForSelector('#running a');
});
