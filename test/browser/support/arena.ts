import type { Page } from 'playwright-core';
import { onTestFinished } from 'vitest';
import type { GameServer } from '../../../src/match/actor/game-server.ts';
import { startSite, type TestSite } from '../../support/site.ts';
import { newProfile, type Profile } from './browser.ts';
import { serverOf } from './table.ts';

export async function openArenaSite(pace = 0): Promise<TestSite> {
  const site = await startSite(['--pace', `${pace}`]);
  onTestFinished(() => site.close());
  return site;
}

/** A page at its first duel against a bot, with Ready still to press. */
export async function againstBot(site: TestSite, form = {}, profile: Profile = {}): Promise<[Page, GameServer]> {
  const page = await newProfile(profile);
  const made = await page.request.post(`${site.url}/play`, { form: { game: 'hover-duel', nickname: 'Mila', ...form } });
  await page.goto(made.url());
  await page.waitForSelector('#seat-1 [data-presence=here]', { state: 'attached' });
  return [page, serverOf(site, page.url())];
}
