import { mkdirSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, onTestFinished } from 'vitest';
import type { Parts } from '../../src/app.ts';
import type { Fields, Game } from '../../src/core/game.ts';
import type { GameServer } from '../../src/match/actor/game-server.ts';
import { hashOf } from '../../src/match/secrets.ts';
import { packagePath } from '../../src/web/package-files.ts';
import { unwrap } from '../match/table.ts';
import type { Driver, Engine } from './driver.ts';
import { launch } from './engines.ts';
import { pageErrors } from './page-errors.ts';
import { pressUntil } from './pointer.ts';

const PICTURES = packagePath('screenshots/engines');
/** Smaller than any card or die is drawn, and larger than an empty button with no styles. */
const SMALLEST_PIECE_PX = 24;

/** One real page in seat 1. The other seats are played straight on the actor. */
export class Table<View> {
  readonly server: GameServer;
  readonly #driver: Driver;
  readonly #name: string;

  constructor(server: GameServer, driver: Driver, name: string) {
    this.server = server;
    this.#driver = driver;
    this.#name = name;
  }

  viewAt(seat: number): View {
    return this.server.sceneFor(this.#playerAt(seat)).view as View;
  }

  move(seat: number, move: Fields): void {
    const player = this.#playerAt(seat);
    unwrap(this.server.receive(player, { type: 'move', move, prompt: this.server.sceneFor(player).prompt ?? '' }));
  }

  /** Presses a control, or drags it onto another, until the server's match has changed. */
  play(selector: string, onto?: string): Promise<void> {
    const before = this.server.match;
    return pressUntil(this.#driver, selector, () => this.server.match !== before, onto);
  }

  /** Presses a control that changes only the page, until something there matches `outcome`. */
  pick(selector: string, outcome: string): Promise<void> {
    const matches = () => this.#driver.run((outcome) => document.querySelector(outcome) !== null, outcome);
    return pressUntil(this.#driver, selector, matches);
  }

  /** Waits until the page has these values. Each key is a selector whose last part names the attribute to read. */
  async expectHooks(hooks: Record<string, readonly unknown[]>): Promise<void> {
    const read = (selectors: string[]) =>
      selectors.map((selector) => {
        const attribute = /\[([\w-]+)\]$/.exec(selector)?.[1] as string;
        return [selector, [...document.querySelectorAll(selector)].map((each) => each.getAttribute(attribute))];
      });
    await expect
      .poll(async () => Object.fromEntries(await this.#driver.run(read, Object.keys(hooks))))
      .toEqual(Object.fromEntries(Object.entries(hooks).map(([selector, values]) => [selector, values.map(String)])));
  }

  /** So many cards or dice have a size, and a picture on themselves or on a pseudo-element. */
  async expectDrawn(selector: string, count: number): Promise<void> {
    const read = (selector: string, smallest: number) =>
      [...document.querySelectorAll(selector)].map((piece) => {
        const { width, height } = piece.getBoundingClientRect();
        const images = [null, '::before', '::after'].map((part) => getComputedStyle(piece, part).backgroundImage);
        return { sized: Math.min(width, height) >= smallest, painted: images.some((image) => image !== 'none') };
      });
    await expect
      .poll(() => this.#driver.run(read, selector, SMALLEST_PIECE_PX))
      .toEqual(Array(count).fill({ sized: true, painted: true }));
  }

  async openAndCloseSettings(): Promise<void> {
    const isOpen = () => isShown(this.#driver, '#settings');
    await pressUntil(this.#driver, '[popovertarget=settings]:not(#settings *)', isOpen);
    await pressUntil(this.#driver, '#settings [popovertargetaction=hide]', async () => !(await isOpen()));
  }

  /** For a person to look at. Nothing compares it. */
  async savePicture(): Promise<void> {
    await this.#driver.run(() => {
      for (const animation of document.getAnimations()) {
        if (animation.playState === 'running' && animation.effect?.getComputedTiming().endTime !== Infinity)
          animation.finish();
      }
    });
    mkdirSync(PICTURES, { recursive: true });
    writeFileSync(join(PICTURES, `${this.#name}.png`), await this.#driver.screenshot());
  }

  #playerAt(seat: number) {
    return this.server.match.seats[seat - 1]?.player;
  }
}

function isShown(driver: Driver, selector: string): Promise<boolean> {
  return driver.run((selector) => {
    const element = document.querySelector(selector);
    if (!element) throw new Error(`There is no ${selector}`);
    return element.getClientRects().length > 0 && getComputedStyle(element).visibility === 'visible';
  }, selector);
}

interface Setup extends Parts {
  readonly game: Game;
  readonly options?: Fields;
  /** They take the seats after the first. */
  readonly guests: readonly string[];
}

/** The page sits down by the invite link. Any error in it fails the test. */
export async function openTable<View>(engine: Engine, { game, options = {}, guests, ...parts }: Setup) {
  const { url, registry, driver } = await launch(engine, parts);
  onTestFinished(async () => expect(await pageErrors(driver), 'errors in the page').toEqual([]));
  // The end of a deal or round waits for everyone here, so that no test races its timer.
  const server = unwrap(registry.create({ ...game, timer: () => undefined }, game.parseOptions(options)));
  const table = new Table<View>(server, driver, `${game.id}-${engine.name.toLowerCase()}`);

  await driver.visit(`${url}/m/${server.code}`);
  await driver.run(() => document.querySelector('input[name=nickname]')?.setAttribute('value', 'Mila'));
  await table.play('form[action="/join"] button');
  await table.expectHooks({ '[data-me]': [1], '[data-seat][data-presence]': ['here'] });
  expect(await isShown(driver, '.outdated'), 'the notice for old browsers').toBe(false);

  for (const name of guests) {
    const player = hashOf(name);
    unwrap(server.sit(player, name));
    server.watch({ player, update: () => undefined });
  }
  return table;
}
