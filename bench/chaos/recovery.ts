import { setTimeout as sleep } from 'node:timers/promises';
import type { Page } from 'playwright-core';
import { seeded } from '../../src/core/random.ts';
import { type FaultyProxy, startProxy } from '../../test/browser/support/proxy.ts';
import { launchChromium } from '../../test/support/chromium.ts';
import { eventually, scratchFolder } from '../driver/lifetime.ts';
import type { Player } from '../driver/player.ts';
import { check, heading, ms } from '../driver/report.ts';
import { startServer } from '../driver/server.ts';
import { Table } from '../driver/table.ts';

const LIMIT_MS = 2000;
const PATIENCE_MS = 20_000;
const LOCKED = '#room.offline';

/** Breaks the page's link, has a move made that it misses, and resolves with the moment that the break ended. */
type Outage = () => Promise<number>;

/** The page is a second tab on one seat. The four players reach the server directly and make the moves. */
export async function measureRecovery(seed: number, repeats: number): Promise<void> {
  heading(`In Chromium, until the page is unlocked and shows a move that it missed, worst of ${repeats}`);
  const random = seeded(seed);
  const dataDir = scratchFolder();
  let server = await startServer({ dataDir });
  const table = await Table.open(server.url, random);
  const player = table.players[0] as Player;
  const proxy = await startProxy(server.port);
  const browser = await launchChromium();
  const page = await browser.newPage();
  page.setDefaultTimeout(PATIENCE_MS);
  await openTable(page, proxy, player);

  // The wait varies, so that the end of an outage falls anywhere in the page's cycle of retries.
  const linger = (): Promise<void> => sleep(random(1000));
  const stalled = (mend: () => void, noticed: boolean): Outage => {
    return async () => {
      proxy.stall();
      await table.play(1);
      if (noticed) await page.waitForSelector(LOCKED, { state: 'attached' });
      await linger();
      mend();
      return performance.now();
    };
  };
  const outages: Readonly<Record<string, Outage>> = {
    'The network returns': stalled(proxy.resume, true),
    'It returns, but the old connections are dead': stalled(proxy.reroute, true),
    async 'The tab wakes, with a dead socket'() {
      const woke = await stalled(proxy.reroute, false)();
      // A page under automation is never hidden or frozen, so it is sent the event that a waking tab would get.
      await page.evaluate(`document.dispatchEvent(new Event('visibilitychange'))`);
      return woke;
    },
    async 'The server is back after kill -9'() {
      await server.stop('SIGKILL');
      await page.waitForSelector(LOCKED, { state: 'attached' });
      await linger();
      server = await startServer({ dataDir, port: server.port });
      const listening = performance.now();
      await table.connect();
      await table.play(1);
      return listening;
    },
  };

  for (const [name, outage] of Object.entries(outages)) {
    let worst = 0;
    for (let round = 0; round < repeats; round++) {
      const ended = await outage();
      await showsSame(page, player);
      worst = Math.max(worst, performance.now() - ended);
    }
    check(name, ms(worst), `within ${LIMIT_MS} ms`, worst <= LIMIT_MS);
  }

  await browser.close();
  await proxy.close();
  table.leave();
  await server.stop();
}

async function openTable(page: Page, { url }: FaultyProxy, player: Player): Promise<void> {
  const [name = '', value = ''] = player.cookie.split('=');
  await page.context().addCookies([{ name, value, url }]);
  const snapshot = page.waitForEvent('websocket').then((socket) => socket.waitForEvent('framereceived'));
  await page.goto(url + new URL(player.tableUrl).pathname);
  await snapshot;
}

async function showsSame(page: Page, { screen }: Player): Promise<void> {
  const cards = Array.from(screen.centre.matchAll(/data-card="(\w\w)"/g), ([, card]) => card).join();
  const current = `!document.querySelector('${LOCKED}')
    && document.querySelector('[data-turn]').dataset.turn === '${screen.turn}'
    && [...document.querySelectorAll('[data-centre] [data-card]')].map((card) => card.dataset.card).join() === '${cards}'`;
  if (!(await eventually(PATIENCE_MS, () => page.evaluate<boolean>(current))))
    throw new Error('The page never caught up');
}
