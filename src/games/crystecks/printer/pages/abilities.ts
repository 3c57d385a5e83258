import type { Translate } from '../../../../i18n/translate.ts';
import { effectPrice } from '../../rules/cards/budget.ts';
import { type Crystal, colourOf, isPositive, TRAITS } from '../../rules/cards/crystals.ts';
import { codeOf, type Effect, isStanding } from '../../rules/cats/codes.ts';
import { hostOf } from '../../rules/cats/entry.ts';
import { IDEAS } from '../../rules/making/ideas.ts';
import { deedText, effectText, keywordText } from '../../web/card-text.ts';
import { effectAt, OPTIONS, type Part, withPart } from '../card/effects.ts';
import { type Design, fitted } from '../design.ts';
import { judged, type Offer, type Picker, stepperOf, verdictOn, whyText } from './offers.ts';

type ListedPart = Exclude<Part, 'amount'>;

/** A card's effects, keywords and traits as the editor shows them, and every list that they can open. */
export function abilitiesOf(design: Design, t: Translate): { view: object; pickers: Picker[] } {
  const effects = design.effects.flatMap((_, slot) => effectView(design, slot, t) ?? []);
  const afterLast = design.effects.findLastIndex((code) => code !== null) + 1;
  const free = afterLast < design.effects.length ? afterLast : design.effects.indexOf(null);
  const adding = free < 0 ? [] : [{ ...partPicker(design, free, 'action', t), key: 'new' }];
  const traits = design.type === 'fiend' ? [traitPicker(design, true, t), traitPicker(design, false, t)] : [];
  const traitFault = fitted(design).aside.find(({ part }) => design.traits.some((trait) => trait === part))?.fault;
  return {
    view: {
      ...{ effects, canAdd: free >= 0, traits, keywords: keywordOffers(design, t) },
      traitsAside: traitFault && whyText(traitFault, design, t),
    },
    pickers: [...effects.flatMap(({ pickers }) => pickers), ...adding, ...traits],
  };
}

function effectView(design: Design, slot: number, t: Translate): ({ pickers: Picker[] } & object) | undefined {
  const effect = effectAt(design, slot);
  if (!effect) return undefined;
  const { card, aside } = fitted(design);
  const fault = aside.findLast(({ part }) => part === design.effects[slot])?.fault;
  const field = `effect.${slot + 1}`;
  const view = {
    field,
    text: isWorded(effect, t) ? effectText(effect, card, t) : partText(effect, 'action', design, t),
  };
  if (fault) {
    const freed = { ...design, effects: design.effects.with(slot, null) };
    const pickers = [{ ...partPicker(freed, slot, 'action', t), label: t('crystecks.printer.choose-again') }];
    return { ...view, ...{ why: whyText(fault, design, t) }, pickers };
  }
  const parts: ListedPart[] = ['action', 'target', 'moment', 'proviso'];
  const pickers = [...parts, ...(['keyword', 'trait'] as const).filter((part) => effect[part])];
  const { most = 1 } = effect.action;
  const amount = {
    field: `${field}.amount`,
    caption: t('crystecks.printer.part.amount'),
    value: effect.amount,
    least: 1,
    most,
  };
  const numbers = { points: effectPrice(effect, card), amount: most > 1 && stepperOf(amount, t, design) };
  return { ...view, ...numbers, pickers: pickers.map((part) => partPicker(design, slot, part, t)) };
}

