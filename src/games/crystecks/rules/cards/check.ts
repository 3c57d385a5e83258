import { codeOf, type Effect, isEffect, isStanding, parseCode } from '../cats/codes.ts';
import { type Entry, hostOf } from '../cats/entry.ts';
import type { Keyword } from '../cats/keywords.ts';
import { sideReached } from '../cats/targets.ts';
import { budgetOf, priceOf, SET_VERSION } from './budget.ts';
import { type CardRules, rankOf } from './card.ts';
import { colourOf, crystalsOf, isPositive } from './crystals.ts';

export const MOST_COST = 9;
export const MOST_NUMBER = 12;
export const MOST_CODES = 4;
export const MOST_EFFECTS = 3;

type CodeRule =
  | 'unknown-code'
  | 'repeated-code'
  | 'code-crystal'
  | 'code-rarity'
  | 'code-type'
  | 'code-target'
  | 'code-amount'
  | 'code-standing';

type PlainRule =
  | 'cost'
  | 'colours'
  | 'home-crystal'
  | 'numbers'
  | 'not-a-fiend'
  | 'charm-place'
  | 'traits'
  | 'trait-colour'
  | 'no-effect'
  | 'too-many-codes';

/** A rule that a card breaks. */
export type CardFault =
  | { readonly rule: PlainRule }
  | { readonly rule: CodeRule; readonly code: string }
  | { readonly rule: 'budget'; readonly price: number; readonly budget: number };

/** All that is wrong with a card, at the prices of this version. A legal one has no faults. */
export function checkCard(card: CardRules, version: number = SET_VERSION): CardFault[] {
  const [price, budget] = [priceOf(card, version), budgetOf(card, version)];
  return [
    ...broken(shapeRules(card)).map((rule) => ({ rule })),
    ...card.effects.flatMap((code, index) => codeFaults(card, code, index).map((rule) => ({ rule, code }))),
    ...(price > budget ? [{ rule: 'budget', price, budget } as const] : []),
  ];
}

/** Equal for two cards that play alike, whatever their names, pictures, rarities and sets. */
export function identityOf({ type, on, cost, power, health, traits, effects }: CardRules): string {
  const codes = effects.map(shortest);
  const isKeyword = (code: string): boolean => code.startsWith('K');
  // Effects happen in the order printed. Nothing else has an order.
  const ordered = [...codes.filter(isKeyword).sort(), ...codes.filter((code) => !isKeyword(code))];
  return [type, on, cost.toSorted().join(''), power, health, traits.toSorted(), ordered].join(' ');
}

function shapeRules({
  type,
  on,
  cost,
  crystal,
  power,
  health,
  traits,
  effects,
}: CardRules): Record<PlainRule, boolean> {
  const crystals = crystalsOf(cost);
  const isFiend = type === 'fiend';
  const positive = traits.filter(isPositive).length;
  const meanings = effects.flatMap((code) => parseCode(code) ?? []);
  return {
    cost: cost.length >= 1 && cost.length <= MOST_COST,
    colours: crystals.length <= 2,
    'home-crystal': crystals.includes(crystal),
    numbers: !isFiend || (power >= 0 && health >= 1 && Math.max(power, health) <= MOST_NUMBER),
    'not-a-fiend': isFiend || (power === 0 && health === 0 && traits.length === 0),
    'charm-place': (type === 'charm') === (on !== undefined),
    traits: positive <= 1 && traits.length - positive <= 1,
    'trait-colour': traits.every((trait) => crystals.includes(colourOf(trait))),
    'no-effect': isFiend || effects.length > 0,
    'too-many-codes': effects.length <= MOST_CODES && meanings.filter(isEffect).length <= MOST_EFFECTS,
  };
}

function codeFaults(card: CardRules, code: string, index: number): CodeRule[] {
  const meaning = parseCode(code);
  if (!meaning) return ['unknown-code'];
  const crystals = crystalsOf(card.cost);
  const entries = entriesOf(meaning);
  const trait = isEffect(meaning) ? meaning.trait : undefined;
  return broken<CodeRule>({
    'repeated-code': card.effects.map(shortest).indexOf(codeOf(meaning)) === index,
    'code-crystal':
      entries.every((entry) => crystals.some((crystal) => entry.crystals.includes(crystal))) &&
      (!trait || crystals.includes(colourOf(trait))),
    'code-rarity': entries.every(({ rarity }) => rankOf(rarity) <= rankOf(card.rarity)),
    ...(isEffect(meaning) ? effectRules(meaning, card) : { 'code-type': card.type === 'fiend' }),
  });
}

function effectRules(effect: Effect, card: CardRules): Partial<Record<CodeRule, boolean>> {
  const { moment, action, target, amount } = effect;
  const host = hostOf(card);
  return {
    'code-type':
      moment.hosts.includes(host) &&
      (target.hosts?.includes(host) ?? true) &&
      (!action.cantripOnly || card.type === 'cantrip'),
    'code-target':
      target.things.every((thing) => action.takes.includes(thing)) &&
      (!action.enemyOnly || ['theirs', 'bearer'].includes(sideReached(target, host))),
    'code-amount': amount <= (action.most ?? 1),
    'code-standing': !isStanding(effect) || (action.lasts === 'good' && !target.chosen),
  };
}

function entriesOf(meaning: Keyword | Effect): Entry[] {
  if (!isEffect(meaning)) return [meaning];
  const { moment, proviso, action, target, keyword } = meaning;
  return [moment, proviso, action, target, keyword].filter((entry) => entry !== undefined);
}

function shortest(code: string): string {
  const meaning = parseCode(code);
  return meaning ? codeOf(meaning) : code;
}

function broken<Rule extends string>(kept: Partial<Record<Rule, boolean>>): Rule[] {
  return (Object.keys(kept) as Rule[]).filter((rule) => !kept[rule]);
}

/** Whether a duel can hold it. One that is only over its budget can be played, whatever the prices are by then. */
export function isPlayable(card: CardRules): boolean {
  return checkCard(card).every(({ rule }) => rule === 'budget');
}
