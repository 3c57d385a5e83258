import type { Page } from 'playwright-core';
import { describe, expect, test } from 'vitest';
import { make, STUCK } from '../../games/speed/table.ts';
import { attributesOf, centreOf, openDrawer, SHAPES, stopAnimations, stopTimers, textOf } from '../support/browser.ts';
import { openSpeed, readSpeed } from '../support/speed-table.ts';

type Point = [x: number, y: number];

const MOVING = { reducedMotion: 'no-preference' } as const;
const card = (name: string): string => `button[name=card][value="${name}"]`;
const pile = (number: number): string => `[data-centre="${number}"]`;
const looseCards = (page: Page) => attributesOf(page, '#loose i', 'data-card');

/** By position, as a person does: Playwright would wait for a card to be enabled. */
async function click(page: Page, name: string): Promise<void> {
  await page.mouse.click(...(await centreOf(page, card(name))));
}

async function mouseOn(page: Page) {
  return {
    down: (at: Point) => page.mouse.move(...at).then(() => page.mouse.down()),
    move: (to: Point) => page.mouse.move(...to, { steps: 3 }),
    up: () => page.mouse.up(),
  };
}

async function fingerOn(page: Page) {
  const session = await page.context().newCDPSession(page);
  const touch = async (type: 'touchStart' | 'touchMove' | 'touchEnd', ...points: Point[]) => {
    await session.send('Input.dispatchTouchEvent', { type, touchPoints: points.map(([x, y], id) => ({ x, y, id })) });
  };
  return {
    down: (...at: Point[]) => touch('touchStart', ...at),
    move: (to: Point) => touch('touchMove', to),
    up: () => touch('touchEnd'),
  };
}

describe.each([
  ['mouse', {}, mouseOn],
  ['touch', SHAPES['360×640'], fingerOn],
])('by %s', (_, profile, pointerOn) => {
  test('a dragged card survives the opponent’s moves, and lands on the pile it is dropped on', async () => {
    const { page, start, play, tops, shown } = await openSpeed({ profile, deal: ['7H 2C', '5C 6C JD', '6S', '8S'] });
    await start();
    const pointer = await pointerOn(page);
    const [x, y] = await centreOf(page, card('7H'));
    await pointer.down([x, y]);
    await pointer.move([x + 20, y - 50]);
    await expect.poll(() => centreOf(page, '#loose i')).toEqual([expect.closeTo(x + 20, 0), expect.closeTo(y - 50, 0)]);

    // The first takes away one of the card's plays, so its own slot is sent again.
    await play('2:5C 2:6C');
    expect(await looseCards(page)).toEqual(['7H']);
    await pointer.move(await centreOf(page, pile(2)));
    await page.waitForSelector(`${pile(2)}[data-local-aimed]`);
    await pointer.up();
    await expect.poll(tops).toEqual(['6C', '7H']);
    await shown();
    expect(await looseCards(page)).toEqual([]);
  });

  test('a card dropped on the cloth goes home unsent, and a tap that slides still plays once', async () => {
    const { page, start, tops, traffic, shown } = await openSpeed({ profile });
    await start();
    const pointer = await pointerOn(page);
    const [x, y] = await centreOf(page, card('7H'));
    await pointer.down([x, y]);
    await pointer.move([x, y + 45]);
    await expect.poll(() => looseCards(page)).toEqual(['7H']);
    await pointer.up();
    await expect.poll(() => looseCards(page)).toEqual([]);

    await pointer.down([x, y]);
    await pointer.move([x + 9, y - 9]);
    await pointer.up();
    await expect.poll(tops).toEqual(['7H', 'KS']);
    await shown();
    expect(traffic.sent.map((frame) => JSON.parse(frame).card)).toEqual(['7H']);
  });
});

test('two thumbs play two cards at once', async () => {
  const { page, start, tops } = await openSpeed({ profile: SHAPES['360×640'] });
  await start();
  const fingers = await fingerOn(page);
  await fingers.down(await centreOf(page, card('7H')), await centreOf(page, card('QD')));
  await fingers.up();
  await expect.poll(tops).toEqual(['7H', 'QD']);
});

test('two quick plays both count, though neither has been answered', async () => {
  const { page, proxy, start, tops, shown, traffic } = await openSpeed();
  await start();
  proxy.stall();
  await click(page, '7H');
  await click(page, '7H');
  await click(page, '8H');
  expect(await looseCards(page)).toEqual(['7H', '8H']);
  proxy.resume();
  await expect.poll(tops).toEqual(['8H', 'KS']);
  await shown();
  expect([traffic.sent.length, await looseCards(page), await textOf(page, '#notice')]).toEqual([2, [], '']);
});

test('a lost race shows the card going out, then back in its slot, and says why', async () => {
  const { page, proxy, server, start, shown } = await openSpeed({ profile: MOVING });
  await start();
  const home = await centreOf(page, '#slot-1');
  const [x, y] = await centreOf(page, pile(1));
  proxy.stall();
  await page.mouse.click(...home);
  await page.mouse.move(0, 0);
  await expect.poll(() => centreOf(page, '#loose i')).toEqual([expect.closeTo(x, 0), expect.closeTo(y, 0)]);
  // The card comes back only once its flight has ended, which a flight frozen a pixel short never would.
  await page.waitForFunction(() => document.querySelector('#loose i').getAnimations().length === 0);
  make(server, '2:5C');
  await stopAnimations(page);
  const marked = page.waitForSelector(`${card('7H')}[data-local-refused]:not([data-local-out])`);
  proxy.resume();
  await marked;
  await shown();
  expect(await textOf(page, '#notice')).toBe('Your opponent got there first. Your card is back.');
  expect(await centreOf(page, card('7H'))).toEqual([expect.closeTo(x, -1), expect.closeTo(y, -1)]);
  await page.evaluate(() => document.getAnimations().map((animation) => animation.finish()));
  expect([await centreOf(page, card('7H')), await looseCards(page)]).toEqual([home, []]);
});

