import { type Random, seeded } from '../../../core/random.ts';
import { hashOf } from '../../../match/secrets.ts';
import type { Holding, Replacement } from '../collection/wallet.ts';
import { keyOf } from '../decks/card-pool.ts';
import type { CardSet, PrintedCard } from '../rules/cards/card.ts';
import { inventName, inventSetName } from '../rules/making/names.ts';
import { inventPicture } from '../rules/making/pictures.ts';

/** The number under which a holding keeps the replacement of its set's name. */
export const SET_NAME = 0;
export const REROLLS = ['name', 'art', 'original'] as const;
export type Reroll = (typeof REROLLS)[number];

export function replacedSet(set: CardSet, holding: Holding): CardSet {
  return { ...set, ...holding.replaced[SET_NAME]?.naming, cards: set.cards.map((card) => replacedCard(card, holding)) };
}

export function replacedCard(card: PrintedCard, { replaced }: Pick<Holding, 'replaced'>): PrintedCard {
  const replacement = replaced[card.number];
  return replacement ? { ...card, ...replacement.naming, art: replacement.art ?? card.art } : card;
}

/** A card of a set that the viewer has not accepted. It looks the same to all such viewers, in every duel. */
export function maskedCard(card: PrintedCard): PrintedCard {
  const random = chanceOf(keyOf(card));
  const named = { ...card, ...inventName(card, random) };
  return { ...named, art: inventPicture(named, random) };
}

export function maskedName({ id }: CardSet): ReturnType<typeof inventSetName> {
  return inventSetName(chanceOf(id));
}

/** A new name brings a new kind. */
export function rerolled(holding: Holding, set: CardSet, number: number, what: Reroll, random: Random): Holding {
  const { [number]: before, ...others } = holding.replaced;
  if (what === 'original') return { ...holding, replaced: others };
  const card = set.cards[number - 1];
  const drawn: Replacement = !card
    ? { naming: inventSetName(random) }
    : what === 'name'
      ? { naming: inventName(card, random) }
      : { art: inventPicture(replacedCard(card, holding), random) };
  return { ...holding, replaced: { ...others, [number]: { ...before, ...drawn } } };
}

function chanceOf(text: string): Random {
  return seeded(Number.parseInt(hashOf(text).slice(0, 8), 16));
}
