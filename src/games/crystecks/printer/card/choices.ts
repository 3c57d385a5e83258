import { parseTick } from '../../../../core/fields.ts';
import { CARD_TYPES, CHARM_PLACES } from '../../rules/cards/card.ts';
import { type CardFault, MOST_COST, MOST_NUMBER } from '../../rules/cards/check.ts';
import { isPositive, TRAITS } from '../../rules/cards/crystals.ts';
import { codeOf } from '../../rules/cats/codes.ts';
import { type Design, fitted, newFault } from '../design.ts';
import { wholeIn } from '../fields.ts';
import { coloursOf, costOf, sharesOf } from './colours.ts';
import { OPTIONS, PARTS, withPart } from './effects.ts';

type Choose = (design: Design, text: string, id: string, part: string | undefined) => Design | undefined;

const amend = (design: Design, field: keyof Design, value: unknown): Design | undefined =>
  value === undefined ? undefined : { ...design, [field]: value };

/** By the first word of a field's name: `power`, `keyword.eager`, `effect.2.target`. */
const CHOICES = new Map<string, Choose>(
  Object.entries({
    type: (design, text) =>
      amend(
        design,
        'type',
        CARD_TYPES.find((type) => type === text),
      ),
    on: (design, text) =>
      amend(
        design,
        'on',
        CHARM_PLACES.find((place) => place === text),
      ),
    power: (design, text) => amend(design, 'power', wholeIn(text, 0, MOST_NUMBER)),
    health: (design, text) => amend(design, 'health', wholeIn(text, 1, MOST_NUMBER)),
    cost(design, text) {
      const total = wholeIn(text, 1, MOST_COST);
      return amend(design, 'cost', total && costOf(coloursOf(design), sharesOf(design), total));
    },
    share(design, text, id) {
      const [colours, shares] = [coloursOf(design), sharesOf(design)];
      const [number, share] = [wholeIn(id, 1, 2), wholeIn(text, 1, MOST_COST)];
      if (!number || !share) return undefined;
      const wanted = shares.map((each, at) => (at + 1 === number ? share : each));
      return { ...design, cost: costOf(colours, wanted, design.cost.length) };
    },
    trait(design, text, sort) {
      const isOfSort = (trait: (typeof TRAITS)[number]): boolean =>
        sort === (isPositive(trait) ? 'positive' : 'negative');
      const chosen = TRAITS.filter((trait) => trait === text && isOfSort(trait));
      const traits = [...design.traits.filter((trait) => !isOfSort(trait)), ...chosen];
      traits.sort((a, b) => Number(isPositive(b)) - Number(isPositive(a)));
      return text === '' || chosen.length > 0 ? { ...design, traits } : undefined;
    },
    keyword(design, text, id) {
      const [keyword, isOn] = [OPTIONS.keyword.get(id), parseTick(text)];
      if (!keyword || isOn === undefined) return undefined;
      const code = codeOf(keyword);
      const keywords = isOn ? new Set([...design.keywords, code]) : design.keywords.filter((each) => each !== code);
      return { ...design, keywords: [...keywords] };
    },
    effect(design, text, id, named) {
      const [number, part] = [wholeIn(id, 1, design.effects.length), PARTS.find((each) => each === named)];
      if (!number) return undefined;
      if (part) return withPart(design, number - 1, part, text);
      return named || text ? undefined : { ...design, effects: design.effects.with(number - 1, null) };
    },
  } satisfies Record<string, Choose>),
);

/** Sets one field of a card's rules, other than its colours. Undefined for a field or a value that means nothing. */
export function chosen(design: Design, field: string, text: string): Design | undefined {
  const [name = '', id = '', part] = field.split('.');
  return CHOICES.get(name)?.(design, text, id, part);
}

/** The rule that stands in the way of a change. A card that is over its budget may still be made cheaper. */
export function obstacle(design: Design, next: Design): CardFault | undefined {
  const [before, after] = [fitted(design), fitted(next)];
  const setAside = after.aside.find(({ part }) => !before.aside.some((each) => each.part === part));
  const isDearer = excessOf(next) > excessOf(design);
  const overBudget = isDearer ? after.faults.find(({ rule }) => rule === 'budget') : undefined;
  return setAside?.fault ?? newFault(before.faults, after.faults) ?? overBudget;
}

/** The least cost that would pay for a design that is over its budget. */
export function costThatPays(design: Design): number | undefined {
  for (let cost = design.cost.length + 1; cost <= MOST_COST; cost++) {
    if (excessOf(chosen(design, 'cost', `${cost}`) as Design) === 0) return cost;
  }
  return undefined;
}

function excessOf(design: Design): number {
  const fault = fitted(design).faults.find((each) => each.rule === 'budget');
  return fault ? fault.price - fault.budget : 0;
}
