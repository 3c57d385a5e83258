import { LRUCache } from 'lru-cache';
import { ERRANDS } from '../../match/stored/errands.ts';
import type { Roster } from '../../match/stored/forgetting/roster.ts';
import { MARKS } from '../../storage/expiry.ts';
import { DAMAGED, type Documents } from '../../storage/store.ts';
import type { Belongings } from '../belongings.ts';
import { PLAYERS } from '../summaries.ts';
import { summaryAfter } from './copies.ts';
import { leaverAt, type Orders } from './orders.ts';
import type { Search } from './search.ts';
import { forgetAt, linesAt, rosterAt, type TableNeeds } from './tables.ts';

/**
 * Finds what a player's own documents do not lead to: lobbies that they left, lessons, games beyond their record, and
 * the records and wallets that a key has carried to other browsers.
 */
export async function searchStore(search: Search, orders: Orders, kept: Belongings, needs: TableNeeds): Promise<void> {
  const { store, summaries } = needs;
  const { documents, journals } = store;

  // First, so that none of them seats the player again behind the search.
  await search.each(documents.keys(ERRANDS), async (key) => {
    const errand = (await documents.get(ERRANDS, key)) ?? '';
    // Whoever left one of this kind takes its absence to mean that it is done.
    if (!errand.includes('"type":"forget"') && search.namedIn(errand).length > 0) await documents.remove(ERRANDS, key);
  });

  for (const codes of [journals.codes(), damagedCodes(documents)])
    await search.each(codes, async (code) => {
      for (const order of search.namedIn((await linesAt(store, code))?.join('\n') ?? ''))
        search.note(await forgetAt(code, order, orders, needs));
    });

  const rosters = new LRUCache<string, { readonly roster?: Roster }>({
    max: 1000,
    fetchMethod: async (code) => ({ roster: await rosterAt(store, code) }),
  });
  await search.documents(PLAYERS, ['nickname', 'names'], async (owner, order) => {
    const codes = new Set((await summaries.read(owner))?.games.map(({ code }) => code));
    const shared = [...codes].filter((code) => code in order.tables);
    const found = new Map<string, Roster | undefined>();
    for (const code of shared) found.set(code, (await rosters.fetch(code))?.roster);
    await summaries.update(owner, (summary) =>
      shared.reduce((each, code) => summaryAfter(each, code, found.get(code), leaverAt(order, code)), summary),
    );
  });
  await kept.search?.(search);

  await search.each(documents.keys(MARKS), async (key) => {
    if (search.namedIn(key).length > 0) await documents.remove(MARKS, key);
  });
}

async function* damagedCodes(documents: Documents): AsyncIterable<string> {
  for await (const key of documents.keys(DAMAGED)) yield key.split('.')[0] as string;
}
