import type { Translate } from '../../../i18n/translate.ts';
import { cardNames } from '../../../web/render/cards.ts';
import { type Card, rankOf, SUITS } from '../rules/deck.ts';
import { EMPTY_LAYOUT, laid, nextInRow } from '../rules/layout.ts';

/** The cards that each stage of the rules page's picture adds. Its caption is about the last of them. */
export const STAGES = {
  first: ['QS'],
  upward: ['QH', 'KS'],
  wrap: ['KH', 'AS', 'QC', '7S'],
} as const satisfies Record<string, readonly Card[]>;

/** The layout growing, as the rules lay it. */
export function growingLayout(t: Translate): object[] {
  const names = cardNames(t);
  let layout = EMPTY_LAYOUT;
  return (Object.keys(STAGES) as (keyof typeof STAGES)[]).map((stage) => {
    const added: readonly Card[] = STAGES[stage];
    layout = added.reduce(laid, layout);
    const rows = SUITS.map((suit) => {
      const rank = rankOf(nextInRow(layout, suit) as Card);
      const needs = t('lora.row-needs', { suit: t(`card.suit.${suit}`), card: t(`card.rank.${rank}`) });
      return {
        suit,
        cards: layout.rows[suit].map((card) => ({ card, marked: card === added.at(-1) })),
        next: rank.replace('T', '10'),
        label: [...layout.rows[suit].map((card) => names[card]), needs].join(', '),
      };
    });
    return { caption: t(`lora.rules.growing-${stage}`), rows };
  });
}
