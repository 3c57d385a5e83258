import { parseTick } from '../../../core/fields.ts';
import type { Fields } from '../../../core/game.ts';

export const HOUSE_RULES = [
  'early-end',
  'leader-chooses',
  'passing-costs',
  'sixth-trick',
  'double-king',
  'short-game',
] as const;

export type HouseRule = (typeof HOUSE_RULES)[number];
export type HouseRules = Readonly<Record<HouseRule, boolean>> & { readonly manner?: 'leisure' };

export function parseHouseRules(input: Fields): HouseRules | undefined {
  const ticks = HOUSE_RULES.map((rule) => [rule, parseTick(input[rule])]);
  if (ticks.some(([, tick]) => tick === undefined)) return undefined;
  return Object.fromEntries(input.manner === 'leisure' ? [...ticks, ['manner', 'leisure']] : ticks);
}
