// Photographs every state of the product into screenshots/. `npm run screenshots -- phone` takes one shape only.
import { mkdirSync } from 'node:fs';
import type { Browser, BrowserContextOptions, Page } from 'playwright-core';
import { seeded } from '../src/core/random.ts';
import type { LoraView } from '../src/games/lora/view.ts';
import { GRACE_MS } from '../src/match/absences.ts';
import type { Watcher } from '../src/match/audience.ts';
import type { GameServer } from '../src/match/game-server.ts';
import { hashOf } from '../src/match/secrets.ts';
import { raceUntil, STUCK, stacked } from '../test/games/speed/table.ts';
import { offeredMoves, playUntil } from '../test/support/autoplay.ts';
import { launchChromium } from '../test/support/chromium.ts';
import { startSite, type TestSite } from '../test/support/site.ts';

interface Shape {
  readonly context: BrowserContextOptions;
  readonly names: readonly [string, string, string, string];
}

const LONG_NAMES = ['Љиљана Ђорђевић', 'Александар Живковић', 'Добривоје Шћепановић', 'Đurđica'] as const;
const PHONE = { isMobile: true, hasTouch: true, deviceScaleFactor: 2 };

const SHAPES: Readonly<Record<string, Shape>> = {
  desktop: {
    context: { viewport: { width: 1440, height: 810 }, locale: 'en' },
    names: ['Mila', 'Đorđe', 'Љиљана', 'Vuk'],
  },
  laptop: { context: { viewport: { width: 1366, height: 650 }, locale: 'sr' }, names: LONG_NAMES },
  large: { context: { viewport: { width: 1920, height: 1080 }, locale: 'sr-Latn' }, names: LONG_NAMES },
  phone: { context: { viewport: { width: 360, height: 640 }, locale: 'sr', ...PHONE }, names: LONG_NAMES },
  sideways: { context: { viewport: { width: 667, height: 375 }, locale: 'sr', ...PHONE }, names: LONG_NAMES },
};

/** One player's page, with three others played straight on the actor. */
class Shoot {
  readonly page: Page;
  readonly site: TestSite;
  readonly #shape: string;
  readonly #names: Shape['names'];

  constructor(page: Page, site: TestSite, shape: string, names: Shape['names']) {
    this.page = page;
    this.site = site;
    this.#shape = shape;
    this.#names = names;
  }

  async take(state: string, fullPage = false): Promise<void> {
    await this.page.evaluate('document.fonts.ready');
    const path = `screenshots/${this.#shape}-${state}.png`;
    await this.page.screenshot({ path, fullPage, animations: 'disabled' });
  }

  /** A fresh load shows the table at rest, with no motion under way. */
  async takeTable(state: string): Promise<void> {
    await this.page.reload();
    await this.page.waitForSelector('#seat-1 [data-presence=here]');
    await this.take(state);
  }

  async takeDrawer(id: string): Promise<void> {
    await this.page.evaluate(`document.getElementById('${id}').showPopover()`);
    await this.take(id);
    await this.page.evaluate(`document.getElementById('${id}').hidePopover()`);
  }

