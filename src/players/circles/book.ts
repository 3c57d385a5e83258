import { LRUCache } from 'lru-cache';
import { z } from 'zod';
import type { Log } from '../../core/log.ts';
import { giveWay } from '../../match/give-way.ts';
import { timeSchema } from '../../match/model/events.ts';
import type { Documents } from '../../storage/store.ts';
import { JsonDocuments } from '../documents.ts';
import { type Circle, MOST_GAMES } from './circle.ts';

export const PAGES = 'circle-games';
/** Few enough that reading or writing a page holds up no table. */
export const GAMES_A_PAGE = 250;
/** Two full books. */
const PAGES_KEPT = 80;

const flag = z.literal(true).optional();

const gameSchema = z.object({
  /** The playthrough's. */
  id: z.string(),
  at: timeSchema,
  game: z.string(),
  /** Played with real cards. */
  pad: flag,
  early: flag,
  /** How many deals of each contract it had. */
  parts: z.record(z.string(), z.number()),
  seats: z.array(
    z.object({
      /** A seat with neither a member nor a bot had a guest. */
      member: z.number().optional(),
      bot: flag,
      /** A bot or the clock made most of a person's moves. */
      mostlyBot: flag,
      place: z.number(),
      score: z.number(),
      /** In the order of `parts`. */
      points: z.array(z.number()),
    }),
  ),
});

/** One game as a circle keeps it. It holds no name, so it never has to change. */
export type CountedGame = z.infer<typeof gameSchema>;
export type CountedSeat = CountedGame['seats'][number];

const pageSchema = z.object({ version: z.literal(1), games: z.array(gameSchema) });

type Page = z.infer<typeof pageSchema>;

/** Each circle's games, in numbered pages. Only the last page is ever written. */
export class Books {
  readonly #pages: JsonDocuments<Page>;
  /** A full page never changes, so it need not be read again. */
  readonly #full = new LRUCache<string, Page>({ max: PAGES_KEPT });

  constructor(documents: Documents, log: Log) {
    const empty: Page = { version: 1, games: [] };
    const format = {
      name: 'page of games',
      collection: PAGES,
      version: 1,
      schema: pageSchema,
      empty,
    };
    this.#pages = new JsonDocuments(format, documents, log);
  }

  /** The oldest first. Undefined if a newer release has written any of them. */
  async gamesOf(circle: Circle): Promise<CountedGame[] | undefined> {
    const pages = await this.#read(circle);
    // A game whose page was set aside may have been counted anew before the host mended that page.
    const byId = new Map<string, CountedGame>();
    for (const games of pages ?? []) for (const game of games) byId.set(game.id, game);
    return pages && [...byId.values()].sort((a, b) => a.at - b.at);
  }

  /**
   * Adds a game unless it is there, and returns how far the book is filled. The earlier pages are full and so cannot
   * change, and the last changes by compare-and-set, so no game gets in twice.
   */
  async add(circle: Circle, game: CountedGame): Promise<number> {
    const pages = await this.#read(circle);
    if (!pages) throw new Error('A newer release has written this circle’s games');
    const holds = (games: readonly CountedGame[]): boolean => games.some(({ id }) => id === game.id);
    const last = pages.length - 1;
    const filled = last * GAMES_A_PAGE + (pages[last] as CountedGame[]).length;
    if (pages.some(holds) || filled >= MOST_GAMES) return filled;
    await this.#pages.update(pageId(circle, last), (page) =>
      holds(page.games) || page.games.length >= GAMES_A_PAGE ? page : { ...page, games: [...page.games, game] },
    );
    return this.add(circle, game);
  }

  idle(): Promise<void> {
    return this.#pages.idle();
  }

  /** The last is never full. The circle's count leads past a page that was damaged and set aside. */
  async #read(circle: Circle): Promise<CountedGame[][] | undefined> {
    const read = async (number: number): Promise<Page | undefined> => {
      const id = pageId(circle, number);
      const page = this.#full.get(id) ?? (await giveWay().then(() => this.#pages.read(id)));
      if (page?.games.length === GAMES_A_PAGE) this.#full.set(id, page);
      return page;
    };
    const known = Math.floor(circle.games / GAMES_A_PAGE) + 1;
    const pages = await Promise.all(Array.from({ length: known }, (_, number) => read(number)));
    while (pages.at(-1)?.games.length === GAMES_A_PAGE) pages.push(await read(pages.length));
    return pages.every((page) => page !== undefined) ? pages.map(({ games }) => games) : undefined;
  }
}

function pageId({ id }: Circle, number: number): string {
  return `${id}-${number}`;
}

export function circleOfPage(key: string): string {
  return key.replace(/-\d+\.json.*$/, '');
}
