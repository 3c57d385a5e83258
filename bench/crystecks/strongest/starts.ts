import { type Random, shuffled } from '../../../src/core/random.ts';
import type { CardRules } from '../../../src/games/crystecks/rules/cards/card.ts';
import { COLOURS, CRYSTAL_NAMES, type Crystal, crystalsOf } from '../../../src/games/crystecks/rules/cards/crystals.ts';
import { rulesFrom } from '../../../src/games/crystecks/rules/sets/notation.ts';
import { STARTERS } from '../../../src/games/crystecks/rules/sets/starters.ts';
import { ARCHETYPES } from './archetypes.ts';
import { FOUND_DECKS } from './found-decks.ts';
import type { Niche } from './legal-cards.ts';

/** Where one restart of the search begins. With no models, it begins with cards drawn by chance. */
export interface Start extends Niche {
  readonly name: string;
  readonly models: readonly CardRules[];
}

const ANY_COST = [1, 1, 1, 2, 2, 2, 2, 3, 3, 3, 3, 4, 4, 4, 5, 5, 6, 7, 8, 9];
const CURVES = { cheap: [1, 1, 2, 2, 3], dear: [2, 3, 4, 4, 5, 5, 6, 7] };

export function startsFrom(random: Random): Start[] {
  const some = (count: number): Crystal[] => shuffled(COLOURS, random).slice(0, count);
  const blank = (colours: readonly Crystal[], costs = ANY_COST, curve = ''): Start => {
    const name = `${curve} ${crystalsOf(colours)
      .map((colour) => CRYSTAL_NAMES[colour])
      .join(' and ')}`.trim();
    return { name, colours, costs, models: [] };
  };
  const known = (name: string, models: readonly CardRules[]): Start => {
    const colours = COLOURS.filter((colour) => models.some(({ cost }) => cost.includes(colour)));
    return { name, colours, costs: ANY_COST, models };
  };
  return [
    ...[[], ...COLOURS.map((colour) => [colour]), some(2), some(2), some(3)].map((colours) => blank(colours)),
    ...Object.entries(CURVES).flatMap(([curve, costs]) => [1, 2].map((count) => blank(some(count), costs, curve))),
    ...shuffled(STARTERS, random)
      .slice(0, 2)
      .map(({ name, lines }) =>
        known(
          name,
          lines.map(({ card }) => card),
        ),
      ),
    ...Object.entries({ ...ARCHETYPES, ...FOUND_DECKS }).map(([name, lines]) =>
      known(name, lines.trim().split(/\n\s*/).map(rulesFrom)),
    ),
  ];
}
