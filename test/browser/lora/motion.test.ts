import type { Page } from 'playwright-core';
import { describe, expect, test } from 'vitest';
import { playOneMove } from '../../support/autoplay.ts';
import {
  attributesOf,
  centreOf,
  openDrawer,
  seekAnimations,
  stopAnimations,
  stopTimers,
  textOf,
} from '../support/browser.ts';
import { myTurn, NAMES, openTable, summary, type Table } from '../support/table.ts';

const MOVING = { reducedMotion: 'no-preference' } as const;
const CENTRE = '[data-centre] [data-card]';
const AT_REST_MS = 60_000;

async function distance(page: Page, a: string, b: string): Promise<number> {
  const [[ax, ay], [bx, by]] = await Promise.all([centreOf(page, a), centreOf(page, b)]);
  return Math.hypot(ax - bx, ay - by);
}

test('a played card flies from its seat, and the trick is swept toward its taker', async () => {
  const table = await openTable({ profile: MOVING });
  const { page, server } = table;
  await stopAnimations(page);
  playOneMove(server);
  await table.shown();
  await seekAnimations(page, 0);
  expect(await distance(page, CENTRE, '#seat-2')).toBeLessThan(15);
  await seekAnimations(page, AT_REST_MS);
  expect(await distance(page, CENTRE, '#seat-2')).toBeGreaterThan(100);

  await table.advance(({ lastTrick }) => lastTrick !== undefined);
  const toTaker = () => distance(page, '.trick', `#seat-${table.state.lastTrick?.taker}`);
  await seekAnimations(page, 1000);
  const unswept = await toTaker();
  await seekAnimations(page, AT_REST_MS);
  expect(await toTaker()).toBeLessThan(unswept - 10);
});

test('cards are dealt from the dealer’s seat', async () => {
  const table = await openTable({ profile: MOVING, rules: ['short-game'], at: summary });
  const { page } = table;
  await stopAnimations(page);
  await table.advance(({ number }) => number === 2);
  const fromDealer = () => Promise.all(table.hand.cards.map((card) => distance(page, `#h${card}`, '#seat-2')));
  await seekAnimations(page, 0);
  expect(Math.max(...(await fromDealer()))).toBeLessThan(15);
  await seekAnimations(page, AT_REST_MS);
  expect(Math.min(...(await fromDealer()))).toBeGreaterThan(100);
});

test('under reduced motion nothing is dealt, flown or swept', async () => {
  const table = await openTable({ at: summary });
  const { page } = table;
  await stopAnimations(page);
  await table.advance(({ number, deal }) => number === 2 && deal.turns.length === 4);
  const moving = await page.evaluate(() =>
    document
      .getAnimations()
      .filter(({ effect }) => effect?.getTiming().duration !== 0)
      .flatMap(({ effect }) => (effect as KeyframeEffect).getKeyframes().flatMap(Object.keys))
      .filter((property) => ['translate', 'transform', 'scale', 'rotate'].includes(property)),
  );
  expect(moving).toEqual([]);
});

test('a click counts while other cards are in the air', async () => {
  const table = await openTable({ profile: MOVING });
  await stopAnimations(table.page);
  await table.advance(myTurn);
  await seekAnimations(table.page, 60);
  await table.play();
});

test('a click counts when its card moves away between press and release', async () => {
  const table = await openTable({
    profile: MOVING,
    rules: ['short-game'],
    at: (state) => state.number === 3 && summary(state),
  });
  const { page } = table;
  await stopAnimations(page);
  await table.advance(myTurn);
  const card = table.firstLegal;
  await seekAnimations(page, 30);
  await page.mouse.move(...(await centreOf(page, `#h${card}`)));
  await page.mouse.down();
  await seekAnimations(page, AT_REST_MS);
  await page.mouse.up();
  await page.waitForSelector(`${CENTRE}[data-card="${card}"]`);
});

describe('the fourth card', () => {
  /** The leader of deal 28 picks the layout early, so that the game ends on a trick. */
  function reach(table: Table, deal: number, cardsPlayed: number): void {
    if (deal > 4) {
      table.playUntil((_, mine) => mine.choices.length > 0);
      const prompt = table.server.sceneFor(table.player(1)).prompt ?? '';
      const move = { event: 'choose_contract', contract: 'lora' };
      table.server.receive(table.player(1), { type: 'move', move, prompt });
    }
    table.playUntil((state) => state.number === deal && state.deal.turns.length === cardsPlayed);
  }

  test.each([
    [1, 1],
    [8, 1],
    [8, 28],
  ])(
    'of trick %i in deal %i shows for a second however fast play goes on, and can be recalled',
    async (trick, deal) => {
      const table = await openTable({
        profile: MOVING,
        pace: 1,
        rules: ['leader-chooses'],
        beforeLoad: (page, table) => {
          reach(table, deal, trick * 4 - 1);
          return page.clock.install();
        },
      });
      const { page, server, traffic } = table;
      await stopTimers(page);
      await stopAnimations(page);
      playOneMove(server);
      await table.shown();
      const { plays = [], taker = 0 } = table.state.lastTrick ?? {};
      const cards = plays.map(({ card }) => card);
      const takes = `${NAMES[taker - 1]} takes the trick`;
      const frames = () => traffic.received.filter((frame) => frame.startsWith('<')).length;
      const moves = summary(table.state) ? 4 : 1;
      for (let move = 0; move < moves; move++) playOneMove(server);
      await expect.poll(frames).toBe(2 + moves);

      await page.clock.runFor(1000);
      await seekAnimations(page, 1000);
      expect(await attributesOf(page, `${CENTRE}:visible`, 'data-card')).toEqual(cards);
      expect(await textOf(page, '.trick b:visible')).toBe(takes);
      expect(await page.locator('.summary:visible, .podium').count()).toBe(0);

      await page.clock.runFor(1000);
      await table.shown();
      await openDrawer(page, 'recall');
      expect(await attributesOf(page, '#recall [data-card]:visible', 'data-card')).toEqual(cards);
      expect(await textOf(page, '#recall .recalled + p')).toBe(takes);
    },
  );
});
