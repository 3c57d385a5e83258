import type { Page } from 'playwright-core';
import { describe, expect, test } from 'vitest';
import type { GameServer } from '../../../src/match/actor/game-server.ts';
import { playOneMove } from '../../support/autoplay.ts';
import { bringQuestionUp, clickAndConfirm, openDrawer, SMALL_PHONE, textOf } from '../support/browser.ts';
import { openDiceTable } from '../support/liars-dice-table.ts';
import { openSpeed } from '../support/speed-table.ts';
import { myTurn, openTable, summary } from '../support/table.ts';

const profile = SMALL_PHONE;
const ALIKE = ['Aleksandar Petrović1', 'Aleksandar Petrović2', 'Aleksandar Petrović3', 'Aleksandar Petrović4'];
const LONG_MESSAGE = 'Whoever holds the seven of spades might play it at last. '.repeat(4).slice(0, 200);

async function openDice() {
  const table = await openDiceTable({ profile, guests: ALIKE.slice(0, 2) });
  await table.start();
  table.goOn();
  return table;
}

const GAMES = [
  ['Lora', () => openTable({ profile, names: ALIKE, at: myTurn }), 'Minimum Deal 1 of 28'],
  ['Speed', () => openSpeed({ profile, names: ALIKE, rounds: 3 }), 'Round 1 of 3 0 : 0'],
  ['Liar’s Dice', openDice, /^Round 1.* 15 dice in play$/],
] as const;

/** The texts of those that are whole on the screen, with nothing over their corners. */
function inSight(page: Page, selector: string): Promise<string[]> {
  return page.locator(selector).evaluateAll((found) => {
    const solid = new CSSStyleSheet();
    solid.replaceSync(':is(.trick, .summary) { pointer-events: auto !important }');
    document.adoptedStyleSheets = [solid];
    const isClear = (each: Element): boolean => {
      const { left, right, top, bottom } = each.getBoundingClientRect();
      const corners = [document.elementFromPoint(left + 2, top + 4), document.elementFromPoint(right - 2, bottom - 4)];
      return each.scrollWidth <= each.clientWidth + 1 && corners.every((corner) => each.contains(corner));
    };
    return found.filter(isClear).map((each) => each.textContent);
  });
}

async function say(page: Page, server: GameServer, text: string): Promise<void> {
  server.receive(server.match.seats[1]?.player, { type: 'say', remark: { text } });
  await page.waitForSelector(`[name=after][value="${server.room.chat.length}"]`, { state: 'attached' });
}

describe.each(GAMES)('%s on a small phone', (_, open, heading) => {
  test('shows on the plates how similar names end, and keeps the whole name in the hook', async () => {
    const { page, server } = await open();
    const alike = server.room.names.filter((name) => ALIKE.includes(name));
    expect(await inSight(page, '.plate .parted > :last-child')).toEqual(alike.map((name) => name.at(-1)));
    expect(await page.locator('[data-seat]').allInnerTexts()).toEqual(server.room.names);
  });

  test('keeps its heading beside a long remark, and under a chat of four lines with their speakers', async () => {
    const { page, server } = await open();
    const shownHeading = async () => (await inSight(page, '.brief > *')).join(' ');
    await say(page, server, LONG_MESSAGE);
    await page.waitForSelector('.ticker .bubble');
    expect(await shownHeading()).toMatch(heading);

    await openDrawer(page, 'chat');
    expect(await shownHeading()).toMatch(heading);
    expect(await inSight(page, '.chat-log b')).toEqual([server.room.names[1]]);
    const lines = ['one', 'two', 'three', 'four'];
    for (const line of lines) await say(page, server, line);
    expect(await inSight(page, '.chat-log p > span')).toEqual(lines);
  });
});

test('the summary leaves the last trick in sight', async () => {
  const { page } = await openTable({ profile, at: summary });
  const panel = await page.locator('#ready').boundingBox();
  const tops = await page
    .locator('.trick i')
    .evaluateAll((cards) => cards.map((card) => card.getBoundingClientRect().top));
  expect(tops).toHaveLength(4);
  expect(Math.min(...tops)).toBeGreaterThan(Number(panel?.y) + Number(panel?.height));
});

test('"Ready" takes the place of a bot’s badge', async () => {
  const table = await openTable({ profile, seated: 1, bots: true });
  while (!summary(table.state)) {
    await expect.poll(() => myTurn(table.state) || summary(table.state)).toBe(true);
    if (myTurn(table.state)) playOneMove(table.server);
  }
  await table.page.waitForSelector('.says.at-2');
  expect(await table.page.isVisible('#seat-2 .bot')).toBe(false);
});

test('in forced colours plates are solid, and the turn and the language stand out', async () => {
  const { page } = await openTable({ profile: { ...profile, forcedColors: 'active' }, at: myTurn });
  const styles = (selector: string, property: string) =>
    page
      .locator(selector)
      .evaluateAll((all, name) => all.map((each) => getComputedStyle(each).getPropertyValue(name)), property);
  expect(await styles('.plate', 'outline-width')).toEqual(['4px', '1px', '1px', '1px']);
  for (const fill of await styles('.plate', 'background-color')) expect(fill).toMatch(/^rgb\(/);
  const [chosen, ...others] = await styles('.languages button', 'background-color');
  expect(others).toEqual([others[0], others[0]]);
  expect(chosen).not.toBe(others[0]);
});

test('a game stopped before any score offers no review', async () => {
  const table = await openTable({ profile });
  const { page } = table;
  for (const seat of [2, 3, 4]) table.abandon(seat);
  await page.waitForSelector('#ballot-4', { state: 'attached' });
  await bringQuestionUp(page, '#end-2');
  await clickAndConfirm(page, '#end-2');
  await page.waitForSelector('.standings');
  expect(await textOf(page, '.onward a')).toBe('Results Download CSV Keep score');

  await page.goto(`${table.site.url}/r/${table.server.room.playthroughId}`);
  await page.waitForSelector('.standings');
  expect(await page.locator('a[href$="/review"]').count()).toBe(0);
});
