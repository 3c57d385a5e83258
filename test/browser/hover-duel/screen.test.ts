// The screen alone on a page, shown worlds and times of the test's choosing.
import { fileURLToPath } from 'node:url';
import { build } from 'esbuild';
import type { Page } from 'playwright-core';
import { expect, test } from 'vitest';
import { TICK_MS } from '../../../src/core/ticks.ts';
import { type Craft, FULL_HEALTH } from '../../../src/games/hover-duel/sim/craft.ts';
import type { ArenaMap } from '../../../src/games/hover-duel/sim/map.ts';
import { MAPS } from '../../../src/games/hover-duel/sim/maps.ts';
import { DRAIN_FROM } from '../../../src/games/hover-duel/sim/perks.ts';
import { DAMAGE, shotFrom } from '../../../src/games/hover-duel/sim/shots.ts';
import { HEIGHT, type Point, SIGNS, TILE, WIDTH } from '../../../src/games/hover-duel/sim/tiles.ts';
import { encodeWorld } from '../../../src/games/hover-duel/sim/wire.ts';
import { beginWorld, type World } from '../../../src/games/hover-duel/sim/world.ts';
import { newProfile, type Profile } from '../support/browser.ts';

const MAP = MAPS[0] as ArenaMap;
/** A canvas with this much round the arena shows one unit as one pixel. */
const MARGIN = 12;
const VIEWPORT = { width: WIDTH + 2 * MARGIN, height: HEIGHT + 2 * MARGIN };
const MOVING: Profile = { reducedMotion: 'no-preference' };
const MIDDLE = { x: WIDTH / 2, y: HEIGHT / 2 };

const SCRIPT = `
  import { openScreen } from './browser/screen/screen.ts';
  import { decodeWorld } from './sim/wire.ts';
  import { unlockSound } from '../../browser/table/sound.ts';
  let [frame, isHeard] = [undefined, false];
  const screen = openScreen(document.querySelector('canvas'), () => frame && screen.draw(frame));
  const { start } = OscillatorNode.prototype;
  OscillatorNode.prototype.start = function (when) { isHeard = true; start.call(this, when); };
  unlockSound();
  window.show = (numbers, nowMs, isMoving) => {
    const world = decodeWorld(numbers);
    [frame, isHeard] = [{ picture: world, confirmed: world, seats: [1], isMoving, nowMs }, false];
    return { isLively: screen.draw(frame), isHeard };
  };`;
const resolveDir = fileURLToPath(new URL('../../../src/games/hover-duel', import.meta.url));
const { outputFiles } = await build({ stdin: { contents: SCRIPT, resolveDir }, bundle: true, write: false });

async function openCanvas(profile: Profile = {}): Promise<Page> {
  const page = await newProfile({ viewport: VIEWPORT, ...profile });
  const canvas = '<canvas style="position: fixed; inset: 0; width: 100vw; height: 100vh"></canvas>';
  const body = `${canvas}<script>${outputFiles[0]?.text}</script>`;
  await page.route('**/*', (route) => route.fulfill({ contentType: 'text/html', body }));
  await page.goto('http://127.0.0.1/');
  return page;
}

function worldAt(tick: number, mine: Partial<Craft> = {}): World {
  const { crafts, ...world } = beginWorld(MAP);
  return { ...world, tick, crafts: [{ ...crafts[0], ...MIDDLE, ...mine }, crafts[1]] };
}

function show(
  page: Page,
  world: World,
  laterMs = 0,
  isMoving = true,
): Promise<{ isLively: boolean; isHeard: boolean }> {
  return page.evaluate(`show([${encodeWorld(world)}], ${world.tick * TICK_MS + laterMs}, ${isMoving})`);
}

/** Red, green and blue for each pixel in a square. */
function pixelsRound(page: Page, { x, y }: Point, reach: number): Promise<number[][]> {
  const square = { left: x + MARGIN - reach, top: y + MARGIN - reach, side: 2 * reach };
  return page.$eval(
    'canvas',
    (canvas, { left, top, side }) => {
      const { data } = (canvas.getContext('2d') as CanvasRenderingContext2D).getImageData(left, top, side, side);
      return Array.from({ length: side * side }, (_, pixel) => [...data.slice(4 * pixel, 4 * pixel + 3)]);
    },
    square,
  );
}

async function orangeRound(page: Page, point: Point, reach = 24): Promise<number> {
  return (await pixelsRound(page, point, reach)).filter(([red = 0, , blue = 0]) => red > 220 && blue < 110).length;
}

function firstTile(sign: string): Point {
  const row = MAP.tiles.findIndex((signs) => signs.includes(sign));
  return { x: (MAP.tiles[row] as string).indexOf(sign) * TILE, y: row * TILE };
}

