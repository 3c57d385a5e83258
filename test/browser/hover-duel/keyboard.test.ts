import type { Page } from 'playwright-core';
import { expect, test } from 'vitest';
import { KEYS } from '../../../src/games/hover-duel/sim/craft.ts';
import { Probe } from '../../games/hover-duel/web/probe.ts';
import {
  againstBot,
  atOneKeyboard,
  duelWithDummy,
  openArenaSite,
  reaches,
  reloadWith,
  startDuel,
  stateOf,
} from '../support/arena.ts';
import { openDrawer, pressEvery, roundTrip, textOf } from '../support/browser.ts';

const { throttle, brake, left, right, fire } = KEYS;

async function hold(page: Page, probe: Probe, keys: string[], ...bits: number[]): Promise<void> {
  for (const key of keys) await page.keyboard.down(key);
  await probe.holds(...bits);
  for (const key of keys) await page.keyboard.up(key);
  await probe.holds(0, 0);
}

test('at one keyboard each set drives its own craft, and the arrows are player 2’s', async () => {
  const probe = new Probe();
  const [page] = await atOneKeyboard(await openArenaSite(0, probe.parts));
  await startDuel(page);
  await hold(page, probe, ['KeyW', 'KeyA', 'KeyK', 'KeyL'], throttle | left, brake | right);
  await hold(page, probe, ['KeyS', 'KeyD', 'ArrowUp', 'ArrowLeft'], brake | right, throttle | left);
});

test('alone, every set is mine, whatever the layout or Caps Lock types, until the window is left', async () => {
  const [page, probe] = await duelWithDummy();
  await hold(page, probe, ['KeyI', 'ArrowRight'], throttle | right, 0);

  const session = await page.context().newCDPSession(page);
  for (const key of ['њ', 'z', 'W']) {
    await session.send('Input.dispatchKeyEvent', { type: 'keyDown', code: 'KeyW', key });
    await probe.holds(throttle, 0);
    await page.evaluate(() => window.dispatchEvent(new Event('blur')));
    await probe.holds(0, 0);
  }
  // On AZERTY, the key that types W lies elsewhere.
  await session.send('Input.dispatchKeyEvent', { type: 'keyDown', code: 'KeyZ', key: 'w' });
  await hold(page, probe, ['KeyA'], left, 0);
});

test('the keys are shown as the keyboard labels them', async () => {
  const [page] = await againstBot(await openArenaSite());
  await reloadWith(page, () => {
    const azerty = new Map(Object.entries({ KeyW: 'z', KeyA: 'q', KeyS: 's', KeyD: 'd', Semicolon: 'm' }));
    Object.defineProperty(navigator, 'keyboard', { value: { getLayoutMap: async () => azerty } });
  });
  await expect.poll(() => textOf(page, '.legend kbd')).toBe('Z Q S D Space');
  expect(await textOf(page, '#key-2-fire kbd')).toBe('M');
});

test('the chat lets go of held keys, and typing in it leaves the craft still', async () => {
  const [page, probe, server] = await duelWithDummy();
  await page.keyboard.down('KeyA');
  await probe.holds(left, 0);
  await openDrawer(page, 'chat');
  await probe.holds(0, 0);
  const before = probe.world?.crafts;
  await page.keyboard.type('wasd pp; ijkl');
  await page.keyboard.press('Enter');
  await page.waitForSelector('.chat-log :text("wasd pp; ijkl")');
  await page.keyboard.press('Escape');
  await probe.ticks(30);
  expect(probe.world?.crafts).toEqual(before);
  expect(stateOf(server).stage).toBe('racing');
});

test('Space and the arrows neither scroll nor press a focused button', async () => {
  const [page, probe] = await duelWithDummy();
  await page.focus('.tools [popovertarget=help]');
  const unhandled = await page.evaluateHandle(() => {
    const codes: string[] = [];
    document.addEventListener('keydown', (event) => event.defaultPrevented || codes.push(event.code));
    return codes;
  });
  await hold(page, probe, ['ArrowDown', 'Space', 'KeyX'], brake | fire, 0);
  expect(await unhandled.jsonValue()).toEqual(['KeyX']);
  expect(await page.locator(':popover-open').count()).toBe(0);
});

test('a fire key that is still held or mashed does not start the next duel', async () => {
  const [page, probe, server] = await duelWithDummy();
  await page.keyboard.down('Space');
  probe.setHealth(200, 0);
  await page.waitForSelector('#ready');
  await pressEvery(page, 120);
  await page.keyboard.down('Space');
  await page.keyboard.up('Space');
  for (const key of ['Space', 'Space', 'Enter', 'Space', 'Space']) await page.keyboard.press(key);
  await roundTrip(page);
  expect(stateOf(server).stage).toBe('dealt');
  await page.keyboard.press('Space');
  await reaches(page, 'racing');
});

test('keys are changed in a panel, swap when taken, outlast a reload, and can be reset', async () => {
  const probe = new Probe();
  const [page] = await againstBot(await openArenaSite(0, probe.parts));
  const change = async (id: string, key: string): Promise<string> => {
    await page.click(`#key-${id}`);
    await page.keyboard.press(key);
    return textOf(page, '#key-status');
  };
  await openDrawer(page, 'controls');
  await change('2-fire', 'ShiftLeft');
  expect(await textOf(page, '#key-2-fire kbd')).toBe('Left Shift');
  await change('1-throttle', 'KeyP');
  expect(await change('1-left', 'Space')).toBe('That key was in use, so the two have swapped: Space ⇄ A');
  expect(await change('1-right', 'ControlLeft')).toBe('The browser needs that key. Press another.');
  await page.keyboard.press('Escape');
  expect(await page.isVisible('#controls')).toBe(true);

  await page.reload();
  await expect.poll(() => textOf(page, '.legend kbd')).toBe('P Space S D A');
  await startDuel(page);
  await hold(page, probe, ['KeyW', 'KeyS', 'Space'], brake | left, 0);
  await hold(page, probe, ['KeyP'], throttle, 0);

  await openDrawer(page, 'controls');
  await page.click('#reset-keys');
  await expect.poll(() => textOf(page, '.legend kbd')).toBe('W A S D Space');
});
