import type { Log } from '../../core/log.ts';
import { giveWay } from '../../match/give-way.ts';
import { forgottenId } from '../../match/secrets.ts';
import { withAliases } from '../../match/stored/forgetting/aliases.ts';
import { withoutId } from '../../match/stored/forgetting/revision.ts';
import { visitEach } from '../../storage/expiry.ts';
import type { Documents } from '../../storage/store.ts';
import { asideKey, ownerOfKey } from '../documents.ts';
import type { Order } from './orders.ts';

const PLAYER_ID = /[0-9a-f]{64}/g;
const QUOTED_CODE = /(?<=")\w{6}(?=")/g;

/** One walk through the store, at the pace of the sweep, for all who are being forgotten just then. */
export class Search {
  readonly #documents: Documents;
  readonly #log: Log;
  readonly #orders = new Map<string, Order>();
  readonly #playersByCode = new Map<string, Set<string>>();
  #isWhole = true;
  #isStopped = false;

  constructor(orders: readonly Order[], documents: Documents, log: Log) {
    this.#documents = documents;
    this.#log = log;
    for (const order of orders) this.note(order);
  }

  get orders(): Order[] {
    return [...this.#orders.values()];
  }

  /** Nothing has failed or been left out so far. */
  get isWhole(): boolean {
    return this.#isWhole && !this.#isStopped;
  }

  /** Takes up what has been learned of a player. */
  note(order: Order): void {
    this.#orders.set(order.player, order);
    for (const code in order.tables)
      this.#playersByCode.set(code, (this.#playersByCode.get(code) ?? new Set<string>()).add(order.player));
  }

  /** Those whose id is in this text. */
  namedIn(text: string): Order[] {
    return this.#ordersOf(text.match(PLAYER_ID) ?? []);
  }

  /** One failure shields no other name. */
  each(names: AsyncIterable<string>, visit: (name: string) => Promise<void>): Promise<void> {
    return visitEach(this.#untilStopped(names), this.#log, async (name) => {
      await giveWay();
      await visit(name).catch((error: unknown) => {
        this.#isWhole = false;
        // The name may be a player's id, so it stays out of the log.
        this.#log.error({ err: error }, 'player not forgotten yet');
      });
    });
  }

  /**
   * Has each document of a collection revised for each player whom it concerns: by default, those whose id or table it
   * names. One that was set aside is revised as text, in the fields that hold names.
   */
  documents(
    collection: string,
    nameFields: readonly string[],
    revise: (owner: string, order: Order) => Promise<void>,
    concerned = (text: string): Order[] => this.#touchedBy(text),
  ): Promise<void> {
    return this.each(this.#documents.keys(collection), async (key) => {
      const orders = concerned((await this.#documents.get(collection, key)) ?? '');
      const owner = ownerOfKey(key);
      for (const order of orders) {
        if (owner) await revise(owner, order);
        // Reading it may just have set it aside.
        await reviseText(this.#documents, collection, owner ? asideKey(owner) : key, (text) =>
          withAliases(withoutId(text, order.player, forgottenId(order.salt, key)), order.names, nameFields),
        );
      }
    });
  }

  stop(): void {
    this.#isStopped = true;
  }

  #touchedBy(text: string): Order[] {
    const atTables = (text.match(QUOTED_CODE) ?? []).flatMap((code) => [...(this.#playersByCode.get(code) ?? [])]);
    return this.#ordersOf([...(text.match(PLAYER_ID) ?? []), ...atTables]);
  }

  #ordersOf(players: readonly string[]): Order[] {
    return [...new Set(players)].flatMap((player) => this.#orders.get(player) ?? []);
  }

  async *#untilStopped(names: AsyncIterable<string>): AsyncIterable<string> {
    for await (const name of names) {
      if (this.#isStopped) return;
      yield name;
    }
  }
}

/** Changes a document that is there, by compare-and-set. */
export async function reviseText(
  documents: Documents,
  collection: string,
  key: string,
  change: (text: string) => string,
): Promise<void> {
  const text = await documents.get(collection, key);
  if (text === undefined) return;
  const changed = change(text);
  if (changed !== text && !(await documents.replace(collection, key, text, changed)))
    await reviseText(documents, collection, key, change);
}
