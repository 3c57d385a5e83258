import { fileURLToPath } from 'node:url';
import type { Browser, CDPSession, Page } from 'playwright-core';
import { within } from '../driver/lifetime.ts';
import type { Player } from '../driver/player.ts';

const PROBE = fileURLToPath(new URL('./page/probe.js', import.meta.url));
const PATIENCE_MS = 20_000;
const MOST_MISSES = 5;

export interface Press {
  /** A card, or `pass`. */
  readonly value: string;
  readonly at: number;
}

export interface Census {
  /** Nodes in the score sheet, elsewhere in the page, and out of the page but still held by a script. */
  readonly sheet: number;
  readonly attached: number;
  readonly detached: number;
  readonly listeners: number;
}

/** One player's page. It uses no locators: Playwright's helpers would add listeners and hold on to nodes. */
export class Tab {
  readonly #page: Page;
  readonly #devtools: CDPSession;

  static async open(browser: Browser, { tableUrl, cookie }: Player, still: boolean): Promise<Tab> {
    const context = await browser.newContext({
      viewport: { width: 900, height: 560 },
      locale: 'en',
      reducedMotion: still ? 'reduce' : 'no-preference',
    });
    const url = new URL(tableUrl).origin;
    const pairs = cookie.split('; ').map((pair) => pair.split('='));
    await context.addCookies(pairs.map(([name = '', value = '']) => ({ name, value, url })));
    await context.addInitScript({ path: PROBE });
    const page = await context.newPage();
    const snapshot = page.waitForEvent('websocket').then((socket) => socket.waitForEvent('framereceived'));
    await Promise.all([page.goto(tableUrl), snapshot]);
    return new Tab(page, await context.newCDPSession(page));
  }

  private constructor(page: Page, devtools: CDPSession) {
    this.#page = page;
    this.#devtools = devtools;
  }

  /** The turn is 0 once the game is over. */
  position(): Promise<{ deal: number; turn: number }> {
    return this.#ask('position()');
  }

  /** Clicks with the real mouse, which can miss a card that is still sliding into place. */
  async play(): Promise<Press> {
    for (let misses = 0; misses < MOST_MISSES; misses++) {
      const { x, y } = await this.#ask<{ x: number; y: number }>('aim()');
      await this.#page.mouse.click(x, y);
      const press = await this.#ask<Press | undefined>('outcome()');
      if (press) return press;
    }
    throw new Error(`${MOST_MISSES} clicks in a row missed`);
  }

  /** When that card came into the middle of this page. */
  arrivalOf({ value, at }: Press): Promise<number> {
    return this.#ask(`arrival('${value}', ${at})`);
  }

  /** Chromium's own count of nodes is no use: it includes those inside whichever SVG pictures are in its cache. */
  async census(): Promise<Census> {
    const devtools = this.#devtools;
    const objectGroup = 'census';
    // What one collection finalises, only the next can free.
    await devtools.send('HeapProfiler.collectGarbage');
    await devtools.send('HeapProfiler.collectGarbage');
    const { jsEventListeners } = await devtools.send('Memory.getDOMCounters');
    const prototype = await devtools.send('Runtime.evaluate', { expression: 'Node.prototype', objectGroup });
    const prototypeObjectId = prototype.result.objectId as string;
    const { objects } = await devtools.send('Runtime.queryObjects', { prototypeObjectId, objectGroup });
    const { result, exceptionDetails } = await devtools.send('Runtime.callFunctionOn', {
      objectId: objects.objectId,
      functionDeclaration: 'function () { return probe.count(this); }',
      returnByValue: true,
    });
    await devtools.send('Runtime.releaseObjectGroup', { objectGroup });
    if (exceptionDetails) throw new Error(result.description);
    return { ...(result.value as Omit<Census, 'listeners'>), listeners: jsEventListeners };
  }

  #ask<Answer>(call: string): Promise<Answer> {
    return within(PATIENCE_MS, `the page's ${call}`, this.#page.evaluate<Answer>(`probe.${call}`));
  }
}
