import type { Translate } from '../../../i18n/translate.ts';
import { cardNames } from '../../../web/render/cards.ts';
import { type Contract, PENALTY_CARDS } from '../rules/contracts.ts';
import type { Turn } from '../rules/deal.ts';
import { type HouseRules, pointsFor } from '../rules/house-rules.ts';
import { type Charge, DOUBLE_KING } from '../rules/scoring.ts';
import { readPart } from '../rules/sheet.ts';

const SWEEP = PENALTY_CARDS.hearts.length;

export interface ContractWords {
  readonly name: string;
  readonly short: string;
  readonly goal: string;
  readonly help: string;
}

function textKey(contract: Contract, rules: Partial<HouseRules>): Contract | 'king-and-sixth' {
  return contract === 'king-and-last' && rules['sixth-trick'] ? 'king-and-sixth' : contract;
}

export function shortName(contract: Contract, rules: Partial<HouseRules>, t: Translate): string {
  return t(`lora.contract.${textKey(contract, rules)}.short`);
}

/** A contract as this table plays it. */
export function contractWords(contract: Contract, rules: Partial<HouseRules>, t: Translate): ContractWords {
  const key = textKey(contract, rules);
  const points = pointsFor(contract, rules);
  const figures = { points, count: points, both: 2 * points, double: DOUBLE_KING * points, sweep: SWEEP * points };
  const help = t(`lora.contract.${key}.help`, figures);
  const words = {
    name: t(`lora.contract.${key}.name`),
    short: shortName(contract, rules, t),
    goal: t(`lora.contract.${key}.goal`, figures),
    help:
      contract === 'king-and-last'
        ? t(rules['double-king'] ? 'lora.help.double-king' : 'lora.help.single-king', { ...figures, help })
        : help,
  };
  const extra = contract === 'lora' ? 'passing-costs' : contract === 'king-and-last' && 'double-king';
  if (!extra || !rules[extra]) return words;
  return { ...words, goal: t(`lora.goal.${extra}`, { ...figures, goal: words.goal }) };
}

/** A group of scores in a player's averages: a contract, with its points if they are not the usual ones. */
export function partName(part: string, t: Translate): string {
  const { contract, points } = readPart(part);
  if (!contract) return part;
  const name = shortName(contract, {}, t);
  return points ? t('lora.family.part', { name, points }) : name;
}

export function turnWords({ seat, action }: Turn, names: readonly string[], t: Translate): string {
  const name = names[seat - 1] as string;
  return action === 'pass' ? t('lora.passed', { name }) : t('lora.played', { name, card: cardNames(t)[action] });
}

export function chargeWords(charges: readonly Charge[], t: Translate): string {
  return (
    charges.map(({ reason, count }) => t(`lora.reason.${reason}`, { count })).join(', ') || t('lora.summary.nothing')
  );
}
