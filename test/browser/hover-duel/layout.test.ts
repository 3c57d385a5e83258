import type { Page } from 'playwright-core';
import { expect, test } from 'vitest';
import { fitted } from '../../../src/games/hover-duel/browser/screen/view.ts';
import { CRAFT_RADIUS } from '../../../src/games/hover-duel/sim/craft.ts';
import { HEIGHT, WIDTH } from '../../../src/games/hover-duel/sim/tiles.ts';
import { Probe } from '../../games/hover-duel/web/probe.ts';
import { againstBot, onTwoDevices, openArenaSite, reaches, startDuel } from '../support/arena.ts';
import { openDrawer, SHAPES, SMALL_PHONE } from '../support/browser.ts';

interface Box {
  readonly x: number;
  readonly y: number;
  readonly width: number;
  readonly height: number;
}

const WINDOWS = Object.entries({
  '667×375': SHAPES['667×375'],
  '640×280': { ...SHAPES['667×375'], viewport: { width: 640, height: 280 } },
  '360×512': SMALL_PHONE,
  '1366×650': SHAPES['1366×650'],
});

async function boxOf(page: Page, selector: string): Promise<Box> {
  const box = await page.locator(selector).boundingBox();
  if (!box) throw new Error(`${selector} is not shown`);
  return box;
}

/** The whole arena, or this part of it, in the window's pixels. */
async function arenaOf(page: Page, part: Box = { x: 0, y: 0, width: WIDTH, height: HEIGHT }): Promise<Box> {
  const canvas = await boxOf(page, '#arena');
  const { left, top, scale } = fitted(canvas.width, canvas.height);
  const [x, y] = [canvas.x + left + part.x * scale, canvas.y + top + part.y * scale];
  return { x, y, width: part.width * scale, height: part.height * scale };
}

function overlap(a: Box, b: Box): boolean {
  return a.x < b.x + b.width && b.x < a.x + a.width && a.y < b.y + b.height && b.y < a.y + a.height;
}

test.each(WINDOWS)('at %s a request and a remark cover no play, and move nothing', async (_, profile) => {
  const [host, guest, server] = await onTwoDevices(await openArenaSite(), {}, profile);
  await startDuel(host, guest);
  const arena = await arenaOf(guest);
  const asker = server.match.seats[0]?.player;
  server.receive(asker, { type: 'motion', motion: 'pause' });
  server.receive(asker, { type: 'say', remark: { text: 'Come out from under that bridge, I am waiting! '.repeat(3) } });
  for (const shown of ['#agree-pause', '.ticker .bubble']) await guest.waitForSelector(shown);

  expect(await arenaOf(guest)).toEqual(arena);
  const needed = [
    '.meters.at-1',
    '.meters.at-2',
    '.round b',
    ...('hasTouch' in profile ? ['.steers i', '.fires i'] : []),
  ];
  for (const aside of ['.ticker .bubble', '.strip']) {
    const box = await boxOf(guest, aside);
    expect(overlap(box, arena), `${aside} on the arena`).toBe(false);
    for (const each of needed) expect(overlap(box, await boxOf(guest, each)), `${aside} on ${each}`).toBe(false);
  }
  expect(await guest.locator('.round b').evaluate((score) => score.checkVisibility({ opacityProperty: true }))).toBe(
    true,
  );
  expect(await guest.isVisible('.brief')).toBe(false);
  await guest.click('#object-pause');
  expect(overlap(await boxOf(guest, '[data-bulletin]'), arena), 'the answer on the arena').toBe(false);
});

test.each(WINDOWS)('at %s the card leaves my craft and its marker in view, wherever it is', async (_, profile) => {
  const probe = new Probe();
  const [page] = await againstBot(await openArenaSite(0, probe.parts), {}, profile);
  const reach = 2.5 * CRAFT_RADIUS;
  const isCovered = async (x: number, y: number): Promise<boolean> =>
    overlap(
      await boxOf(page, '.call'),
      await arenaOf(page, { x: x - reach, y: y - reach, width: 2 * reach, height: 2 * reach }),
    );
  await expect.poll(() => isCovered(150, 325)).toBe(false);
  await startDuel(page);
  for (const [x, y] of [[500, 350] as const, [400, 330] as const, [600, 640] as const]) {
    probe.change((world) => ({ ...world, crafts: [{ ...world.crafts[0], x, y }, world.crafts[1]] }));
    await probe.ticks(2);
    await page.keyboard.press('KeyP');
    await page.waitForSelector('#go-on');
    await expect.poll(() => isCovered(x, y), { message: `at ${x}, ${y}` }).toBe(false);
    await page.click('#go-on');
    await reaches(page, 'racing');
  }
});

test.each(WINDOWS)('at %s the big button stays put as each player answers', async (_, profile) => {
  const [host, guest, server] = await onTwoDevices(await openArenaSite(), {}, profile);
  const buttons = () => Promise.all([host, guest].map((page) => boxOf(page, '.call .button')));
  const answer = async (button: string): Promise<void> => {
    for (const page of [host, guest]) await page.waitForSelector(button);
    const before = await buttons();
    await host.click(button);
    await host.getByText('Waiting for Đorđe').waitFor();
    await guest.getByText('Mila is ready').waitFor();
    expect(await buttons()).toEqual(before);
    for (const page of [host, guest]) expect(await page.locator('.strip').count()).toBe(0);
    await guest.click(button);
    for (const page of [host, guest]) await reaches(page, 'racing');
  };
  await answer('#ready');
  for (const seat of server.match.seats) server.receive(seat?.player, { type: 'motion', motion: 'pause' });
  await answer('#go-on');
});

test('on a laptop the chat opens beside the arena, which stays as it is', async () => {
  const [page] = await againstBot(await openArenaSite(), {}, SHAPES['1366×650']);
  await startDuel(page);
  const arena = await arenaOf(page);
  await openDrawer(page, 'chat');
  expect(await arenaOf(page)).toEqual(arena);
  expect(overlap(await boxOf(page, '#chat'), arena)).toBe(false);
});

test('on a phone the controls open on the touch help, and a long label stays in the window', async () => {
  const [page] = await againstBot(await openArenaSite(), { level: 'easy' }, { ...SHAPES['667×375'], locale: 'sr' });
  const label = await boxOf(page, '.plate .bot');
  expect(label.x + label.width).toBeLessThanOrEqual(667);
  await openDrawer(page, 'controls');
  expect((await boxOf(page, '#controls .for-touch')).y).toBeLessThan((await boxOf(page, '#controls table')).y);
});
