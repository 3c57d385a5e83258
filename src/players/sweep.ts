import type { Log } from '../core/log.ts';
import { isStored } from '../match/stored/sweep.ts';
import { expire, type Verdict } from '../storage/expiry.ts';
import type { Store } from '../storage/store.ts';
import { ownerOfKey } from './documents.ts';
import { PLAYERS, type Summaries } from './summaries.ts';
import { isExpired, withoutGames } from './summary.ts';

interface Sweep {
  readonly store: Store;
  readonly summaries: Summaries;
  readonly keepMs: number;
  readonly log: Log;
}

/** A summary expires with its latest game. An older game leaves it once that game's journal has gone. */
export function sweepPlayers(sweep: Sweep): Promise<void> {
  const { store, keepMs, log } = sweep;
  const { documents } = store;
  return expire(
    {
      kind: 'player',
      names: () => documents.keys(PLAYERS),
      judge: (key) => judge(key, sweep),
      remove: (key) => documents.remove(PLAYERS, key),
    },
    { documents, keepMs, log },
  );
}

async function judge(key: string, { store, summaries, keepMs }: Sweep): Promise<Verdict> {
  const player = ownerOfKey(key);
  if (!player) return 'undated';
  const summary = await summaries.read(player);
  if (!summary) return 'kept';
  const [latest, ...older] = summary.games;
  const gone = new Set<string>();
  for (const row of older) if (isExpired(row, keepMs) && !(await isStored(store, row.code))) gone.add(row.code);
  gone.delete(latest?.code ?? '');
  if (gone.size > 0) await summaries.update(player, (each) => withoutGames(each, ({ code }) => gone.has(code)));
  if (!latest) return 'undated';
  return Date.now() - latest.at > keepMs ? 'expired' : 'kept';
}