function partPicker(design: Design, slot: number, part: ListedPart, t: Translate): Picker {
  const field = `effect.${slot + 1}.${part}`;
  const present = effectAt(design, slot);
  const offers = (): Offer[] =>
    Array.from<[string, Effect[ListedPart]], Offer>(
      part === 'action' ? actionsFor(design.crystal) : OPTIONS[part],
      ([value, option]) => {
        const next = withPart(design, slot, part, value) as Design;
        const effect = effectAt(next, slot) as Effect;
        const isChosen = present !== undefined && present[part] === option;
        // Nearly every new effect happens on arrival, and a list that says so in each row is slow to read.
        const saysWhen = part === 'action' && effect.moment.id !== (present?.moment.id ?? 'arrives');
        return {
          ...{ field, value, label: partText(effect, part, design, t), isChosen },
          ...(saysWhen && { help: partText(effect, 'moment', design, t) }),
          ...(part === 'keyword' && effect.keyword && { keyword: value, help: keywordText(effect.keyword, t).help }),
          ...(!isChosen && verdictOn(design, next, t, typeof option === 'object' ? option : undefined)),
        };
      },
    );
  const label = present ? partText(present, part, design, t) : '';
  return { key: field, caption: t(`crystecks.printer.part.${part}`), label, offers };
}

/** What the crystal is best at comes first: the actions that its ideas use most. */
function actionsFor(crystal: Crystal): [string, Effect['action']][] {
  const used = Object.values(IDEAS[crystal]).flat(2);
  const usesOf = (id: string): number => used.filter((each) => 'action' in each && each.action.id === id).length;
  return [...OPTIONS.action].sort(([a], [b]) => usesOf(b) - usesOf(a));
}

function partText(effect: Effect, part: ListedPart, design: Design, t: Translate): string {
  const { moment, proviso, target, keyword, trait } = effect;
  const { card } = fitted(design);
  const self = t(card.type === 'fiend' ? 'crystecks.effect.self' : 'crystecks.effect.bearer');
  const values = { self, trait: trait ? t(`crystecks.trait.${trait}`) : '' };
  const reached = t(`crystecks.cat.target.${target.id}`, values);
  const isCast = hostOf(card) === 'spell' && moment.on === 'arrival';
  const words = {
    action: deedText(effect, card, target.id === 'you' && isWorded(effect, t) ? undefined : reached, t),
    moment: isCast ? t('crystecks.printer.when-cast') : t(`crystecks.cat.condition.${moment.id}`, values),
    target: reached,
    proviso: proviso
      ? t(`crystecks.effect.${isStanding(effect) ? 'while' : 'if'}`, {
          proviso: t(`crystecks.cat.condition.${proviso.id}`, values),
        })
      : t('crystecks.printer.always'),
    keyword: keyword ? keywordText(keyword, t).name : '',
    trait: values.trait,
  }[part];
  return words.charAt(0).toUpperCase() + words.slice(1);
}

/** No card says "you get +1/+1", yet the editor has to name such an effect in order to bar it. */
function isWorded({ action, target }: Effect, t: Translate): boolean {
  return target.id !== 'you' || t.has(`crystecks.cat.to-you.${action.id}`);
}

function keywordOffers(design: Design, t: Translate): Offer[] {
  return Array.from(OPTIONS.keyword.values(), (keyword) => {
    const { id, name, help } = keywordText(keyword, t);
    const isChosen = design.keywords.includes(codeOf(keyword));
    const fault = fitted(design).aside.find(({ part }) => part === codeOf(keyword))?.fault;
    const note = fault ? t('crystecks.printer.set-aside', { why: whyText(fault, design, t, keyword) }) : help;
    const offer = {
      field: `keyword.${id}`,
      value: isChosen ? 'off' : 'on',
      keyword: id,
      label: name,
      help: note,
      isChosen,
    };
    return judged(design, offer, t, keyword);
  });
}

function traitPicker(design: Design, positive: boolean, t: Translate): Picker {
  const sort = positive ? 'positive' : 'negative';
  const field = `trait.${sort}`;
  const present = design.traits.find((trait) => isPositive(trait) === positive);
  const none = t('crystecks.printer.none');
  const offers = (): Offer[] => [
    { field, value: '', label: none, isChosen: !present },
    ...TRAITS.filter((trait) => isPositive(trait) === positive).map((value) => {
      const label = t(`crystecks.trait.${value}`);
      return judged(design, { field, value, label, crystal: colourOf(value), isChosen: value === present }, t);
    }),
  ];
  const label = present ? t(`crystecks.trait.${present}`) : none;
  return { key: field, caption: t(`crystecks.printer.trait.${sort}`), label, offers };
}
