import type { Page } from 'playwright-core';
import { describe, expect, test } from 'vitest';
import { position } from '../../games/crystecks/positions.ts';
import { audit } from '../support/audits.ts';
import {
  attributesOf,
  centreOf,
  clickAndConfirm,
  openDrawer,
  pressEvery,
  roundTrip,
  SMALL_PHONE,
  stopAnimations,
  textOf,
} from '../support/browser.ts';
import { openDuel } from '../support/duel-table.ts';

const DESKTOP = { viewport: { width: 1280, height: 720 } };
const BOLT = 'Bolt 1 spell: damage 2';
const isEnlarged = (page: Page) => page.locator('#enlarged[open]').count();

describe('a double click', () => {
  test('on Attack does not also end the turn, and on Play does not play the next card', async () => {
    const table = await openDuel(position({ hand: ['Ant 1/1', 'Bee 1/1', 'Cat 1/1'], play: ['Bear 3/3'] }), {
      profile: DESKTOP,
    });
    const { page } = table;
    const twice = async (selector: string, answer: string) => {
      const [x, y] = await centreOf(page, selector);
      await page.mouse.click(x, y);
      await page.waitForSelector(answer);
      await pressEvery(page, 150);
      await page.mouse.click(x + 4, y);
      await roundTrip(page);
    };
    await twice(table.card('Bear'), '.attacks');
    await twice('#do-done', '#do-end');
    await twice(`#cast-${table.id('Ant')}-0`, '#near-field .thing:nth-child(2)');
    expect(table.duel).toMatchObject({ turn: 3, phase: 'post-combat', sides: [{ attuned: [] }, { health: 17 }] });
    expect(table.duel.sides[0].hand).toHaveLength(2);
  });

  test('on a card in a phone’s hand enlarges it, and presses nothing in the dialog', async () => {
    const table = await openDuel(position({ hand: ['Ant 1/1'] }), { profile: SMALL_PHONE });
    const { page } = table;
    const spot = await centreOf(page, table.card('Ant'));
    await page.touchscreen.tap(...spot);
    await pressEvery(page, 150);
    await page.touchscreen.tap(...spot);
    await roundTrip(page);
    expect([await isEnlarged(page), table.duel.log]).toEqual([1, []]);
  });
});

test('Attack can be pressed half a second after a fiend is picked', async () => {
  const table = await openDuel(position({ play: ['Bear 3/3'] }), { profile: DESKTOP });
  await table.page.click(table.card('Bear'));
  await pressEvery(table.page, 500);
  await table.page.click('#do-done');
  await table.page.waitForSelector('[data-health="20,17"]');
});

test('at 1280×720 every move is in sight and under the mouse', async () => {
  const hand = Array.from({ length: 10 }, (_, nth) => `Held${nth} RG 1/1`);
  const play = Array.from({ length: 12 }, (_, nth) => `Mine${nth} 1/1`);
  const { page } = await openDuel(position({ hand, play, energy: 'RG' }), { profile: DESKTOP });
  const reached = await page.locator('[data-move]').evaluateAll((controls) =>
    controls.map((control) => {
      const { x, y, width, height } = control.getBoundingClientRect();
      return control.contains(document.elementFromPoint(x + width / 2, y + height / 2));
    }),
  );
  expect(reached).toEqual(Array(10 * 3 + 12 + 2).fill(true));
});

test('a target is enlarged by its lens, a right click, a key and a long press, and never chosen', async () => {
  const table = await openDuel(position({ hand: [BOLT] }, { play: ['Owl 1/3: drifting'] }), {
    profile: { ...DESKTOP, hasTouch: true },
  });
  const { page } = table;
  await table.move(1, { do: 'cast', card: table.id('Bolt') });
  const owl = table.card('Owl');
  const touch = await page.context().newCDPSession(page);
  const hold = async () => {
    const [x, y] = await centreOf(page, owl);
    await touch.send('Input.dispatchTouchEvent', { type: 'touchStart', touchPoints: [{ x, y }] });
    await page.waitForSelector('#enlarged[open]');
    await touch.send('Input.dispatchTouchEvent', { type: 'touchEnd', touchPoints: [] });
  };
  for (const open of [
    () => page.click('.lens'),
    () => page.click(owl, { button: 'right' }),
    () => page.press(owl, 'z'),
    hold,
  ]) {
    await open();
    expect(await textOf(page, '#enlarged[open] [data-explains]:not([hidden]) dt')).toBe('Drifting');
    await page.keyboard.press('Escape');
  }
  await roundTrip(page);
  expect(table.duel).toMatchObject({ log: [], draft: { kind: 'cast' } });
});

test('an enlarged card gains its buttons when the turn comes, and says which energy it lacks', async () => {
  const table = await openDuel(position({ hand: ['Ant R 1/1'] }), { profile: SMALL_PHONE });
  const { page } = table;
  await table.move(1, { do: 'end' });
  await page.tap(table.card('Ant'));
  expect(await textOf(page, '#enlarged-extras')).toMatch(/^Only a cantrip/);
  await table.move(2, { do: 'end' });
  expect(await textOf(page, '#enlarged-extras > *')).toBe('Attune Needs energy: Red 1. You have 0.');
  await page.tap('#enlarged [value=attune]');
  await page.waitForSelector('#near-side .hue-1');
});

