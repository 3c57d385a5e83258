import { expect, test } from 'vitest';
import { openDrawer, setHidden, textOf } from '../support/browser.ts';
import { openDiceTable } from '../support/liars-dice-table.ts';
import { openSpeed } from '../support/speed-table.ts';
import { finished, myTurn, openTable } from '../support/table.ts';

const profile = { failingRequests: true };

test('a move that a dying link swallowed is reported once the link is back', async () => {
  const table = await openTable({ profile, at: myTurn });
  const { page, proxy } = table;
  proxy.stall();
  await page.click(`#h${table.firstLegal}`);
  await expect.poll(() => table.traffic.sent.length).toBe(1);
  proxy.cut();
  proxy.resume();
  await expect.poll(() => textOf(page, '#notice')).toBe('Your move did not arrive. Make it again.');
  await table.play();
});

test('a key pressed in a race with no connection says so', async () => {
  const table = await openSpeed({ profile });
  await table.start();
  table.proxy.refuseSockets(true);
  table.proxy.cut();
  await table.page.waitForSelector('.offline');
  await table.page.keyboard.press('1');
  await expect.poll(() => textOf(table.page, '#notice')).toContain('not sent');
});

test('a request for a private link that fails is reported, and not made again', async () => {
  const { page } = await openTable({ profile });
  await page.route('**/key?*', (route) => route.fulfill({ status: 502, body: 'Bad Gateway' }), { times: 1 });
  await openDrawer(page, 'settings');
  await page.click('#make-link');
  await expect.poll(() => textOf(page, '#notice')).toContain('not sent');
  expect(await textOf(page, '#seat-link')).toBe('Move to another device');
});

test('a private link that the server cannot store is refused with the reason', async () => {
  const { page, site } = await openTable({ profile });
  site.services.keys.issue = () => Promise.reject(new Error('The disk is full'));
  await openDrawer(page, 'settings');
  await page.click('#make-link');
  await expect.poll(() => textOf(page, '#seat-link [role=alert]')).toContain('could not save');
  expect(await textOf(page, '#notice')).toBe('');
});

test('when pages load and sockets fail, the page says so, and so does a press', async () => {
  const table = await openTable({ profile, at: myTurn });
  const { page, proxy } = table;
  proxy.refuseSockets(true);
  proxy.cut();
  await expect.poll(() => page.innerText('.link-status')).toContain('the live connection does not get through');
  await page.click('[value=bravo]');
  await expect.poll(() => textOf(page, '#notice')).toBe('No connection, so that was not sent.');

  proxy.refuseSockets(false);
  await table.shown();
  expect(await page.innerText('.link-status')).toBe('');
});

test('on one device the dice are covered at will, when the screen goes off, and by a bid that is lost', async () => {
  const table = await openDiceTable({ profile, form: { manner: 'one-device' } });
  const { page, server } = table;
  server.receive(server.match.seats[0]?.player, { type: 'companion', name: 'Vuk' });
  await table.start();
  await page.click('#ready');
  await page.click('#lift');

  const loseTheBid = async (): Promise<void> => {
    table.proxy.refuseSockets(true);
    table.proxy.cut();
    await page.waitForSelector('.offline');
    await page.click('#bid', { force: true });
    await expect.poll(() => textOf(page, '#notice')).toContain('not sent');
  };
  const sleepAndWake = () => setHidden(page, true).then(() => setHidden(page, false));
  for (const cover of [() => page.click('#cover-dice'), sleepAndWake, loseTheBid]) {
    await page.waitForSelector('[data-hand]');
    await cover();
    await page.waitForSelector('[data-hand]', { state: 'hidden' });
    await page.click('#uncover');
  }
  expect(table.state.bids).toEqual([]);
});

test.each([
  ['a replay', '7', '#next', '.transport :text("Turn 1 of")'],
  ['the review', 'review', undefined, '.shares'],
])('%s outlasts a restart behind a proxy', async (_, path, button, awaited) => {
  const { page, site, server } = await openTable({ profile, rules: ['short-game'], at: finished });
  let restarting = true;
  await page.route('**/r/**', (route) =>
    restarting && !route.request().isNavigationRequest()
      ? route.fulfill({ status: 502, contentType: 'text/html', body: '<h1>Bad Gateway</h1>' })
      : route.continue(),
  );
  await page.goto(`${site.url}/r/${server.room.playthroughId}/${path}`);
  const shown = await textOf(page, 'main');
  if (button) await page.click(button);
  await page.waitForSelector('.retrying span');
  expect(await textOf(page, 'main')).toBe(shown);

  restarting = false;
  await page.waitForSelector(awaited);
  await page.waitForSelector('.retrying span', { state: 'hidden' });
});

test('a closed table offers nothing that it could not send', async () => {
  const { page, site } = await openTable({ profile });
  await site.services.errands.run(page.url().slice(-6), { type: 'close' });
  await page.waitForSelector('[data-closed]');
  await openDrawer(page, 'chat');
  expect(await page.locator('#say, .reactions').count()).toBeGreaterThan(1);
  expect(await page.locator('#say:visible, .reactions:visible').count()).toBe(0);
});
