import type { Browser, BrowserContextOptions, ConsoleMessage, Page } from 'playwright-core';
import { afterAll, beforeAll, expect, onTestFinished } from 'vitest';
import { launchChromium } from '../../support/chromium.ts';

/** Browsers trust loopback as they do HTTPS. Under this name it is plain HTTP, as on a LAN. */
export const LAN_NAME = 'lora.test';

const TOUCH = { isMobile: true, hasTouch: true };
export const SHAPES = {
  '1366×650': { viewport: { width: 1366, height: 650 } },
  '1920×1080': { viewport: { width: 1920, height: 1080 } },
  '360×640': { viewport: { width: 360, height: 640 }, ...TOUCH },
  '667×375': { viewport: { width: 667, height: 375 }, ...TOUCH },
} satisfies Record<string, BrowserContextOptions>;

/** What a 360×640 phone has left inside its browser's bars. */
export const SMALL_PHONE: BrowserContextOptions = { viewport: { width: 360, height: 512 }, ...TOUCH };

export interface Profile extends BrowserContextOptions {
  /** Chromium logs each failed request as an error, and some tests make requests fail. */
  readonly failingRequests?: boolean;
}

/** Every profile would load the address bar's own pages, at about a second of CPU each. */
const WINDOW_FEATURES = ['WebUIOmniboxPopup', 'WebUIOmniboxAimPopup', 'SpareRendererForSitePerProcess'];
/** A second `--disable-features` replaces Playwright's, so those that matter here are named again. */
const PLAYWRIGHT_FEATURES = [
  'AimEnabled',
  'HttpsFirstBalancedModeAutoEnable',
  'HttpsUpgrades',
  'LensOverlay',
  'MediaRouter',
  'NetworkTimeServiceQuerying',
  'OptimizationHints',
  'PaintHolding',
  'PreconnectToSearch',
  'SkipListAccountsWithoutGaiaCookies',
  'Translate',
];

let browser: Browser;

beforeAll(async () => {
  browser = await launchChromium([
    // With no graphics card, emulating one is slower than plain drawing.
    '--disable-gpu',
    `--disable-features=${[...WINDOW_FEATURES, ...PLAYWRIGHT_FEATURES]}`,
    // No other name resolves, so nothing leaves loopback.
    `--host-resolver-rules=MAP ${LAN_NAME} 127.0.0.1, MAP * ~NOTFOUND, EXCLUDE 127.0.0.1`,
    '--no-proxy-server',
  ]);
});
afterAll(() => browser?.close());

/** A page with cookies of its own. An uncaught error, a console error or a CSP violation in it fails the test. */
export async function newProfile({ failingRequests, ...options }: Profile = {}): Promise<Page> {
  const context = await browser.newContext({
    viewport: { width: 900, height: 560 },
    locale: 'en',
    reducedMotion: 'reduce',
    ...options,
  });
  context.setDefaultTimeout(20_000);
  await context.addInitScript(keepPressTime);
  const errors: string[] = [];
  context.on('weberror', (error) => errors.push(String(error.error().stack)));
  context.on('console', (message) => {
    if (message.type() === 'error' && !(failingRequests && isFailedRequest(message))) errors.push(message.text());
  });
  onTestFinished(async () => {
    const seen = [...errors];
    await context.close();
    expect(seen, 'errors in the console').toEqual([]);
  });
  return context.newPage();
}

/** Events carry a time of the test's own, which moves only at a press: by a second, unless `pressEvery` says otherwise. */
function keepPressTime(): void {
  for (const type of ['pointerdown', 'pointerup', 'keydown', 'click', 'htmx:before:swap']) {
    const stamp = (event: Event): void => {
      // It runs on from page to page, as the guard against slips does.
      let now = Number(sessionStorage.getItem('press-time') ?? 1e6);
      if (type.endsWith('down')) now += Number(sessionStorage.getItem('press-gap') ?? 1000);
      if (type.endsWith('swap')) {
        now += Number(sessionStorage.getItem('answer-lag'));
        sessionStorage.removeItem('answer-lag');
      }
      sessionStorage.setItem('press-time', String(now));
      Object.defineProperty(event, 'timeStamp', { value: now });
    };
    window.addEventListener(type, stamp, { capture: true });
  }
}

