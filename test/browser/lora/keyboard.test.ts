import type { Page } from 'playwright-core';
import { expect, test } from 'vitest';
import type { LoraView } from '../../../src/games/lora/rules/view.ts';
import { playOneMove } from '../../support/autoplay.ts';
import { newProfile, textOf } from '../support/browser.ts';
import { finished, myTurn, openSite, openTable, readTable, type Setup, summary } from '../support/table.ts';

const MOST_TABS = 30;

function focused(page: Page): Promise<string | undefined> {
  return page.evaluate(() => document.activeElement?.id || document.activeElement?.tagName);
}

async function tabTo(page: Page, selector: string): Promise<void> {
  for (let tabs = 0; tabs < MOST_TABS; tabs++) {
    if (await page.locator(`${selector}:focus`).count()) return;
    await page.keyboard.press('Tab');
  }
  throw new Error(`Tab never reached ${selector}`);
}

function decisionOf({ choices, mustPass, legal }: LoraView['hand']): string {
  if (choices.length > 0) return 'choose';
  if (mustPass) return 'pass';
  return legal.length > 0 ? 'card' : 'ready';
}

test('a match is created by keyboard alone', async () => {
  const site = await openSite();
  const page = await newProfile();
  await page.goto(site.url);
  await tabTo(page, '[action="/matches"] [name=nickname]');
  await page.keyboard.type('Mila');
  await tabTo(page, 'summary');
  await page.keyboard.press('Enter');
  await tabTo(page, '[name=leader-chooses]');
  await page.keyboard.press('Space');
  await page.keyboard.press('Enter');
  await expect.poll(() => textOf(page, '.lobby .chips')).toBe('Leader chooses');
});

test('a whole game is played by keyboard alone, and focus is never lost', async () => {
  const table = await openTable({ rules: ['short-game', 'leader-chooses'] });
  const { page, server } = table;
  const prompt = () => server.sceneFor(table.player(1)).prompt;
  const mine: Setup['at'] = (state) => finished(state) || prompt() !== undefined;
  const decisions = new Set<string>();

  await table.advance(mine);
  while (!finished(table.state)) {
    const before = prompt();
    const decision = decisionOf(table.hand);
    decisions.add(decision);
    for (const key of decision === 'pass' ? ['p'] : ['ArrowRight', 'Enter']) await page.keyboard.press(key);
    await expect.poll(prompt).not.toBe(before);
    await table.advance(mine);
    expect(await focused(page), `after ${before}`).not.toBe('BODY');
  }
  expect([...decisions].sort()).toEqual(['card', 'choose', 'pass', 'ready']);

  for (const seat of [2, 3, 4]) server.receive(table.player(seat), { type: 'rematch' });
  await tabTo(page, '[value=rematch]');
  await page.keyboard.press('Enter');
  await expect.poll(() => readTable(page)).toMatchObject({ phase: 'playing', deal: '1' });
  expect(await focused(page)).not.toBe('BODY');
  expect(await textOf(page, '#notice')).toBe('');
});

test('the arrows go round the playable cards, both ways', async () => {
  const { page, hand } = await openTable({ at: (_, { legal, cards }) => legal.length === 3 && cards.length > 4 });
  const [a, b, c] = hand.cards.filter((card) => hand.legal.includes(card)).map((card) => `h${card}`);
  const visited = [];
  for (const arrow of ['Left', 'Left', 'Left', 'Left', 'Right', 'Right']) {
    await page.keyboard.press(`Arrow${arrow}`);
    visited.push(await focused(page));
  }
  expect(visited).toEqual([c, b, a, c, a, b]);
});

test('Escape closes each drawer and gives focus back to its button', async () => {
  const { page } = await openTable();
  for (const id of ['sheet', 'recall', 'help', 'chat', 'settings']) {
    await tabTo(page, `.tools [popovertarget=${id}]`);
    await page.keyboard.press('Enter');
    await page.waitForSelector(`#${id}:popover-open`);
    await page.keyboard.press('Tab');
    await page.keyboard.press('Escape');
    await expect.poll(() => page.locator(':popover-open').count()).toBe(0);
    expect(await page.locator(`.tools [popovertarget=${id}]:focus`).count(), id).toBe(1);
  }
});

/** A screen reader speaks what changes inside a live region that was already there, and nothing else. */
async function listen(page: Page): Promise<() => Promise<string[]>> {
  const heard = await page.evaluateHandle(() => {
    const spoken: string[] = [];
    for (const region of document.querySelectorAll('[role=status], [aria-live]')) {
      new MutationObserver(() => {
        if (region.checkVisibility()) spoken.push(region.textContent.replace(/\s+/g, ' ').trim());
      }).observe(region, { subtree: true, childList: true, characterData: true });
    }
    return spoken;
  });
  return () => heard.jsonValue();
}

test('plays, turns, tricks and deals are announced, and cards have names', async () => {
  const table = await openTable();
  const { page } = table;
  const heard = await listen(page);
  const spoken = (words: RegExp) => expect.poll(heard).toContainEqual(expect.stringMatching(words));
  expect(await page.getByRole('button', { name: /^\w+ of (spades|hearts|clubs|diamonds)$/ }).count()).toBe(8);

  playOneMove(table.server);
  await spoken(/^Đorđe: \w+ of \w+\. Љиљана to play$/);
  await table.advance(myTurn);
  await spoken(/^Your turn/);
  await table.play();
  await spoken(/^Mila: /);

  await table.advance(summary);
  await table.advance((state) => state.number === 2);
  await spoken(/^Maximum ?Deal 2 of 28/);
  const earlier = (await heard()).length;
  await table.advance(myTurn);
  expect((await heard()).slice(earlier)).toContainEqual(expect.stringMatching(/^Your turn/));
});
