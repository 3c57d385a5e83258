import type { Random } from '../../../core/random.ts';
import { type PrintedCard, type Rarity, rankOf } from '../rules/cards/card.ts';
import { anyOf } from '../rules/making/chance.ts';

export const MYTHIC_ONE_IN = 6;

/** Five different cards, the rarest last. Where a rarity has run out, the nearest takes its place, the lower first. */
export function drawPack(cards: readonly PrintedCard[], random: Random): PrintedCard[] {
  const finest: Rarity = random(MYTHIC_ONE_IN) === 0 ? 'mythic' : 'rare';
  const pack: PrintedCard[] = [];
  for (const wanted of [finest, 'uncommon', 'common', 'common', 'common'] as const) {
    const distance = ({ rarity }: PrintedCard): number => Math.abs(rankOf(rarity) - rankOf(wanted) + 0.1);
    const left = cards.filter((card) => !pack.includes(card));
    const least = Math.min(...left.map(distance));
    const nearest = left.filter((card) => distance(card) === least);
    pack.push(anyOf(nearest, random));
  }
  return pack.sort((a, b) => rankOf(a.rarity) - rankOf(b.rarity));
}
