import type { Page } from 'playwright-core';
import { expect, onTestFinished } from 'vitest';
import { CATALOG } from '../../../src/catalog.ts';
import type { Card } from '../../../src/games/lora/rules/deck.ts';
import type { HouseRule } from '../../../src/games/lora/rules/house-rules.ts';
import type { LoraView, TableView } from '../../../src/games/lora/rules/view.ts';
import type { Watcher } from '../../../src/match/actor/audience.ts';
import type { GameServer } from '../../../src/match/actor/game-server.ts';
import type { Command } from '../../../src/match/model/commands.ts';
import { hashOf, type PlayerId } from '../../../src/match/secrets.ts';
import { offeredMoves, playUntil, tableOf } from '../../support/autoplay.ts';
import { abandon, lookIn } from '../../support/away.ts';
import { startSite, type TestSite } from '../../support/site.ts';
import { newProfile, type Profile, recordTraffic, type Traffic } from './browser.ts';
import { type FaultyProxy, startProxy } from './proxy.ts';

export const NAMES = ['Mila', 'Đorđe', 'Љиљана', 'Vuk'];
export const LONG_NAMES = ['Љиљана Ђорђевић', 'Александар Живковић', 'Добривоје Шћепановић', 'Đurđica'];
export const PLAYABLE = 'button[name=card]:not([aria-disabled=true])';

/** A deal's summary waits for everyone here, so that no test races its timer. */
const UNHURRIED = CATALOG.map((listing) => ({ ...listing, game: { ...listing.game, timer: () => undefined } }));

export async function openSite(pace = 0): Promise<TestSite> {
  const site = await startSite(['--pace', String(pace), '--no-rate-limit'], { catalog: UNHURRIED });
  onTestFinished(() => site.close());
  return site;
}

export function serverOf(site: TestSite, url: string): GameServer {
  const server = site.registry.awake(url.slice(-6));
  if (!server) throw new Error(`No match is awake at ${url}`);
  return server;
}

export interface Setup {
  readonly profile?: Profile;
  readonly pace?: number;
  readonly rules?: readonly HouseRule[];
  /** More fields for the form that creates the table. */
  readonly family?: Readonly<Record<string, string>>;
  readonly names?: readonly string[];
  /** How many seats are taken. */
  readonly seated?: number;
  /** Bots take the other seats. */
  readonly bots?: boolean;
  /** Where play stands when the page loads. */
  readonly at?: (table: TableView, mine: LoraView['hand']) => boolean;
  readonly beforeLoad?: (page: Page, table: Table) => Promise<unknown>;
}

/** One real page in seat 1. The other seats are played straight on the actor. */
export class Table {
  readonly site: TestSite;
  readonly proxy: FaultyProxy;
  readonly server: GameServer;
  readonly page: Page;
  readonly traffic: Traffic;
  readonly #guests = new Map<number, Watcher>();

  constructor(site: TestSite, proxy: FaultyProxy, server: GameServer, page: Page) {
    this.site = site;
    this.proxy = proxy;
    this.server = server;
    this.page = page;
    this.traffic = recordTraffic(page);
  }

  get url(): string {
    return `${this.proxy.url}/m/${this.server.code}`;
  }

  get state(): TableView {
    return tableOf(this.server);
  }

  get hand(): LoraView['hand'] {
    return (this.server.sceneFor(this.player(1)).view as LoraView).hand;
  }

  get firstLegal(): Card {
    const [card] = this.hand.legal;
    if (!card) throw new Error('Seat 1 has no card to play');
    return card;
  }

  player(seat: number): PlayerId {
    return this.server.match.seats[seat - 1]?.player as PlayerId;
  }

  seat(name: string): void {
    const guest = { player: hashOf(name), update: () => undefined };
    this.server.sit(guest.player, name);
    this.server.watch(guest);
    this.#guests.set(this.server.seatOf(guest.player) as number, guest);
  }

  addBot(level: string): void {
    this.server.receive(this.player(1), { type: 'bot', level });
  }

  /** Against bots: plays forced cards until there is a choice of them. */
  async playToChoice(): Promise<void> {
    for (;;) {
      await expect.poll(() => this.state.turn).toBe(1);
      await this.shown();
      if (this.hand.legal.length > 1) return;
      await this.play();
    }
  }

  /** Against bots: makes seat 1's moves on the actor until the game is over. */
  playOut(): Promise<void> {
    const player = this.player(1);
    return new Promise((resolve) => {
      const move = (): void => {
        const { view, prompt, room } = this.server.sceneFor(player);
        if (room.phase === 'finished') resolve();
        else if (prompt)
          this.server.receive(player, { type: 'move', move: offeredMoves(view as LoraView)[0] ?? {}, prompt });
      };
      this.server.watch({ player, update: () => void setImmediate(move) });
    });
  }

