import type { Page } from 'playwright-core';
import { expect, test } from 'vitest';
import { playOneMove } from '../../support/autoplay.ts';
import { openDrawer, setHidden, textOf } from '../support/browser.ts';
import { myTurn, openTable, type Table } from '../support/table.ts';

/** Counts the sounds that reach a running output. Notes started in one go are one sound. */
async function countSounds(page: Page): Promise<() => Promise<number>> {
  const counter = await page.evaluateHandle(() => {
    const counter = { sounds: 0, open: false };
    const { start } = OscillatorNode.prototype;
    OscillatorNode.prototype.start = function (when) {
      if (!counter.open && this.context.state === 'running') counter.sounds++;
      counter.open = true;
      queueMicrotask(() => Object.assign(counter, { open: false }));
      start.call(this, when);
    };
    return counter;
  });
  return () => counter.evaluate(({ sounds }) => sounds);
}

async function toggle(page: Page, preference: string): Promise<void> {
  await openDrawer(page, 'settings');
  await page.click(`[data-preference=${preference}]`);
  await page.keyboard.press('Escape');
}

function say(table: Table, seat: number, text: string): void {
  table.server.receive(table.player(seat), { type: 'say', remark: { text } });
}

/** Audio starts a moment after the first gesture, and a chat line is the harmless way to tell. */
async function unlockSound(table: Table): Promise<() => Promise<number>> {
  await table.page.click('.contract');
  const sounds = await countSounds(table.page);
  await expect
    .poll(async () => {
      say(table, 2, 'Halo?');
      return sounds();
    })
    .toBeGreaterThan(0);
  say(table, 2, 'Dobro');
  await table.page.waitForSelector('.bubble :text("Dobro")');
  const before = await sounds();
  return async () => (await sounds()) - before;
}

test('the turn reaching a hidden tab changes its title and plays one sound', async () => {
  const table = await openTable({ profile: { failingRequests: true } });
  const { page } = table;
  const title = await page.title();
  const sounds = await unlockSound(table);
  await setHidden(page, true);
  await table.advance(myTurn);
  expect(await page.title()).toBe(`● Your turn · ${title}`);
  expect(await sounds()).toBe(1);

  table.proxy.cut();
  table.disconnect(3);
  await page.waitForSelector('[data-seat="3"][data-presence=away]');
  expect(await sounds(), 'the same turn, seen again').toBe(1);

  await setHidden(page, false);
  await table.advance(({ turn }) => turn !== 1);
  expect(await page.title()).toBe(title);
});

test('a card makes a sound, and once muted even the turn makes none', async () => {
  const table = await openTable();
  const { page } = table;
  const sounds = await unlockSound(table);
  playOneMove(table.server);
  await table.shown();
  expect(await sounds()).toBe(1);

  await toggle(page, 'mute');
  await setHidden(page, true);
  await table.advance(myTurn);
  expect(await page.title()).toContain('Your turn');
  expect(await sounds()).toBe(1);
});

test('chat and reactions are sent as typed, shown at the seat, and marked until read', async () => {
  const table = await openTable();
  const { page } = table;
  say(table, 3, 'Здраво <i>svima</i>');
  await expect.poll(() => textOf(page, '.bubble.at-3 span:visible')).toBe('Здраво <i>svima</i>');
  expect(await page.locator('.unread').count()).toBe(1);

  await openDrawer(page, 'chat');
  await page.waitForSelector('#say [name=text]:focus');
  expect(await page.locator('.unread').count()).toBe(0);
  await page.keyboard.type('pozdrav\n');
  await expect.poll(() => page.inputValue('#say [name=text]')).toBe('');
  await page.getByRole('button', { name: 'Well played' }).click();
  await expect
    .poll(() => page.locator('.chat-log p').allTextContents())
    .toEqual(['Љиљана Здраво <i>svima</i>', 'Mila pozdrav', 'Mila 👏 Well played']);
});

test('a refused message stays in its box, even when a reaction follows it', async () => {
  const { page } = await openTable();
  const long = 'a'.repeat(201);
  await openDrawer(page, 'chat');
  await page.fill('#say [name=text]', long);
  await page.keyboard.press('Enter');
  await expect.poll(() => textOf(page, '#notice')).toContain('too long');
  await page.click('[value=ouch]');
  await page.waitForSelector('.chat-log [data-speaker]');
  expect(await page.inputValue('#say [name=text]')).toBe(long);
});

test('muted chat shows no bubble, no mark and no line, and makes no sound', async () => {
  const table = await openTable();
  const { page } = table;
  const sounds = await unlockSound(table);
  await openDrawer(page, 'chat');
  await page.keyboard.press('Escape');
  await toggle(page, 'mute-chat');
  say(table, 4, 'Psst');
  await page.waitForSelector('.chat-log [data-speaker="4"]', { state: 'attached' });
  expect(await page.locator('.bubble.at-4, .unread').count()).toBe(0);
  expect(await sounds()).toBe(0);
  await openDrawer(page, 'chat');
  expect(await page.innerText('#chat')).not.toContain('Psst');
});

test('the four-colour deck repaints clubs and diamonds only, and is remembered', async () => {
  const table = await openTable({ at: (_, { cards }) => new Set(cards.map((card) => card[1])).size === 4 });
  const { page } = table;
  const faces = () =>
    page.locator('.hand button').evaluateAll((cards) => cards.map((card) => getComputedStyle(card).backgroundImage));
  const plain = await faces();
  await toggle(page, 'four-colour');
  await table.load();
  const coloured = await faces();
  const { cards } = table.hand;
  expect(cards.filter((_, index) => coloured[index] !== plain[index])).toEqual(
    cards.filter((card) => /[CD]$/.test(card)),
  );
  expect(await page.isChecked('[data-preference=four-colour]')).toBe(true);
});
