import { setTimeout as sleep } from 'node:timers/promises';
import pLimit from 'p-limit';
import type { Log } from '../../core/log.ts';
import { accept, type Result, refuse } from '../../core/result.ts';
import { newSecret, type PlayerId } from '../../match/secrets.ts';
import type { Belongings } from '../belongings.ts';
import { ownerOfKey } from '../documents.ts';
import { namesIn } from './circles.ts';
import { NO_ORDER, ORDERS, type Order, type Orders, openOrders, withNames } from './orders.ts';
import { searchStore } from './remainder.ts';
import { Search } from './search.ts';
import { forgetAt, isOwnName, type TableNeeds } from './tables.ts';

/** How long the asker is kept waiting. The work goes on without them. */
export const ANSWER_MS = 5000;
/** How often a server looks for orders that a failure or another server has left unfinished. */
export const RESUME_MS = 60_000;
const MOST_BACKOFF_MS = 60 * RESUME_MS;
const ORDERS_A_SEARCH = 1000;
/** A search this short needs no rest after it. */
const BRIEF_MS = 1000;

/** `under-way` is stored, and will be finished whatever happens to this process. */
export type Progress = 'done' | 'under-way';

export interface ForgettingNeeds extends TableNeeds {
  readonly kept: Belongings;
  readonly log: Log;
  /** Of several servers, one takes up what is left unfinished. */
  isInCharge(): boolean;
}

/** Forgets players: at once wherever their own documents lead, and then by a search of the store for the rest. */
export class Forgetting {
  readonly #needs: ForgettingNeeds;
  readonly #orders: Orders;
  readonly #fewAtOnce = pLimit(2);
  /** By player, the work on what their documents lead to. One that failed is dropped, to be begun again. */
  readonly #known = new Map<PlayerId, Promise<boolean>>();
  /** The tables that are done, so that another try does not rewrite them again. */
  readonly #cleared = new Map<PlayerId, Set<string>>();
  #search: Search | undefined;
  #latest: Promise<void> = Promise.resolve();
  #next: Promise<void> | undefined;
  #restMs = 0;
  #failures = 0;
  #timer: NodeJS.Timeout | undefined;
  #isClosed = false;

  constructor(needs: ForgettingNeeds) {
    this.#needs = needs;
    this.#orders = openOrders(needs.store.documents, needs.log);
  }

  /** Whether there is anything to forget. It rejects if the store cannot say. */
  async knows(player: PlayerId): Promise<boolean> {
    const { summaries, kept } = this.#needs;
    // In the order in which they go.
    return (await summaries.exists(player)) || (await kept.knows(player)) || this.#orders.exists(player);
  }

