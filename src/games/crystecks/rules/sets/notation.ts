import type { Art } from '../cards/art.ts';
import type { CardRules, CardSet, CharmPlace, PrintedCard, Rarity } from '../cards/card.ts';
import { type Crystal, PRISM, TRAITS, type Trait } from '../cards/crystals.ts';
import { ACTIONS } from '../cats/actions.ts';
import { codeOf } from '../cats/codes.ts';
import { MOMENTS, type Moment, PROVISOS } from '../cats/conditions.ts';
import { KEYWORDS, type Keyword } from '../cats/keywords.ts';
import { TARGETS, type Target } from '../cats/targets.ts';
import { KINDS } from './kinds.ts';

/** A letter for each crystal, at its number. */
const LETTERS = 'PRGBCMY';

/**
 * Reads `rare 1RR 3/2 passion: eager, dies damage opponent 2`, in which the words after the colon are ids from the CAT
 * tables. In place of `3/2` may stand `spell`, `cantrip`, or a charm's place. The first letter is the home crystal.
 */
export function rulesFrom(notation: string): CardRules {
  const [head = '', abilities] = notation.split(':');
  const [rarity, priced = '', form = '', ...traits] = head.trim().split(' ');
  const [, prism = '', letters = ''] = /^(\d*)(.*)$/.exec(priced) as RegExpExecArray;
  const colours = Array.from(letters, (letter) => LETTERS.indexOf(letter) as Crystal);
  const [power = 0, health = 0] = form.includes('/') ? form.split('/').map(Number) : [];
  return {
    ...typeFrom(form),
    rarity: rarity as Rarity,
    crystal: colours[0] ?? PRISM,
    cost: [...Array.from({ length: Number(prism) }, () => PRISM), ...colours.toSorted()],
    ...{ traits: traits as Trait[], power, health },
    effects: abilities?.split(',').map(codeFrom) ?? [],
  };
}

/** Each line has a card's name, its Serbian name, its kind if it is a fiend, and its rules, with bars between. */
export function setFrom(
  about: Omit<CardSet, 'cards'>,
  pictures: Readonly<Record<string, Art>>,
  lines: string,
): CardSet {
  const cards = lines
    .trim()
    .split(/\n+/)
    .map((line, index): PrintedCard => {
      const [name = '', serbian = '', kind = '', rules = ''] = line.split('|').map((cell) => cell.trim());
      return {
        ...{ name, ...(kind && { kind }), serbian: { name: serbian, ...(kind && { kind: KINDS[kind] as string }) } },
        ...{ ...rulesFrom(rules), art: pictures[name] ?? {}, set: about.id, number: index + 1 },
      };
    });
  return { ...about, cards };
}

function typeFrom(form: string): Pick<CardRules, 'type' | 'on'> {
  if (form === 'spell' || form === 'cantrip') return { type: form };
  return form.includes('/') ? { type: 'fiend' } : { type: 'charm', on: form as CharmPlace };
}

function codeFrom(phrase: string): string {
  const words = phrase.trim().split(' ');
  const among = <Row>(rows: Readonly<Record<string, Row>>): Row | undefined =>
    words.map((word) => rows[word]).find((row) => row !== undefined);
  const [action, keyword] = [among(ACTIONS), among<Keyword>(KEYWORDS)];
  const trait = TRAITS.find((each) => words.includes(each));
  const [moment, proviso, target] = [among(MOMENTS), among(PROVISOS), among(TARGETS)];
  const amount = words.map(Number).find(Boolean);
  if ([action, keyword, trait, moment, proviso, target, amount].filter(Boolean).length !== words.length) {
    throw new Error(`A word is unknown in "${phrase}"`);
  }
  if (!action) return codeOf(keyword as Keyword);
  return codeOf({
    ...{ moment: moment ?? (MOMENTS.arrives as Moment), proviso, action },
    ...{ target: target ?? (TARGETS[action.usual] as Target), amount: amount ?? 1, keyword, trait },
  });
}
