import type { Page } from 'playwright-core';
import { expect, onTestFinished } from 'vitest';
import { ALL_CONTRACTS } from '../../../src/games/lora/rules/contracts.ts';
import { pointsOption } from '../../../src/games/lora/rules/house-rules.ts';
import type { TableView } from '../../../src/games/lora/rules/view.ts';
import { IDLE_MS, SLOW_MS } from '../../../src/match/decisions/turns.ts';
import { everySentence } from '../../games/lora/coach/sentences.ts';
import { playWithBotsUntil } from '../../support/autoplay.ts';
import { stopClocks } from '../../support/clock.ts';
import { clickAndConfirm, newProfile } from '../support/browser.ts';
import { finished, LONG_NAMES, myTurn, openTable, summary } from '../support/table.ts';
import { PHONE_IN_SERBIAN, type Tour, visitEnd, visitRoom } from './tour.ts';

const setup = { profile: PHONE_IN_SERBIAN, names: LONG_NAMES };
const OVER_MY_PLATE = { over: '[data-reason]' };
const LONGEST_REASON = everySentence('sr-Cyrl', LONG_NAMES).sort((a, b) => b.length - a.length)[0] as string;

/** The audit lets a reason lie over anything, so this holds it off the cards, but for the foot of the fan. */
async function expectHintClear(page: Page): Promise<void> {
  const covered = await page.evaluate(() => {
    for (const animation of document.getAnimations()) animation.finish();
    const boxesOf = (selector: string) =>
      [...document.querySelectorAll(selector)].map((each) => each.getBoundingClientRect());
    const middle = document.querySelector('.choices') ? '.choices button' : '[data-centre] [data-card]';
    return boxesOf(`.hand button, ${middle}`).filter(({ left, right, top, height }) =>
      boxesOf('[data-reason]').some(
        (hint) => hint.left < right && left < hint.right && hint.top < top + 0.85 * height && top < hint.bottom,
      ),
    ).length;
  });
  expect.soft(covered, `under the hint at ${JSON.stringify(page.viewportSize())}`).toBe(0);
}

