import { TRANSLATORS, type Translate } from '../i18n/translate.ts';

const RANKS = ['2', '3', '4', '5', '6', '7', '8', '9', 'T', 'J', 'Q', 'K', 'A'] as const;
const SUITS = ['C', 'D', 'H', 'S'] as const;

export type CardNames = Readonly<Record<`${(typeof RANKS)[number]}${(typeof SUITS)[number]}`, string>>;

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