  /** After a refusal nothing has been changed. */
  async forget(player: PlayerId): Promise<Result<Progress, 'not-saved'>> {
    try {
      const order = await this.#orderFor(player);
      await this.#orders.update(player, (stored) => (stored === NO_ORDER ? order : stored));
    } catch (error) {
      this.#needs.log.error({ err: error }, 'order to forget not saved');
      return refuse('not-saved');
    }
    let timer: NodeJS.Timeout | undefined;
    const late = new Promise<Progress>((resolve) => {
      timer = setTimeout(resolve, ANSWER_MS, 'under-way');
    });
    return accept(await Promise.race([this.#finish(player), late]).finally(() => clearTimeout(timer)));
  }

  /** Carries out the stored orders. All who ask during one search share the next. It never rejects. */
  resume(): Promise<void> {
    this.#next ??= this.#latest.then(async () => {
      // However many ask, searching takes no more than half of the time.
      if (this.#restMs > BRIEF_MS) await sleep(this.#restMs, undefined, { ref: false });
      this.#next = undefined;
      const began = performance.now();
      const isWhole = await this.#attempt(() => this.#carryOut(), 'orders to forget not carried out');
      this.#restMs = performance.now() - began;
      this.#failures = isWhole ? 0 : this.#failures + 1;
      this.#lookAgain();
    });
    this.#latest = this.#next;
    return this.#next;
  }

  /** For a server that has just started. */
  keepResuming(): void {
    if (this.#needs.isInCharge()) void this.resume();
    else this.#lookAgain();
  }

  close(): void {
    this.#isClosed = true;
    clearTimeout(this.#timer);
    this.#search?.stop();
  }

  #lookAgain(): void {
    clearTimeout(this.#timer);
    const ms = Math.min(MOST_BACKOFF_MS, RESUME_MS * 2 ** Math.max(0, this.#failures - 1));
    if (!this.#isClosed) this.#timer = setTimeout(() => this.keepResuming(), ms).unref();
  }

  async #orderFor(player: PlayerId): Promise<Order> {
    const { store, summaries, circles, games } = this.#needs;
    const { nickname = '', games: rows = [] } = (await summaries.read(player)) ?? {};
    const tables: Order['tables'] = {};
    for (const { code, roundId, seat, outcome } of rows)
      tables[code] = { ...tables[code], ...(roundId && outcome && { [roundId]: seat }) };
    // A score pad's first name need not be its keeper's.
    const played = rows.filter((row) => !games.find(({ id }) => id === row.game)?.padOf);
    const inCircles = (await circles.listedFor(player)).flatMap((circle) => namesIn(circle, player));
    let order = withNames({ ...NO_ORDER, player, salt: newSecret(), tables }, [nickname, ...inCircles]);
    // One table is asked for each name. A name that is missed here is learned when its table's turn comes.
    const codes = new Map(played.map(({ names, seat, code }) => [names[seat - 1] ?? '', code]));
    for (const [name, code] of codes) {
      const wider = withNames(order, [name]);
      if (wider.names.length > order.names.length && (await isOwnName(store, code, order, name).catch(() => false)))
        order = wider;
    }
    return order;
  }

  async #finish(player: PlayerId): Promise<Progress> {
    await this.#forgetKnown(player);
    await this.resume();
    return (await this.#orders.exists(player).catch(() => true)) ? 'under-way' : 'done';
  }

  #forgetKnown(player: PlayerId): Promise<boolean> {
    const work =
      this.#known.get(player) ??
      this.#attempt(() => this.#followOrder(player)).then((isDone) => {
        if (!isDone) this.#known.delete(player);
        return isDone;
      });
    this.#known.set(player, work);
    return work;
  }

  async #followOrder(player: PlayerId): Promise<boolean> {
    const stored = await this.#orders.read(player);
    if (!stored || stored === NO_ORDER) return false;
    // Their key goes with it, so nothing can be carried off meanwhile.
    await this.#needs.summaries.remove(player);
    const cleared = this.#cleared.get(player) ?? new Set();
    this.#cleared.set(player, cleared);
    let order = stored;
    let isWhole = true;
    for (const code of Object.keys(stored.tables).filter((each) => !cleared.has(each))) {
      const isDone = await this.#attempt(async () => {
        order = await this.#fewAtOnce(() => forgetAt(code, order, this.#orders, this.#needs));
        return true;
      });
      if (isDone) cleared.add(code);
      else isWhole = false;
    }
    await this.#deleteOwn(player);
    return isWhole;
  }

  async #carryOut(): Promise<boolean> {
    const { store, kept, log } = this.#needs;
    const players: PlayerId[] = [];
    for await (const key of store.documents.keys(ORDERS)) {
      const player = ownerOfKey(key);
      if (player && players.push(player) === ORDERS_A_SEARCH) break;
    }
    // Another server may have finished some.
    for (const player of [...this.#cleared.keys()]) if (!(await this.#orders.exists(player))) this.#drop(player);
    const ready: Order[] = [];
    for (const player of players) {
      const order = (await this.#forgetKnown(player)) && (await this.#orders.read(player));
      if (order && order !== NO_ORDER) ready.push(order);
    }
    if (ready.length === 0 || this.#isClosed) return players.length === 0;

    const search = new Search(ready, store.documents, log);
    this.#search = search;
    try {
      await searchStore(search, this.#orders, kept, this.#needs);
    } finally {
      this.#search = undefined;
      // A table that the search noted may be only half done, and is then no longer found by the player's id.
      for (const { player } of ready) this.#known.delete(player);
    }
    if (!search.isWhole) return false;
    for (const { player } of ready) {
      await this.#deleteOwn(player);
      await this.#orders.remove(player);
      this.#drop(player);
    }
    log.info({ players: ready.length }, 'players forgotten');
    return ready.length === players.length;
  }

  /** Until its last table is rewritten, a match can store a result or a summary for the player again. */
  async #deleteOwn(player: PlayerId): Promise<void> {
    await this.#needs.kept.forget(player);
    await this.#needs.summaries.remove(player);
  }

  #drop(player: PlayerId): void {
    this.#known.delete(player);
    this.#cleared.delete(player);
  }

  async #attempt(task: () => Promise<boolean>, failure = 'player not forgotten yet'): Promise<boolean> {
    try {
      return !this.#isClosed && (await task());
    } catch (error) {
      this.#needs.log.error({ err: error }, failure);
      return false;
    }
  }
}
