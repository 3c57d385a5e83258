import type { Page } from 'playwright-core';
import { expect } from 'vitest';
import { type Art, parseArt } from '../../../src/games/crystecks/rules/cards/art.ts';
import { stickerEditor } from '../../../src/games/crystecks/web/sticker-editor.ts';
import { hostScript, showEditor } from '../../games/crystecks/web/sticker-host.ts';
import { TRANSLATORS } from '../../support/translators.ts';
import { newProfile, type Profile } from './browser.ts';
import { openSite } from './table.ts';

/** In the picture's units. */
type Place = readonly [x: number, y: number];

export async function openEditor(art: Art, profile: Profile = {}, t = TRANSLATORS.en) {
  const [site, page] = [await openSite(), await newProfile(profile)];
  await page.goto(`${site.url}/games/crystecks`);
  await page.evaluate(`(${showEditor})(${JSON.stringify(stickerEditor(art, 1, t))})`);
  await page.evaluate(await hostScript());
  await page.$eval('.sticker-editor', (editor) => scrollBy(0, editor.getBoundingClientRect().top - 48));

  /** Every picture that the host has been given. Anything else that it has heard fails the test. */
  const heard = async (): Promise<Art[]> => {
    const texts: string[] = await page.evaluate('heard');
    expect(texts.map((json) => JSON.stringify(parseArt(JSON.parse(json))))).toEqual(texts);
    return texts.map((json) => JSON.parse(json));
  };
  const stickers = async () => (await heard()).at(-1)?.stickers;
  const press = (name: string) => page.locator('.sticker-editor').getByRole('button', { name, exact: true }).click();
  const tab = (name: string) => page.getByRole('tab', { name }).click();
  return { page, heard, stickers, press, tab };
}

export async function onScreen(page: Page, [x, y]: Place): Promise<[x: number, y: number]> {
  const square = await page.locator('.sticker-window').boundingBox();
  return [square.x + (square.width * x) / 100, square.y + (square.height * y) / 100];
}

/** The button stays down. */
export async function holdMouse(page: Page, from: [number, number], to: [number, number]): Promise<void> {
  await page.mouse.move(...from);
  await page.mouse.down();
  await page.mouse.move(...to, { steps: 4 });
}

export async function fingersOn(page: Page) {
  const session = await page.context().newCDPSession(page);
  return async (type: 'touchStart' | 'touchMove' | 'touchEnd' | 'touchCancel', ...places: Place[]): Promise<void> => {
    const points = await Promise.all(places.map((place) => onScreen(page, place)));
    await session.send('Input.dispatchTouchEvent', { type, touchPoints: points.map(([x, y], id) => ({ x, y, id })) });
    // Moves are handed to the page once a frame.
    await page.evaluate(() => new Promise(requestAnimationFrame));
  };
}
