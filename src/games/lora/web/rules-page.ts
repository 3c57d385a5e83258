import type { Fields } from '../../../core/game.ts';
import type { Translate } from '../../../i18n/translate.ts';
import { type Refusal, wordRefusal } from '../../../web/http/refusals.ts';
import { cardNames } from '../../../web/render/cards.ts';
import type { Worded } from '../../../web/render/options.ts';
import { growingLayout } from '../learning/growing.ts';
import { ALL_CONTRACTS, type Contract } from '../rules/contracts.ts';
import type { Card } from '../rules/deck.ts';
import { contractsOf, HOUSE_RULES, type HouseRules, parseHouseRules, readHouseRules } from '../rules/house-rules.ts';
import { familyWords, PRESET_IDS } from './family.ts';
import { contractWords } from './words.ts';

export const ILLUSTRATIONS: Readonly<Record<Contract, readonly Card[]>> = {
  minimum: ['7S', '7D', '8C'],
  maximum: ['AS', 'AD', 'AC'],
  queens: ['QS', 'QD', 'QC', 'QH'],
  hearts: ['8H', 'TH', 'AH'],
  'jack-of-clubs': ['JC'],
  'jack-and-last': ['JC'],
  'king-and-last': ['KH'],
  lora: ['QS', 'KS', 'AS', '7S'],
};

export interface RulesInForce {
  /** How they differ from the standard game. */
  readonly differences: readonly Worded[];
  /** The rules page, for these rules. */
  readonly link: string;
}

export function rulesInForce(rules: HouseRules, t: Translate): RulesInForce {
  const ticked = HOUSE_RULES.filter((rule) => rules[rule]).map((rule) => ({
    label: t(`lora.option.${rule}.name`),
    help: t(`lora.option.${rule}.help`),
  }));
  const query = Object.entries(rules).flatMap(([name, value]) =>
    value && name !== 'manner' ? `${name}=${value}` : [],
  );
  return {
    differences: [...familyWords(rules, t), ...ticked],
    link: `/rules${query.length > 0 ? '?' : ''}${query.join('&')}`,
  };
}

/** The query may hold a table's options. If they are refused, the page says why and shows the standard game. */
export function rulesPage(t: Translate, query: Fields): object {
  const read = readHouseRules(query);
  const rules = read.ok ? read.value : (parseHouseRules({}) as HouseRules);
  const played = contractsOf(rules);
  const illustrated = (contract: Contract): object => ({
    ...contractWords(contract, rules, t),
    shown: ILLUSTRATIONS[contract],
  });
  const { differences } = rulesInForce(rules, t);
  return {
    alert: read.ok ? undefined : wordRefusal(read.refusal as Refusal, t, 'lora'),
    differences,
    isUsualList: !rules.contracts,
    contracts: played.map(illustrated),
    others: ALL_CONTRACTS.filter((contract) => !played.includes(contract)).map(illustrated),
    growing: played.includes('lora') ? growingLayout(t) : undefined,
    houseRules: HOUSE_RULES,
    presets: PRESET_IDS,
    cards: cardNames(t),
  };
}
