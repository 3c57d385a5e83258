import type { Page } from 'playwright-core';
import { expect, onTestFinished } from 'vitest';
import { CATALOG } from '../../../src/catalog.ts';
import type { Duel } from '../../../src/games/crystecks/rules/duel/state.ts';
import { type Act, moveOf } from '../../../src/games/crystecks/rules/input.ts';
import type { DuelView } from '../../../src/games/crystecks/rules/view.ts';
import type { GameServer } from '../../../src/match/actor/game-server.ts';
import { hashOf } from '../../../src/match/secrets.ts';
import { startSite } from '../../support/site.ts';
import { attributesOf, newProfile, type Profile } from './browser.ts';
import { type FaultyProxy, startProxy } from './proxy.ts';
import { serverOf } from './table.ts';

interface Setup {
  readonly profile?: Profile;
  readonly names?: readonly [string, string];
  readonly form?: Record<string, string>;
}

/** One real page in seat 1. Seat 2 is played straight on the actor. */
export class DuelTable {
  readonly proxy: FaultyProxy;
  readonly server: GameServer;
  readonly page: Page;

  constructor(proxy: FaultyProxy, server: GameServer, page: Page) {
    this.proxy = proxy;
    this.server = server;
    this.page = page;
  }

  get duel(): Duel {
    return this.server.match.playthrough?.state as Duel;
  }

  /** The id of the piece, or else of the card, with this name. */
  id(name: string): number {
    const { pieces, waiting, sides } = this.duel;
    const copies = [...waiting.map(({ copy }) => copy), ...sides.flatMap(({ hand, fallen }) => [...hand, ...fallen])];
    return (pieces.find(({ copy }) => copy.card.name === name) ?? copies.find(({ card }) => card.name === name))?.id;
  }

  card(name: string): string {
    return `#card-${this.id(name)}`;
  }

  async load(): Promise<void> {
    await this.page.goto(`${this.proxy.url}/m/${this.server.code}`);
    await this.page.waitForSelector('#seat-1 [data-presence=here]', { state: 'attached' });
  }

  async seatOpponent(name: string): Promise<void> {
    const player = hashOf(name);
    this.server.sit(player, name);
    this.server.watch({ player, update: () => undefined });
    for (const seat of this.server.match.seats) this.server.receive(seat?.player, { type: 'ready', ready: true });
    await this.page.waitForSelector('[data-phase=playing]');
  }

  /** Makes a move on the actor, and waits for the page to show it. */
  async move(seat: number, act: Act): Promise<void> {
    const player = this.server.match.seats[seat - 1]?.player;
    const prompt = this.server.sceneFor(player).prompt ?? '';
    expect(this.server.receive(player, { type: 'move', move: moveOf(act), prompt })).toMatchObject({ ok: true });
    await this.shown();
  }

  shown(): Promise<void> {
    return expectCurrent(this.page, this.server);
  }
}

/** Waits until the page offers seat 1 what the server does, and has the whole log. */
export async function expectCurrent(page: Page, server: GameServer): Promise<void> {
  const isCurrent = async (): Promise<boolean> => {
    const { table, own } = server.sceneFor(server.match.seats[0]?.player).view as DuelView;
    const offered = await attributesOf(page, '[data-move]', 'data-move');
    const serial = (await attributesOf(page, '[data-serial]', 'data-serial')).at(-1);
    const moves = own.moves.map((move) => JSON.stringify(move));
    return `${offered.sort()}` === `${moves.sort()}` && Number(serial ?? 0) === (table.log.at(-1)?.serial ?? 0);
  };
  await expect.poll(isCurrent, { interval: 10, timeout: 10_000 }).toBe(true);
}

/** A table in its lobby, whose duel will start from this position. */
export async function openLobby(start: Duel | undefined, { profile, names, form }: Setup = {}): Promise<DuelTable> {
  const catalog = CATALOG.map((listing) =>
    start && listing.game.id === 'crystecks' ? { ...listing, game: { ...listing.game, start: () => start } } : listing,
  );
  const site = await startSite(['--pace', '0', '--no-rate-limit'], { catalog });
  onTestFinished(() => site.close());
  const proxy = await startProxy(site.port);
  onTestFinished(() => proxy.close());
  const page = await newProfile(profile);
  const created = await page.request.post(`${site.url}/matches`, {
    form: { game: 'crystecks', nickname: names?.[0] ?? 'Mila', ...form },
    maxRedirects: 0,
  });
  const table = new DuelTable(proxy, serverOf(site, created.headers().location as string), page);
  await table.load();
  return table;
}

export async function openDuel(start: Duel | undefined, setup: Setup = {}): Promise<DuelTable> {
  const table = await openLobby(start, setup);
  await table.seatOpponent(setup.names?.[1] ?? 'Vuk');
  await table.shown();
  return table;
}
