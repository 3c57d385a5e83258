import type { Page } from 'playwright-core';
import { expect, onTestFinished, test } from 'vitest';
import { playOneMove } from '../../support/autoplay.ts';
import { stopClocks } from '../../support/clock.ts';
import { attributesOf, clickAndConfirm, newProfile, openDrawer, recordTraffic, textOf } from '../support/browser.ts';
import { expectCurrent, finished, myTurn, openTable, readTable, type Table } from '../support/table.ts';

async function takeSeat(page: Page, table: Table, nickname: string): Promise<void> {
  await page.goto(table.url);
  await page.fill('[name=nickname]', nickname);
  await page.click('[action="/join"] button');
}

test('two tabs share a seat, which stays present when one closes', async () => {
  const table = await openTable({ at: myTurn });
  const second = await table.page.context().newPage();
  await second.goto(table.url);
  for (const page of [second, table.page, second]) {
    await table.advance(myTurn);
    await expectCurrent(second, table.server, 1);
    await table.play(table.firstLegal, page);
  }

  await second.close();
  await expect.poll(() => table.site.app.websocketServer.clients.size).toBe(1);
  await table.advance(myTurn);
  expect(await attributesOf(table.page, '[data-seat]', 'data-presence')).toEqual(Array(4).fill('here'));
  await table.play();
});

test('a private link moves the seat in deal 5, once renewed and only by its button', async () => {
  const table = await openTable({ at: (state) => state.number === 5 && myTurn(state) });
  const { page } = table;
  const link = () => page.inputValue('#seat-link input');
  await openDrawer(page, 'settings');
  await page.click('#make-link');
  const revoked = await link();
  await page.click('#make-link');
  await page.click('#replace-link');
  await expect.poll(link).not.toBe(revoked);

  const phone = await newProfile({ failingRequests: true });
  await phone.goto(revoked);
  expect(await textOf(phone, '[role=alert]')).toContain('used or renewed');
  const owner = table.player(1);
  await phone.goto(await link());
  expect(table.player(1)).toBe(owner);

  await phone.click('text=Play on this device');
  await expectCurrent(phone, table.server, 1);
  await table.play(table.firstLegal, phone);
  await expect.poll(() => readTable(page)).toMatchObject({ me: undefined, hand: [] });
  expect(await textOf(page, '#exit-moved')).toContain('moved to another device');
});

test('an absence is counted on the server’s clock, and brings a vote after 30 seconds', async () => {
  const clocks = stopClocks();
  onTestFinished(clocks.restore);
  const deviceNow = Date.now() + 3_600_000;
  const table = await openTable({ beforeLoad: (page) => page.clock.setFixedTime(deviceNow) });
  const { page } = table;
  const pass = async (seconds: number): Promise<void> => {
    clocks.setTo(seconds * 1000);
    await page.clock.setFixedTime(deviceNow + seconds * 1000);
  };

  table.disconnect(4);
  await expect.poll(() => textOf(page, '#seat-4 .away')).toBe('away 0:00');
  await pass(29);
  await expect.poll(() => textOf(page, '#seat-4 .away')).toBe('away 0:29');
  playOneMove(table.server);
  await table.shown();
  expect(await page.locator('.strip').count()).toBe(0);

  await pass(75);
  playOneMove(table.server);
  await expect.poll(() => textOf(page, '#ballot-4 > p')).toBe('Vuk is away 1:15');
  await page.click('#wait-4');
  await expect.poll(() => textOf(page, '#wait-4[aria-pressed=true] small')).toBe('1 of 2');
  table.server.receive(table.player(2), { type: 'vote', seat: 4, choice: 'wait' });
  await page.waitForSelector('#ballot-4', { state: 'detached' });
});

