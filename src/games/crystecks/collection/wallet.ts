import { z } from 'zod';
import { timeSchema } from '../../../match/model/events.ts';
import { type Art, parseArt } from '../rules/cards/art.ts';

export const WALLET_VERSION = 1;

const count = z.int().min(0);
const naming = z.object({ name: z.string(), kind: z.string().optional() });

/** What one player sees in place of a maker's name or picture. It is stored whole, so no release can change it. */
const replacementSchema = z.object({
  naming: naming.extend({ serbian: naming }).optional(),
  art: z.custom<Art>((art) => parseArt(art) !== undefined).optional(),
});

const holdingSchema = z.object({
  id: z.string(),
  /** Who offered it after a duel. */
  from: z.string().optional(),
  /** Without it, a set that is not vanilla is waiting for approval. */
  acceptedAt: timeSchema.optional(),
  /** When its free packs were opened. */
  giftedAt: timeSchema.optional(),
  isOwnWork: z.boolean().optional(),
  distributes: z.boolean().optional(),
  /** The numbers of the cards that came in packs. Each is a pair. */
  cards: z.array(count).readonly(),
  /** By a card's number, and 0 for the set's name. */
  replaced: z.record(z.string(), replacementSchema),
});

const purchaseSchema = z.object({
  id: z.string(),
  /** A printer has no set and no packs. */
  set: z.string().optional(),
  packs: z.array(z.array(z.object({ number: count, refund: count })).readonly()).readonly(),
});

const paymentSchema = z.object({
  /** The playthrough's. */
  id: z.string(),
  at: timeSchema,
  coins: count,
  /** Why there were none. */
  unpaid: z.enum(['test', 'short', 'stopped']).optional(),
  draft: z.string().optional(),
  offers: z.array(z.string()).readonly(),
});

const goodsSchema = z.object({
  coins: count,
  /** Those that were bought. */
  printers: count,
  /** The printer that a new player gets. Moving between browsers must not give anyone another. */
  welcome: z.enum(['unused', 'used', 'moved']),
  /** The newest first. */
  sets: z.array(holdingSchema).readonly(),
});

export const walletSchema = goodsSchema.extend({
  version: z.literal(WALLET_VERSION),
  usedAt: timeSchema,
  /** The latest of each, the newest first. They are why a repeat changes nothing. */
  purchases: z.array(purchaseSchema).readonly(),
  payments: z.array(paymentSchema).readonly(),
  /** The time of the latest duel whose payment is no longer listed. */
  paidUpTo: timeSchema,
  /** Goods on their way to another browser, and the ids of those that have come here. */
  parcel: z.object({ id: z.string(), heir: z.string(), goods: goodsSchema }).optional(),
  arrivals: z.array(z.string()).readonly(),
});

export type Replacement = z.infer<typeof replacementSchema>;
/** All that one player has of one set. */
export type Holding = z.infer<typeof holdingSchema>;
export type Purchase = z.infer<typeof purchaseSchema>;
export type Payment = z.infer<typeof paymentSchema>;
export type Goods = z.infer<typeof goodsSchema>;
/** A player's coins, printers and cards. They are one document, so a trade is stored whole or not at all. */
export type Wallet = z.infer<typeof walletSchema>;

export const NEW_WALLET: Wallet = {
  ...{ version: WALLET_VERSION, usedAt: 0, coins: 0, printers: 0, welcome: 'unused', sets: [] },
  ...{ purchases: [], payments: [], paidUpTo: 0, arrivals: [] },
};

export function printersIn({ printers, welcome }: Wallet): number {
  return printers + Number(welcome === 'unused');
}

export function holdingOf({ sets }: Goods, id: string): Holding {
  return sets.find((holding) => holding.id === id) ?? { id, cards: [], replaced: {} };
}

export function withHolding(wallet: Wallet, holding: Holding): Wallet {
  const isNew = !wallet.sets.some(({ id }) => id === holding.id);
  const sets = isNew ? [holding, ...wallet.sets] : wallet.sets.map((each) => (each.id === holding.id ? holding : each));
  return { ...wallet, sets };
}

export function isAccepted({ acceptedAt }: Holding): boolean {
  return acceptedAt !== undefined;
}

/** A vanilla set has a holding only once it has cards. */
export function isWaiting(holding: Holding): boolean {
  return !isAccepted(holding) && holding.cards.length === 0;
}
