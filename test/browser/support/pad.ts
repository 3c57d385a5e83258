import type { Page } from 'playwright-core';
import { onTestFinished } from 'vitest';
import type { Fields } from '../../../src/core/game.ts';
import type { PadState } from '../../../src/games/lora/rules/pad/state.ts';
import { nextMove } from '../../games/lora/pad/moves.ts';
import { newProfile, type Profile, SMALL_PHONE } from './browser.ts';
import { startProxy } from './proxy.ts';
import { NAMES, openSite, serverOf } from './table.ts';

interface PadSetup {
  readonly profile?: Profile;
  readonly names?: readonly string[];
  readonly rules?: Record<string, string>;
}

/** A pad whose keeper's page is open, behind a network that can be made to fail. */
export async function openPad({ profile = SMALL_PHONE, names = NAMES, rules }: PadSetup = {}) {
  const site = await openSite();
  const proxy = await startProxy(site.port);
  onTestFinished(() => proxy.close());
  const page = await newProfile(profile);
  const form = { ...Object.fromEntries(names.map((name, index) => [`name-${index + 1}`, name])), ...rules };
  const created = await page.request.post(`${site.url}/pad`, { form, maxRedirects: 0 });
  const server = serverOf(site, created.headers().location as string);
  await page.goto(`${proxy.url}/m/${server.code}`);
  await page.waitForSelector('[data-presence=here]', { state: 'attached' });

  const state = (): PadState => server.match.playthrough?.state as PadState;
  /** Makes a move on the actor, as another of the keeper's tabs would. */
  const write = async (move: Fields = nextMove(state())): Promise<void> => {
    const keeper = server.match.seats[0]?.player;
    server.receive(keeper, { type: 'move', move, prompt: server.sceneFor(keeper).prompt ?? '' });
    await page.waitForSelector(`[data-revision="${state().revision}"], .standings`, { state: 'attached' });
  };
  return { site, proxy, page, server, state, write };
}

/** Presses these figures in seat order, leaving out any that is undefined. */
export async function pressCounts(page: Page, ...counts: (number | undefined)[]): Promise<void> {
  for (const [index, count] of counts.entries())
    if (count !== undefined) await page.click(`[data-asks]:visible [data-count="${index}"][value="${count}"]`);
}

export function pressTaker(page: Page, of: 'card' | 'trick', seat: number): Promise<void> {
  return page.click(`[data-asks]:visible [data-taker=${of}][value="${seat}"]`);
}

/** What the form shows as chosen, with a figure that filled itself in between brackets. */
export function chosenIn(page: Page): Promise<string> {
  return page
    .locator('[data-asks]:visible [type=radio]:checked')
    .evaluateAll((inputs: HTMLInputElement[]) =>
      inputs.map(({ value, classList }) => (classList.contains('follows') ? `(${value})` : value)).join(' '),
    );
}
