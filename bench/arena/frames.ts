import type { Page } from 'playwright-core';
import { launchChromium } from '../../test/support/chromium.ts';
import { unpin } from '../driver/cores.ts';
import { scratchFolder } from '../driver/lifetime.ts';
import { check, figure, heading, ms, percentile, spread } from '../driver/report.ts';
import { startServer } from '../driver/server.ts';

const LIMIT_MS = 4;
const VIEWPORT = { width: 1366, height: 768 };
/** Full throttle and fire, weaving from side to side. */
const HELD = ['KeyW', 'Space'];
const TURNS = ['KeyA', 'KeyD', 'KeyD'];
const TURN_MS = 400;
const PAUSE_MS = 150;

/** Times every callback of an animation frame while craft move, and adds what the socket's listeners took since the last. */
const PROBE = `{
  const ask = requestAnimationFrame;
  const listen = WebSocket.prototype.addEventListener;
  let hearing = 0;
  window.scriptTimes = new Map();
  WebSocket.prototype.addEventListener = function (type, listener, options) {
    listen.call(this, type, (event) => {
      const start = performance.now();
      listener(event);
      hearing += performance.now() - start;
    }, options);
  };
  window.requestAnimationFrame = (callback) => ask((frame) => {
    const start = performance.now();
    callback(frame);
    const took = performance.now() - start + hearing;
    hearing = 0;
    if (document.querySelector('[data-stage=racing]')) scriptTimes.set(frame, (scriptTimes.get(frame) ?? 0) + took);
  });
}`;

export async function measureFrames(seconds: number): Promise<void> {
  heading(`A page of ${VIEWPORT.width}×${VIEWPORT.height} in Chromium, in duels with a bot for ${seconds} s`);
  unpin();
  const server = await startServer({ dataDir: scratchFolder(), flags: ['--no-rate-limit', '--pace', '0'] });
  // With no graphics card, emulating one is far slower than plain drawing.
  const browser = await launchChromium(['--disable-gpu', '--no-proxy-server']);
  const page = await browser.newPage({ viewport: VIEWPORT, locale: 'en', reducedMotion: 'no-preference' });
  await page.addInitScript(PROBE);

  const [times, gaps]: [number[], number[]] = [[], []];
  const deadline = performance.now() + seconds * 1000;
  do {
    const form = { game: 'hover-duel', nickname: 'Mila', rounds: '5' };
    await page.goto((await page.request.post(`${server.url}/play`, { form })).url());
    await playMatch(page, deadline);
    const frames = await page.evaluate<[at: number, took: number][]>('[...scriptTimes]');
    times.push(...frames.map(([, took]) => took));
    gaps.push(...frames.slice(1).map(([at], before) => at - (frames[before]?.[0] as number)));
  } while (performance.now() < deadline);
  await browser.close();
  await server.stop();

  const p95 = percentile(times, 95);
  figure(`Script in a frame, ${times.length} frames`, spread(times));
  check('Script in a frame, p95', ms(p95), `under ${LIMIT_MS} ms`, p95 < LIMIT_MS);
  figure('From one frame to the next', `p50 ${ms(percentile(gaps, 50))}, p95 ${ms(percentile(gaps, 95))}`);
}

/** Until the match ends or the time is up. */
async function playMatch(page: Page, deadline: number): Promise<void> {
  for (let turns = 0; performance.now() < deadline; turns++) {
    const stage = await page.getAttribute('[data-stage]', 'data-stage');
    if (stage === 'finished') return;
    if (stage !== 'racing') {
      for (const key of HELD) await page.keyboard.up(key);
      await page.evaluate(`document.querySelector('#play [value=ready]')?.click()`);
      await page.waitForTimeout(PAUSE_MS);
      continue;
    }
    for (const key of HELD) await page.keyboard.down(key);
    await page.keyboard.press(TURNS[turns % TURNS.length] as string, { delay: TURN_MS });
  }
}
