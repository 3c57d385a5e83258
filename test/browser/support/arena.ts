import type { Page } from 'playwright-core';
import { expect, onTestFinished } from 'vitest';
import type { Parts } from '../../../src/app.ts';
import { CATALOG } from '../../../src/catalog.ts';
import { hoverDuel } from '../../../src/games/hover-duel/rules/game.ts';
import { simulation } from '../../../src/games/hover-duel/rules/simulation.ts';
import type { HoverState } from '../../../src/games/hover-duel/rules/state.ts';
import type { World } from '../../../src/games/hover-duel/sim/world.ts';
import type { GameServer } from '../../../src/match/actor/game-server.ts';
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
  await page.click('#get-ready button');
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

/** Looks into the server's simulation, and can change its world between two ticks. The bot sits still unless it `fights`. */
export class Probe {
  world: World | undefined;
  #change: ((world: World) => World) | undefined;
  readonly parts: Parts;

  /** A stage that `lingers` never ends by itself. */
  constructor({ fights = false, lingers = [] as HoverState['stage'][] } = {}) {
    const step = (before: World, keys: readonly number[]): World => {
      this.world = simulation.step(this.#change?.(before) ?? before, keys);
      this.#change = undefined;
      return this.world;
    };
    const pilot = fights ? simulation.pilot : () => ({ keys: () => 0 });
    const timer = (state: HoverState) => (lingers.includes(state.stage) ? undefined : hoverDuel.timer(state));
    const game = { ...hoverDuel, timer, simulation: { ...simulation, step, pilot } };
    this.parts = { catalog: CATALOG.map((listing) => (listing.game.id === game.id ? { ...listing, game } : listing)) };
  }

  /** Waits until the server has these keys down, in seat order. */
  holds(...keys: number[]): Promise<void> {
    return expect.poll(() => this.world?.crafts.map((craft) => craft.keys)).toEqual(keys);
  }

  /** Waits for this many more ticks. */
  async ticks(count: number): Promise<void> {
    const until = (this.world?.tick ?? 0) + count;
    await expect.poll(() => this.world?.tick ?? 0).toBeGreaterThanOrEqual(until);
  }

  change(change: (world: World) => World): void {
    this.#change = change;
  }

  setHealth(first: number, second: number): void {
    this.change(({ crafts: [a, b], ...world }) => ({
      ...world,
      crafts: [
        { ...a, health: first },
        { ...b, health: second },
      ],
    }));
  }
}
