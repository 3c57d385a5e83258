import type { Translate } from '../../../i18n/translate.ts';
import { cardNames } from '../../../web/render/cards.ts';
import { rankOf, SUITS } from '../rules/deck.ts';
import { type Layout, nextInRow } from '../rules/layout.ts';
import type { TakenTrick, Trick } from '../rules/tricks.ts';
import type { DealView } from '../rules/view.ts';

export type Centre =
  | { readonly layout: Layout }
  | { readonly key: string; readonly plays: Trick; readonly taken?: { seat: number; name: string; carried: boolean } };

/** A finished trick stays until the next card is led, even into the next deal. */
export function centreOf(
  number: number,
  deal: DealView,
  last: TakenTrick | undefined,
  names: readonly string[],
): Centre {
  if (last && deal.trick.length === 0) {
    const carried = deal.turns.length === 0;
    const taken = { seat: last.taker, name: names[last.taker - 1] as string, carried };
    return { key: `${carried ? number - 1 : number}-${last.number}`, plays: last.plays, taken };
  }
  if (deal.contract === 'lora') return { layout: deal.layout };
  return { key: `${number}-${(last?.number ?? 0) + 1}`, plays: deal.trick };
}

export function presentCentre(centre: Centre, t: Translate): object {
  const cards = cardNames(t);
  if (!('layout' in centre)) return { key: centre.key, plays: centre.plays, taken: centre.taken, cards };
  const { layout } = centre;
  const rows = SUITS.map((suit) => {
    const next = nextInRow(layout, suit);
    const name = t(`card.suit.${suit}`);
    return {
      suit,
      cards: layout.rows[suit],
      next: next && rankOf(next).replace('T', '10'),
      label: next
        ? t('lora.row-needs', { suit: name, card: t(`card.rank.${rankOf(next)}`) })
        : t('lora.row-closed', { suit: name }),
    };
  });
  return { rows: layout.startingRank ? rows : [] };
}
