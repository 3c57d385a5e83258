import { vi } from 'vitest';
import type { Parts } from '../../../src/app.ts';
import { ERRANDS, LOOK_MS } from '../../../src/match/stored/errands.ts';
import { NAMES } from '../../match/table.ts';
import { type FaultyStore, faultyStore, listed } from '../../storage/faulty.ts';
import type { SharedStorage } from '../../storage/shared-memory.ts';
import { Client, type Headers, settle, type Tab } from '../../support/client.ts';
import type { TestSite } from '../../support/site.ts';
import { openSite } from '../friends.ts';

export type Share = () => Promise<SharedStorage>;
export type Server = TestSite & { readonly store: FaultyStore; beat(): Promise<void> };

/** Only so that a test that has timed out stops looking. */
const MOST_LOOKS = 20_000_000;

/** The same browser, as the proxy sends it to another server. */
export function via(server: TestSite, { cookies }: Client, headers: Headers = {}): Client {
  return Object.assign(new Client(server.port, headers), { cookies });
}

export const hands = (tabs: readonly Tab[]) => tabs.map(({ hand }) => hand);
export const cardsIn = (tabs: readonly Tab[]) => hands(tabs).flat().length;
export const moverOf = (tabs: readonly Tab[]) => tabs.find(({ offer }) => offer) as Tab;

/** Plays a card. A pong does not wait for a store that answers later, so it waits for the card to be shown. */
export async function play(tabs: readonly Tab[]): Promise<void> {
  const { offer } = moverOf(tabs);
  moverOf(tabs).send(offer);
  await Promise.all(tabs.map((tab) => tab.until(() => tab.page.has(`[data-centre] [data-card=${offer.card}]`))));
}

/** For what a server writes in the background. No time passes. */
export async function eventually(holds: () => Promise<unknown> | unknown): Promise<void> {
  for (let looks = 0; !(await holds()); looks++) {
    if (looks === MOST_LOOKS) throw new Error('It never happened');
    await new Promise(setImmediate);
  }
}

/** Three servers on one store. It needs a faked clock. */
export async function openCluster(share: Share, flags: string[] = [], parts: Parts = {}) {
  const storage = await share();
  const servers: Server[] = [];
  const beatAll = async () => {
    for (const server of servers) await server.beat();
  };
  async function add(own: string[] = []): Promise<Server> {
    const store = faultyStore(await storage.open());
    const site = await openSite([...flags, ...own], { ...parts, store });
    servers.push({ ...site, store, beat: () => site.services.membership.beat() });
    await servers.at(-1).beat();
    await beatAll();
    return servers.at(-1);
  }
  const [a, b, c] = [await add(), await add(), await add()];

  return {
    ...{ a, b, c, servers, add, beatAll },
    /** Nothing of it reaches the store until `mend`, and the others evict it. */
    async freeze(frozen: Server) {
      frozen.store.hold(/./);
      await storage.lapse(frozen.store.leases.id);
      for (let round = 0; round < 2; round++) for (const server of servers) if (server !== frozen) await server.beat();
    },
    lapse: (server: Server) => storage.lapse(server.store.leases.id),
    ownersOf: (code: string) => servers.filter(({ registry }) => registry.awake(code)),
    /** The table is made on the first server, and each later request goes to the next. */
    async seatFour(options: Record<string, string> = {}) {
      const clients = NAMES.map(() => new Client(a.port));
      const code = await clients[0].create(NAMES[0], options);
      const tabs: Tab[] = [];
      for (const [index, client] of clients.entries()) {
        if (index > 0) await via(servers[(index + 1) % 3], client).join(code, NAMES[index]);
        tabs.push(await via(servers[index % 3], client).open(code));
      }
      await Promise.all(tabs.map((tab) => tab.until(() => tab.hand.length > 0)));
      await settle(tabs);
      return { code, clients, tabs };
    },
    /** Lets the servers do the errands that a request leaves, and its own server notice. */
    async withErrands<Value>(asking: Promise<Value>): Promise<Value> {
      let isAnswered = false;
      void asking.finally(() => (isAnswered = true));
      await eventually(async () => isAnswered || (await listed(a.store.documents.keys(ERRANDS))).length > 0);
      await eventually(async () => {
        for (const { services } of servers) await services.errands.collect();
        await vi.advanceTimersByTimeAsync(LOOK_MS / 25);
        return isAnswered;
      });
      return asking;
    },
  };
}
