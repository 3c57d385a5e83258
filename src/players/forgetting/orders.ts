import { z } from 'zod';
import type { Log } from '../../core/log.ts';
import { forgottenId } from '../../match/secrets.ts';
import { isAlias } from '../../match/stored/forgetting/aliases.ts';
import type { Leaver } from '../../match/stored/forgetting/revision.ts';
import type { Documents } from '../../storage/store.ts';
import { JsonDocuments } from '../documents.ts';

export const ORDERS = 'forgetting';
/** Each is compared with many others. */
const MOST_NAMES = 100;

const orderSchema = z.object({
  version: z.literal(1),
  player: z.string(),
  /** Makes the ids that take the place of theirs. */
  salt: z.string(),
  names: z.array(z.string()).readonly(),
  /** By the code of each match that is known to be theirs: their seat in each of its playthroughs. */
  tables: z.record(z.string(), z.record(z.string(), z.int())),
});

/** A player's wish to be forgotten, with what it takes to find them. It is stored first and deleted last. */
export type Order = z.infer<typeof orderSchema>;
export type Orders = JsonDocuments<Order>;

/** What is read where no order is stored. */
export const NO_ORDER: Order = { version: 1, player: '', salt: '', names: [], tables: {} };

export function openOrders(documents: Documents, log: Log): Orders {
  const format = { name: 'order to forget', collection: ORDERS, version: 1, schema: orderSchema, empty: NO_ORDER };
  return new JsonDocuments(format, documents, log);
}

export function withNames(order: Order, names: readonly string[]): Order {
  const all = new Set([...order.names, ...names.filter((name) => name && !isAlias(name))]);
  return { ...order, names: [...all].slice(0, MOST_NAMES) };
}

export function withTable(order: Order, code: string, seats: Leaver['seats']): Order {
  return { ...order, tables: { ...order.tables, [code]: { ...seats, ...order.tables[code] } } };
}

export function leaverAt({ player, salt, names, tables }: Order, code: string): Leaver {
  return { player, successor: forgottenId(salt, code), names, seats: tables[code] ?? {} };
}

/** Whether they are known to have played in the playthrough with this id. */
export function hasPlayed({ tables }: Order, id: string): boolean {
  return Object.values(tables).some((seats) => id in seats);
}
