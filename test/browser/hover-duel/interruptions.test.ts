import type { Page } from 'playwright-core';
import { expect, onTestFinished, test } from 'vitest';
import { TICKS_A_SECOND } from '../../../src/core/ticks.ts';
import { KEYS } from '../../../src/games/hover-duel/sim/craft.ts';
import { hashOf } from '../../../src/match/secrets.ts';
import { Probe } from '../../games/hover-duel/web/probe.ts';
import { abandon } from '../../support/away.ts';
import {
  againstBot,
  duelWithDummy,
  onTwoDevices,
  openArenaSite,
  reaches,
  sit,
  startDuel,
  stateOf,
} from '../support/arena.ts';
import { clickAndConfirm, recordTraffic, SHAPES, setHidden, textOf } from '../support/browser.ts';
import { startProxy } from '../support/proxy.ts';

/** From now on the page gets frames at this rate. At 0 they wait, as in a hidden tab. */
function setFrameRate(page: Page, hertz: number): Promise<void> {
  return page.evaluate((hertz) => {
    const screen = window as typeof window & { waiting?: FrameRequestCallback[]; beat?: number };
    screen.waiting ??= [];
    window.requestAnimationFrame = (draw) => screen.waiting?.push(draw) ?? 0;
    window.clearInterval(screen.beat);
    const show = (): void => {
      for (const draw of screen.waiting?.splice(0) ?? []) draw(performance.now());
    };
    if (hertz > 0) screen.beat = window.setInterval(show, 1000 / hertz);
  }, hertz);
}

test('alone, P or a hidden tab pauses, and one press goes on', async () => {
  const [page, probe] = await duelWithDummy();
  await page.keyboard.press('KeyP');
  await page.waitForSelector('#go-on');
  expect(await page.isVisible('.afresh')).toBe(false);
  await page.keyboard.press('Escape');
  await reaches(page, 'racing');

  await page.keyboard.down('KeyA');
  await probe.holds(KEYS.left, 0);
  await setHidden(page, true);
  await reaches(page, 'paused');
  await setHidden(page, false);
  await page.click('#go-on');
  await probe.holds(0, 0);
});

test('on two devices a pause takes one press from each, and so does going on', async () => {
  const [host, guest, server] = await onTwoDevices(await openArenaSite());
  await startDuel(host, guest);
  await host.keyboard.press('KeyP');
  await guest.waitForSelector('#agree-pause');
  expect(stateOf(server).stage).toBe('racing');
  await guest.keyboard.press('KeyP');
  await guest.waitForSelector('#go-on');
  await guest.keyboard.press('Enter');
  await host.getByText('Đorđe is ready').waitFor();
  await host.keyboard.press('Space');
  for (const page of [host, guest]) await reaches(page, 'racing');
});

test('one tap on the pause button asks or agrees, and only a paused duel opens its panel', async () => {
  const [host, guest, server] = await onTwoDevices(await openArenaSite(), {}, SHAPES['667×375']);
  const button = '.tools [popovertarget=decide]';
  await startDuel(host, guest);
  await host.tap(button);
  await guest.waitForSelector('#agree-pause');
  expect(stateOf(server).stage).toBe('racing');
  await guest.tap(button);
  for (const page of [host, guest]) {
    await page.waitForSelector('#go-on');
    expect(await page.locator(':popover-open').count()).toBe(0);
  }

  await host.tap('#go-on');
  await host.tap('#withdraw-resume');
  await host.waitForSelector('#go-on');
  await guest.getByText('It starts when you are both ready').waitFor();
  await host.tap(button);
  await host.waitForSelector('#decide:popover-open');
  expect(await textOf(host, '#decide :is(h2, .aside)')).toBe(
    'Pause or end While you are both here, you both have to agree.',
  );
});

test('while the opponent is away the big button is the walkover', async () => {
  const [page, server] = await sit(await openArenaSite(), '/matches');
  const guest = { player: hashOf('Đorđe'), update: () => undefined };
  server.sit(guest.player, 'Đorđe');
  server.watch(guest);
  await page.waitForSelector('.call-duel #ready');
  server.receive(guest.player, {
    type: 'move',
    move: { event: 'ready' },
    prompt: server.sceneFor(guest.player).prompt ?? '',
  });
  await startDuel(page);
  server.unwatch(guest);
  await page.waitForSelector('.call-away');
  expect(await textOf(page, '.call :is(button, .shortcut)')).toBe('Claim a walkover');
  expect(await page.isDisabled('.call button')).toBe(true);

  server.watch(guest);
  abandon(server, guest);
  await page.waitForSelector('.call .primary[value=walkover]');
  expect(await textOf(page, ':is(.call, .strip) button')).toBe('Claim a walkover Wait');
  await clickAndConfirm(page, '[value=walkover]');
  await page.getByText('Mila wins by walkover').waitFor();
});