test('the table votes a seat open, and a newcomer plays its hand', async () => {
  const table = await openTable();
  const { page, server } = table;
  table.abandon(2);
  await clickAndConfirm(page, '#open-2');
  server.receive(table.player(3), { type: 'vote', seat: 2, choice: 'open' });
  expect(await page.inputValue('#ballot-2 .copy input')).toBe(table.url);

  const newcomer = await newProfile();
  await takeSeat(newcomer, table, 'Ana');
  await expectCurrent(newcomer, server, 2);
  await newcomer.locator('.hand button').first().click();
  await page.waitForSelector('[data-centre] [data-by="2"]');
  await expect.poll(() => textOf(page, '[data-seat="2"][data-presence=here]')).toBe('Ana');
  expect(await page.locator('.strip').count()).toBe(0);
});

test('a game ended by vote in the layout is followed by a clean rematch', async () => {
  const table = await openTable({ at: ({ number, deal }) => number === 7 && deal.turns.length > 6 });
  const { page, server } = table;
  table.abandon(4);
  server.receive(table.player(2), { type: 'vote', seat: 4, choice: 'end' });
  await clickAndConfirm(page, '#end-4');
  await expect.poll(() => textOf(page, '.standings')).toContain('ended early');

  server.watch({ player: table.player(4), update: () => undefined });
  for (const seat of [2, 3, 4]) server.receive(table.player(seat), { type: 'rematch' });
  await page.waitForSelector('#to-lobby');
  await page.click('[value=rematch]');
  await expect.poll(() => readTable(page)).toMatchObject({ phase: 'playing', deal: '1', totals: '0,0,0,0' });
  expect(await page.locator('[data-centre] [data-card], #recall [data-card], .podium').count()).toBe(0);
  expect(await page.locator('.hand button').count()).toBe(8);
});

test('the result and the rematch votes outlive a reload', async () => {
  const table = await openTable({ rules: ['short-game'], at: finished });
  const { page } = table;
  const podium = await page.innerText('.podium');
  await page.reload();
  expect(await page.innerText('.podium')).toBe(podium);

  table.server.receive(table.player(4), { type: 'rematch' });
  await page.click('[value=rematch]');
  await page.waitForSelector('[value=rematch][aria-disabled=true]');
  await page.reload();
  expect(await page.innerText('.podium')).toBe(podium);
  expect(await textOf(page, '.onward')).toMatch(/Waiting for the others.*Mila and Vuk/);
});

test('in the lobby a closed tab shows as away, its seat can be freed, and a player can leave', async () => {
  const table = await openTable({ seated: 1 });
  const { page } = table;
  const guest = await newProfile();
  await takeSeat(guest, table, 'Ana');
  await page.waitForSelector('[data-seat="2"][data-presence=here]');
  await guest.close();
  await page.waitForSelector('[data-seat="2"][data-presence=away]');
  await clickAndConfirm(page, 'text=Free the seat: Ana');
  await page.waitForSelector('[data-seat="2"]', { state: 'detached' });

  await page.click('text=Leave the table');
  await page.waitForSelector('[action="/matches"]');
  expect(table.player(1)).toBeUndefined();
});

test('whoever comes second for the last seat is told, and watches without seeing a hand', async () => {
  const table = await openTable({ seated: 3 });
  const late = await newProfile({ failingRequests: true });
  const traffic = recordTraffic(late);
  await late.goto(table.url);
  await late.fill('[name=nickname]', 'Ana');
  table.seat('Vuk');
  await late.click('[action="/join"] button');
  expect(await textOf(late, '[role=alert]')).toContain('This table is full');

  await late.click('text=Watch the game');
  await table.page.getByRole('img', { name: '1 spectator' }).waitFor();
  table.playUntil(myTurn);
  await expect.poll(() => readTable(late)).toMatchObject({ turn: '1', me: undefined, hand: [] });
  const seen = [await late.content(), ...traffic.received].join().match(/(?<="h?)[789TJQKA][SHCD](?=")/g);
  expect(new Set(seen)).toEqual(new Set(table.state.deal.trick.map(({ card }) => card)));
  expect(await late.locator('#say').count()).toBe(0);
});

test('Back from another page returns to a live table', async () => {
  const table = await openTable();
  await table.page.click('.wordmark');
  await table.page.waitForSelector('.history');
  playOneMove(table.server);
  await table.page.goBack();
  await table.advance(myTurn);
  await table.play();
});
