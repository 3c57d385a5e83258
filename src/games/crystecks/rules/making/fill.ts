import { type Random, shuffled } from '../../../../core/random.ts';
import { rankOf } from '../cards/card.ts';
import { inventCard } from './cards.ts';
import { placesOf, type SetDraft } from './plan.ts';

/** Fills every empty place, the rarest first, so that they get the top of the curve. */
export function fillRest<Draft extends SetDraft>(draft: Draft, random: Random): Draft {
  const empty = placesOf(draft.paradigm)
    .map(({ rarity }, index) => ({ rank: rankOf(rarity), index }))
    .filter(({ index }) => !draft.cards[index]);
  const cards = [...draft.cards];
  for (const { index } of shuffled(empty, random).sort((a, b) => b.rank - a.rank)) {
    cards[index] = inventCard({ ...draft, cards }, index, random);
  }
  return { ...draft, cards };
}
