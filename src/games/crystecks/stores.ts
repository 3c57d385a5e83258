import type { Wallets } from './collection/wallets.ts';
import type { Shelves } from './decks/shelves.ts';
import type { PrintedSets } from './sets/printed-sets.ts';

/** What the pages under /crystecks read and change. */
export interface Stores {
  readonly shelves: Shelves;
  readonly wallets: Wallets;
  readonly sets: PrintedSets;
}