test('screens of 30, 60 and 144 Hz turn a craft equally fast, and a tab that comes back sends no burst', async () => {
  const probe = new Probe();
  const [page, guest, server] = await onTwoDevices(await openArenaSite(0, probe.parts));
  const traffic = recordTraffic(page);
  await page.reload();
  await startDuel(page, guest);
  await page.keyboard.down('KeyD');
  await probe.holds(KEYS.right, 0);
  await probe.ticks(20);

  const rates: number[] = [];
  for (const hertz of [30, 60, 144]) {
    await setFrameRate(page, hertz);
    const from = probe.worlds.length;
    await probe.ticks(20);
    const [before, after] = [from, from + 18].map((at) => probe.worlds[at]?.crafts[0].angle) as [number, number];
    rates.push((after - before + 2 * Math.PI) % (2 * Math.PI));
  }
  expect(rates[0]).toBeGreaterThan(0.5);
  for (const rate of rates) expect(rate).toBeCloseTo(rates[0] as number, 6);

  await setFrameRate(page, 0);
  await setHidden(page, true);
  await probe.holds(0, 0);
  const [craft, sent] = [probe.world?.crafts[0], traffic.sent.length];
  await probe.ticks(2 * TICKS_A_SECOND);
  expect(stateOf(server).stage).toBe('racing');
  await setHidden(page, false);
  await setFrameRate(page, 60);
  await expect.poll(() => traffic.sent.slice(sent).filter((frame) => frame.includes('"input"'))).not.toEqual([]);
  await probe.ticks(5);
  const ticks = traffic.sent.slice(sent).flatMap((frame) => JSON.parse(frame).at ?? []);
  expect(ticks.filter((at, index) => at - ticks[index - 1] < 10)).toEqual([]);
  expect(probe.world?.crafts[0]).toEqual(craft);
});

test('a drop pauses the duel, which goes on where it stood', async () => {
  const probe = new Probe();
  const site = await openArenaSite(0, probe.parts);
  const proxy = await startProxy(site.port);
  onTestFinished(() => proxy.close());
  const [host, guest, server] = await onTwoDevices(site, {}, { failingRequests: true });
  await guest.goto(`${proxy.url}/m/${server.code}`);
  await host.waitForSelector('#seat-2 [data-presence=here]');
  await startDuel(guest, host);
  probe.setHealth(120, 80);
  await guest.waitForSelector('[data-health="120,80"]', { state: 'attached' });

  proxy.refuseSockets(true);
  proxy.cut();
  await host.waitForSelector('.call-away');
  expect(await textOf(host, '.call h2 span')).toBe('Đorđe is away');
  proxy.refuseSockets(false);
  await host.waitForSelector('.call-paused');
  await guest.waitForSelector('#room:not(.offline) #resume:not([aria-disabled])');
  await startDuel(host, guest);
  expect(await guest.getAttribute('[data-health]', 'data-health')).toBe('120,80');
});

test('after a restart the duel begins again with the score kept, and the page says so', async () => {
  const probe = new Probe();
  const site = await openArenaSite(0, probe.parts);
  const [page] = await againstBot(site, {}, { failingRequests: true });
  await startDuel(page);
  probe.setHealth(200, 0);
  await page.waitForSelector('[data-round="2"]');
  await startDuel(page);
  probe.setHealth(40, 80);
  await page.waitForSelector('[data-health="40,80"]', { state: 'attached' });

  await site.app.close();
  await openArenaSite(0, probe.parts, ['--port', `${site.port}`, '--data-dir', site.dataDir]);
  await page.getByText('this duel begins again').waitFor();
  await page.waitForSelector('[data-health="200,200"]', { state: 'attached' });
  expect(await page.getAttribute('[data-wins]', 'data-wins')).toBe('1,0');
  await startDuel(page);
});
