import { expect, it } from 'vitest';
import { KEYS } from '../../../src/games/hover-duel/sim/craft.ts';
import { Probe } from '../../games/hover-duel/web/probe.ts';
import { temporaryFolder } from '../../match/table.ts';
import type { Driver } from '../driver.ts';
import { ENGINES, launch } from '../engines.ts';
import { pageErrors } from '../page-errors.ts';
import { pressUntil } from '../pointer.ts';

const has = (driver: Driver, selector: string): Promise<boolean> =>
  driver.run((selector) => document.querySelector(selector) !== null, selector);
const shows = (driver: Driver, selector: string): Promise<void> =>
  expect.poll(() => has(driver, selector), { message: selector }).toBe(true);
const press = (driver: Driver, selector: string, outcome: string): Promise<void> =>
  pressUntil(driver, selector, () => has(driver, outcome).catch(() => false));

/** Fills in the form at this address, and sends it by this button. */
async function enter(driver: Driver, url: string, button: string, fields: Record<string, string>): Promise<void> {
  await driver.visit(url);
  await driver.run((fields) => {
    const { elements } = document.querySelector('form:has([name=nickname])') as HTMLFormElement;
    for (const [name, value] of Object.entries(fields)) (elements.namedItem(name) as HTMLInputElement).value = value;
  }, fields);
  await press(driver, button, '#room');
  await shows(driver, '[data-presence=here]');
}

/** The craft of this seat turns, and then shoots itself off a wall. */
async function loseDuel(driver: Driver, probe: Probe, seat: number, [turn, fire]: [string, string]): Promise<void> {
  await shows(driver, '[data-stage=racing]');
  for (const isDown of [true, false]) {
    await driver.setKey(turn, isDown);
    await expect.poll(() => probe.world?.crafts[seat - 1]?.keys).toBe(isDown ? KEYS.left : 0);
  }
  await probe.faceWall(seat);
  await driver.setKey(fire, true);
  await shows(driver, '[data-stage]:not([data-stage=racing])');
  await driver.setKey(fire, false);
}

async function expectEnd(driver: Driver, wins: string, health: string): Promise<void> {
  for (const selector of ['.duels td', `[data-wins="${wins}"]`, `[data-health="${health}"]`])
    await shows(driver, selector);
  const colours = await driver.run(() => {
    const copy = Object.assign(document.createElement('canvas'), { width: 40, height: 28 }).getContext('2d');
    copy?.drawImage(document.querySelector('#arena') as HTMLCanvasElement, 0, 0, 40, 28);
    return new Set(new Uint32Array(copy?.getImageData(0, 0, 40, 28).data.buffer as ArrayBuffer)).size;
  });
  expect(colours, 'colours on the canvas').toBeGreaterThan(20);
  expect(await pageErrors(driver), 'errors in the page').toEqual([]);
}

it.for(ENGINES)('$name plays Hover Duel against a bot, at one keyboard, and on two devices', async (engine) => {
  const probe = new Probe();
  const { url, driver, proxy } = await launch(engine, probe.parts);
  const [door, mila] = [`${url}/games/hover-duel`, { nickname: 'Mila', rounds: '1' }];
  const start = (player: Driver) => press(player, '#ready', '#call:not(:has(#ready))');

  await enter(driver, door, '.play-now', mila);
  await start(driver);
  await loseDuel(driver, probe, 1, ['a', ' ']);
  await expectEnd(driver, '0,1', '0,200');

  await enter(driver, door, '.door .primary', { ...mila, manner: 'one-device' });
  await press(driver, '#add-player button', '#ready');
  await start(driver);
  await loseDuel(driver, probe, 2, ['j', ';']);
  await expectEnd(driver, '1,0', '200,0');

  await enter(driver, door, '.door .primary', { ...mila, manner: 'together' });
  const guest = await engine.launch({ home: temporaryFolder(), proxyPort: proxy.port });
  await enter(guest, await driver.run(() => location.href), 'form[action="/join"] button', { nickname: 'Vuk' });
  await shows(driver, '#seat-2 [data-presence=here]');
  for (const player of [driver, guest]) await start(player);
  await loseDuel(guest, probe, 2, ['a', ' ']);
  for (const player of [driver, guest]) await expectEnd(player, '1,0', '200,0');
});
