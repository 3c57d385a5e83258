import type { Page } from 'playwright-core';
import type { GameServer } from '../../../src/match/actor/game-server.ts';
import type { Remark } from '../../../src/match/model/chat.ts';
import type { Motion } from '../../../src/match/model/proposals.ts';
import { bringQuestionUp, newProfile, openDrawer, type Profile } from '../support/browser.ts';

export interface State {
  /** What this state lays over the table on purpose. */
  readonly over?: string;
  /** Brings about what lasts only a moment, once the window has its shape. */
  readonly arrange?: () => Promise<unknown>;
}

/** Looks at the page as it is now, in every shape of window. */
export type Stop = (name: string, page: Page, state?: State) => Promise<void>;

/** A game's walks, by name. Together they stop at every state that the game can show. */
export type Tour = Readonly<Record<string, (stop: Stop) => Promise<void>>>;

/** Serbian in Cyrillic is the widest of the languages. */
export const PHONE_IN_SERBIAN: Profile = { locale: 'sr', hasTouch: true };

const LONG_MESSAGE = 'Ко држи седмицу пик, нека је већ једном баци, јер сви чекамо од прошлог дељења! '
  .repeat(2)
  .trim();

/** What every table has: its panels, its chat, remarks short and long, and a spectator's view. */
export async function visitRoom(stop: Stop, page: Page, server: GameServer): Promise<void> {
  await stop('remarks', page, { over: '.bubble', arrange: () => chatter(page, server) });
  await page.evaluate(() => {
    for (const bubble of document.querySelectorAll('.bubble')) bubble.remove();
  });
  await page.setViewportSize({ width: 360, height: 640 });
  for (const id of await page
    .locator('.drawer:not(#house-rules, #loadout)')
    .evaluateAll((all) => all.map((drawer) => drawer.id))) {
    await openDrawer(page, id);
    if (id === 'settings') {
      await page.click('#make-link');
      await page.waitForSelector('#seat-link .qr');
    }
    await stop(`panel ${id}`, page);
    await page.setViewportSize({ width: 360, height: 640 });
    await page.keyboard.press('Escape');
  }
  await page.locator(':focus').blur();

  const spectator = await newProfile(PHONE_IN_SERBIAN);
  await spectator.goto(new URL(`/m/${server.code}/watch`, page.url()).href);
  await spectator.waitForSelector('[data-phase=playing]');
  await stop('watching', spectator);
  await stop('watched', page);
  await spectator.close();
  await visitMotions(stop, page, server);
}

/** It leaves the game running, though a race then waits for its players to be ready. */
async function visitMotions(stop: Stop, page: Page, server: GameServer): Promise<void> {
  const [me, proposer] = server.match.seats.map((occupant) => occupant?.player);
  const carry = (motion: Motion): void => {
    for (const occupant of server.match.seats) server.receive(occupant?.player, { type: 'motion', motion });
  };
  for (const motion of ['pause', 'end'] as const) server.receive(proposer, { type: 'motion', motion });
  await page.waitForSelector('#motion-end');
  await stop('two motions', page);
  // A tour can take so long that the table asks about the player whose turn it is, and that question comes to the front.
  await bringQuestionUp(page, '#agree-end');
  await page.click('#agree-end');
  await stop('asked twice', page);
  await page.keyboard.press('Escape');
  await page.setViewportSize({ width: 360, height: 640 });
  await page.click('#fold');
  await stop('strip folded', page);
  server.receive(proposer, { type: 'object', motion: 'end' });
  carry('pause');
  server.receive(me, { type: 'motion', motion: 'resume' });
  await page.waitForSelector('#withdraw-resume');
  await stop('table paused', page);
  carry('resume');
  await page.waitForSelector('#withdraw-resume', { state: 'detached' });
  await page.locator('[data-bulletin]').evaluateAll((all) => all.map((bulletin) => bulletin.remove()));
}

/** The end at the table, and then the pages that every game has away from it. */
export async function visitEnd(stop: Stop, page: Page, server: GameServer): Promise<void> {
  await page.waitForSelector('.standings');
  await stop('end', page);
  await stop('remarks at the end', page, { arrange: () => chatter(page, server) });
  const paths = { results: `/r/${server.room.playthroughId}`, rules: `/rules/${server.game.id}` };
  for (const [name, path] of Object.entries(paths)) {
    await page.goto(new URL(path, page.url()).href);
    await stop(name, page);
  }
  await page.context().clearCookies();
  await page.goto(new URL(`/m/${server.code}`, page.url()).href);
  await stop('invite', page);
}

export async function chatter(page: Page, server: GameServer): Promise<void> {
  const say = async (seat: number, remark: Remark): Promise<void> => {
    server.receive(server.match.seats[seat - 1]?.player, { type: 'say', remark });
    await page.waitForSelector(`[id^=said-][id$="-${server.room.chat.at(-1)?.number}"]`, { state: 'attached' });
  };
  await say(1, { reaction: 'think' });
  await say(2, { text: LONG_MESSAGE });
}
