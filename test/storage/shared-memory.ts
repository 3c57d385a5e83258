import { memoryStore } from '../../src/storage/memory.ts';
import type { Leases, Peer } from '../../src/storage/sharing/leases.ts';
import type { Store } from '../../src/storage/store.ts';

export interface SharedStorage {
  /** One more server's way into it. */
  open(): Promise<Store & { leases: Leases }>;
  /** Lets a server's time run out. */
  lapse(id: string): Promise<void>;
}

/** Stands in for a database, so that several servers can be tested with Node alone. */
export async function sharedMemory(): Promise<SharedStorage> {
  const store = memoryStore();
  const servers = new Map<string, Peer>();
  const held = new Map<string, { server: string; note: string }>();
  const lapsed = new Set<string>();
  let opened = 0;

  function evict(isMeant: (peer: Peer) => boolean): void {
    for (const peer of servers.values()) if (isMeant(peer)) servers.delete(peer.id);
    for (const [code, { server }] of held) if (!servers.has(server)) held.delete(code);
  }

  function leasesOf(id: string): Leases {
    return {
      id,
      async join(self, succeeds) {
        if (succeeds) evict((peer) => peer.url === self.url && peer.id !== id);
        servers.set(id, { id, ...self });
      },
      async renew(evicts) {
        lapsed.delete(id);
        if (!servers.has(id)) return undefined;
        if (evicts) evict((peer) => lapsed.has(peer.id));
        return [...servers.values()];
      },
      leave: async () => evict((peer) => peer.id === id),
      async claim(code) {
        if (!held.has(code) && store.journals.lengthOf(code)) {
          if (!servers.has(id)) throw new Error('This server has not joined');
          held.set(code, { server: id, note: '' });
        }
        const server = held.get(code)?.server ?? id;
        return server === id ? undefined : servers.get(server);
      },
      release: async (code) => void (held.get(code)?.server === id && held.delete(code)),
      async note(notes) {
        for (const [code, note] of notes) if (held.get(code)?.server === id) held.set(code, { server: id, note });
      },
      lookUp: async (codes) =>
        codes.map((code) => ({ code, lines: store.journals.lengthOf(code) as number, note: held.get(code)?.note })),
    };
  }

  return {
    async open() {
      const id = `server-${++opened}`;
      const append: Store['journals']['append'] = async (code, ...rest) =>
        (held.get(code)?.server ?? id) === id && store.journals.append(code, ...rest);
      return { ...store, lasting: true, journals: { ...store.journals, append }, leases: leasesOf(id) };
    },
    lapse: async (id) => void lapsed.add(id),
  };
}
