import type { Page } from 'playwright-core';
import { expect, test } from 'vitest';
import { KEYS } from '../../../src/games/hover-duel/sim/craft.ts';
import { HEIGHT, turnBetween, WIDTH } from '../../../src/games/hover-duel/sim/tiles.ts';
import { Probe } from '../../games/hover-duel/web/probe.ts';
import { atOneKeyboard, duelWithDummy, openArenaSite, reaches } from '../support/arena.ts';
import { audit } from '../support/audits.ts';
import { centreOf, SHAPES } from '../support/browser.ts';

const { throttle, brake, left, fire } = KEYS;
const BUTTONS = { a: 0, leftTrigger: 6, rightTrigger: 7, start: 9, left: 14 };

interface Pad {
  readonly down?: readonly number[];
  readonly axes?: readonly number[];
}

/** Returns once the page has had a frame in which to look. */
function setPads(page: Page, ...pads: Pad[]): Promise<unknown> {
  return page.evaluate((pads) => {
    const faked = pads.map(({ down = [], axes = [0, 0] }, index) => {
      const buttons = Array.from({ length: 17 }, (_, at) => ({ pressed: down.includes(at) }));
      return { index, connected: true, axes, buttons };
    });
    Object.defineProperty(navigator, 'getGamepads', { value: () => [...faked, null], configurable: true });
    window.dispatchEvent(new Event('gamepadconnected'));
    return new Promise(requestAnimationFrame);
  }, pads);
}

/** Waits until the craft has stopped turning near this angle. */
function heads(probe: Probe, index: number, angle: number): Promise<void> {
  const isThere = (): boolean => {
    const craft = probe.world?.crafts[index];
    return craft?.turning === 0 && Math.abs(turnBetween(craft.angle, angle)) < 0.15;
  };
  return expect.poll(isThere).toBe(true);
}

test('two gamepads start a duel, drive a craft each, and pause it', async () => {
  const probe = new Probe();
  const [page] = await atOneKeyboard(await openArenaSite(0, probe.parts));
  await setPads(page, {}, { down: [BUTTONS.a] });
  await setPads(page, {}, {});
  await reaches(page, 'racing');
  await setPads(page, { down: [BUTTONS.rightTrigger, BUTTONS.left] }, { down: [BUTTONS.leftTrigger] });
  await probe.holds(throttle | left, brake);

  await setPads(page, { axes: [0.1, -0.1] }, { axes: [0.3, 0.3] });
  await heads(probe, 1, Math.PI / 4);
  await probe.holds(0, 0);

  await setPads(page, { down: [BUTTONS.start] }, {});
  await page.waitForSelector('#go-on');
  await setPads(page, {}, { down: [BUTTONS.start, BUTTONS.leftTrigger] });
  await probe.holds(0, brake);
  await setPads(page);
  await probe.holds(0, 0);
});

test('two thumbs aim, drive and fire at once, from beside the arena', async () => {
  const [page, probe] = await duelWithDummy(SHAPES['667×375']);
  const session = await page.context().newCDPSession(page);
  const [[x, y], [fireX, fireY]] = [await centreOf(page, '.steers i'), await centreOf(page, '.fires i')];
  const touch = (type: 'touchStart' | 'touchMove' | 'touchEnd', ...touchPoints: { x: number; y: number }[]) =>
    session.send('Input.dispatchTouchEvent', { type, touchPoints: touchPoints.map((at, id) => ({ ...at, id })) });

  await touch('touchStart', { x, y });
  await touch('touchMove', { x: x + 14, y: y - 14 });
  await heads(probe, 0, -Math.PI / 4);
  await probe.holds(0, 0);
  await touch('touchMove', { x: x + 60, y: y - 60 });
  await touch('touchStart', { x: x + 60, y: y - 60 }, { x: fireX, y: fireY });
  await probe.holds(throttle | fire, 0);
  await touch('touchEnd');
  await probe.holds(0, 0);
  expect(await page.evaluate(() => [scrollY, visualViewport?.scale, `${getSelection()}`])).toEqual([0, 1, '']);

  const [canvas, stick] = await Promise.all(['#arena', '.steers i'].map((each) => page.locator(each).boundingBox()));
  if (!canvas || !stick) throw new Error('The arena or the stick is not shown');
  const arenaWidth = Math.min(canvas.width, (canvas.height * WIDTH) / HEIGHT);
  expect(canvas.height).toBe(375);
  expect(stick.x + stick.width).toBeLessThanOrEqual(canvas.x + (canvas.width - arenaWidth) / 2);
  await audit(page, 'a duel on a phone');
});
