import { isBlank } from '../../../../core/fields.ts';
import type { Fields } from '../../../../core/game.ts';
import type { Random } from '../../../../core/random.ts';
import type { Deck } from '../cards/deck.ts';
import { anyStarter } from './starters.ts';
import { VANILLA_SETS } from './vanilla.ts';

export const MOST_CHOSEN_SETS = 12;
const VANILLA = 'vanilla';
const VANILLA_IDS = VANILLA_SETS.map(({ id }) => id);

/** A table's rule on cards: `vanilla`, or ids of sets joined by commas. With none, any card is allowed. */
export interface SetRule {
  readonly sets?: string;
}

/** A form says in `allow` whether its ticked `sets` count. A script sends `sets` alone. */
export function parseSetRule({ allow, sets }: Fields): SetRule | undefined {
  if (!isBlank(allow) && !['any', VANILLA, 'chosen'].includes(allow as string)) return undefined;
  const typed = [isBlank(allow) || allow === 'chosen' ? (sets ?? '') : allow].flat();
  if (!typed.every((each) => typeof each === 'string')) return undefined;
  const words = typed
    .join()
    .toLowerCase()
    .split(/[\s,]+/)
    .filter(Boolean);
  if (words.length === 0 && allow === 'chosen') return undefined;
  if (words.length === 0 || `${words}` === 'any') return {};
  const ids = [...new Set(words.flatMap((word) => (word === VANILLA ? VANILLA_IDS : word)))].sort();
  if (ids.length > MOST_CHOSEN_SETS || !ids.every((id) => /^[a-z\d]{1,24}$/.test(id))) return undefined;
  return { sets: `${ids}` === `${VANILLA_IDS.toSorted()}` ? VANILLA : `${ids}` };
}

/** Undefined for a table that allows any. */
export function allowedSets({ sets }: SetRule): readonly string[] | undefined {
  return sets === VANILLA ? VANILLA_IDS : sets?.split(',');
}

export function allowsDeck(rule: SetRule, { lines }: Deck): boolean {
  const ids = allowedSets(rule);
  return !ids || lines.every(({ card }) => ids.includes(card.set));
}

/** Every starter draws on all the vanilla sets. */
export function allowsStarters(rule: SetRule): boolean {
  return VANILLA_IDS.every((id) => allowedSets(rule)?.includes(id) ?? true);
}

/** Where the starters are not allowed, a bot plays the same cards as the person opposite. */
export function anyDeck(random: Random, rule: SetRule, [brought]: readonly Deck[]): Deck {
  return brought && !allowsStarters(rule) ? brought : anyStarter(random);
}
