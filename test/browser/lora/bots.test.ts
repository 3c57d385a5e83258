import type { Page } from 'playwright-core';
import { expect, test } from 'vitest';
import { tableOf } from '../../support/autoplay.ts';
import { attributesOf, newProfile, textOf } from '../support/browser.ts';
import { expectCurrent, openSite, openTable, PLAYABLE, serverOf } from '../support/table.ts';

const presence = (page: Page) => attributesOf(page, '[data-seat]', 'data-presence');

test('one click on Play now starts a game, and a deal is played against the bots', async () => {
  const site = await openSite();
  const page = await newProfile();
  await page.goto(site.url);
  await page.click('text=Play now');
  await expect.poll(() => presence(page)).toEqual(['here', 'bot', 'bot', 'bot']);
  for (let trick = 0; trick < 8; trick++) {
    const card = await page.locator(PLAYABLE).first().getAttribute('value');
    await page.click(`#h${card}`);
    await page.waitForSelector(`#h${card}`, { state: 'detached' });
  }
  await page.click('#ready');
  await page.waitForSelector(PLAYABLE);
  const server = serverOf(site, page.url());
  await expectCurrent(page, server, 1);
  const { number, totals } = tableOf(server);
  expect({ number, tricks: totals.reduce((sum, total) => sum + total) }).toEqual({ number: 2, tricks: 8 });
});

test('the level ticked on the home page is the one played against', async () => {
  const page = await newProfile();
  await page.goto((await openSite()).url);
  await page.click('label:has([value=expert])');
  await page.click('text=Play now');
  await page.waitForSelector(PLAYABLE);
  expect(await page.locator('.plate .bot').allTextContents()).toEqual(Array(3).fill('Bot: Expert'));
});

test('bots are added and removed in the lobby, and the last one starts the game', async () => {
  const { page } = await openTable({ seated: 1 });
  await page.click('#add-bot [value=expert]');
  await expect.poll(() => textOf(page, '#seat-2 .bot')).toBe('Bot: Expert');
  await page.click('#free-2');
  await expect.poll(() => presence(page)).toEqual(['here']);
  for (const seat of [2, 3, 4]) {
    await page.click('#add-bot [value=easy]');
    await expect.poll(() => textOf(page, `#seat-${seat} .bot`)).toBe('Bot: Easy');
  }
  await page.waitForSelector(PLAYABLE);
});

test('a hint, by button or by key, marks a card and plays nothing', async () => {
  const table = await openTable({ seated: 1, bots: true });
  const { page } = table;
  for (const ask of [() => page.click('#hint'), () => page.keyboard.press('h')]) {
    await table.playToChoice();
    const held = table.hand.cards.length;
    await ask();
    const card = await page.getAttribute(`${PLAYABLE}.hinted`, 'value');
    expect(await textOf(page, '.call')).toContain('The coach would play');
    expect(await page.isVisible('[data-reason]')).toBe(true);
    expect(table.hand.cards).toHaveLength(held);
    await table.play(table.hand.legal.find((each) => each === card));
    expect(await page.locator('.hinted, [data-reason]').count()).toBe(0);
  }
});

test('a vote lets a bot hold a seat, until its player is back', async () => {
  const table = await openTable();
  const { page, server } = table;
  table.abandon(2);
  server.receive(table.player(3), { type: 'vote', seat: 2, choice: 'bot' });
  await page.click('#bot-2');
  await page.waitForSelector('[data-centre] [data-by="2"]');
  expect(await presence(page)).toEqual(['here', 'bot', 'here', 'here']);
  expect(await textOf(page, '#seat-2')).toContain('Bot plays');
  expect(await page.locator('.strip').count()).toBe(0);
  expect(await page.locator('#decide [name=choice]').count()).toBe(2);

  server.watch({ player: table.player(2), update: () => undefined });
  await expect.poll(() => presence(page)).toEqual(Array(4).fill('here'));
});