test('the canvas has a pixel for each of the screen’s, through changes of size and density', async () => {
  const page = await openCanvas({ viewport: { width: 400, height: 280 }, deviceScaleFactor: 2 });
  const size = () => page.$eval('canvas', ({ width, height }) => [width, height]);
  await show(page, worldAt(0));
  expect(await size()).toEqual([800, 560]);
  await page.setViewportSize({ width: 300, height: 400 });
  await expect.poll(size).toEqual([600, 800]);
  const devtools = await page.context().newCDPSession(page);
  const denser = { width: 300, height: 400, deviceScaleFactor: 3, mobile: false };
  await devtools.send('Emulation.setDeviceMetricsOverride', denser);
  // Unlike a real change of density, an emulated one leaves media queries as they were until something else stirs them.
  await page.emulateMedia({ media: 'screen' });
  await expect.poll(size).toEqual([900, 1200]);
});

test('a craft under a bridge shows in its own colour, but is dimmer than one on it', async () => {
  const page = await openCanvas();
  const corner = firstTile(SIGNS.bridge);
  const bridge = { x: corner.x + TILE, y: corner.y + TILE };
  const lookAt = async (mine: Partial<Craft>) => {
    await show(page, worldAt(1, mine));
    const white = (await pixelsRound(page, bridge, 24)).filter((pixel) => Math.min(...pixel) > 240).length;
    return { isOrange: (await orangeRound(page, bridge)) > 100, hasWhiteNose: white > 10 };
  };
  expect(await lookAt({})).toEqual({ isOrange: false, hasWhiteNose: false });
  expect(await lookAt({ ...bridge, floor: 0 })).toEqual({ isOrange: true, hasWhiteNose: false });
  expect(await lookAt({ ...bridge, floor: 1 })).toEqual({ isOrange: true, hasWhiteNose: true });
});

test('a craft in a gap shows at both edges', async () => {
  const page = await openCanvas();
  const y = ((MAP.gaps.rows[0] as number) + 0.5) * TILE;
  await show(page, worldAt(1, { x: 1, y }));
  for (const x of [0, WIDTH]) expect(await orangeRound(page, { x, y }, MARGIN)).toBeGreaterThan(50);
});

test.for([
  ['no-preference', true],
  ['reduce', false],
] as const)('with motion set to %s a hit flashes, and the arena shakes: %s', async ([reducedMotion, shakes]) => {
  const page = await openCanvas({ reducedMotion });
  const look = async () => ({
    deck: `${await pixelsRound(page, firstTile(SIGNS.platform), 2)}`,
    light: (await pixelsRound(page, MIDDLE, 30)).flat().reduce((sum, each) => sum + each),
  });
  await show(page, worldAt(1), 0, false);
  const before = await look();
  await show(page, worldAt(2, { health: FULL_HEALTH - DAMAGE }), 0, false);
  const after = await look();
  expect(after.light).toBeGreaterThan(1.5 * before.light);
  expect(after.deck !== before.deck).toBe(shakes);
});

test('an explosion leaves no craft, and then no more frames are wanted', async () => {
  const page = await openCanvas(MOVING);
  expect((await show(page, worldAt(0), 0, false)).isLively).toBe(false);
  await show(page, worldAt(1, { health: DAMAGE }));
  const end = worldAt(2, { health: 0 });
  for (const laterMs of [0, 1000]) expect((await show(page, end, laterMs, false)).isLively).toBe(true);
  expect((await show(page, end, 2000, false)).isLively).toBe(false);
  expect(await orangeRound(page, MIDDLE)).toBe(0);
});

test('a shot is heard once though its prediction wavers, and neither old hits nor the drain sound as hits', async () => {
  const page = await openCanvas();
  await page.keyboard.press('Enter');
  const isHeard = async (world: World) => (await show(page, world)).isHeard;
  const firedAt = (tick: number, now: number): World => ({
    ...worldAt(now),
    shots: [shotFrom(worldAt(now).crafts[0], 1, tick)],
  });
  // The output starts a moment after the key.
  await expect.poll(() => isHeard(worldAt(0)).then(() => isHeard(firedAt(1, 1)))).toBe(true);
  for (const world of [worldAt(2), firedAt(2, 3), firedAt(1, 4)]) expect(await isHeard(world)).toBe(false);
  expect(await isHeard(firedAt(9, 9))).toBe(true);

  expect(await isHeard(worldAt(DRAIN_FROM + 5, { health: 100 }))).toBe(false);
  expect(await isHeard(worldAt(DRAIN_FROM + 6, { health: 99 }))).toBe(false);
  expect(await isHeard(worldAt(DRAIN_FROM + 7, { health: 99 - DAMAGE }))).toBe(true);
});
