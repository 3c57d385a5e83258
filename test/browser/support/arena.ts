import type { Page } from 'playwright-core';
import { onTestFinished } from 'vitest';
import type { Parts } from '../../../src/app.ts';
import type { HoverState } from '../../../src/games/hover-duel/rules/state.ts';
import type { GameServer } from '../../../src/match/actor/game-server.ts';
import { Probe } from '../../games/hover-duel/web/probe.ts';
import { startSite, type TestSite } from '../../support/site.ts';
import { newProfile, type Profile } from './browser.ts';
import { serverOf } from './table.ts';

export async function openArenaSite(pace = 0, parts: Parts = {}, flags: string[] = []): Promise<TestSite> {
  const site = await startSite(['--pace', `${pace}`, ...flags], parts);
  onTestFinished(() => site.close());
  return site;
}

/** A page at its first duel against a bot, with Ready still to press. */
export function againstBot(site: TestSite, form = {}, profile: Profile = {}): Promise<[Page, GameServer]> {
  return sit(site, '/play', form, profile);
}

/** A page that has sent one of the home page's forms, and is connected to its table. */
export async function sit(site: TestSite, path: string, form = {}, profile: Profile = {}): Promise<[Page, GameServer]> {
  const page = await newProfile(profile);
  const made = await page.request.post(site.url + path, { form: { game: 'hover-duel', nickname: 'Mila', ...form } });
  await page.goto(made.url());
  const seat = await page.getAttribute('[data-me]', 'data-me');
  await page.waitForSelector(`#seat-${seat} [data-presence=here]`, { state: 'attached' });
  return [page, serverOf(site, page.url())];
}

export async function onTwoDevices(
  site: TestSite,
  form = {},
  profile: Profile = {},
): Promise<[Page, Page, GameServer]> {
  const [host, server] = await sit(site, '/matches', form, profile);
  const [guest] = await sit(site, '/join', { code: server.code, nickname: 'Đorđe' }, profile);
  for (const page of [host, guest]) await page.waitForSelector('.call-duel #ready');
  return [host, guest, server];
}

export async function atOneKeyboard(site: TestSite, form = {}, profile: Profile = {}): Promise<[Page, GameServer]> {
  const [page, server] = await sit(site, '/matches', { manner: 'one-device', ...form }, profile);
  await page.fill('#add-player [name=nickname]', 'Đorđe');
  await page.keyboard.press('Enter');
  await page.waitForSelector('#ready');
  return [page, server];
}

export function stateOf(server: GameServer): HoverState {
  return server.match.playthrough?.state as HoverState;
}

export async function reaches(page: Page, stage: HoverState['stage']): Promise<void> {
  await page.waitForSelector(`[data-stage=${stage}]`, { state: 'attached' });
}

export async function startDuel(...pages: Page[]): Promise<void> {
  for (const page of pages) await page.click('#play [value=ready]');
  for (const page of pages) await reaches(page, 'racing');
}

/** A duel under way against a bot that sits still. */
export async function duelWithDummy(profile: Profile = {}): Promise<[Page, Probe, GameServer]> {
  const probe = new Probe();
  const [page, server] = await againstBot(await openArenaSite(0, probe.parts), {}, profile);
  await startDuel(page);
  return [page, probe, server];
}

/** For a script that must be in the page before its own. */
export async function reloadWith(page: Page, script: () => void): Promise<void> {
  await page.addInitScript(script);
  await page.reload();
  await page.waitForSelector('#seat-1 [data-presence=here]');
}
