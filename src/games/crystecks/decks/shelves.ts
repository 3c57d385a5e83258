import { accept, type Result } from '../../../core/result.ts';
import type { PlayerId } from '../../../match/secrets.ts';
import type { Belongings } from '../../../players/belongings.ts';
import { JsonDocuments } from '../../../players/documents.ts';
import type { Retention } from '../../../storage/expiry.ts';
import {
  EMPTY_SHELF,
  inherit,
  SHELF_VERSION,
  type Shelf,
  type ShelfRefusal,
  shelfSchema,
  withoutDecks,
} from './shelf.ts';

const FORMAT = {
  name: 'decks',
  collection: 'crystecks-decks',
  version: SHELF_VERSION,
  schema: shelfSchema,
  empty: EMPTY_SHELF,
};

export type Changed = Result<Shelf, ShelfRefusal | 'newer-format' | 'not-saved'>;

/** The stored decks of every player. A shelf expires as a whole, and any change or choice of a deck renews it. */
export class Shelves implements Belongings {
  readonly #retention: Retention;
  readonly #stored: JsonDocuments<Shelf>;

  constructor(retention: Retention) {
    this.#retention = retention;
    this.#stored = new JsonDocuments(FORMAT, retention.documents, retention.log);
  }

  /** Undefined for a shelf from a newer release. */
  read(player: PlayerId): Promise<Shelf | undefined> {
    return this.#stored.read(player);
  }

  change(player: PlayerId, change: (shelf: Shelf) => Result<Shelf, ShelfRefusal>): Promise<Changed> {
    return this.#stored.attempt(player, (shelf) => {
      const changed = change(shelf);
      return changed.ok && changed.value !== shelf ? accept({ ...changed.value, usedAt: Date.now() }) : changed;
    });
  }

  async has(player: PlayerId): Promise<boolean> {
    return Boolean((await this.read(player))?.decks.length);
  }

  /** A deck leaves its owner only once the heir has it. */
  async move(player: PlayerId, heir: PlayerId): Promise<void> {
    const shelf = await this.read(player);
    if (!shelf || shelf === EMPTY_SHELF) return;
    let arrived: string[] = [];
    await this.#stored.update(heir, (own) => {
      const merged = inherit(own, shelf);
      arrived = merged.decks.map(({ id }) => id);
      return { ...merged, usedAt: Date.now() };
    });
    await this.#stored.update(player, (own) => withoutDecks(own, arrived));
  }

  knows(player: PlayerId): Promise<boolean> {
    return this.#stored.exists(player);
  }

  forget(player: PlayerId): Promise<void> {
    return this.#stored.remove(player);
  }

  sweep(): Promise<void> {
    return this.#stored.sweep(this.#retention, ({ usedAt }) => usedAt);
  }

  idle(): Promise<void> {
    return this.#stored.idle();
  }
}
