import type { Random } from '../../../core/random.ts';
import { accept, type Result, refuse } from '../../../core/result.ts';
import { DAY_MS } from '../../../core/time.ts';
import type { CardSet, PrintedCard } from '../rules/cards/card.ts';
import { identityOf } from '../rules/cards/check.ts';
import { ownsCard } from './collection.ts';
import { drawPack } from './packs.ts';
import { holdingOf, isAccepted, isWaiting, type Purchase, printersIn, type Wallet, withHolding } from './wallet.ts';

export const PRICES = { pack: 30, printer: 100, refund: 3 } as const;
export const FREE_PACKS = 3;
// docs/limits.md states each of these.
export const GIFTS_A_DAY = 2;
export const MOST_SETS = 100;
export const MOST_WAITING = 10;
const PURCHASES_KEPT = 100;

type Traded = Result<Wallet, 'too-few-coins' | 'no-printer' | 'too-many-sets'>;

/** `known` has every set of which the wallet holds a card. */
export function buyPack(wallet: Wallet, id: string, set: CardSet, known: readonly CardSet[], random: Random): Traded {
  if (purchaseOf(wallet, id)) return accept(wallet);
  if (wallet.coins < PRICES.pack) return refuse('too-few-coins');
  const owned = new Set(known.flatMap(({ cards }) => cards.filter((card) => ownsCard(wallet, card)).map(identityOf)));
  const pack = drawPack(set.cards, random).map((card) => ({
    number: card.number,
    refund: owned.has(identityOf(card)) ? PRICES.refund : 0,
  }));
  const coins = pack.reduce((left, { refund }) => left + refund, wallet.coins - PRICES.pack);
  return accept(withPurchase({ ...wallet, coins }, { id, set: set.id, packs: [pack] }));
}

export function buyPrinter(wallet: Wallet, id: string): Traded {
  if (purchaseOf(wallet, id)) return accept(wallet);
  if (wallet.coins < PRICES.printer) return refuse('too-few-coins');
  const bought = { ...wallet, coins: wallet.coins - PRICES.printer, printers: wallet.printers + 1 };
  return accept(withPurchase(bought, { id, packs: [] }));
}

/** Its free packs come with it, or with a repeat on a later day. Their purchase has the set's id. */
export function acceptSet(wallet: Wallet, set: CardSet, distributes: boolean, random: Random): Traded {
  const held = holdingOf(wallet, set.id);
  if (isAccepted(held)) return accept(withGift(wallet, set, random));
  if (wallet.sets.filter(isAccepted).length >= MOST_SETS) return refuse('too-many-sets');
  return accept(withGift(withHolding(wallet, { ...held, acceptedAt: Date.now(), distributes }), set, random));
}

export function printSet(wallet: Wallet, set: CardSet, random: Random): Traded {
  const held = holdingOf(wallet, set.id);
  if (isAccepted(held)) return accept(wallet);
  if (printersIn(wallet) === 0) return refuse('no-printer');
  const used: Partial<Wallet> = wallet.welcome === 'unused' ? { welcome: 'used' } : { printers: wallet.printers - 1 };
  return acceptSet(withHolding({ ...wallet, ...used }, { ...held, isOwnWork: true }), set, true, random);
}

/** Puts a set among those that wait for approval, where it takes the place of the oldest. */
export function withWaiting(wallet: Wallet, id: string, from?: string): Wallet {
  const held = wallet.sets.find((holding) => holding.id === id);
  if (held) return from && isWaiting(held) ? withHolding(wallet, { ...held, from }) : wallet;
  const dropped = wallet.sets.filter(isWaiting).slice(MOST_WAITING - 1);
  const sets = wallet.sets.filter((holding) => !dropped.includes(holding));
  return withHolding({ ...wallet, sets }, { ...holdingOf(wallet, id), from });
}

export function withoutWaiting(wallet: Wallet, id: string): Wallet {
  const sets = wallet.sets.filter((holding) => holding.id !== id || !isWaiting(holding));
  return sets.length === wallet.sets.length ? wallet : { ...wallet, sets };
}

/** 0 when another set's free packs can be had now. A set of one's own cost a printer, and does not count. */
export function giftWaitMs({ sets }: Wallet): number {
  const times = sets.flatMap(({ giftedAt, isOwnWork }) => (giftedAt === undefined || isOwnWork ? [] : giftedAt));
  const deciding = times.sort((a, b) => b - a)[GIFTS_A_DAY - 1];
  return deciding === undefined ? 0 : Math.max(0, deciding + DAY_MS - Date.now());
}

export function purchaseOf({ purchases }: Wallet, id: string): Purchase | undefined {
  return purchases.find((purchase) => purchase.id === id);
}

function withGift(wallet: Wallet, set: CardSet, random: Random): Wallet {
  const held = holdingOf(wallet, set.id);
  if (held.giftedAt !== undefined || (!held.isOwnWork && giftWaitMs(wallet) > 0)) return wallet;
  const drawn: PrintedCard[][] = [];
  while (drawn.length < FREE_PACKS) {
    const left = set.cards.filter((card) => !drawn.flat().includes(card));
    drawn.push(drawPack(left, random));
  }
  const packs = drawn.map((pack) => pack.map(({ number }) => ({ number, refund: 0 })));
  return withPurchase(withHolding(wallet, { ...held, giftedAt: Date.now() }), { id: set.id, set: set.id, packs });
}

/** The cards are the player's from this moment. Opening the packs only shows them. */
function withPurchase(wallet: Wallet, purchase: Purchase): Wallet {
  const purchases = [purchase, ...wallet.purchases].slice(0, PURCHASES_KEPT);
  if (!purchase.set) return { ...wallet, purchases };
  const held = holdingOf(wallet, purchase.set);
  const cards = [...new Set([...held.cards, ...purchase.packs.flat().map(({ number }) => number)])];
  return withHolding({ ...wallet, purchases }, { ...held, cards });
}
