import type { Fields } from '../../core/game.ts';

export const HOUSE_RULES = [
  'early-end',
  'leader-chooses',
  'passing-costs',
  'sixth-trick',
  'double-king',
  'short-game',
] as const;

export type HouseRule = (typeof HOUSE_RULES)[number];
export type HouseRules = Readonly<Record<HouseRule, boolean>>;

const TICKED: readonly unknown[] = [true, 'on', 'true', '1'];
const UNTICKED: readonly unknown[] = [undefined, false, '', 'off', 'false', '0'];

export function parseHouseRules(input: Fields): HouseRules | undefined {
  if (!HOUSE_RULES.every((rule) => TICKED.includes(input[rule]) || UNTICKED.includes(input[rule]))) return undefined;
  return Object.fromEntries(HOUSE_RULES.map((rule) => [rule, TICKED.includes(input[rule])])) as HouseRules;
}
