import type { Page } from 'playwright-core';
import { describe, expect, test } from 'vitest';
import {
  answerAfter,
  bringQuestionUp,
  centreOf,
  newProfile,
  openDrawer,
  pressEvery,
  roundTrip,
  SMALL_PHONE,
  textOf,
} from '../support/browser.ts';
import { openDiceTable } from '../support/liars-dice-table.ts';
import { openSpeed } from '../support/speed-table.ts';
import { myTurn, openSite, openTable } from '../support/table.ts';

/** The page has answered the first click by the time that the second lands, 160 ms later. */
async function doubleClick(page: Page, selector: string, answered: () => Promise<unknown>): Promise<void> {
  const point = await centreOf(page, selector);
  await page.mouse.click(...point);
  await answered();
  await pressEvery(page, 160);
  await page.mouse.click(...point);
  await roundTrip(page);
}

describe('a double click', () => {
  test('adds one bot, and a deliberate second click another', async () => {
    const { page, server } = await openTable({ seated: 2 });
    await doubleClick(page, '#add-bot [value=easy]', () => page.waitForSelector('#seat-3 .bot'));
    expect(server.room.seats.filter(Boolean)).toHaveLength(3);

    await pressEvery(page, 450);
    await page.click('#add-bot [value=easy]');
    await page.waitForSelector('[data-phase=playing]');
  });

  test('adds one bot with a third click too, though that comes 0.42 s after the first', async () => {
    const { page, server } = await openTable({ seated: 2 });
    const point = await centreOf(page, '#add-bot [value=easy]');
    await page.mouse.click(...point);
    await page.waitForSelector('#seat-3 .bot');
    await pressEvery(page, 210);
    for (const _ of ['second', 'third']) await page.mouse.click(...point);
    await roundTrip(page);
    expect(server.room.phase).toBe('lobby');
  });

  test('frees the last seat, and does not press what slides under the pointer', async () => {
    const table = await openTable({ seated: 1 });
    const { page } = table;
    table.addBot('easy');
    await page.waitForSelector('#free-2');
    const [x, y] = await centreOf(page, '#free-2');
    await page.mouse.click(x, y);
    await page.waitForSelector('#free-2', { state: 'detached' });
    // Wherever the lobby's own layout puts it, here it is under the pointer.
    await page.$eval(
      '#leave button',
      (leave, [x, y]) => {
        leave.style.translate = `${x - leave.getBoundingClientRect().x - 9}px ${y - leave.getBoundingClientRect().y - 9}px`;
      },
      [x, y] as const,
    );
    await pressEvery(page, 160);
    await page.mouse.click(x, y);
    await roundTrip(page);
    expect(table.server.room.names).toEqual(['Mila', '', '', '']);
  });

  test.each([0, 700])('hands one of three absent seats to a bot, with an answer after %i ms', async (lag) => {
    const table = await openTable();
    const { page, server } = table;
    for (const seat of [2, 3, 4]) table.abandon(seat);
    await page.waitForSelector('#ballot-4', { state: 'attached' });
    await bringQuestionUp(page, `#bot-${table.state.turn}`);
    await answerAfter(page, lag);
    await doubleClick(page, `#bot-${table.state.turn}`, () => page.waitForSelector('[data-presence=bot]'));
    expect(server.room.seats.filter((seat) => seat?.bot)).toHaveLength(1);
  });

  test('on a card in Speed does not play the one that is drawn, but a quick player may', async () => {
    const table = await openSpeed({ deal: ['7H 2D QD 2C TS / 8H 4D 4S', '5C 7C AD 9D 3S / 9C 9S', '6S', 'KS'] });
    const { page } = table;
    await table.start();
    await doubleClick(page, '#key-1', () => page.waitForSelector('#key-1[value="8H"]'));
    expect(table.tops()[0]).toBe('7H');

    await pressEvery(page, 260);
    await page.click('#key-1');
    await expect.poll(() => table.tops()[0]).toBe('8H');
  });
});

test.each(['settings', 'chat', 'sure'])('a double tap opens the panel %s and leaves it open', async (id) => {
  const table = await openDiceTable({ profile: SMALL_PHONE, guests: ['Vuk'] });
  const { page } = table;
  await table.start();
  table.move(2, { event: 'call_it_a_day' });
  const point = await centreOf(page, `.bar [popovertarget=${id}]`);
  await pressEvery(page, 1000);
  await page.touchscreen.tap(...point);
  await page.waitForSelector(`#${id}:popover-open`);
  await pressEvery(page, 160);
  await page.touchscreen.tap(...point);
  await roundTrip(page);
  expect(await page.locator(`#${id}:popover-open`).count()).toBe(1);

  await page.tap(`#${id} [popovertargetaction=hide]`);
  await page.waitForSelector(`#${id}`, { state: 'hidden' });
});

describe('on a slow link, impatient presses', () => {
  test('create one match', async () => {
    const site = await openSite();
    const page = await newProfile();
    await page.goto(site.url);
    await page.fill('[name=nickname]', 'Mila');
    // An answer with no content leaves the page as a slow one does, and unlike a slow one lets the test go on.
    let posts = 0;
    await page.route('**/matches', (route) => {
      posts++;
      return route.fulfill({ status: 204 });
    });
    for (let press = 0; press < 3; press++) await page.mouse.click(...(await centreOf(page, '.door .primary')));
    await page.goto(`${site.url}/rules`);
    expect(posts).toBe(1);
  });

  test('send one message and seat one bot', async () => {
    const { page, proxy, server } = await openTable({ seated: 2 });
    await openDrawer(page, 'chat');
    await page.fill('#say [name=text]', 'Stižem');
    proxy.stall();
    // A second apart, so the page sends each, and the frames themselves must be harmless.
    for (const button of ['#say button', '#add-bot [value=easy]'])
      for (const _ of ['first', 'again']) await page.click(button);
    proxy.resume();
    await page.waitForSelector('#seat-3 .bot');
    await roundTrip(page);
    expect(server.room.chat.map(({ remark }) => remark)).toEqual([{ text: 'Stižem' }, { text: 'line 1' }]);
    expect(server.room.phase).toBe('lobby');
    expect(await textOf(page, '#notice')).toBe('');
  });
});