/** From now on each press comes this long after the last press, and after any change of the page since. */
export function pressEvery(page: Page, ms: number): Promise<void> {
  return page.evaluate((gap) => sessionStorage.setItem('press-gap', gap), String(ms));
}

/** The page next changes this long after the last press, as over a slow link. */
export function answerAfter(page: Page, ms: number): Promise<void> {
  return page.evaluate((lag) => sessionStorage.setItem('answer-lag', lag), String(ms));
}

function isFailedRequest(message: ConsoleMessage): boolean {
  return /^Failed to load resource|^WebSocket connection to|htmx:(ws:)?error/.test(message.text());
}

export function textOf(page: Page, selector: string): Promise<string> {
  return page
    .locator(selector)
    .allTextContents()
    .then((texts) => texts.join(' ').replace(/\s+/g, ' ').trim());
}

export function attributesOf(page: Page, selector: string, name: string): Promise<(string | null)[]> {
  return page.locator(selector).evaluateAll((found, name) => found.map((each) => each.getAttribute(name)), name);
}

export async function centreOf(page: Page, selector: string): Promise<[x: number, y: number]> {
  const box = await page.locator(selector).boundingBox();
  if (!box) throw new Error(`${selector} is not shown`);
  return [box.x + box.width / 2, box.y + box.height / 2];
}

export interface Traffic {
  sockets: number;
  loads: number;
  readonly sent: string[];
  readonly received: string[];
}

/** What the page does from now on. */
export function recordTraffic(page: Page): Traffic {
  const traffic: Traffic = { sockets: 0, loads: 0, sent: [], received: [] };
  page.on('load', () => traffic.loads++);
  page.on('websocket', (socket) => {
    traffic.sockets++;
    socket.on('framesent', ({ payload }) => traffic.sent.push(String(payload)));
    socket.on('framereceived', ({ payload }) => traffic.received.push(String(payload)));
  });
  return traffic;
}

/** A headless page is always in front, so the page is told what a browser would tell it. */
export function setHidden(page: Page, hidden: boolean): Promise<void> {
  return page.evaluate((value) => {
    Object.defineProperty(document, 'hidden', { value, configurable: true });
    Object.defineProperty(document, 'visibilityState', { value: value ? 'hidden' : 'visible', configurable: true });
    document.dispatchEvent(new Event('visibilitychange'));
  }, hidden);
}

/** Stops the page's timers; `page.clock.runFor` then moves them. The clock must be installed before the page loads. */
export async function stopTimers(page: Page): Promise<void> {
  // With the date fixed, the moment to pause at cannot slip into the past.
  const now = await page.evaluate(() => Date.now());
  await page.clock.setFixedTime(now);
  await page.clock.pauseAt(now);
}

/** Holds every animation at its start, until the page is left. */
export async function stopAnimations(page: Page): Promise<void> {
  const session = await page.context().newCDPSession(page);
  await session.send('Animation.setPlaybackRate', { playbackRate: 0 });
}

export function seekAnimations(page: Page, ms: number): Promise<void> {
  return page.evaluate((ms) => {
    for (const animation of document.getAnimations()) animation.currentTime = ms;
  }, ms);
}

export async function openDrawer(page: Page, id: string): Promise<void> {
  await page.click(`.tools [popovertarget=${id}]`);
  await page.waitForSelector(`#${id}:popover-open`);
}

/** The strip shows the question that came last, and which that is depends on how the frames fell. */
export async function bringQuestionUp(page: Page, selector: string): Promise<void> {
  while (!(await page.isVisible(selector))) await page.click('#next-question');
}

/** Presses a button that asks twice. */
export async function clickAndConfirm(page: Page, selector: string): Promise<void> {
  await page.click(selector);
  await page.click('#sure-yes');
}

/** Frames keep their order, so once a chat line is back, anything sent before it has been answered. Presses slow down again. */
export async function roundTrip(page: Page): Promise<void> {
  await pressEvery(page, 1000);
  const text = `line ${await page.locator('.chat-log [data-speaker]').count()}`;
  await page.$eval(
    '#say',
    (form: HTMLFormElement, text) => {
      (form.elements.namedItem('text') as HTMLInputElement).value = text;
      form.requestSubmit();
    },
    text,
  );
  await page.waitForSelector(`.chat-log :text("${text}")`, { state: 'attached' });
}
