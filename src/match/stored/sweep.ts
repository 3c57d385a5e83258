import type { Log } from '../../core/log.ts';
import { expire, type Verdict, visitEach } from '../../storage/expiry.ts';
import { DAMAGED, damagedKey, type Store } from '../../storage/store.ts';
import { mannerOf } from '../manners/manner-of.ts';
import { latestPlaythrough } from '../model/match.ts';
import type { Registry } from '../registry.ts';
import { LOBBY_MS } from '../retention.ts';
import { INDEX, RESULTS, resultKey } from './results.ts';

interface Sweep {
  readonly store: Store;
  readonly registry: Registry;
  readonly keepMs: number;
  readonly log: Log;
}

/** Deletes the journals that have outlived their retention, and then what was derived from them. */
export async function sweepMatches(sweep: Sweep): Promise<void> {
  const { store, registry, keepMs, log } = sweep;
  const { journals, documents } = store;
  const retention = { documents, keepMs, log };
  await expire(
    {
      kind: 'match',
      names: () => journals.codes(),
      judge: (code) => judge(code, sweep),
      remove: async (code) => ((await registry.isAwake(code)) ? undefined : journals.remove(code)),
    },
    retention,
  );
  await expire(
    {
      kind: DAMAGED,
      names: () => documents.keys(DAMAGED),
      judge: async () => 'undated',
      remove: (key) => documents.remove(DAMAGED, key),
    },
    retention,
  );
  await visitEach(documents.keys(INDEX), log, async (id) => {
    if (await isStored(store, (await documents.get(INDEX, id)) ?? '')) return;
    await documents.remove(RESULTS, resultKey(id));
    await documents.remove(INDEX, id);
  });
}

/** A journal that was set aside counts, since the host may mend it. */
export async function isStored({ journals, documents }: Store, code: string): Promise<boolean> {
  return ((await journals.lastLine(code)) ?? (await documents.get(DAMAGED, damagedKey(code)))) !== undefined;
}

/** Goes by the times in the journal. A file's own date says only when it was copied. */
async function judge(code: string, { store, registry, keepMs }: Sweep): Promise<Verdict> {
  if (registry.awake(code) || isPlainlyKept(await store.journals.lastLine(code), keepMs)) return 'kept';
  const read = await registry.peek(code);
  if (!read.ok) return 'kept';
  const match = read.value;
  const isOld = Date.now() - match.latestAt > (latestPlaythrough(match) ? keepMs : mannerOf(match).lobbyMs);
  return isOld && !(await registry.isAwake(code)) ? 'expired' : 'kept';
}

/** Nearly every journal ends in a move, and so need not be replayed to learn that it is no lobby. */
function isPlainlyKept(lastLine: string | undefined, keepMs: number): boolean {
  const [, at, move] = /^\{"at":(\d+),("event":\{"type":"(?:move|expire)")?/.exec(lastLine ?? '') ?? [];
  return Date.now() - Number(at) <= (move ? keepMs : LOBBY_MS);
}
