import type { Translate } from '../../../../i18n/translate.ts';
import { priceOf } from '../../rules/cards/budget.ts';
import type { CardFault } from '../../rules/cards/check.ts';
import type { Crystal } from '../../rules/cards/crystals.ts';
import type { Entry } from '../../rules/cats/entry.ts';
import { crystalName } from '../../web/card-text.ts';
import { cardFaultText } from '../../web/fault-text.ts';
import { chosen, costThatPays, obstacle } from '../card/choices.ts';
import { type Design, fitted } from '../design.ts';

/** A button that gives a field a value. */
export interface Offer {
  readonly field: string;
  readonly value: string | number;
  readonly label: string;
  readonly help?: string;
  readonly crystal?: Crystal;
  readonly keyword?: string;
  readonly isChosen?: boolean;
  /** What it adds to the card's price. */
  readonly points?: number;
  /** Why it cannot be chosen. */
  readonly why?: string | undefined;
  /** The cost at which it could be. */
  readonly cost?: number | undefined;
}

/** A button that opens a list of offers. `key` names the list. */
export interface Picker {
  readonly key: string;
  readonly caption: string;
  readonly label: string;
  readonly crystal?: Crystal | undefined;
  offers(): Offer[];
}

export interface Stepper {
  readonly field: string;
  readonly caption: string;
  readonly value: number;
  readonly least: number;
  /** The highest value that may be chosen. */
  readonly most: number;
  readonly less: Offer;
  readonly more: Offer;
}

type Verdict = Pick<Offer, 'points' | 'why' | 'cost'>;

/** What the card's rules say of a change. `entry` is the row of a CAT table that is being chosen. */
export function verdictOn(design: Design, next: Design, t: Translate, entry?: Entry): Verdict {
  const fault = obstacle(design, next);
  if (fault && fault.rule !== 'budget') return { why: whyText(fault, design, t, entry) };
  const points = priceOf(fitted(next).card) - priceOf(fitted(design).card);
  return fault ? { points, why: whyText(fault, design, t), cost: costThatPays(next) } : { points };
}

export function judged(design: Design, offer: Offer, t: Translate, entry?: Entry): Offer {
  const next = chosen(design, offer.field, `${offer.value}`) as Design;
  return offer.isChosen ? offer : { ...offer, ...verdictOn(design, next, t, entry) };
}

/** With no design, every value in the range may be chosen, whatever it does to the budget. */
export function stepperOf(
  { field, caption, value, least, most: limit }: Omit<Stepper, 'less' | 'more'>,
  t: Translate,
  design?: Design,
): Stepper {
  const offer = (to: number): Offer => {
    const step = { field, value: to, label: t(`crystecks.printer.${to < value ? 'less' : 'more'}`, { caption }) };
    if (to < least || to > limit)
      return { ...step, why: t('crystecks.printer.why.range', { caption, least, most: limit }) };
    return design ? judged(design, step, t) : step;
  };
  let most = value;
  while (!offer(most + 1).why) most++;
  return { field, caption, value, least, most, less: offer(value - 1), more: offer(value + 1) };
}

/** A fault in words, where the checker's own text would quote a code. */
export function whyText(fault: CardFault, { crystal, cost }: Design, t: Translate, entry?: Entry): string {
  if (fault.rule === 'budget') return t('crystecks.printer.why.budget', { count: fault.price - fault.budget });
  if (fault.rule === 'code-rarity' && entry)
    return t('crystecks.printer.why.rarity', { rarity: t(`crystecks.rarity.${entry.rarity}`) });
  const isItsOwn = (each: Crystal): boolean => each === crystal || (each > 0 && cost.includes(each));
  if (fault.rule === 'code-crystal' && entry && !entry.crystals.some(isItsOwn))
    return t('crystecks.printer.why.crystals', {
      crystals: entry.crystals.map((each) => crystalName(each, t)).join(', '),
    });
  const own = `crystecks.printer.why.${fault.rule}`;
  if (t.has(own)) return t(own);
  return cardFaultText('code' in fault ? { ...fault, code: t('crystecks.printer.why.this') } : fault, t);
}
