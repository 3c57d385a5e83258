import { forgottenId } from '../../../match/secrets.ts';
import { freeAlias } from '../../../match/stored/forgetting/aliases.ts';
import { hasPlayed, type Order } from '../../../players/forgetting/orders.ts';
import type { Holding, Wallet } from './wallet.ts';

/** Spares parsing the wallets that cannot. */
export function mayName(text: string, { player, names }: Order): boolean {
  if (text.includes(player)) return true;
  return text.includes('"from":') && names.some((name) => text.includes(`"from":${JSON.stringify(name)}`));
}

/** The duel that brought an offer tells them from a namesake. Once it is no longer listed, the name alone decides. */
export function withoutForgotten(wallet: Wallet, order: Order): Wallet {
  const revised = (holding: Holding): Holding => {
    const duel = wallet.payments.find(({ offers }) => offers.includes(holding.id));
    const isTheirs = order.names.includes(holding.from ?? '') && (!duel || hasPlayed(order, duel.id));
    return isTheirs ? { ...holding, from: freeAlias([]) } : holding;
  };
  const { parcel } = wallet;
  if (!parcel && wallet.sets.length === 0) return wallet;
  const packed = parcel && {
    ...parcel,
    heir: parcel.heir === order.player ? forgottenId(order.salt, parcel.id) : parcel.heir,
    goods: { ...parcel.goods, sets: parcel.goods.sets.map(revised) },
  };
  return { ...wallet, sets: wallet.sets.map(revised), parcel: packed };
}
