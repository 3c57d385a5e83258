import type { CardRules } from '../cards/card.ts';
import { TRAITS, type Trait } from '../cards/crystals.ts';
import type { Action, Measure } from './action.ts';
import { ACTIONS } from './actions.ts';
import { MOMENTS, type Moment, PROVISOS, type Proviso } from './conditions.ts';
import type { Entry } from './entry.ts';
import { bitOf, KEYWORDS, type Keyword } from './keywords.ts';
import { TARGETS, type Target } from './targets.ts';

export interface Effect extends Measure {
  readonly moment: Moment;
  readonly proviso: Proviso | undefined;
  readonly action: Action;
  readonly target: Target;
  readonly trait: Trait | undefined;
}

/** What a card's codes say. */
export interface Abilities {
  /** One bit for each. */
  readonly keywords: number;
  readonly effects: readonly Effect[];
}

const NUMBER = '([1-9]\\d?)';
const optional = (letter: string): string => `(?:${letter}${NUMBER})?`;
const KEYWORD = new RegExp(`^K${NUMBER}$`);
const EFFECT = new RegExp(`^C${NUMBER}${optional('C')}E${NUMBER}${[...'TNKR'].map(optional).join('')}$`);

/** Undefined for a code that means nothing. Whether a card may carry it is for the checker to say. */
export function parseCode(code: string): Keyword | Effect | undefined {
  const [, alone] = KEYWORD.exec(code) ?? [];
  if (alone) return rowOf(KEYWORDS, alone);
  const [, when, provided, does, to, amount = '1', granted, named] = EFFECT.exec(code) ?? [];
  const [moment, proviso, action] = [rowOf(MOMENTS, when), rowOf(PROVISOS, provided), rowOf(ACTIONS, does)];
  const target = to ? rowOf(TARGETS, to) : action && TARGETS[action.usual];
  if (!moment || !action || !target || (provided && !proviso)) return undefined;
  const [keyword, trait] = [rowOf(KEYWORDS, granted), TRAITS[Number(named) - 1]];
  const hasItsKeyword = action.namesKeyword ? keyword : !granted;
  const hasItsTrait = proviso?.namesTrait || target.namesTrait ? trait : !named;
  if (!hasItsKeyword || !hasItsTrait) return undefined;
  return { moment, proviso, action, target, amount: Number(amount), keyword, trait };
}

/** The shortest code, which is the one that tells whether two effects are the same. */
export function codeOf(meaning: Keyword | Effect): string {
  if (!isEffect(meaning)) return `K${meaning.code}`;
  const { moment, proviso, action, target, amount, keyword, trait } = meaning;
  const parts = [
    ['C', moment.code],
    ['C', proviso?.code],
    ['E', action.code],
    ['T', target.id !== action.usual && target.code],
    ['N', amount > 1 && amount],
    ['K', keyword?.code],
    ['R', trait && TRAITS.indexOf(trait) + 1],
  ];
  return parts.map(([letter, number]) => (number ? `${letter}${number}` : '')).join('');
}

export function isEffect(meaning: Keyword | Effect): meaning is Effect {
  return 'action' in meaning;
}

export function isStanding({ moment }: Effect): boolean {
  return moment.on === undefined;
}

const known = new WeakMap<CardRules, Abilities>();

export function abilitiesOf(card: CardRules): Abilities {
  let abilities = known.get(card);
  if (!abilities) {
    const meanings = card.effects.flatMap((code) => parseCode(code) ?? []);
    const keywords = meanings.reduce((bits, each) => (isEffect(each) ? bits : bits | bitOf(each)), 0);
    abilities = { keywords, effects: meanings.filter(isEffect) };
    known.set(card, abilities);
  }
  return abilities;
}

/** Whose fiend or player a charm goes on: its caster's if all that it does to the bearer helps, and so on. */
export function bearerSide(card: CardRules): 'mine' | 'theirs' | 'both' {
  const onBearer = abilitiesOf(card).effects.filter(({ target }) => target.side === 'bearer');
  const kindness = new Set(onBearer.map(({ action }) => action.helps));
  if (kindness.size !== 1) return 'both';
  return kindness.has(true) ? 'mine' : 'theirs';
}

function rowOf<Row extends Entry>(rows: Readonly<Record<string, Row>>, code: string | undefined): Row | undefined {
  return Object.values(rows).find((row) => row.code === Number(code));
}
