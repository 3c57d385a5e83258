import type { FastifyReply } from 'fastify';
import { type Result, refuse } from '../../../core/result.ts';
import type { PlayerId } from '../../../match/secrets.ts';
import type { ExtensionNeeds } from '../../../web/extension.ts';
import { addressKey } from '../../../web/http/limits.ts';
import { identify } from '../../../web/http/visitor.ts';
import type { DeckRefusal } from '../decks/refusals.ts';
import type { Collection } from './collection.ts';
import { NEW_WALLET, type Wallet } from './wallet.ts';
import type { Wallets } from './wallets.ts';

export type WalletChange = (wallet: Wallet) => Result<Wallet, DeckRefusal>;

/** For a page that shows coins: a duel that has just ended, or that ended as the server was killed, is paid first. */
export async function caughtUp(player: PlayerId, wallets: Wallets, needs: ExtensionNeeds): Promise<Collection> {
  await needs.catchUp(player);
  return wallets.collectionOf(player);
}

/** Changes the visitor's wallet, within their address's limits. */
export async function changeWallet(
  reply: FastifyReply,
  wallets: Wallets,
  { config, limits }: ExtensionNeeds,
  change: WalletChange,
): Promise<Result<Wallet, DeckRefusal>> {
  const address = addressKey(reply.request.ip);
  if (!limits.saves.of(address).take()) return refuse('too-many-requests');
  return wallets.change(identify(reply, config), (wallet) => {
    const changed = change(wallet);
    const isNew = wallet === NEW_WALLET && changed.ok && changed.value !== wallet;
    return isNew && !limits.newDocuments.of(address).take() ? refuse('too-many-requests') : changed;
  });
}
