import type { Translate } from '../../../i18n/translate.ts';
import type { Collection } from '../collection/collection.ts';
import { FREE_PACKS, GIFTS_A_DAY, giftWaitMs, PRICES } from '../collection/trades.ts';
import { type Holding, holdingOf, isAccepted, isWaiting, printersIn } from '../collection/wallet.ts';
import { keyOf } from '../decks/card-pool.ts';
import { finest, mainCrystals } from '../decks/outline.ts';
import type { CardSet, PrintedCard } from '../rules/cards/card.ts';
import { faceOf } from '../web/card-face.ts';
import { namingOf } from '../web/card-text.ts';
import { newId } from '../web/ids.ts';
import { pictureOf } from '../web/picture.ts';
import { SET_ID } from './file.ts';
import { maskedCard, maskedName, replacedCard, replacedSet, SET_NAME } from './looks.ts';
import type { PrintedSets } from './printed-sets.ts';

const HOUR_MS = 3_600_000;

export function purseOf({ wallet }: Collection): object {
  return { coins: wallet.coins, printers: printersIn(wallet), prices: PRICES };
}

/** A set at a glance, with what its pack shows. */
export function setTile(set: CardSet, { wallet, owns }: Collection, t: Translate): object {
  const { art, crystal } = finest(set.cards)[0] as PrintedCard;
  const holding = holdingOf(wallet, set.id);
  return {
    ...{ id: set.id, name: namingOf(set, t).name, paradigm: set.paradigm, size: set.cards.length },
    crystals: mainCrystals(set.cards.map((card) => ({ card, copies: 1 }))),
    hue: crystal,
    picture: pictureOf(art, crystal),
    owned: set.cards.filter(owns).length,
    isGiftDue: isAccepted(holding) && holding.giftedAt === undefined,
    newId: newId(),
  };
}

/** Nothing that a stranger wrote or drew is shown before the player asks to see the set. */
export async function waitingTiles(collection: Collection, sets: PrintedSets, t: Translate): Promise<object[]> {
  const ids = collection.wallet.sets.filter(isWaiting).map(({ id }) => id);
  const waiting = await sets.findAll(ids, collection.withdrawn);
  return waiting.map((set) => {
    const holding = holdingOf(collection.wallet, set.id);
    if (!holding.from) return setTile(replacedSet(set, holding), collection, t);
    const masked = {
      ...set,
      ...maskedName(set),
      cards: finest(set.cards).map((card, at) => (at ? card : maskedCard(card))),
    };
    return { ...setTile(masked, collection, t), name: t('crystecks.set.from', { name: holding.from }) };
  });
}

export function setPage(set: CardSet, collection: Collection, asksForLooks: boolean, t: Translate): object {
  const holding = holdingOf(collection.wallet, set.id);
  const state = SET_ID.test(set.id) ? (isAccepted(holding) ? 'accepted' : 'offered') : 'vanilla';
  return {
    ...purseOf(collection),
    set: setTile(replacedSet(set, holding), collection, t),
    state,
    showsLooks: state === 'offered' || (state === 'accepted' && asksForLooks),
    isWaiting: collection.wallet.sets.includes(holding) && isWaiting(holding),
    holding,
    gift: { count: FREE_PACKS, aDay: GIFTS_A_DAY, hours: Math.ceil(giftWaitMs(collection.wallet) / HOUR_MS) },
    heading: lookOf(set, holding, SET_NAME, t),
    cards: set.cards.map((card) => ({ ...lookOf(set, holding, card.number, t), isOwned: collection.owns(card) })),
  };
}

/** A card, or the set's name, as its reader has it. */
export function lookOf(set: CardSet, holding: Holding, number: number, t: Translate): object {
  const printed = set.cards[number - 1];
  const card = printed && replacedCard(printed, holding);
  return {
    ...(card ? { ...shown(card, t), kind: namingOf(card, t).kind ?? '' } : namingOf(replacedSet(set, holding), t)),
    ...{ number, setId: set.id, isReplaced: number in holding.replaced },
  };
}

export function shown(card: PrintedCard, t: Translate): object {
  return { key: keyOf(card), name: namingOf(card, t).name, face: faceOf(card, t) };
}
