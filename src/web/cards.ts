import { type Card, RANKS, SUITS } from '../core/cards.ts';
import { TRANSLATORS, type Translate } from '../i18n/translate.ts';

export type CardNames = Readonly<Record<Card, string>>;

const CARD_NAMES = new Map(
  Object.values(TRANSLATORS).map((t) => {
    const names = RANKS.flatMap((rank) =>
      SUITS.map((suit) => [
        rank + suit,
        t('card.name', { rank: t(`card.rank.${rank}`), suit: t(`card.suit.${suit}`) }),
      ]),
    );
    return [t, Object.fromEntries(names) as CardNames];
  }),
);

export function cardNames(t: Translate): CardNames {
  return CARD_NAMES.get(t) as CardNames;
}
