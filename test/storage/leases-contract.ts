import { describe, expect, it } from 'vitest';
import type { SharedStorage } from './shared-memory.ts';

const [CODE, OTHER] = ['K7M2QX', 'R46GR5'];

/** What several servers rely on in a store that they share. */
export function leasesContract(name: string, share: () => Promise<SharedStorage>): void {
  async function withServers(count: number) {
    const storage = await share();
    const join = async (url: string, succeeds = true) => {
      const store = await storage.open();
      const self = { url, secret: `secret of ${url}`, version: '1' };
      await store.leases.join(self, succeeds);
      return { ...store.leases, journals: store.journals, peer: { id: store.leases.id, ...self } };
    };
    const servers = await Promise.all(
      Array.from({ length: count }, (_, index) => join(`http://127.0.0.1:${index + 1}`)),
    );
    await servers[0].journals.append(CODE, 0, 'header');
    return { ...storage, join, servers };
  }

  describe(`the leases of ${name}`, () => {
    it('go to one of several servers, which the others are told of', async () => {
      const { servers } = await withServers(4);
      const answers = await Promise.all(servers.map(({ claim }) => claim(CODE)));
      const owner = servers[answers.indexOf(undefined)];
      expect(answers.filter(Boolean)).toEqual([owner.peer, owner.peer, owner.peer]);
      expect(await owner.claim(CODE)).toBeUndefined();
    });

    it('are not made for a code with no journal', async () => {
      const { servers } = await withServers(2);
      expect([await servers[0].claim(OTHER), await servers[1].claim(OTHER)]).toEqual([undefined, undefined]);
      expect(await servers[1].lookUp([OTHER])).toEqual([{ code: OTHER, lines: 0, note: undefined }]);
    });

    it('keep other servers from appending, noting and releasing', async () => {
      const [owner, other] = (await withServers(2)).servers;
      await owner.claim(CODE);
      expect((await other.lookUp([CODE]))[0].note).toBe('');
      await owner.note(new Map([[CODE, 'true']]));
      await other.note(new Map([[CODE, 'false']]));
      await other.release(CODE);
      expect([await other.journals.append(CODE, 1, 'a'), await owner.journals.append(CODE, 1, 'b')]).toEqual([
        false,
        true,
      ]);
      expect(await other.lookUp([OTHER, CODE])).toMatchObject([
        { code: OTHER },
        { code: CODE, lines: 2, note: 'true' },
      ]);
    });

    it.each(['release', 'leave'] as const)('are free at once after a %s', async (how) => {
      const [owner, other] = (await withServers(2)).servers;
      await owner.claim(CODE);
      await owner[how](CODE);
      expect(await other.claim(CODE)).toBeUndefined();
      expect(await other.journals.append(CODE, 1, 'line')).toBe(true);
    });

    it('outlast their time until another server evicts their holder, who then learns of it', async () => {
      const { servers, lapse } = await withServers(2);
      const [owner, other] = servers;
      await owner.claim(CODE);
      expect(await other.renew(true)).toHaveLength(2);
      await lapse(owner.id);
      expect(await other.renew(false)).toHaveLength(2);
      expect(await other.claim(CODE)).toEqual(owner.peer);
      expect(await other.renew(true)).toEqual([other.peer]);
      await expect(owner.claim(CODE)).rejects.toThrow();
      expect(await other.claim(CODE)).toBeUndefined();
      expect([await owner.renew(true), await owner.journals.append(CODE, 1, 'late')]).toEqual([undefined, false]);
    });

    it('are good again when they are renewed late but before an eviction', async () => {
      const { servers, lapse } = await withServers(2);
      await lapse(servers[0].id);
      expect([await servers[0].renew(true), await servers[1].renew(true)].map((peers) => peers?.length)).toEqual([
        2, 2,
      ]);
    });

    it('of a server are freed by its successor at the same address', async () => {
      const { servers, join } = await withServers(1);
      await servers[0].claim(CODE);
      expect(await (await join(servers[0].peer.url, false)).claim(CODE)).toEqual(servers[0].peer);
      expect(await (await join(servers[0].peer.url)).claim(CODE)).toBeUndefined();
    });
  });
}
