import type { PriceList } from './price-list.ts';
import { VERSION_1 } from './version-1.ts';

/** A set's file is checked against the list of its own version, so a release may add a list, and edits none. */
export const PRICE_LISTS: readonly PriceList[] = [VERSION_1];
