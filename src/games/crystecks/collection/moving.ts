import { MOST_SETS, MOST_WAITING } from './trades.ts';
import { type Goods, type Holding, holdingOf, isAccepted, isWaiting, type Wallet } from './wallet.ts';

/** A private link may bring a full collection to a full collection. */
export const MOST_SETS_MERGED = 2 * MOST_SETS;
const ARRIVALS_KEPT = 20;

type Parcel = NonNullable<Wallet['parcel']>;

/** Takes out all that the heir has room for. */
export function packed(wallet: Wallet, heirs: Wallet, about: Omit<Parcel, 'goods'>): Wallet {
  const { coins, printers, welcome } = wallet;
  const room = Math.max(0, MOST_SETS_MERGED - heirs.sets.filter(isAccepted).length);
  const left = wallet.sets.filter((held) => isAccepted(held) && !isAccepted(holdingOf(heirs, held.id))).slice(room);
  const goods = { coins, printers, welcome, sets: wallet.sets.filter((held) => !left.includes(held)) };
  return { ...wallet, coins: 0, printers: 0, welcome: 'moved', sets: left, parcel: { ...about, goods } };
}

export function unpacked(wallet: Wallet, { id, goods }: Parcel): Wallet {
  if (wallet.arrivals.includes(id)) return wallet;
  const ids = new Set([...goods.sets, ...wallet.sets].map((held) => held.id));
  const sets = Array.from(ids, (set) => joined(holdingOf(wallet, set), holdingOf(goods, set)));
  const dropped = sets.filter(isWaiting).slice(MOST_WAITING);
  return {
    ...wallet,
    coins: wallet.coins + goods.coins,
    printers: wallet.printers + goods.printers,
    welcome: welcomeOf(wallet, goods),
    sets: sets.filter((held) => !dropped.includes(held)),
    arrivals: [id, ...wallet.arrivals].slice(0, ARRIVALS_KEPT),
  };
}

function joined(own: Holding, moved: Holding): Holding {
  const [lesser, greater] = isAccepted(own) ? [moved, own] : [own, moved];
  return {
    ...{ ...lesser, ...greater },
    cards: [...new Set([...own.cards, ...moved.cards])],
    replaced: { ...lesser.replaced, ...greater.replaced },
  };
}

function welcomeOf(...both: readonly Goods[]): Goods['welcome'] {
  return (['used', 'unused'] as const).find((state) => both.some(({ welcome }) => welcome === state)) ?? 'moved';
}