  disconnect(seat: number): void {
    this.server.unwatch(this.#guests.get(seat) as Watcher);
  }

  /** The seat has been away for long enough that the others get a vote. */
  abandon(seat: number): void {
    abandon(this.server, this.#guests.get(seat) as Watcher);
  }

  /** Has the table look at clocks that were moved by hand, which rings no timer. */
  nudgeClocks(): void {
    lookIn(this.server);
  }

  send(seat: number, command: Command): void {
    this.server.receive(this.player(seat), command);
  }

  playUntil(reached: NonNullable<Setup['at']>): void {
    playUntil(this.server, (table) => reached(table, this.hand));
  }

  /** Plays on with the page watching. */
  async advance(reached: NonNullable<Setup['at']>): Promise<void> {
    this.playUntil(reached);
    await this.shown();
  }

  /** Plays on with the page closed, which is quicker over many moves. */
  async skipTo(reached: NonNullable<Setup['at']>): Promise<void> {
    await this.page.goto('about:blank');
    this.playUntil(reached);
    await this.load();
  }

  async load(url = this.url): Promise<void> {
    const before = this.traffic.received.length;
    await this.page.goto(url);
    await expect.poll(() => this.traffic.received.length).toBeGreaterThan(before);
    await this.page.waitForSelector('#seat-1 [data-presence=here]');
  }

  shown(): Promise<void> {
    return expectCurrent(this.page, this.server, 1);
  }

  /** Clicks a card, and waits for it to leave the hand. */
  async play(card = this.firstLegal, page = this.page): Promise<void> {
    await page.click(`#h${card}`);
    await page.waitForSelector(`#h${card}`, { state: 'detached' });
  }
}

export async function openTable(setup: Setup = {}): Promise<Table> {
  const { names = NAMES, seated = 4, rules = [] } = setup;
  const site = await openSite(setup.pace);
  const proxy = await startProxy(site.port);
  onTestFinished(() => proxy.close());
  const page = await newProfile(setup.profile);
  const form = {
    nickname: names[0] as string,
    ...Object.fromEntries(rules.map((rule) => [rule, 'on'])),
    ...setup.family,
  };
  const created = await page.request.post(`${site.url}/matches`, { form, maxRedirects: 0 });
  const table = new Table(site, proxy, serverOf(site, created.headers().location as string), page);
  for (const name of names.slice(1, seated)) table.seat(name);
  if (setup.bots) for (let seat = seated; seat < 4; seat++) table.addBot('medium');
  if (setup.at) table.playUntil(setup.at);
  await setup.beforeLoad?.(page, table);
  await table.load();
  return table;
}

export const myTurn = ({ turn }: TableView): boolean => turn === 1;
export const summary = ({ stage }: TableView): boolean => stage === 'summary';
export const finished = ({ stage }: TableView): boolean => stage === 'finished';

/** What the page's hooks say. */
export function readTable(page: Page) {
  return page.evaluate(() => {
    const hook = (name: string) => document.querySelector(`[data-${name}]`)?.getAttribute(`data-${name}`);
    const cards = [...document.querySelectorAll<HTMLButtonElement>('button[name=card]')];
    return {
      phase: hook('phase'),
      me: hook('me'),
      deal: hook('deal'),
      turn: hook('turn'),
      totals: hook('totals'),
      hand: cards.map(({ value }) => value),
      legal: cards.filter((card) => card.ariaDisabled !== 'true').map(({ value }) => value),
      prompt: document.querySelector<HTMLInputElement>('input[name=prompt]')?.value,
      offline: document.querySelector('#room.offline') !== null,
    };
  });
}

/** Waits until the page shows the match as the server has it. */
export async function expectCurrent(page: Page, server: GameServer, seat: number): Promise<void> {
  const { room, view, prompt } = server.sceneFor(server.match.seats[seat - 1]?.player);
  const { table, hand } = view as LoraView;
  await expect
    .poll(() => readTable(page))
    .toEqual({
      phase: room.phase,
      me: String(seat),
      deal: String(table.number),
      turn: String(table.turn ?? ''),
      totals: table.totals.join(),
      hand: table.stage === 'finished' ? [] : hand.cards,
      legal: hand.cards.filter((card) => hand.legal.includes(card)),
      prompt,
      offline: false,
    });
}