  async create(houseRules: readonly string[] = []): Promise<GameServer> {
    await this.page.goto(this.site.url);
    await this.page.fill('[action="/matches"] [name=nickname]', this.#names[0]);
    if (houseRules.length > 0) await this.page.click('[action="/matches"] summary');
    for (const rule of houseRules) await this.page.check(`[name=${rule}]`);
    await this.page.click('.door .primary');
    return this.#opened();
  }

  async createFromGamePage(game: string): Promise<GameServer> {
    await this.page.goto(`${this.site.url}/games/${game}`);
    await this.page.fill('[name=nickname]', this.#names[0]);
    await this.page.click('.door .primary');
    return this.#opened();
  }

  async #opened(): Promise<GameServer> {
    await this.page.waitForSelector('[data-presence=here]');
    const found = this.site.registry.find(this.page.url().slice(-6));
    if (!found.ok) throw new Error(found.refusal);
    return found.value;
  }

  seat(server: GameServer, seat: 2 | 3 | 4): Watcher {
    const watcher = { player: hashOf(`seat ${seat}`), update: (): void => undefined };
    server.sit(watcher.player, this.#names[seat - 1] as string);
    server.watch(watcher);
    return watcher;
  }
}

async function shootMatch(shoot: Shoot): Promise<void> {
  const { page, site } = shoot;
  const server = await shoot.create();
  const second = shoot.seat(server, 2);
  shoot.seat(server, 3);
  await shoot.takeTable('lobby');
  const fourth = shoot.seat(server, 4);
  playUntil(server, ({ number, turn }) => number === 3 && turn === 1);
  await shoot.takeTable('full-hand');
  playUntil(
    server,
    ({ number, turn, deal }) => number === 11 && turn === 1 && deal.turns.length > 8 && deal.trick.length > 1,
  );
  await shoot.takeTable('trick');
  playUntil(server, ({ deal }) => deal.trick.length === 0);
  await shoot.takeTable('trick-taken');
  for (const drawer of ['recall', 'sheet', 'help']) await shoot.takeDrawer(drawer);
  playUntil(server, ({ stage }) => stage === 'summary');
  await shoot.takeTable('summary');
  playUntil(server, ({ number, turn, deal }) => number === 14 && turn === 1 && deal.turns.length > 1);
  await shoot.takeTable('layout');
  playUntil(server, ({ deal }) => deal.handSizes.includes(1));
  await shoot.takeTable('full-layout');

  server.receive(second.player, { type: 'say', remark: { text: 'Ko drži sedmicu pik? 🙂' } });
  await page.waitForSelector('.bubble span');
  await shoot.takeDrawer('chat');
  await page.click('.tools [popovertarget=settings]');
  await page.click('#make-link');
  await page.waitForSelector('#seat-link .qr');
  await shoot.take('settings');

  const realNow = Date.now;
  Date.now = () => realNow() - GRACE_MS - 12_000;
  server.unwatch(fourth);
  Date.now = realNow;
  await shoot.takeTable('someone-away');
  server.watch(fourth);

  playUntil(server, ({ stage }) => stage === 'finished');
  await page.reload();

  await shoot.take('end');
  const record = `${site.url}/r/${server.match.round?.id}`;
  const visits = { record, replay: `${record}/4?step=7`, 'replay-layout': `${record}/7?step=18`, history: site.url };
  for (const [state, url] of Object.entries(visits)) {
    await page.goto(url);
    if (state.startsWith('replay')) await page.waitForSelector('.advice h3');
    await shoot.take(state, true);
  }
}

/** It needs a site at pace 0, where the bots do not keep the camera waiting. */
async function shootBots(shoot: Shoot): Promise<void> {
  const { page, site } = shoot;
  const server = await shoot.create(['short-game']);
  for (const level of ['easy', 'expert']) await page.click(`#add-bot [value=${level}]`);
  await page.waitForSelector('#seat-3 .bot');
  await shoot.take('bots-in-lobby');
  await page.click('#add-bot [value=medium]');
  await page.waitForSelector('[data-phase=playing]');

  const player = server.match.seats[0]?.player;
  let stopAtChoice = true;
  const playBadly = (): void => {
    const { view, prompt } = server.sceneFor(player);
    const moves = prompt ? offeredMoves(view as LoraView) : [];
    const move = stopAtChoice && moves.length > 1 ? undefined : moves.at(-1);
    if (prompt && move) setImmediate(() => server.receive(player, { type: 'move', move, prompt }));
  };
  server.watch({ player, update: playBadly });
  await page.click('#hint');
  await page.waitForSelector('.hinted');
  await shoot.take('hint');
  stopAtChoice = false;
  playBadly();
  await page.waitForSelector('[data-phase=finished]', { state: 'attached' });
  await page.goto(`${site.url}/r/${server.room.roundId}/review`);
  await shoot.take('review-under-way');
  await page.waitForSelector('.shares');
  await shoot.take('review', true);
  await page.click('.moment');
  await page.waitForSelector('.costly');
  await shoot.take('coach', true);
}

async function shootTheRest(shoot: Shoot): Promise<void> {
  const { page, site } = shoot;
  const server = await shoot.create(['leader-chooses', 'double-king', 'passing-costs']);
  for (const seat of [2, 3, 4] as const) shoot.seat(server, seat);
  playUntil(server, ({ turn, deal }) => turn === 1 && !deal.contract);
  await shoot.takeTable('choosing');

  await page.context().clearCookies();
  const visits = {
    invite: `/m/${server.code}`,
    watching: `/m/${server.code}/watch`,
    rules: '/rules',
    missing: '/m/222222',
    home: '/',
  };
  for (const [state, path] of Object.entries(visits)) {
    await page.goto(site.url + path);
    await shoot.take(state, true);
  }
  await page.fill('[name=code]', 'K7M2Q0');
  await page.click('[formaction="/join"]');
  await page.waitForSelector('[role=alert]');
  await shoot.take('refused');
}

/** It needs a first deal in which nobody has a play. */
async function shootSpeed(shoot: Shoot): Promise<void> {
  const { page, site } = shoot;
  const server = await shoot.createFromGamePage('speed');
  const rival = shoot.seat(server, 2);
  // Not `takeTable`: a reload would pause the race.
  const take = async (state: string, shown: string): Promise<void> => {
    await page.waitForSelector(shown, { state: 'attached' });
    await shoot.take(`speed-${state}`);
  };
  await take('dealt', '[data-stage=dealt]');
  raceUntil(server, ({ stuck }) => stuck);
  await take('stuck', '#flip');
  raceUntil(server, ({ stuck, piles }) => !stuck && piles.every(({ size }) => size > 2));
  await take('race', '#play:not(:has(button))');
  server.unwatch(rival);
  await take('paused', '#news-paused');
  server.watch(rival);
  raceUntil(server, ({ stage }) => stage === 'won');
  await take('round-won', '#news-won');
  await page.goto(`${site.url}/rules/speed`);
  await shoot.take('speed-rules', true);
}

async function shootShape(browser: Browser, name: string, { context, names }: Shape): Promise<void> {
  for (const [pace, random, parts] of [
    ['20', seeded(7), [shootMatch, shootTheRest]],
    ['0', seeded(7), [shootBots]],
    ['20', stacked(STUCK), [shootSpeed]],
  ] as const) {
    const site = await startSite(['--pace', pace, '--public-url', 'http://lora.example'], { random });
    const page = await (await browser.newContext(context)).newPage();
    page.on('pageerror', (error) => console.error(error));
    for (const part of parts) await part(new Shoot(page, site, name, names));
    await page.context().close();
    await site.close();
  }
  console.log(`screenshots/${name}-*.png`);
}

mkdirSync('screenshots', { recursive: true });
const wanted = process.argv.slice(2);
const browser = await launchChromium();
for (const [name, shape] of Object.entries(SHAPES)) {
  if (wanted.length === 0 || wanted.includes(name)) await shootShape(browser, name, shape);
}
await browser.close();
