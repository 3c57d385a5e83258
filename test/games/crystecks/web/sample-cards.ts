import type { PrintedCard } from '../../../../src/games/crystecks/rules/cards/card.ts';
import { WISP } from '../../../../src/games/crystecks/rules/cards/wisp.ts';
import { rulesFrom } from '../../../../src/games/crystecks/rules/sets/notation.ts';
import { VANILLA_SETS } from '../../../../src/games/crystecks/rules/sets/vanilla.ts';

export const VANILLA_CARDS = VANILLA_SETS.flatMap(({ cards }) => cards);

export function sampleCard(rules: string, more: Partial<PrintedCard> = {}): PrintedCard {
  return { ...rulesFrom(rules), name: 'Sample', art: {}, set: 'sample', number: 1, ...more };
}

const CROWDED =
  'mythic 3GGGBBB 12/12 sophisticated undeterred: leeching, allyDies drain 2, attacks lull, withKin sophisticated grow allies 2';

/** Ours, and the longest that a player could make. */
export const CARDS_TO_FIT = [
  ...VANILLA_CARDS,
  WISP,
  ...['Шумска чуварка жишкова Љ', 'W'.repeat(24)].map((name) => sampleCard(CROWDED, { name, kind: name })),
];
