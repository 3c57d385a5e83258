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
  /** Detached ones included. */
  readonly nodes: number;
  readonly sheetNodes: number;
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

  async census(): Promise<Census> {
    // What one collection finalises, only the next can free.
    await this.#devtools.send('HeapProfiler.collectGarbage');
    await this.#devtools.send('HeapProfiler.collectGarbage');
    const { nodes, jsEventListeners } = await this.#devtools.send('Memory.getDOMCounters');
    return { nodes, listeners: jsEventListeners, sheetNodes: await this.#ask('sheetNodes()') };
  }

  #ask<Answer>(call: string): Promise<Answer> {
    return within(PATIENCE_MS, `the page's ${call}`, this.#page.evaluate<Answer>(`probe.${call}`));
  }
}
