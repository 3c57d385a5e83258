import type { Page } from 'playwright-core';
import { expect, test } from 'vitest';
import { attributesOf, centreOf, newProfile, openDrawer, recordTraffic, textOf } from '../support/browser.ts';
import { openDiceTable } from '../support/liars-dice-table.ts';

const diceIn = (page: Page, within: string): Promise<string> =>
  attributesOf(page, `${within} [data-die]`, 'data-die').then(String);

test('a whole game on their own devices, and a rematch', async () => {
  const table = await openDiceTable();
  const pages = [table.page, await table.join('Vuk')];
  await table.page.selectOption('[name=rounds]', '3');
  await pages[1]?.waitForSelector('[name=rounds] [value="3"][selected]', { state: 'attached' });
  for (const page of pages) await page.click('#get-ready [value=ready]');
  for (const page of pages) await page.waitForSelector('[data-stage=opening]');
  expect(await textOf(table.page, '.middle .result')).toBe(
    `${['Mila', 'Vuk'][table.state.opening.starter - 1]} starts`,
  );

  const beers = [0, 0];
  for (let round = 1; round <= 3; round++) {
    for (const page of pages) await page.click('#ready');
    for (const [index, page] of pages.entries()) {
      await page.waitForSelector(`[data-round="${round}"][data-stage=bidding]`);
      await expect.poll(() => diceIn(page, '#hand')).toBe(table.diceOf(index + 1));
      expect(await diceIn(page, '#cups')).toBe('');
    }
    const dice = `${table.diceOf(1)},${table.diceOf(2)}`;
    const opener = table.state.turn as number;
    const [first, second] = (opener === 1 ? pages : pages.toReversed()) as [Page, Page];
    await first.check('#face-6');
    await first.click('#bid');
    await second.waitForSelector('#challenge');
    expect(await attributesOf(second, '#count option', 'value')).toEqual('2 3 4 5 6 7 8 9 10'.split(' '));
    await second.click('#more');
    await second.check(`#face-${round}`);
    await second.click('#bid');
    await first.waitForSelector(`[data-bid="3x${round}"]`);
    await first.click('#challenge');

    const found = dice.split(',').filter((die) => die === `${round}`).length;
    beers[found >= 3 ? opener - 1 : 2 - opener]++;
    for (const page of pages) {
      await page.waitForSelector(`[data-totals="${beers}"]`);
      await page.waitForSelector(`.middle [data-found="${found}"]`);
      expect(await diceIn(page, '#cups')).toBe(dice);
      expect(await attributesOf(page, '#cups [data-counted]', 'data-die')).toEqual(Array(found).fill(`${round}`));
    }
  }
  for (const page of pages) await page.click('#ready');
  const winner = (beers[0] as number) < (beers[1] as number) ? 'Mila' : 'Vuk';
  for (const page of pages) await expect.poll(() => textOf(page, '.standings h2')).toBe(`${winner} wins`);

  for (const page of pages) await page.click('[value=rematch]');
  await table.page.waitForSelector('[data-totals="0,0"]');
});

test('a whole game passed round one device, with no dice in the page under the cover', async () => {
  const table = await openDiceTable({ form: { manner: 'one-device' } });
  const { page } = table;
  for (const name of ['Vuk', 'Đorđe']) {
    await page.fill('#add-player [name=nickname]', name);
    await page.keyboard.press('Enter');
    await page.waitForSelector(`[data-seat][title="${name}"]`);
  }
  const stranger = await newProfile();
  await stranger.goto(table.url);
  expect(await textOf(stranger, '.guests li > :last-child')).toBe('Mila Vuk Đorđe');
  await page.click('#get-ready button');

  for (let round = 1; round <= 2; round++) {
    await page.click('#ready');
    for (const move of ['#bid', '#bid', '#bid', '#challenge']) {
      await page.waitForSelector('#cover');
      const seat = table.state.turn as number;
      expect(await textOf(page, '#cover h2')).toBe(`Pass the device to ${table.server.room.names[seat - 1]}`);
      expect(await page.locator('.felt [data-die], [data-hand]').count()).toBe(0);
      await page.click('#lift');
      await page.waitForSelector('#picker');
      expect(await diceIn(page, '.felt')).toBe(table.diceOf(seat));
      await page.click(move);
    }
    await page.waitForSelector('[data-stage=reveal]');
  }

  await page.click('#ready');
  await page.waitForSelector('#cover');
  // The second half of a double click, begun on the last player's button.
  await page.mouse.move(...(await centreOf(page, '#lift')));
  await page.mouse.down({ clickCount: 2 });
  await page.mouse.up({ clickCount: 2 });
  await page.click('#call-it');
  expect(table.state).toMatchObject({ stage: 'bidding', covered: true });
  await page.click('#sure-yes');
  await page.waitForSelector('.podium');
  expect(table.state.reveals).toHaveLength(2);
  expect(await page.locator(':popover-open').count()).toBe(0);
});

