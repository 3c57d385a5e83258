import { toCyrillic } from '../../../i18n/cyrillic.ts';
import type { Translate } from '../../../i18n/translate.ts';
import type { Card, CardRules, Naming } from '../rules/cards/card.ts';
import { CRYSTAL_NAMES, type Crystal } from '../rules/cards/crystals.ts';
import { abilitiesOf, bearerSide, type Effect, isStanding } from '../rules/cats/codes.ts';
import { hostOf } from '../rules/cats/entry.ts';
import { type Keyword, keywordsOf } from '../rules/cats/keywords.ts';

export interface KeywordText {
  readonly id: string;
  readonly name: string;
  readonly help: string;
}

export interface CardText {
  readonly typeLine: string;
  readonly keywords: readonly KeywordText[];
  readonly effects: readonly string[];
}

/** A name with no Serbian beside it is somebody's own text, and is shown as it is. */
export function namingOf(named: Naming & { readonly serbian?: Naming | undefined }, t: Translate): Naming {
  const { name, kind } = (t.language !== 'en' && named.serbian) || named;
  const spell = named.serbian && t.language === 'sr-Cyrl' ? toCyrillic : (text: string): string => text;
  return { name: spell(name), ...(kind && { kind: spell(kind) }) };
}

export function cardText(card: Card, t: Translate): CardText {
  const abilities = abilitiesOf(card);
  return {
    typeLine: typeLine(card, t),
    keywords: keywordsOf(abilities).map((keyword) => keywordText(keyword, t)),
    effects: abilities.effects.map((effect) => effectText(effect, card, t)),
  };
}

export function keywordText({ id }: Keyword, t: Translate): KeywordText {
  return { id, name: t(`crystecks.cat.keyword.${id}`), help: t(`crystecks.cat.help.${id}`) };
}

export function crystalName(crystal: Crystal, t: Translate): string {
  return t(`crystecks.crystal.${CRYSTAL_NAMES[crystal]}`);
}

export function effectText(effect: Effect, card: CardRules, t: Translate): string {
  const { moment, proviso, target, trait } = effect;
  const self = t(card.type === 'fiend' ? 'crystecks.effect.self' : 'crystecks.effect.bearer');
  const values = { self, trait: trait ? t(`crystecks.trait.${trait}`) : '' };
  const clauses = [
    hostOf(card) !== 'spell' && !isStanding(effect) && t(`crystecks.cat.condition.${moment.id}`, values),
    proviso &&
      t(isStanding(effect) ? 'crystecks.effect.while' : 'crystecks.effect.if', {
        proviso: t(`crystecks.cat.condition.${proviso.id}`, values),
      }),
    deedText(effect, card, target.id === 'you' ? undefined : t(`crystecks.cat.target.${target.id}`, values), t),
  ];
  return sentence(clauses.filter(Boolean).join(', '));
}

/** What an effect does to a target with this name. With none, it is said to "you". */
export function deedText(effect: Effect, card: CardRules, target: string | undefined, t: Translate): string {
  const { action, amount: count, keyword } = effect;
  const deed = t(`crystecks.cat.${target === undefined ? 'to-you' : 'action'}.${action.id}`, {
    ...{ target: target ?? '', count, crystal: crystalName(card.crystal, t) },
    amount: action.unit ? t(`crystecks.amount.${action.unit}`, { count }) : count,
    keyword: keyword ? keywordText(keyword, t).name : '',
  });
  return action.lasts && !isStanding(effect) ? t(`crystecks.effect.${action.lasts}`, { deed }) : deed;
}

function sentence(words: string): string {
  return `${words.charAt(0).toUpperCase()}${words.slice(1)}.`;
}

function typeLine(card: Card, t: Translate): string {
  if (card.on === 'battlefield') return t('crystecks.charm.battlefield');
  if (card.on) return t(`crystecks.charm.${card.on}-${bearerSide(card)}`);
  const traits = card.traits.map((trait) => t(`crystecks.trait.${trait}`));
  return [namingOf(card, t).kind ?? t(`crystecks.type.${card.type}`), ...traits].join(' · ');
}
