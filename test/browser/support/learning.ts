import type { Page } from 'playwright-core';
import { onTestFinished } from 'vitest';
import { hashOf } from '../../../src/match/secrets.ts';
import { playUntil } from '../../support/autoplay.ts';
import { startSite, type TestSite } from '../../support/site.ts';
import { LONG_NAMES, PLAYABLE, serverOf } from './table.ts';

/** With the game's own timers, since a retry ends by one. */
export async function openTimedSite(): Promise<TestSite> {
  const site = await startSite(['--pace', '0', '--no-rate-limit']);
  onTestFinished(() => site.close());
  return site;
}

/** The step that waits for the learner. */
export async function awaitedStep(page: Page): Promise<string> {
  return (await page.getAttribute('[data-lesson]:not([data-lesson=watch])', 'data-lesson')) as string;
}

/** Does what the sentence says, and gives the step that it was. */
export async function followSentence(page: Page): Promise<string> {
  const step = await awaitedStep(page);
  const card = await page.getAttribute('[data-lesson]', 'data-lesson-card');
  await page.click(card ? `#h${card}` : '#pass, #ready');
  await page.waitForSelector(`[data-lesson="${step}"]`, { state: 'detached' });
  return step;
}

/** Presses the first thing on offer until the game is over. */
export async function clickToTheEnd(page: Page): Promise<void> {
  const offers = `#play:has([name=prompt]) :is(${PLAYABLE}, #pass)`;
  for (;;) {
    await page.waitForSelector(`${offers}, [data-phase=finished]`);
    if (await page.isVisible('[data-phase=finished]')) return;
    const prompt = await page.inputValue('[name=prompt]');
    await page.locator(offers).first().click();
    await page.waitForSelector(`[name=prompt][value="${prompt}"]`, { state: 'detached' });
  }
}

/** The id of a finished game of four people, of one deal of Minimum. */
export async function finishedDeal(site: TestSite, page: Page): Promise<{ id: string; points: readonly number[] }> {
  const form = { nickname: LONG_NAMES[0] as string, contracts: 'minimum', dealers: '1' };
  const created = await page.request.post(`${site.url}/matches`, { form, maxRedirects: 0 });
  const server = serverOf(site, created.headers().location as string);
  for (const name of LONG_NAMES.slice(1)) server.sit(hashOf(name), name);
  playUntil(server, ({ stage }) => stage === 'finished');
  await site.services.saved();
  return { id: server.room.playthroughId as string, points: server.room.outcomes?.map(({ score }) => score) ?? [] };
}
