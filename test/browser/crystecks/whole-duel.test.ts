import type { Page } from 'playwright-core';
import { expect, test } from 'vitest';
import { moveFor } from '../../../src/games/crystecks/bot/bot.ts';
import type { DuelView } from '../../../src/games/crystecks/rules/view.ts';
import type { GameServer } from '../../../src/match/actor/game-server.ts';
import { attributesOf, newProfile, type Profile, SMALL_PHONE, textOf } from '../support/browser.ts';
import { expectCurrent } from '../support/duel-table.ts';
import { openSite, serverOf } from '../support/table.ts';

const MOST_MOVES = 600;
const DUEL_MS = 240_000;

async function playNow(profile: Profile, isGuided: boolean): Promise<[Page, GameServer]> {
  const site = await openSite();
  const page = await newProfile(profile);
  await page.goto(site.url);
  await page.click('a[href="/games/crystecks"] >> nth=0');
  await page.fill('[name=nickname]', 'Mila');
  await page.setChecked('[name=starter]', isGuided);
  await page.click('.play-now');
  await page.waitForSelector('#seat-1 [data-presence=here]');
  return [page, serverOf(site, page.url())];
}

/** Has `move` answer each of seat 1's questions, once the page shows it. */
async function playOut(page: Page, server: GameServer, move: (view: DuelView) => Promise<void>): Promise<void> {
  const scene = () => server.sceneFor(server.match.seats[0]?.player);
  const isOver = (): boolean => server.room.phase === 'finished';
  const standing = (): string => JSON.stringify([scene().prompt, (scene().view as DuelView).own.draft]);
  for (let moves = 0; moves < MOST_MOVES; moves++) {
    await expect.poll(() => isOver() || scene().prompt !== undefined, { interval: 10, timeout: 10_000 }).toBe(true);
    if (isOver()) break;
    await page.waitForSelector(`[name=prompt][value="${scene().prompt}"]`, { state: 'attached' });
    await expectCurrent(page, server);
    const before = standing();
    await move(scene().view as DuelView);
    await expect.poll(standing, { interval: 10, timeout: 10_000 }).not.toBe(before);
  }
  await page.waitForSelector('.ending');
  const health = server.room.outcomes.map(({ score }) => score).join();
  expect(await attributesOf(page, '[data-health]', 'data-health')).toEqual([health]);
}

test(
  'a newcomer on a phone goes from the home page to the end of a duel, by touching what the guide points to',
  async () => {
    const [page, server] = await playNow(SMALL_PHONE, true);
    const tips: string[] = [];
    await playOut(page, server, async () => {
      tips.push(await textOf(page, '#tip p'));
      const pointed = page.locator('.in-play [data-local-advised]');
      if (await pointed.isVisible()) return pointed.tap();
      await page.tap('.thing:has([data-local-advised])');
      await page.tap('#enlarged [data-local-advised]');
    });
    for (const lesson of ['to win', 'to attune it', 'charge again', 'You can afford'])
      expect(tips.join()).toContain(lesson);
    await page.tap('[value=rematch]');
    await page.waitForSelector('#do-keep');
    const { hand } = (server.sceneFor(server.match.seats[0]?.player).view as DuelView).own;
    expect(await textOf(page, '#hand .face-name')).toBe(hand.map(({ copy }) => copy.card.name).join(' '));
  },
  DUEL_MS,
);

test(
  'a duel is played to its end by keyboard',
  async () => {
    const [page, server] = await playNow({ viewport: { width: 1280, height: 720 } }, false);
    expect(await page.locator('#tip').count()).toBe(0);
    const { keyboard } = page;
    await playOut(page, server, async (view) => {
      const move = moveFor(view, 'medium');
      if (['keep', 'done', 'pass', 'end'].includes(move.do)) return keyboard.press('n');
      if ('card' in move) {
        await keyboard.press(`${(view.own.hand.findIndex(({ copy }) => copy.id === move.card) + 1) % 10}`);
        await keyboard.press({ attune: 'a', cast: 'p', discard: 'Enter' }[move.do]);
        if (!(await page.isVisible('#enlarged'))) return;
        await page.press(`#large-${move.do}-${move.card}-${move.crystal ?? 0}`, 'Enter');
      } else await reachByArrows(page, JSON.stringify(move));
    });
    await expect.poll(() => page.locator('[value=rematch]:focus').count()).toBe(1);
  },
  DUEL_MS,
);

async function reachByArrows(page: Page, move: string): Promise<void> {
  const wayTo = (move: string): string => {
    const wanted = document.querySelector(`[data-move='${move}']`);
    const focused = document.activeElement;
    const rowOf = (control: Element) => control.closest('.in-play > div');
    if (focused === wanted) return 'Enter';
    if (!focused.matches('.in-play button') || rowOf(focused) === rowOf(wanted)) return 'ArrowRight';
    const rows = ['far-side', 'far-field', 'waiting', 'near-field', 'near-side', 'hand', 'buttons'];
    return rows.indexOf(rowOf(wanted).id) < rows.indexOf(rowOf(focused).id) ? 'ArrowUp' : 'ArrowDown';
  };
  for (let presses = 0; presses < 30; presses++) {
    const key = await page.evaluate(wayTo, move);
    await page.keyboard.press(key);
    if (key === 'Enter') return;
  }
  throw new Error(`The arrows do not reach ${move}`);
}
