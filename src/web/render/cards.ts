import { type Card, RANKS, SUITS } from '../../core/cards.ts';
import { perLanguage, type Translate } from '../../i18n/translate.ts';

export type CardNames = Readonly<Record<Card, string>>;

export const cardNames: (t: Translate) => CardNames = perLanguage((t) => {
  const names = RANKS.flatMap((rank) =>
    SUITS.map((suit) => [rank + suit, t('card.name', { rank: t(`card.rank.${rank}`), suit: t(`card.suit.${suit}`) })]),
  );
  return Object.fromEntries(names) as CardNames;
});
