import { createHash, randomUUID } from 'node:crypto';
import type { Log } from '../../core/log.ts';
import { Lanes } from '../lanes.ts';
import { LEASE_MS, type Leases, type Peer } from './leases.ts';

export const RENEW_MS = 1000;

interface Needs {
  readonly leases: Leases;
  readonly log: Log;
  /** Every lease is gone, and another server may have any of them by now. */
  evicted(): void;
}

/** Keeps this server among those that share a store, and knows who the others are. */
export class Membership {
  /** A new one for each run. Only those who can read the store know it. */
  readonly secret = randomUUID();
  readonly #needs: Needs;
  readonly #turns = new Lanes();
  readonly #awaitingBeat = new Set<() => void>();
  readonly #listeners: (() => void)[] = [];
  #address: Pick<Peer, 'url' | 'version'> | undefined;
  #peers: readonly Peer[] = [];
  #standing: 'new' | 'member' | 'evicted' | 'left' = 'new';
  #awaySince: number | undefined;
  #failedAt = -Infinity;
  #timer: NodeJS.Timeout | undefined;

  constructor(needs: Needs) {
    this.#needs = needs;
  }

  get url(): string | undefined {
    return this.#address?.url;
  }

  /** As of the last renewal, and without this one. */
  get others(): Peer[] {
    return this.#peers.filter(({ id }) => id !== this.#needs.leases.id);
  }

  /** It has not tried to join yet. */
  get isStarting(): boolean {
    return this.#standing === 'new' && this.#awaySince === undefined;
  }

  /** Its renewals have failed for so long that it may have been evicted without knowing. */
  get isOverdue(): boolean {
    return performance.now() - (this.#awaySince ?? Infinity) >= LEASE_MS;
  }

  /** The listener must neither wait nor throw. */
  onRenewal(listener: () => void): void {
    this.#listeners.push(listener);
  }

  join(address: Pick<Peer, 'url' | 'version'>): Promise<void> {
    this.#address = address;
    return this.beat();
  }

  /** Renews the leases, or joins. It runs by itself every second. */
  beat(): Promise<void> {
    return this.#turns.run('', async () => {
      if (this.#standing === 'left') return;
      clearTimeout(this.#timer);
      await this.#renew().catch((error: unknown) => this.#failed(error));
      this.#timer = setTimeout(() => this.beat(), RENEW_MS).unref();
      for (const resume of this.#awaitingBeat) resume();
      this.#awaitingBeat.clear();
    });
  }

  nextBeat(): Promise<void> {
    return new Promise((resolve) => this.#awaitingBeat.add(resolve));
  }

  /**
   * The server that looks after this name, or undefined for this one. Servers that know of the same peers agree, and
   * when one comes or goes only its own names move.
   */
  homeOf(name: string): Peer | undefined {
    const rank = ({ id }: Peer): Buffer => createHash('sha256').update(id).update(name).digest();
    const [home] = this.#peers.toSorted((one, other) => rank(one).compare(rank(other)));
    return home?.id === this.#needs.leases.id ? undefined : home;
  }

  leave(): Promise<void> {
    return this.#turns.run('', async () => {
      clearTimeout(this.#timer);
      const wasMember = this.#standing === 'member';
      this.#standing = 'left';
      if (wasMember) await this.#needs.leases.leave().catch((error: unknown) => this.#failed(error));
    });
  }

  async #renew(): Promise<void> {
    const { leases, log } = this.#needs;
    if (this.#standing !== 'member' && this.#address) {
      await leases.join({ ...this.#address, secret: this.secret }, this.#standing === 'new');
      this.#standing = 'member';
    }
    // After an outage everyone's time has run out, so the others get a lease's length to come back too.
    const peers = await leases.renew(performance.now() - this.#failedAt >= LEASE_MS);
    if (!peers) {
      this.#standing = 'evicted';
      log.error({}, 'leases lost');
      this.#needs.evicted();
      return this.#renew();
    }
    this.#peers = peers;
    if (this.#awaySince !== undefined) log.info({}, 'database is back');
    this.#awaySince = undefined;
    for (const listener of this.#listeners) listener();
  }

  #failed(error: unknown): void {
    if (this.#awaySince === undefined) this.#needs.log.error({ err: error }, 'database is away');
    this.#failedAt = performance.now();
    this.#awaySince ??= this.#failedAt;
  }
}
