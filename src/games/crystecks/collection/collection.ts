import { type CardPool, type CardRef, keyOf, type Stock } from '../decks/card-pool.ts';
import { STARTERS } from '../rules/sets/starters.ts';
import { VANILLA_SETS } from '../rules/sets/vanilla.ts';
import { replacedSet } from '../sets/looks.ts';
import type { PrintedSets } from '../sets/printed-sets.ts';
import { holdingOf, isAccepted, NEW_WALLET, type Wallet } from './wallet.ts';

const STARTER_CARDS = new Set(STARTERS.flatMap(({ lines }) => lines.map(({ card }) => keyOf(card))));

/** A wallet, with the sets that it names. */
export interface Collection extends Stock {
  readonly wallet: Wallet;
  /** It was stored by a newer release, so it is shown as a new player's. */
  readonly isNewer: boolean;
  /** The sets that the player has accepted, the newest first, and then the vanilla ones. */
  readonly printed: CardPool;
  /** The same, with the player's own names and pictures. */
  readonly pool: CardPool;
}

export async function collectionOf(stored: Wallet | undefined, sets: PrintedSets): Promise<Collection> {
  const wallet = stored ?? NEW_WALLET;
  const withdrawn = await sets.withdrawals.among(wallet.sets.map(({ id }) => id));
  const accepted = await sets.findAll(
    wallet.sets.filter(isAccepted).map(({ id }) => id),
    withdrawn,
  );
  const printed = [...accepted, ...VANILLA_SETS];
  const pool = printed.map((set) => replacedSet(set, holdingOf(wallet, set.id)));
  return { wallet, isNewer: !stored, printed, pool, withdrawn, owns: (card) => ownsCard(wallet, card) };
}

/** Whoever owns a card owns a pair. Everyone has the starters' cards. */
export function ownsCard(wallet: Wallet, card: CardRef): boolean {
  return STARTER_CARDS.has(keyOf(card)) || holdingOf(wallet, card.set).cards.includes(card.number);
}
