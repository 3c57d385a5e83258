import type { Translate } from '../../../i18n/translate.ts';
import { cardNames } from '../../../web/render/cards.ts';
import type { Contract } from '../rules/contracts.ts';
import type { Turn } from '../rules/deal.ts';
import type { HouseRules } from '../rules/house-rules.ts';
import type { Charge } from '../rules/scoring.ts';
import type { LoraMove } from '../rules/state.ts';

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
  const help = t(`lora.contract.${key}.help`);
  const words = {
    name: t(`lora.contract.${key}.name`),
    short: shortName(contract, rules, t),
    goal: t(`lora.contract.${key}.goal`),
    help:
      contract === 'king-and-last'
        ? t(rules['double-king'] ? 'lora.help.double-king' : 'lora.help.single-king', { help })
        : help,
  };
  const extra = contract === 'lora' ? 'passing-costs' : contract === 'king-and-last' && 'double-king';
  if (!extra || !rules[extra]) return words;
  return { ...words, goal: t(`lora.goal.${extra}`, { goal: words.goal }) };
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

export function hintWords(move: LoraMove, rules: HouseRules, t: Translate): string {
  if (move.event === 'play_card') return t('lora.coach.plays', { card: cardNames(t)[move.card] });
  if (move.event === 'choose_contract')
    return t('lora.coach.chooses', { contract: contractWords(move.contract, rules, t).name });
  return t(move.event === 'pass' ? 'lora.hint.pass' : 'lora.refusal.deal-over');
}
