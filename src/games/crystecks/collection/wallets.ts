import { accept, type Result } from '../../../core/result.ts';
import { DAY_MS } from '../../../core/time.ts';
import { newSecret, type PlayerId } from '../../../match/secrets.ts';
import type { Belongings } from '../../../players/belongings.ts';
import { JsonDocuments } from '../../../players/documents.ts';
import type { Search } from '../../../players/forgetting/search.ts';
import type { Retention } from '../../../storage/expiry.ts';
import type { PrintedSets } from '../sets/printed-sets.ts';
import { type Collection, collectionOf } from './collection.ts';
import { mayName, withoutForgotten } from './forgetting.ts';
import { packed, unpacked } from './moving.ts';
import { NEW_WALLET, WALLET_VERSION, type Wallet, walletSchema } from './wallet.ts';

export const WALLETS = 'crystecks-wallets';
const FORMAT = {
  ...{ name: 'wallet', collection: WALLETS, version: WALLET_VERSION },
  ...{ schema: walletSchema, empty: NEW_WALLET },
};

/** The stored wallets of every player. */
export class Wallets implements Belongings {
  readonly #retention: Retention;
  readonly #sets: PrintedSets;
  readonly #stored: JsonDocuments<Wallet>;

  constructor(retention: Retention, sets: PrintedSets) {
    this.#retention = retention;
    this.#sets = sets;
    this.#stored = new JsonDocuments(FORMAT, retention.documents, retention.log);
  }

  /** Undefined for a wallet from a newer release. A player who looks at theirs renews it. */
  async read(player: PlayerId): Promise<Wallet | undefined> {
    const wallet = await this.#stored.read(player);
    if (wallet && wallet !== NEW_WALLET && Date.now() - wallet.usedAt > DAY_MS)
      void this.change(player, (own) => accept({ ...own }));
    return wallet;
  }

  async collectionOf(player: PlayerId): Promise<Collection> {
    return collectionOf(await this.read(player), this.#sets);
  }

  change<Refusal extends string>(
    player: PlayerId,
    change: (wallet: Wallet) => Result<Wallet, Refusal>,
  ): Promise<Result<Wallet, Refusal | 'newer-format' | 'not-saved'>> {
    return this.#stored.attempt(player, (wallet) => {
      const changed = change(wallet);
      return changed.ok && changed.value !== wallet ? accept({ ...changed.value, usedAt: Date.now() }) : changed;
    });
  }

  async has(player: PlayerId): Promise<boolean> {
    const wallet = await this.#stored.read(player);
    return Boolean(wallet && (wallet.coins || wallet.printers || wallet.sets.length || wallet.parcel));
  }

  /**
   * Coins cannot be in two documents at once, so they travel in a parcel: it is packed, then unpacked under its id,
   * and then forgotten. A move that was cut short is finished first.
   */
  async move(player: PlayerId, heir: PlayerId): Promise<void> {
    const [wallet, heirs] = await Promise.all([this.#stored.read(player), this.#stored.read(heir)]);
    if (!wallet || wallet === NEW_WALLET || !heirs) return;
    await this.#deliver(player, heir);
    const about = { id: newSecret(), heir };
    await this.#stored.update(player, (own) => (own.parcel ? own : packed(own, heirs, about)));
    await this.#deliver(player, heir);
  }

  knows(player: PlayerId): Promise<boolean> {
    return this.#stored.exists(player);
  }

  forget(player: PlayerId): Promise<void> {
    return this.#stored.remove(player);
  }

  /** A wallet names whoever offered a set, and the browser for which a parcel was packed. */
  search(search: Search): Promise<void> {
    return search.documents(
      WALLETS,
      ['from'],
      (owner, order) => this.#stored.update(owner, (wallet) => withoutForgotten(wallet, order)),
      (text) => search.orders.filter((order) => mayName(text, order)),
    );
  }

  /** The sets go after the wallets. The ids are picked from the text, so a wallet that cannot be read keeps its sets too. */
  async sweep(): Promise<void> {
    const { documents } = this.#retention;
    await this.#stored.sweep(this.#retention, ({ usedAt }) => usedAt);
    const held = new Set<string>();
    for await (const key of documents.keys(WALLETS)) {
      const text = (await documents.get(WALLETS, key)) ?? '';
      for (const [id] of text.matchAll(/\b[0-9a-f]{24}\b/g)) held.add(id);
    }
    await this.#sets.sweep(held);
  }

  idle(): Promise<void> {
    return this.#stored.idle();
  }

  /** A parcel that never reached the browser for which it was packed goes to this heir instead. */
  async #deliver(player: PlayerId, heir: PlayerId): Promise<void> {
    const parcel = (await this.#stored.read(player))?.parcel;
    if (!parcel) return;
    if (!(await this.#stored.read(parcel.heir))?.arrivals.includes(parcel.id)) {
      await this.#stored.update(player, (own) => ({ ...own, parcel: { ...parcel, heir } }));
      await this.#stored.update(heir, (own) => ({ ...unpacked(own, parcel), usedAt: Date.now() }));
    }
    await this.#stored.update(player, ({ parcel: _, ...own }) => own);
  }
}