describe('a button that has only just taken the place of another', () => {
  async function openRolled() {
    const table = await openDiceTable({ profile: SMALL_PHONE, guests: ['Vuk'] });
    await table.start();
    await table.page.waitForSelector('#ready');
    const before = await table.page.locator('#ready').boundingBox();
    table.goOn();
    table.bidUpTo(0);
    await table.page.waitForSelector('#bid');
    const [, y] = await centreOf(table.page, '#bid');
    const point = [Number(before?.x) + 8, y] as const;
    expect(Math.abs(Number(before?.y) + Number(before?.height) / 2 - y)).toBeLessThan(15);
    return { table, point, bids: table.state.bids.length };
  }

  test('ignores a tap, and takes the next', async () => {
    const { table, point, bids } = await openRolled();
    await pressEvery(table.page, 200);
    await table.page.touchscreen.tap(...point);
    await roundTrip(table.page);
    expect(table.state.bids).toHaveLength(bids);

    await table.page.touchscreen.tap(...point);
    await expect.poll(() => table.state.bids.length).toBe(bids + 1);
  });

  test('ignores Enter', async () => {
    const { table, bids } = await openRolled();
    await pressEvery(table.page, 200);
    await table.page.keyboard.press('Enter');
    await roundTrip(table.page);
    expect(table.state.bids).toHaveLength(bids);
  });
});

test('fast deliberate play stays fast: steps, two taps on a card, and different buttons', async () => {
  const dice = await openDiceTable({ profile: SMALL_PHONE, guests: ['Vuk'] });
  await dice.start();
  dice.goOn();
  dice.bidUpTo(0);
  const count = Number(await dice.page.inputValue('#count'));
  await dice.page.tap('#face-2');
  await pressEvery(dice.page, 80);
  for (const button of ['#more', '#more', '#more', '#bid']) await dice.page.tap(button);
  await expect.poll(() => dice.state.bids.at(-1)).toMatchObject({ seat: 1, count: count + 3, face: 2 });

  const lora = await openTable({ profile: SMALL_PHONE, at: myTurn });
  const card = lora.firstLegal;
  await pressEvery(lora.page, 80);
  for (const _ of ['lift', 'play']) await lora.page.tap(`#h${card}`);
  await lora.page.waitForSelector(`[data-centre] [data-card="${card}"]`);
});

test.each([
  ['the button of Settings', (page: Page) => openDrawer(page, 'settings')],
  ['the text of the help', (page: Page) => openDrawer(page, 'help').then(() => page.focus('#help .drawer-body'))],
  ['a reaction', (page: Page) => page.click('[value=bravo]')],
])('an arrow and Enter on %s play no card', async (_, focus) => {
  const table = await openTable({ at: myTurn });
  const { page } = table;
  await focus(page);
  for (const key of ['ArrowRight', 'Enter']) await page.keyboard.press(key);
  await roundTrip(page);
  expect(table.hand.cards).toHaveLength(8);
});

test('Space plays a card however long it is held, and a reaction leaves the other keys to the game', async () => {
  const table = await openTable({ at: myTurn });
  const { page } = table;
  await page.focus(`#h${table.firstLegal}`);
  for (const _ of ['press', 'repeat']) await page.keyboard.down('Space');
  await page.keyboard.up('Space');
  await expect.poll(() => table.hand.cards.length).toBe(7);

  await table.skipTo((_, mine) => mine.mustPass);
  await page.click('[value=bravo]');
  await page.keyboard.press('p');
  await page.waitForSelector('#pass', { state: 'detached' });
});

test.each(['held', 'pressed twice'])("Enter %s on a deal's last card does not skip the summary", async (how) => {
  const table = await openTable({
    at: ({ turn, deal }, mine) => turn === 1 && mine.cards.length === 1 && deal.trick.length === 3,
  });
  const { page, server } = table;
  await page.focus(`#h${table.firstLegal}`);
  await page.keyboard.down('Enter');
  await page.waitForSelector('#ready:focus');
  if (how !== 'held') await page.keyboard.up('Enter').then(() => pressEvery(page, 160));
  const before = server.match;
  await page.keyboard.down('Enter');
  await page.keyboard.up('Enter');
  await roundTrip(page);
  expect(server.match).toBe(before);

  await page.keyboard.press('Enter');
  await expect.poll(() => server.match).not.toBe(before);
});

test('a long remark does not switch off the question whether to call it a day', async () => {
  const table = await openDiceTable({ guests: ['Vuk'] });
  const { page, server } = table;
  await table.start();
  table.move(2, { event: 'call_it_a_day' });
  await page.click('#call-it[popovertarget]');
  server.receive(server.match.seats[1]?.player, {
    type: 'say',
    remark: { text: 'One more round, please! '.repeat(3) },
  });
  await page.waitForSelector('.banner .bubble');
  await page.click('#sure-yes');
  await page.waitForSelector('.standings');
});
