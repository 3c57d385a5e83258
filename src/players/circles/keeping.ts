import { DAY_MS } from '../../core/time.ts';
import { expire, type Retention, type Verdict, visitEach } from '../../storage/expiry.ts';
import type { Belongings } from '../belongings.ts';
import { ownerOfKey } from '../documents.ts';
import { withoutPlayer } from '../forgetting/circles.ts';
import { circleOfPage, PAGES } from './book.ts';
import { memberAt } from './circle.ts';
import { CIRCLES, type Circles, LINKS, LISTS } from './circles.ts';
import { moveBrowser } from './members.ts';
import type { CircleTables } from './tables.ts';

/** A circle is kept for this long after a member last opened it or played in it. */
export const UNUSED_MS = 730 * DAY_MS;

/** Has a player's key move their memberships, and the daily sweep delete the circles that have gone out of use. */
export function circleBelongings(
  circles: Circles,
  tables: CircleTables,
  retention: Retention,
  unusedMs: number,
): Belongings {
  const { documents, log } = retention;

  /** One that was set aside counts, since the host may mend it. */
  const isStored = (id: string): Promise<boolean> => circles.documents.exists(id);

  function sweepOrphans(collection: string, circlesOf: (key: string) => Promise<readonly string[]>): Promise<void> {
    const judge = async (key: string): Promise<Verdict> =>
      (await Promise.all((await circlesOf(key)).map(isStored))).includes(true) ? 'kept' : 'expired';
    const remove = (key: string): Promise<void> => documents.remove(collection, key);
    return expire({ kind: collection, names: () => documents.keys(collection), judge, remove }, retention);
  }

  return {
    has: async (player) => (await circles.listedFor(player)).some((circle) => memberAt(circle, player)),
    async move(player, heir) {
      for (const { id } of (await circles.listedFor(player)).reverse()) {
        await circles.list(heir, id);
        await circles.update(id, (circle) => moveBrowser(circle, player, heir));
      }
    },
    knows: (player) => circles.lists.exists(player),
    async forget(player) {
      for (const { id } of await circles.listedFor(player))
        await circles.update(id, (circle) => withoutPlayer(circle, player));
      await circles.lists.remove(player);
    },
    search: (search) =>
      search.documents(CIRCLES, ['name'], (id, { player }) =>
        circles.update(id, (circle) => withoutPlayer(circle, player)),
      ),
    async sweep() {
      // A result that a crash kept from its circle is counted while its journal is still there.
      await visitEach(documents.keys(CIRCLES), log, async (key) => {
        const read = await circles.read(ownerOfKey(key) ?? '');
        if (read.ok) await tables.inPlay(read.value);
      });
      await circles.documents.sweep({ ...retention, keepMs: unusedMs }, ({ usedAt }) => usedAt);
      await sweepOrphans(PAGES, async (key) => [circleOfPage(key)]);
      await sweepOrphans(LINKS, async (link) => [(await documents.get(LINKS, link)) ?? '']);
      await sweepOrphans(LISTS, async (key) => (await circles.lists.read(ownerOfKey(key) ?? ''))?.circles ?? []);
    },
    async idle() {
      await tables.idle();
      await circles.idle();
    },
  };
}
