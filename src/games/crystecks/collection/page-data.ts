import type { Translate } from '../../../i18n/translate.ts';
import { hashOf, type PlayerId } from '../../../match/secrets.ts';
import { writeList } from '../decks/list.ts';
import type { CardSet, PrintedCard } from '../rules/cards/card.ts';
import { MOST_COPIES } from '../rules/cards/deck.ts';
import { purseOf, setTile, shown } from '../sets/page-data.ts';
import { newId } from '../web/ids.ts';
import type { Collection } from './collection.ts';
import { EARNINGS, FIRST_PAID_TURN } from './earnings.ts';
import { MYTHIC_ONE_IN } from './packs.ts';
import { PRICES } from './trades.ts';
import { holdingOf, type Payment, type Purchase } from './wallet.ts';

export function shopPage(collection: Collection, t: Translate): object {
  return {
    ...purseOf(collection),
    sets: collection.pool.map((set) => setTile(set, collection, t)),
    earnings: Object.entries(EARNINGS).map(([opponent, coins]) => ({ opponent, ...coins })),
    rules: { turn: FIRST_PAID_TURN, oneIn: MYTHIC_ONE_IN, refund: PRICES.refund },
    newId: newId(),
  };
}

export function openingPage(
  player: PlayerId,
  { id, packs }: Purchase,
  set: CardSet,
  collection: Collection,
  t: Translate,
): object {
  const cardOf = ({ number }: { readonly number: number }): PrintedCard => set.cards[number - 1] as PrintedCard;
  const lines = packs.flat().map((each) => ({ card: cardOf(each), copies: MOST_COPIES }));
  return {
    ...purseOf(collection),
    set: setTile(set, collection, t),
    occasion: id !== set.id ? 'bought' : holdingOf(collection.wallet, id).isOwnWork ? 'printed' : 'free',
    packs: packs.map((pack) =>
      pack.map((each) => ({ ...shown(cardOf(each), t), ...each, rarity: cardOf(each).rarity })),
    ),
    // A set's free packs hold just the cards of one deck. Its id is the same for a repeat, but not for another player.
    deck: id === set.id ? { id: hashOf(player + id).slice(0, newId().length), list: writeList(lines, t) } : undefined,
  };
}

export function spoilsOf(payment: Payment | undefined, { wallet, withdrawn }: Collection): object {
  const offers = (payment?.offers ?? [])
    .map((id) => holdingOf(wallet, id))
    .filter(({ id, from }) => from && !withdrawn.includes(id));
  return { payment, offers, coins: wallet.coins, turn: FIRST_PAID_TURN };
}
