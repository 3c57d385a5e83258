import type { Page } from 'playwright-core';
import type { Paradigm } from '../../../src/games/crystecks/rules/cards/card.ts';

/** Resolves once the server has every change, and the page shows its answer. */
export async function saved(page: Page): Promise<void> {
  await page.waitForSelector('[data-saving=saved]', { state: 'attached' });
}

/** Leaves the page on the new draft, and returns its address. */
export async function startDraft(page: Page, siteUrl: string, paradigm: Paradigm = 'standard'): Promise<string> {
  await page.goto(`${siteUrl}/crystecks/printer`);
  await page.dblclick(`[name=paradigm][value=${paradigm}]`);
  await page.waitForURL('**/crystecks/drafts/*');
  return page.url();
}

/** From a draft's page, whose step must show the place. */
export async function openPlace(page: Page, number: number): Promise<void> {
  await page.click(`#place-${number}`);
  await page.waitForURL(`**/cards/${number}`);
}

/** Presses a button of the card editor, by its id. */
export async function choose(page: Page, id: string): Promise<void> {
  await page.click(`[id="${id}"]`);
  await saved(page);
}

export async function openList(page: Page, key: string): Promise<void> {
  await page.click(`[id="open-${key}"]`);
  await page.waitForSelector(`[data-listing="${key}"]`);
}

/** Adds the first effect that the card may have. */
export async function addEffect(page: Page): Promise<void> {
  await page.click('#show-effects');
  await openList(page, 'new');
  await page.click('#bench-list .offer:not([aria-disabled])');
  await saved(page);
}

/** Adds the sticker at this position in the palette on show, and does not wait for the save. */
export async function addSticker(page: Page, position = 0): Promise<void> {
  await page.click('#show-picture');
  await page.locator('[data-palette=add] button').nth(position).click();
}

/** From a draft's page and back to it: a named fiend with an effect and a sticker of its maker's choice. */
export async function makeCard(page: Page, number: number, name: string): Promise<void> {
  await openPlace(page, number);
  await page.fill('#card-name', name);
  await choose(page, 'cost-1');
  await addEffect(page);
  await addSticker(page);
  await page.click('#done');
  await page.waitForURL((url) => !url.pathname.includes('/cards/'));
}

export async function fillTheRest(page: Page): Promise<void> {
  await page.click('#fill');
  await page.waitForSelector('[data-draft-size]:text-is("30")');
  await page.waitForLoadState();
}

/** From a full draft's page. Leaves the page at the free packs, and returns the set's id. */
export async function printDraft(page: Page): Promise<string> {
  await page.click('#print');
  await page.dblclick('#confirm-print');
  await page.waitForURL('**/crystecks/packs/*');
  return page.url().split('/').at(-1) as string;
}