test('a turn that ends by itself says so, and one that was ended does not', async () => {
  const table = await openDuel(position({ hand: ['Ant 9 1/1'], energy: '' }), { profile: DESKTOP });
  const { page } = table;
  await page.click('[value=attune]');
  await page.waitForSelector('.by-itself');
  await table.move(2, { do: 'end' });
  await page.click('#do-end');
  await page.waitForSelector('.by-itself', { state: 'attached' });
  expect(await page.isVisible('.by-itself')).toBe(false);
});

describe('what happens', () => {
  const fight = () =>
    position(
      { play: ['Bear 3/3', 'Fox 2/2'], hand: ['Ant 9 1/1'], energy: '' },
      { play: ['Imp 1/1'], hand: [BOLT], energy: 'P' },
    );
  const strike = async (table) => {
    for (const act of [{ do: 'attack-all' }, { do: 'done' }]) await table.move(1, act);
    for (const [verb, name] of [
      ['block', 'Imp'],
      ['against', 'Bear'],
    ])
      await table.move(2, { do: verb, fiend: table.id(name) });
    await table.move(2, { do: 'done' });
  };

  test('moves without holding the table up, and the opponent’s card is held up to be read', async () => {
    const table = await openDuel(fight(), { profile: { ...DESKTOP, reducedMotion: 'no-preference' } });
    const { page } = table;
    await stopAnimations(page);
    await strike(table);
    expect(await textOf(page, '#ghosts .number')).toBe('−3 −1 −2');
    expect(await textOf(page, '#ghosts .ghost .face-name')).toBe('Bear Imp Fox Imp');
    expect(await textOf(page, '#told')).toMatch(/^Imp blocks Bear\. .* Imp dies$/);
    await table.move(1, { do: 'end' });
    await table.move(2, { do: 'cast', card: table.id('Bolt') });
    await table.move(2, { do: 'aim', target: 1, nth: 0 });
    expect(await textOf(page, '#spotlight p')).toBe('Vuk plays Bolt, aimed at Mila');
  });

  test('is not acted out if it happened while the link was down', async () => {
    const profile = { ...DESKTOP, reducedMotion: 'no-preference', failingRequests: true } as const;
    const table = await openDuel(position({ play: ['Bear 3/3'], hand: ['Ant 9 1/1'] }), { profile });
    await stopAnimations(table.page);
    await table.move(1, { do: 'attack', fiend: table.id('Bear') });
    table.proxy.cut();
    await table.move(1, { do: 'done' });
    await roundTrip(table.page);
    expect([await textOf(table.page, '#thing-2'), await textOf(table.page, '#ghosts')]).toEqual(['17', '']);
  });

  test('keeps still under reduced motion', async () => {
    const table = await openDuel(fight(), { profile: DESKTOP });
    await stopAnimations(table.page);
    await strike(table);
    expect([
      await attributesOf(table.page, '[data-health]', 'data-health'),
      await textOf(table.page, '#ghosts'),
    ]).toEqual([['20,18'], '']);
  });
});

test('the guide can be put away, stays away, and can be brought back', async () => {
  const table = await openDuel({ ...position({ hand: ['Ant 1/1'] }), guided: true }, { profile: DESKTOP });
  const { page } = table;
  const shown = async () => [await page.isVisible('#tip'), await page.locator('[data-local-advised]').count()];
  expect(await shown()).toEqual([true, 1]);
  await page.click('#hide-guide');
  await table.load();
  expect(await shown()).toEqual([false, 0]);
  await openDrawer(page, 'help');
  await page.click('#show-guide');
  expect(await shown()).toEqual([true, 1]);
});

test('axe finds nothing in play, in a panel or at the end, and the panels’ controls work', async () => {
  const one = { hand: [BOLT, 'Twin RG 1/1'], play: ['Bear 3/3: keen'], fallen: ['Moth 1/1'] };
  const table = await openDuel({ ...position(one, { play: ['Owl 1/3'] }), guided: true }, { profile: DESKTOP });
  const { page } = table;
  await audit(page, 'my turn');
  await page.click(`#cast-${table.id('Bolt')}-0`);
  await page.waitForSelector('#card-2');
  await audit(page, 'aiming');
  await page.click('#card-2');
  await page.waitForSelector('[data-health="20,18"]');
  await page.click('#stores-1');
  await audit(page, 'piles', '#piles');
  await page.click('#near-fallen button >> nth=0');
  expect(await textOf(page, '#enlarged[open] .face-name')).toBe('Moth');
  await page.keyboard.press('Escape');
  await page.waitForSelector('#piles:popover-open');
  await openDrawer(page, 'log');
  await audit(page, 'log', '#log');
  await openDrawer(page, 'settings');
  await page.click('#auto-pass[aria-checked=true]');
  await page.waitForSelector('#auto-pass[aria-checked=false]');
  await openDrawer(page, 'decide');
  await clickAndConfirm(page, '#concede');
  await page.waitForSelector('.ending :text("Mila concedes.")');
  await audit(page, 'the end');
}, 60_000);
