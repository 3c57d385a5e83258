import type { Page } from 'playwright-core';
import { expect, onTestFinished } from 'vitest';
import type { Fields } from '../../../src/core/game.ts';
import type { DiceView, TableView } from '../../../src/games/liars-dice/rules/view.ts';
import type { Watcher } from '../../../src/match/actor/audience.ts';
import type { GameServer } from '../../../src/match/actor/game-server.ts';
import { hashOf } from '../../../src/match/secrets.ts';
import { abandon } from '../../support/away.ts';
import type { TestSite } from '../../support/site.ts';
import { newProfile, type Profile } from './browser.ts';
import { type FaultyProxy, startProxy } from './proxy.ts';
import { openSite, serverOf } from './table.ts';

export const SIX_NAMES = ['Mila', 'Александар Живковић', 'Đorđe', 'Добривоје Шћепановић', 'Љиљана', 'Vuk'];

interface Setup {
  readonly form?: Record<string, string>;
  readonly profile?: Profile;
  /** They take the seats after the first, ready, and are played straight on the actor. */
  readonly guests?: readonly string[];
}

/** A table created by Mila, whose page is open in the lobby. */
export class DiceTable {
  readonly site: TestSite;
  readonly proxy: FaultyProxy;
  readonly server: GameServer;
  readonly page: Page;
  readonly #guests = new Map<string, Watcher>();

  constructor(site: TestSite, proxy: FaultyProxy, server: GameServer, page: Page) {
    this.site = site;
    this.proxy = proxy;
    this.server = server;
    this.page = page;
  }

  get url(): string {
    return `${this.proxy.url}/m/${this.server.code}`;
  }

  get state(): TableView {
    return (this.server.sceneFor(undefined).view as DiceView).table;
  }

  diceOf(seat: number): string {
    return (this.server.game.view(this.server.match.playthrough?.state, seat) as DiceView).hand.dice.join();
  }

  async load(page = this.page): Promise<void> {
    const socket = page.waitForEvent('websocket').then((opened) => opened.waitForEvent('framereceived'));
    await page.goto(this.url);
    await socket;
  }

  /** Another real page, in the next seat. */
  async join(nickname: string): Promise<Page> {
    const page = await newProfile();
    await page.request.post(`${this.site.url}/join`, { form: { code: this.server.code, nickname } });
    await this.load(page);
    return page;
  }

  seat(name: string): void {
    const player = hashOf(name);
    this.server.sit(player, name);
    const watcher = { player, update: () => undefined };
    this.#guests.set(name, watcher);
    this.server.watch(watcher);
  }

  /** The guest has been away for long enough that the others get a vote. */
  abandon(name: string): void {
    abandon(this.server, this.#guests.get(name) as Watcher);
  }

  welcomeBack(name: string): void {
    this.server.watch(this.#guests.get(name) as Watcher);
  }

  async start(): Promise<void> {
    const [mila, ...others] = this.server.match.seats;
    for (const occupant of others.filter((other) => other?.player !== mila?.player)) {
      this.server.receive(occupant?.player, { type: 'ready', ready: true });
    }
    await this.page.click('#get-ready button');
    await this.page.waitForSelector('[data-phase=playing]');
  }

  move(seat: number, move: Fields): void {
    const { player } = this.server.match.seats[seat - 1] ?? {};
    const prompt = this.server.sceneFor(player).prompt ?? '';
    expect(this.server.receive(player, { type: 'move', move, prompt })).toMatchObject({ ok: true });
  }

  goOn(): void {
    for (const seat of this.state.awaited) if (this.state.awaited.includes(seat)) this.move(seat, { event: 'ready' });
  }

  /** Everyone raises by one, until seat 1 is to answer a bid of at least this count. */
  bidUpTo(count: number): void {
    while (this.state.turn !== 1 || this.state.bids.length < count) {
      const next = this.state.bids.length + 1;
      this.move(this.state.turn as number, { event: 'bid', count: next, face: (next % 6) + 1 });
    }
  }
}

export async function openDiceTable({ form, profile, guests = [] }: Setup = {}): Promise<DiceTable> {
  const site = await openSite(1);
  const proxy = await startProxy(site.port);
  onTestFinished(() => proxy.close());
  const page = await newProfile(profile);
  const created = await page.request.post(`${site.url}/matches`, {
    form: { game: 'liars-dice', nickname: 'Mila', ...form },
    maxRedirects: 0,
  });
  const table = new DiceTable(site, proxy, serverOf(site, created.headers().location as string), page);
  for (const name of guests) table.seat(name);
  await table.load();
  return table;
}
