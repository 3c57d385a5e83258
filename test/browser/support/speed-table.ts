import type { Page } from 'playwright-core';
import { expect, onTestFinished } from 'vitest';
import { CATALOG } from '../../../src/catalog.ts';
import { bots } from '../../../src/games/speed/bot/bot.ts';
import { speed } from '../../../src/games/speed/rules/game.ts';
import { hashOf } from '../../../src/match/secrets.ts';
import { type Deal, make, OPEN, stacked, stateOf, viewAt } from '../../games/speed/table.ts';
import { abandon } from '../../support/away.ts';
import { startSite } from '../../support/site.ts';
import { attributesOf, newProfile, type Profile, recordTraffic } from './browser.ts';
import { startProxy } from './proxy.ts';
import { NAMES, serverOf } from './table.ts';

interface Setup {
  readonly deal?: Deal;
  readonly rounds?: number;
  readonly profile?: Profile;
  readonly names?: readonly string[];
  /** The level of a bot for seat 2. It gets ready, and then never plays. */
  readonly bot?: string;
  /** Seat 2 stays free. */
  readonly alone?: boolean;
  /** The end of a round stays on show for good. */
  readonly lingering?: boolean;
  readonly beforeLoad?: (page: Page) => Promise<unknown>;
}

/** One real page in seat 1, behind a link that can be held up. Seat 2 is played straight on the actor. */
export async function openSpeed({ deal = OPEN, rounds = 1, names = NAMES, ...setup }: Setup = {}) {
  const game: typeof speed = {
    ...speed,
    bots: { ...bots, reactionMs: ({ table }) => (table.stage === 'dealt' ? 0 : undefined) },
    ...(setup.lingering && { timer: () => undefined }),
  };
  const catalog = CATALOG.map((listing) => (listing.game === speed ? { ...listing, game } : listing));
  const site = await startSite(['--pace', '0', '--no-rate-limit'], { catalog, random: stacked(deal) });
  onTestFinished(() => site.close());
  const proxy = await startProxy(site.port);
  onTestFinished(() => proxy.close());
  const page = await newProfile(setup.profile);
  const form = { game: 'speed', nickname: names[0] as string, rounds };
  const created = await page.request.post(`${site.url}/matches`, { form, maxRedirects: 0 });
  const server = serverOf(site, created.headers().location as string);
  const guest = { player: hashOf('guest'), update: () => undefined };
  const seatGuest = (): void => {
    server.sit(guest.player, names[1] as string);
    server.watch(guest);
  };
  if (setup.bot) server.receive(server.match.seats[0]?.player, { type: 'bot', level: setup.bot });
  else if (!setup.alone) seatGuest();
  const traffic = recordTraffic(page);
  await setup.beforeLoad?.(page);
  await page.goto(`${proxy.url}/m/${server.code}`);
  await page.waitForSelector('#seat-1 [data-presence=here]');

  /** Waits until the page shows the race as the server has it. */
  const shown = async (): Promise<void> => {
    const { table, hand } = viewAt(server, 1);
    await expect
      .poll(() => readSpeed(page))
      .toEqual({
        stage: table.stage,
        tops: table.piles.flatMap(({ top }) => top ?? []),
        hand: table.ending ? [] : hand.cards.filter(Boolean),
      });
  };
  const play = async (moves: string): Promise<void> => {
    make(server, moves);
    await shown();
  };
  return {
    site,
    proxy,
    server,
    page,
    traffic,
    shown,
    play,
    seatGuest,
    start: () => play('2:ready 1:ready'),
    tops: () => stateOf(server).layout.piles.map(({ cards }) => cards[0]),
    guestLeaves: () => server.unwatch(guest),
    guestReturns: () => server.watch(guest),
    /** For long enough that a walkover is on offer. */
    guestAbandons(): void {
      abandon(server, guest);
    },
  };
}

export async function readSpeed(page: Page) {
  return {
    stage: (await attributesOf(page, '[data-stage]', 'data-stage'))[0],
    tops: await attributesOf(page, '[data-centre] [data-card]', 'data-card'),
    hand: await attributesOf(page, 'button[name=card]', 'value'),
  };
}
