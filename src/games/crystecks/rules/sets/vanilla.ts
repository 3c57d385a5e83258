import type { CardSet } from '../cards/card.ts';
import { GLIMMERWOOD } from './glimmerwood.ts';
import { HOLLOW } from './hollow.ts';
import { TWINLIGHT } from './twinlight.ts';

/** The sets that come with the game. Stored decks name a card by its set and number, so neither may ever change. */
export const VANILLA_SETS: readonly CardSet[] = [GLIMMERWOOD, TWINLIGHT, HOLLOW];
