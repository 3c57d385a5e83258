import type { Page } from 'playwright-core';
import { expect, test } from 'vitest';
import type { GameServer } from '../../../src/match/actor/game-server.ts';
import { offeredMoves } from '../../games/speed/positions.ts';
import { raceUntil, stateOf, viewAt } from '../../games/speed/table.ts';
import { audit } from '../support/audits.ts';
import { attributesOf, centreOf, clickAndConfirm, newProfile, openDrawer, textOf } from '../support/browser.ts';
import { openSpeed, readSpeed } from '../support/speed-table.ts';
import { LONG_NAMES } from '../support/table.ts';

const MOVING = { reducedMotion: 'no-preference' } as const;
const FACES = '.felt :is([data-card], [name=card], data)';

/** Makes this seat's first move by mouse, if it has one, once its page offers it. */
async function press(page: Page, server: GameServer, seat: number): Promise<void> {
  const before = server.match;
  const [move] = offeredMoves(viewAt(server, seat));
  if (!move) return;
  const { prompt } = server.sceneFor(before.seats[seat - 1]?.player);
  const target =
    move.event === 'play_card' ? `[id^=slot-]:has([value="${move.card}"][data-fits])` : `#play [value=${move.event}]`;
  await page.click(`.felt:has([name=prompt][value="${prompt}"]) ${target}`, { force: true });
  await expect.poll(() => server.match !== before).toBe(true);
}

test('two people play a whole match in their browsers, and ask for a rematch', async () => {
  const { page, site, server } = await openSpeed({ alone: true, rounds: 3, profile: MOVING });
  await page.selectOption('select[name=rounds]', '1');
  await expect.poll(() => server.match.options).toEqual({ rounds: 1 });
  const guest = await newProfile({ ...MOVING, locale: 'sr-Latn' });
  await guest.goto(`${site.url}/m/${server.code}`);
  await guest.fill('[name=nickname]', 'Đorđe');
  await guest.keyboard.press('Enter');
  for (const each of [page, guest]) await each.waitForSelector('#seat-2 [data-presence=here]');

  for (let turn = 0; turn < 1000 && !stateOf(server).ending; turn++)
    await press(turn % 2 ? guest : page, server, 1 + (turn % 2));
  const { ending, results } = stateOf(server);
  expect(ending).toEqual({ by: 'play' });
  const [winner, loser, name] = results[0]?.winner === 1 ? [page, guest, 'Mila'] : [guest, page, 'Đorđe'];
  await winner.waitForSelector('#loose .leaping', { state: 'attached' });
  await expect.poll(() => textOf(page, '.standings h2')).toBe(`${name} wins`);
  await expect.poll(() => textOf(guest, '.standings h2')).toBe(`Pobeđuje ${name}`);
  expect(await loser.locator('#loose i').count()).toBe(0);
  await expect.poll(() => winner.locator('#loose i').count()).toBe(0);

  for (const each of [page, guest]) await each.click('[value=rematch]');
  await page.waitForSelector('[data-stage=dealt][data-wins="0,0"]');
});

test('an absence hides the cards, even one being dragged, until both confirm', async () => {
  const { page, start, play, shown, guestLeaves, guestReturns } = await openSpeed();
  await start();
  await play('1:7H');
  const before = await readSpeed(page);
  const [x, y] = await centreOf(page, '#slot-2');
  await page.mouse.move(x, y);
  await page.mouse.down();
  await page.mouse.move(x, y - 60);
  await page.waitForSelector('#loose i');

  guestLeaves();
  await shown();
  await page.mouse.up();
  expect(await page.locator(FACES).count()).toBe(0);
  expect(await textOf(page, '.news')).toMatch(/^Đorđe is away 0:\d\d.*After 30 seconds.*walkover/);

  guestReturns();
  await page.click('#resume');
  await expect.poll(() => textOf(page, '#play')).toBe('Waiting for Đorđe');
  expect(await page.locator(FACES).count()).toBe(0);
  await play('2:ready');
  expect(await readSpeed(page)).toEqual(before);
  expect(await page.locator('[data-local-out]').count()).toBe(0);
});

test('a play that a dropped link swallowed is back in the hand when the race resumes', async () => {
  const { page, proxy, start, play } = await openSpeed({ profile: { failingRequests: true } });
  await start();
  proxy.stall();
  await page.keyboard.press('Digit1');
  await page.waitForSelector('#loose i');
  proxy.cut();
  await page.waitForSelector('.offline');
  expect(await page.locator(FACES).filter({ visible: true }).count()).toBe(0);
  proxy.resume();
  await page.click('#resume');
  await page.waitForSelector('[data-agreed="1"]');
  await play('2:ready');
  expect((await readSpeed(page)).hand[0]).toBe('7H');
  expect(await page.locator('#loose i, [data-local-out]').count()).toBe(0);
});

test('against the easy bot the page points out each play, and says why it fits', async () => {
  const { page, server, play } = await openSpeed({ bot: 'easy' });
  expect(await textOf(page, '#play p')).toMatch(/I will show you how/);
  await page.waitForSelector('[data-agreed="2"]');
  await play('1:ready');
  expect(await textOf(page, '#play')).toMatch(/7 of hearts goes on the 6 of spades: one higher\. Drag it/);
  expect(await attributesOf(page, 'button[data-local-hinted]', 'value')).toEqual(['7H']);
  await page.click('button[data-local-hinted]');
  await expect.poll(() => textOf(page, '#play')).toMatch(/8 of hearts goes on the 7 of hearts.*draw pile fills/);
  expect(stateOf(server).layout.piles[0].cards[0]).toBe('7H');
});

test('axe finds nothing serious from the lobby to a walkover', async () => {
  const table = await openSpeed({ profile: { locale: 'sr' }, names: LONG_NAMES, alone: true });
  const { page, server, shown } = table;
  await audit(page, 'lobby');
  table.seatGuest();
  await table.play('2:ready');
  await audit(page, 'dealt');
  await table.play('1:ready');
  raceUntil(server, ({ stuck }) => stuck);
  await shown();
  await audit(page, 'stuck');
  table.guestLeaves();
  await shown();
  await audit(page, 'paused');
  table.guestReturns();
  table.guestAbandons();
  await page.waitForSelector('[value=walkover]');
  await audit(page, 'a walkover on offer');
  await clickAndConfirm(page, '[value=walkover]');
  await page.waitForSelector('.podium');
  await audit(page, 'the end');
});

test('axe finds nothing serious in the help, the end of a round, the record or the rules', async () => {
  const { page, site, server, shown } = await openSpeed({ rounds: 3, lingering: true });
  await openDrawer(page, 'help');
  await audit(page, 'help');
  await page.keyboard.press('Escape');
  raceUntil(server, ({ stage }) => stage === 'won');
  await shown();
  expect(await textOf(page, '.news h2')).toBe('Round 1 is yours!');
  await audit(page, 'a round won');
  for (const path of [`/r/${server.room.playthroughId}`, '/rules/speed']) {
    await page.goto(site.url + path);
    await audit(page, path);
  }
  await page.click('text=Start the tutorial');
  await page.waitForSelector('.tutored');
});