test('a whole game at leisure, with never two tabs open at once', async () => {
  const table = await openDiceTable({ form: { manner: 'leisure', rounds: '2' } });
  await table.page.selectOption('#players', '2');
  await table.page.click('#get-ready [value=ready]');
  await table.page.waitForSelector('#get-ready [value=not_ready]');
  await table.page.goto('about:blank');
  const pages = [table.page, await table.join('Vuk')];
  await pages[1]?.click('#get-ready [value=ready]');
  await pages[1]?.waitForSelector('[data-stage=bidding]');
  await pages[1]?.goto('about:blank');

  const visit = async (act: (page: Page) => Promise<unknown>) => {
    const { turn } = table.state;
    const page = pages[(turn as number) - 1] as Page;
    const before = table.server.match.playthrough;
    await table.load(page);
    expect(await page.title()).toContain('Your turn');
    await act(page);
    await expect.poll(() => table.server.match.playthrough).not.toBe(before);
    await page.goto('about:blank');
  };
  await visit(async (page) => {
    expect(await textOf(page, '.news h3')).toBe('The opening roll');
    await page.selectOption('#count', '9');
    await page.click('#bid');
  });
  const dice = `${table.diceOf(1)},${table.diceOf(2)}`;
  await visit((page) => page.click('#challenge'));
  await visit(async (page) => {
    expect(await page.isVisible('.news .fails')).toBe(true);
    expect(await diceIn(page, '.news')).toBe(dice);
    await page.click('#seen');
    await table.load(page);
    expect(await page.isVisible('.news')).toBe(false);
    await openDrawer(page, 'recall');
    expect(await diceIn(page, '#recall')).toBe(dice);
    await page.keyboard.press('Escape');
    await page.click('#bid');
  });
  await visit((page) => page.click('#challenge'));
  await table.load();
  expect(await textOf(table.page, '.review h3')).toBe('Round 2');
});

test('a turn by keys alone, whose choice outlasts what the others do', async () => {
  const table = await openDiceTable({ guests: ['Vuk', 'Ana'] });
  const { page } = table;
  const traffic = recordTraffic(page);
  await table.load();
  await table.start();
  table.goOn();
  table.bidUpTo(1);
  await page.waitForSelector('#challenge');
  const count = table.state.bids.length + 2;
  for (const key of ['ArrowDown', 'ArrowUp', 'ArrowUp', 'ArrowDown', '1', 'ArrowLeft']) await page.keyboard.press(key);
  table.move(2, { event: 'call_it_a_day' });
  await page.waitForSelector('[data-leaving="2"]');
  expect(await textOf(page, '#bid b')).toBe(`${count}`);
  await page.keyboard.press('Enter');
  await page.waitForSelector(`[data-bid="${count}x6"]`);

  for (const seat of [2, 3]) table.move(seat, { event: 'bid', count: count + seat, face: 2 });
  await page.waitForSelector('#challenge');
  await page.keyboard.press('c');
  await page.waitForSelector('[data-stage=reveal]');
  expect(traffic.sent.map((frame) => JSON.parse(frame).event).slice(-2)).toEqual(['bid', 'challenge']);
});

test('a vote to call it a day can be taken back once, on turn or off', async () => {
  const table = await openDiceTable({ guests: ['Vuk'] });
  const { page } = table;
  await table.start();
  table.goOn();
  table.bidUpTo(0);
  await page.waitForSelector('#picker');
  await page.click('[value=call_it_a_day]');
  await page.click('#bid');
  await page.waitForSelector('[data-turn="2"]');
  await page.click('[value=play_on]');
  await page.click('[value=call_it_a_day]');
  await page.waitForSelector('[value=play_on][aria-disabled=true]');
  expect(await textOf(page, '.leaving small')).toBe('1 of 2 votes to stop');
  table.move(2, { event: 'call_it_a_day' });
  await expect.poll(() => textOf(page, '.standings h2')).toBe('Nobody wins');
});