export const lora: Tour = {
  async 'a whole game'(stop) {
    const table = await openTable({ ...setup, rules: ['passing-costs'], seated: 3 });
    const { page, server } = table;
    await stop('lobby', page);

    table.seat(LONG_NAMES[3] as string);
    await table.advance(myTurn);
    expect(await page.locator('.hand button').count()).toBe(8);
    await stop('eight cards', page);

    await table.skipTo(({ number, turn, deal }) => number === 4 && turn === 1 && deal.turns.length > 22);
    await stop('trick', page);
    await visitRoom(stop, page, server);
    await table.advance(({ deal }) => deal.trick.length === 0);
    await stop('trick taken', page);

    await table.advance(summary);
    await stop('summary of tricks', page, { over: '.summary' });

    await table.skipTo(({ deal }, mine) => deal.contract === 'lora' && mine.mustPass);
    await stop('pass', page);
    await table.advance(({ deal }) => deal.handSizes.includes(1));
    expect(await page.locator('[data-centre] [data-card]').count()).toBeGreaterThanOrEqual(20);
    await stop('full layout', page);
    await table.advance(summary);
    await stop('summary', page, { over: '.summary' });

    await table.skipTo(({ deal }) => deal.contract === 'lora' && deal.dealer === 3 && deal.handSizes.includes(1));
    await stop('layout under the dealer', page);

    await table.skipTo(finished);
    const record = `${table.site.url}/r/${server.room.playthroughId}`;
    await visitEnd(stop, page, server);
    for (const [name, path] of Object.entries({ trick: '4?step=7', layout: '7?step=22', score: '7?step=99' })) {
      await page.goto(`${record}/${path}`);
      await page.waitForSelector('.advice h3');
      await stop(`replay ${name}`, page);
    }
  },

  async 'choices and votes'(stop) {
    const table = await openTable({ ...setup, rules: ['leader-chooses'], at: (_, mine) => mine.choices.length > 0 });
    const { page } = table;
    expect(await page.locator('.choices button').count()).toBe(7);
    await stop('choosing', page, { over: '.choices' });

    await table.advance(({ turn, deal }) => turn === 1 && deal.trick.length === 3);
    table.abandon(3);
    await page.waitForSelector('#ballot-3');
    await stop('one away', page);
    await table.skipTo(({ turn, deal }) => turn === 1 && deal.contract === 'lora' && deal.turns.length > 20);
    for (const seat of [2, 4]) table.abandon(seat);
    await page.waitForSelector('#next-question');
    await stop('three away', page);

    await clickAndConfirm(page, '.question:visible [value=end]');
    await page.waitForSelector('.standings');
    await stop('ended early', page);
  },

  async 'family rules'(stop) {
    const family = {
      ...Object.fromEntries(ALL_CONTRACTS.map((id) => [pointsOption(id), '100'])),
      contracts: ALL_CONTRACTS.toReversed().join(),
    };
    const table = await openTable({ ...setup, family, rules: ['leader-chooses', 'double-king'], seated: 3 });
    const { page, site, server } = table;
    await stop('lobby with family rules', page);
    await page.click('#change-rules');
    await stop('changing family rules', page, { arrange: () => page.locator('#row-hearts').scrollIntoViewIfNeeded() });
    const visitor = await newProfile(PHONE_IN_SERBIAN);
    await visitor.goto(table.url);
    await stop('invited to family rules', visitor);
    await visitor.goto(site.url);
    for (const summary of await visitor.locator('.door summary').all()) await summary.click();
    await stop('form of family rules', visitor, {
      arrange: () => visitor.locator('#row-hearts').scrollIntoViewIfNeeded(),
    });

    table.seat(LONG_NAMES[3] as string);
    await table.skipTo((_, mine) => mine.choices.length > 0);
    expect(await page.locator('.choices button').count()).toBe(8);
    await stop('choosing among eight', page, { over: '.choices' });
    await table.skipTo(({ number, deal }) => number > 16 && deal.contract === 'hearts' && deal.turns.length > 22);
    await stop('trick at high points', page);
    await table.advance(summary);
    await stop('summary at high points', page, { over: '.summary' });
    await table.skipTo(finished);
    await stop('end at high points', page);
    await page.goto(`${site.url}/r/${server.room.playthroughId}`);
    await stop('record at high points', page);
  },

  async 'time and seats'(stop) {
    const clocks = stopClocks();
    onTestFinished(clocks.restore);
    const table = await openTable({ ...setup, seated: 3 });
    const { page, server } = table;
    await page.click('#change-rules');
    await page.click('#set-clock label:has([value="60"])');
    await expect.poll(() => server.room.clock).toBe(60);
    await stop('changing the rules', page);
    await page.keyboard.press('Escape');

    table.seat(LONG_NAMES[3] as string);
    await table.advance(({ turn, deal }) => turn === 3 && deal.turns.length > 4);
    clocks.setTo(SLOW_MS);
    table.nudgeClocks();
    await page.waitForSelector('#nudge-3');
    await stop('slow player', page);
    clocks.setTo(IDLE_MS);
    table.nudgeClocks();
    await page.waitForSelector('#ballot-3');
    await stop('idle player', page);
    await table.advance(myTurn);
    await stop('my clock', page);

    const visitor = await newProfile(PHONE_IN_SERBIAN);
    await visitor.goto(table.url);
    await stop('full table', visitor);
    await visitor.click('#claim [value="1"]');
    await visitor.waitForSelector('#asking');
    await stop('asking for a seat', visitor);
    await stop('asked for my seat', page);
    await clickAndConfirm(page, '#agree-claim-1');
    await page.waitForSelector('#retake');
    await stop('seat lost', page);
    await page.goto(table.url);
    await stop('seat lost, on return', page);

    await visitor.goto(`${table.proxy.url}/key`);
    await visitor.click('#make-link');
    const key = await visitor.inputValue('#seat-link input');
    await stop('key', visitor);
    await page.goto(key);
    await stop('key on another device', page);
  },

  async 'against bots'(stop) {
    const table = await openTable({ ...setup, rules: ['short-game'], seated: 1 });
    const { page } = table;
    for (const level of ['easy', 'easy']) table.addBot(level);
    await page.waitForSelector('#seat-3 .bot');
    await stop('lobby with bots', page);

    table.addBot('easy');
    await table.playToChoice();
    await page.click('#hint');
    await page.waitForSelector('.hinted');
    await stop('hint', page, OVER_MY_PLATE);
    await page.tap(`#h${table.firstLegal}`);
    await stop('lifted card', page, OVER_MY_PLATE);

    await table.playOut();
    await page.waitForSelector('.standings');
    await stop('end of a short game', page);
    await page.goto(`${table.site.url}/r/${table.server.room.playthroughId}/review`);
    await page.waitForSelector('.shares');
    const costly = (await page.locator('.shares td:last-child').allTextContents()).map(Number);
    await page.goto(`${page.url()}?seat=${costly.indexOf(Math.max(...costly)) + 1}`);
    for (const summary of await page.locator('.lesser summary').all()) await summary.click();
    await stop('review', page);
    await page.locator('.moment a').first().click();
    await page.waitForSelector('.verdict .costly');
    await stop('replay of a costly play', page);

    const deals = (count: number, from: number, to: number): number[] =>
      Array.from({ length: count }, (_, deal) => (deal % 3 === 1 ? 0 : from + ((to - from) * deal) / count));
    const givenAway = {
      minimum: [0, 0.6],
      hearts: [...deals(12, 6, 5), ...deals(12, 1, 0)],
      'king-and-last': deals(9, 1, 4),
      lora: [0],
    };
    await table.site.services.players.noteGivenAway(table.player(1), table.server.room.playthroughId, givenAway);
    await page.goto(`${table.site.url}/record/lora`);
    await page.waitForSelector('[data-trend]');
    await stop('record of points given away', page);
  },

  async 'the reasons of the coach'(stop) {
    const table = await openTable({ ...setup, rules: ['leader-chooses'], seated: 1, bots: true });
    const { page, server, site } = table;
    const botsHaveMoved = () =>
      expect.poll(() => server.sceneFor(table.player(1)).prompt, { interval: 2 }).toBeDefined();
    const hintAt = async (name: string, over: string, reached: (view: TableView) => boolean): Promise<void> => {
      await playWithBotsUntil(server, (view) => myTurn(view) && reached(view), botsHaveMoved);
      await table.shown();
      table.send(1, { type: 'hint' });
      await page.waitForSelector('[data-reason]');
      await page.locator('[data-reason]').evaluate((reason, text) => reason.replaceChildren(text), LONGEST_REASON);
      await stop(name, page, { over, arrange: () => expectHintClear(page) });
    };
    const hasChoice = (): boolean => table.hand.legal.length > 1;
    await hintAt('hint for a contract', `.choices, ${OVER_MY_PLATE.over}`, ({ deal }) => !deal.contract);
    await hintAt('longest hint', OVER_MY_PLATE.over, ({ deal }) => deal.trick.length === 3 && hasChoice());
    await hintAt(
      'hint in the layout',
      OVER_MY_PLATE.over,
      ({ deal }) => deal.contract === 'lora' && deal.turns.length > 12,
    );
    await page.goto(`${site.url}/r/${server.room.playthroughId}/1`);
    await page.waitForSelector('.picks');
    await stop('replay of a choice', page);
  },
};
