import { expect, test } from 'vitest';
import { make, raceUntil } from '../../games/speed/table.ts';
import { centreOf, stopTimers, textOf } from '../support/browser.ts';
import { openSpeed } from '../support/speed-table.ts';

/** The hand is 7H 8H QD 2C TS, the piles are 6S and KS, and the page's clock stands still. */
async function openRace(setup = {}) {
  const table = await openSpeed({ ...setup, beforeLoad: (page) => page.clock.install() });
  const { page, traffic } = table;
  await table.start();
  await stopTimers(page);
  return {
    ...table,
    async press(...slots: number[]) {
      for (const slot of slots) await page.keyboard.press(`Digit${slot}`);
    },
    isFumbling: () => page.locator('[data-local-fumbling]').isVisible(),
    sentCards: () => traffic.sent.flatMap((frame) => JSON.parse(frame).card ?? []),
  };
}

test('one card that fits nowhere costs nothing', async () => {
  const { press, tops } = await openRace();
  await press(5, 3);
  await expect.poll(tops).toEqual(['6S', 'QD']);
});

test('a second card that fits nowhere costs a second, in which even a good card stays in the hand', async () => {
  const { page, press, isFumbling, tops, sentCards } = await openRace();
  await press(5, 4, 3, 2, 1);
  await expect.poll(() => textOf(page, '#notice')).toMatch(/does not fit/);
  await page.clock.runFor(900);
  await press(1);
  expect(await isFumbling()).toBe(true);
  await page.clock.runFor(100);
  await press(3);
  await expect.poll(tops).toEqual(['6S', 'QD']);
  await expect.poll(sentCards).toEqual(['TS', '2C', 'QD']);
});

test('each further wrong card starts the second again, so pressing every key in turn plays nothing', async () => {
  const { page, press, isFumbling, tops } = await openRace();
  for (let sweep = 0; sweep < 3; sweep++) {
    await press(5, 4, 3, 2, 1);
    await page.clock.runFor(600);
    expect(await isFumbling()).toBe(true);
  }
  await page.clock.runFor(400);
  await press(3);
  await expect.poll(tops).toEqual(['6S', 'QD']);
});

test('a card whose pile has just been covered costs nothing, until there has been time to see that', async () => {
  const { page, press, play, isFumbling } = await openRace();
  await play('2:5C');
  await press(1, 1);
  await page.waitForSelector('[data-local-refused]');
  expect(await isFumbling()).toBe(false);
  await page.clock.runFor(1000);
  await press(1, 1);
  expect(await isFumbling()).toBe(true);
});

test('a lost race costs nothing, nor does the rest of the run that it was to begin', async () => {
  const { page, proxy, server, press, isFumbling, tops, sentCards } = await openRace();
  proxy.stall();
  await press(1);
  make(server, '2:5C');
  proxy.resume();
  await page.waitForSelector('[data-local-refused]');
  await press(2, 2);
  expect(await isFumbling()).toBe(false);
  await press(3);
  await expect.poll(tops).toEqual(['5C', 'QD']);
  await expect.poll(sentCards).toEqual(['7H', '8H', 'QD']);
});

test('the second half of a double click, which lands on the drawn card, costs nothing', async () => {
  const { page, press, isFumbling } = await openRace();
  await press(1);
  await page.waitForSelector('#slot-1 [value="4H"]');
  await press(1, 1);
  await page.waitForSelector('[data-local-refused]');
  expect(await isFumbling()).toBe(false);
});

test('a wrong card that was dragged costs nothing', async () => {
  const { page, press, isFumbling } = await openRace();
  await press(4);
  await page.mouse.move(...(await centreOf(page, '#slot-5')));
  await page.mouse.down();
  await page.mouse.move(...(await centreOf(page, '[data-centre="1"]')), { steps: 3 });
  await page.mouse.up();
  await page.waitForSelector('#slot-5 [data-local-refused]');
  expect(await isFumbling()).toBe(false);
});

test('a card pressed after the round is lost is neither sent nor a fumble', async () => {
  const { page, server, shown, press, isFumbling, sentCards } = await openRace({ rounds: 3, lingering: true });
  raceUntil(server, ({ stage }) => stage === 'won', 2);
  await shown();
  expect(await page.locator('button[name=card]').count()).toBeGreaterThan(0);
  await press(1, 2, 3, 4, 5);
  expect([await isFumbling(), sentCards()]).toEqual([false, []]);
});
