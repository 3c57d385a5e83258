import type { Translate } from '../../../i18n/translate.ts';
import { CARD_TYPES, type PrintedCard } from '../rules/cards/card.ts';
import { CRYSTAL_NAMES } from '../rules/cards/crystals.ts';
import { DECK_SIZE } from '../rules/cards/deck.ts';
import { KEYWORDS } from '../rules/cats/keywords.ts';
import { CROWDED, FIRST_HAND, HAND_LIMIT, MOST_FIRINGS, MOST_HEALTH, START_HEALTH } from '../rules/duel/state.ts';
import { GLIMMERWOOD } from '../rules/sets/glimmerwood.ts';
import { faceOf } from './card-face.ts';
import { keywordText } from './card-text.ts';

/** What `views/crystecks/summary.eta` takes, as `numbers`. */
export const RULE_NUMBERS = {
  ...{ health: START_HEALTH, mostHealth: MOST_HEALTH, deck: DECK_SIZE, hand: FIRST_HAND, limit: HAND_LIMIT },
  ...{ firings: MOST_FIRINGS, crowded: CROWDED },
};

export function rulesPage(t: Translate): object {
  return {
    numbers: RULE_NUMBERS,
    examples: CARD_TYPES.map((type) => ({
      type,
      face: faceOf(GLIMMERWOOD.cards.findLast((card) => card.type === type) as PrintedCard, t),
    })),
    keywords: Object.values(KEYWORDS).map((keyword) => keywordText(keyword, t)),
    crystals: CRYSTAL_NAMES,
  };
}
