import type { Random } from '../../../../core/random.ts';
import { type CardRules, NAME_LENGTHS, type Naming } from '../cards/card.ts';
import { CRYSTALS, crystalsOf } from '../cards/crystals.ts';
import { KINDS } from '../sets/kinds.ts';
import { anyOf } from './chance.ts';
import { EPITHETS, type Epithet, PLACES } from './epithets.ts';
import { type Gender, isCreature, type Subject, subjectsFor } from './subjects.ts';

export type Named = Naming & { readonly serbian: Naming };
type Noun = Epithet & { readonly gender: Gender };

const ENDINGS: Readonly<Record<Gender, string>> = { m: 'i', f: 'a', n: 'o' };
/** A longer name of three parts would crowd the card. */
const LONGEST_TITLE = NAME_LENGTHS.card - 6;

/** A fiend keeps `kind` if that is one of KINDS. The name is unlike those of `others`, in both languages. */
export function inventName(
  card: CardRules,
  random: Random,
  kind?: string,
  others: readonly (Naming & { readonly serbian?: Naming })[] = [],
): Named {
  const taken = new Set(others.flatMap(({ name, serbian }) => [name, serbian?.name]));
  const isFree = ({ en, sr }: Epithet): boolean => !taken.has(en) && !taken.has(capitalised(sr));
  const subject = freshest(subjectsFor(card, kind), others, random);
  const { adjectives } = EPITHETS[card.crystal];
  const { origins } = EPITHETS[crystalsOf(card.cost).find((crystal) => crystal !== card.crystal) ?? card.crystal];
  const titled = (): Epithet => from(described(subject, anyOf(adjectives, random)), anyOf(origins, random));
  const names = [
    ...adjectives.map((adjective) => described(subject, adjective)),
    ...origins.map((origin) => from(subject, origin)),
  ].filter(isFree);
  const title =
    card.rarity === 'mythic' ? [titled(), titled()].find((each) => isShort(each) && isFree(each)) : undefined;
  const { en, sr } = title ?? anyOf(names.length > 0 ? names : borrowed(subject).filter(isFree), random);
  if (!isCreature(subject)) return { name: en, serbian: { name: capitalised(sr) } };
  return { name: en, kind: subject.sort, serbian: { name: capitalised(sr), kind: KINDS[subject.sort] as string } };
}

export function inventSetName(random: Random): Named {
  const { en, sr } = described(anyOf(PLACES, random), anyOf(EPITHETS[anyOf(CRYSTALS, random)].adjectives, random));
  return { name: en, serbian: { name: capitalised(sr) } };
}

/** A subject after which no other card is named, if there is one. */
function freshest(subjects: readonly Subject[], others: readonly Naming[], random: Random): Subject {
  const words = new Set(others.flatMap(({ name }) => name.split(' ')));
  const fresh = subjects.filter(({ en }) => !words.has(en));
  return anyOf(fresh.length > 0 ? fresh : subjects, random);
}

/** More names than a set has cards, for when all those of a crystal are taken. */
function borrowed(noun: Noun): Epithet[] {
  return CRYSTALS.flatMap((crystal) => EPITHETS[crystal].origins.map((origin) => from(noun, origin)));
}

function described({ en, sr, gender }: Noun, adjective: Epithet): Epithet {
  return { en: `${adjective.en} ${en}`, sr: `${adjective.sr}${ENDINGS[gender]} ${sr}` };
}

function from({ en, sr }: Epithet, origin: Epithet): Epithet {
  return { en: `${en} ${origin.en}`, sr: `${sr} ${origin.sr}` };
}

function isShort({ en, sr }: Epithet): boolean {
  return Math.max(en.length, sr.length) <= LONGEST_TITLE;
}

function capitalised(words: string): string {
  return `${words.charAt(0).toUpperCase()}${words.slice(1)}`;
}