test('the opponent’s card flies in from their hand, and mine is drawn from my draw pile', async () => {
  const { page, start, play } = await openSpeed({ profile: MOVING });
  await start();
  await page.waitForFunction(() => document.getAnimations().length === 0);
  await stopAnimations(page);
  await play('2:5C 1:QD');
  const near = async (selector: string) => (await centreOf(page, selector)).map((at) => expect.closeTo(at, -1));
  expect(await centreOf(page, '[data-centre] [data-card="5C"]')).toEqual(await near('.backs.at-2 i:last-child'));
  expect(await centreOf(page, card('4H'))).toEqual(await near('.stock.at-1'));
});

test('keys alone get ready, play by number, choose a pile, and play the focused card', async () => {
  const { page, play, tops, shown } = await openSpeed({ deal: ['7H 8H 2C 5D TS / JH JD', 'QC', '6S', '8S'] });
  await play('2:ready');
  await page.keyboard.press('Space');
  await page.waitForSelector(card('7H'));
  await page.keyboard.press('Shift+Digit1');
  await page.keyboard.press('Digit2');
  await expect.poll(tops).toEqual(['6S', '8H']);
  await shown();
  for (const key of ['ArrowLeft', 'ArrowLeft', 'Enter']) await page.keyboard.press(key);
  await expect.poll(tops).toEqual(['5D', '8H']);
  await shown();
  expect(await page.evaluate(() => document.activeElement?.id)).toBe('key-4');

  await page.keyboard.press('Digit3');
  await expect.poll(() => textOf(page, '#notice')).toMatch(/does not fit/);
});

test('hammering at a card that does not fit sends it once, and it plays once it does fit', async () => {
  const { page, start, play, tops, traffic } = await openSpeed({ beforeLoad: (page) => page.clock.install() });
  await start();
  await stopTimers(page);
  for (let press = 0; press < 10; press++) await page.keyboard.press('Digit4');
  await page.waitForSelector('[data-local-refused]');
  await play('2:AD');
  await page.clock.runFor(1000);
  await page.keyboard.press('Digit4');
  await expect.poll(tops).toEqual(['6S', '2C']);
  await expect.poll(() => traffic.sent.length).toBe(2);
});

test('a replacement pile asks for the flip, which waits for the other player', async () => {
  const { page, start, play } = await openSpeed({ deal: STUCK });
  await start();
  await page.click('#reserve-2 button');
  await expect.poll(() => textOf(page, '#play')).toBe('Waiting for Đorđe');
  await play('2:flip');
  expect((await readSpeed(page)).tops).toEqual(['8D', '4D']);
});

test('a refusal goes once the table has moved on, and not with every play', async () => {
  const { page, start, play } = await openSpeed({ deal: ['2C 2D 9H 9S TS', '5C 4C 9C 9D TD / TH 2H', '6S', '6D'] });
  await start();
  await page.keyboard.press('Space');
  await expect.poll(() => textOf(page, '#notice')).toMatch(/^No flip yet/);
  await play('2:5C');
  expect(await textOf(page, '#notice')).toMatch(/^No flip yet/);
  await play('2:4C');
  expect([await textOf(page, '#flip'), await textOf(page, '#notice')]).toEqual(['Flip', '']);
});

test.each(['chat', 'help'])('Space still asks for the flip after the %s has been closed', async (drawer) => {
  const { page, start } = await openSpeed({ deal: STUCK });
  await start();
  await openDrawer(page, drawer);
  await page.keyboard.press('Escape');
  await page.waitForSelector(`.tools [popovertarget=${drawer}]:focus`);
  await page.keyboard.press('Space');
  await page.waitForSelector('[data-agreed="1"]');
  expect(await page.locator(':popover-open').count()).toBe(0);
  await page.keyboard.press('Enter');
  await page.waitForSelector(`#${drawer}:popover-open`);
});

test('a hint comes after a long stall, and goes with the play', async () => {
  const { page, server, start, play } = await openSpeed({ beforeLoad: (page) => page.clock.install() });
  await stopTimers(page);
  await start();
  const wait = async (seconds: number): Promise<void> => {
    // In steps, with a frame in each, or the page would give its silent link up.
    for (let second = 0; second < seconds; second += 2) {
      await page.clock.runFor(2000);
      const lines = await page.locator('.chat-log [data-speaker]').count();
      server.receive(server.match.seats[1]?.player, { type: 'say', remark: { reaction: 'hurry' } });
      await expect.poll(() => page.locator('.chat-log [data-speaker]').count()).toBe(lines + 1);
    }
  };
  await wait(6);
  expect(await textOf(page, '#nudge')).toBe('');
  await wait(2);
  expect(await textOf(page, '#nudge')).toBe('Hint: 7 of hearts');
  expect(await attributesOf(page, 'button[data-local-hinted]', 'value')).toEqual(['7H']);
  await play('2:5C');
  expect(await textOf(page, '#nudge')).toBe('Hint: queen of diamonds');
  await play('1:QD');
  expect(await page.locator('[data-local-hinted]').count()).toBe(0);
});
