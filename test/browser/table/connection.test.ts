import type { Page } from 'playwright-core';
import { expect, test } from 'vitest';
import { playOneMove } from '../../support/autoplay.ts';
import { centreOf, clickAndConfirm, openDrawer, setHidden, stopTimers, textOf } from '../support/browser.ts';
import { myTurn, openTable, PLAYABLE, readTable, type Table } from '../support/table.ts';

const profile = { failingRequests: true };
const beforeLoad = (page: Page) => page.clock.install();

/** Moves the page's clock on, in place of waiting for its watchdog. */
async function expectReconnecting({ page }: Table): Promise<void> {
  await expect
    .poll(async () => {
      await page.clock.runFor(1000);
      return page.locator('.link-status').innerText();
    })
    .toBe('Reconnecting…');
  expect(await page.locator(PLAYABLE).count()).toBe(0);
}

async function expectRecovered(table: Table): Promise<void> {
  await table.shown();
  expect(await table.page.locator('.link-status').innerText()).toBe('');
  expect(table.traffic.loads).toBe(1);
}

test.each(['resume', 'reroute'] as const)(
  'a silent link is noticed, and the page is current after a %s',
  async (end) => {
    const table = await openTable({ profile, beforeLoad });
    table.proxy.stall();
    table.playUntil(myTurn);
    await expectReconnecting(table);

    table.proxy[end]();
    await expectRecovered(table);
    await table.play();
  },
);

test('a cut link comes back, time after time, on one socket each', async () => {
  const table = await openTable({ profile });
  for (const sockets of [2, 3, 4]) {
    table.proxy.cut();
    playOneMove(table.server);
    await expectRecovered(table);
    expect(table.traffic.sockets).toBe(sockets);
  }
  await table.play();
  expect(table.traffic.sent.filter((frame) => frame.includes('play_card'))).toHaveLength(1);
});

test('a tab that wakes with all its connections dead is current within two seconds of its own clock', async () => {
  const table = await openTable({ profile, beforeLoad });
  const { page, proxy } = table;
  await stopTimers(page);
  await setHidden(page, true);
  proxy.reroute();
  table.playUntil(myTurn);

  await setHidden(page, false);
  await page.clock.runFor(1900);
  await expectRecovered(table);
});

test('a tab that wakes on a sound link keeps it', async () => {
  const table = await openTable({ beforeLoad, at: myTurn });
  const { page, traffic } = table;
  await stopTimers(page);
  await setHidden(page, true);
  await setHidden(page, false);
  await table.play();
  await page.clock.runFor(1900);
  expect(traffic.sent[0]).toContain('ping');
  expect(traffic.sockets).toBe(1);
  await expectRecovered(table);
});

test('a player stays present when the old socket closes after the new one has opened', async () => {
  const table = await openTable({ profile, beforeLoad, at: myTurn });
  const { proxy, site } = table;
  const { clients } = site.app.websocketServer;
  const [old] = clients;
  proxy.stall();
  await expectReconnecting(table);
  proxy.reroute();
  await expectRecovered(table);

  old?.terminate();
  await expect.poll(() => [...clients].some((socket) => socket === old)).toBe(false);
  await table.play();
  expect(await table.page.locator('[data-presence=here]').count()).toBe(4);
});

test('nothing pressed while offline is sent later', async () => {
  const table = await openTable({ profile, beforeLoad, at: myTurn });
  const { page, proxy, traffic } = table;
  table.abandon(3);
  await page.waitForSelector('.strip');
  const card = table.firstLegal;
  proxy.stall();
  await expectReconnecting(table);
  await page.click(`#h${card}`, { force: true });
  await clickAndConfirm(page, '#end-3');

  proxy.resume();
  await expectRecovered(table);
  expect(table.hand.legal).toContain(card);
  await table.play(card);
  expect(traffic.sent.map((frame) => JSON.parse(frame).event)).toEqual(['play_card']);
  expect(await textOf(page, '#end-3 small')).toBe('0 of 2');
});

test('a card sent into a link that had died goes back into the hand', async () => {
  const table = await openTable({ profile, beforeLoad, at: myTurn });
  const { page, proxy } = table;
  const card = `#h${table.firstLegal}`;
  const resting = await centreOf(page, card);
  proxy.stall();
  await page.click(card);
  await expectReconnecting(table);
  await page.mouse.move(0, 0);

  proxy.reroute();
  await expectRecovered(table);
  expect(await centreOf(page, card)).toEqual(resting);
  await table.play();
});

test('a frame held back for looking does not overwrite the snapshot of a newer socket', async () => {
  const table = await openTable({ profile, pace: 2, beforeLoad, at: ({ deal }) => deal.trick.length === 3 });
  const { page, proxy, server, traffic } = table;
  await stopTimers(page);
  playOneMove(server);
  await table.shown();
  playOneMove(server);
  await expect.poll(() => traffic.received.join()).toContain('id="t1-2"');

  proxy.cut();
  playOneMove(server);
  await page.waitForSelector('#room.offline');
  await page.clock.runFor(700);
  await table.shown();
  const current = await readTable(page);
  await page.clock.runFor(2500);
  expect(await readTable(page)).toEqual(current);
});

test('a half-typed message survives a reconnection', async () => {
  const table = await openTable({ profile });
  const { page } = table;
  await openDrawer(page, 'chat');
  await page.keyboard.type('Zdra');
  table.proxy.cut();
  playOneMove(table.server);
  await expectRecovered(table);
  await page.keyboard.type('vo\n');
  await expect.poll(() => textOf(page, '.chat-log')).toBe('Mila Zdravo');
});

test('a lobby stays live behind a proxy that drops quiet connections', async () => {
  const table = await openTable({ seated: 1 });
  const { page, proxy, traffic } = table;
  proxy.cutQuiet();
  // Three heartbeats outlast the page's own patience with silence.
  const enough = traffic.received.length + 3;
  await expect.poll(() => traffic.received.length).toBeGreaterThanOrEqual(enough);
  expect(proxy.cutQuiet(), 'the idle connections that loaded the page').toBeGreaterThan(0);

  table.seat('Vuk');
  await expect.poll(() => textOf(page, '[data-seat="2"]')).toBe('Vuk');
  expect(traffic.sockets).toBe(1);
});
