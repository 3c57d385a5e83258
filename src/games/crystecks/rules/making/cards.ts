import type { Random } from '../../../../core/random.ts';
import { budgetOf, priceOf } from '../cards/budget.ts';
import { CARD_TYPES, type Card, type CardRules, type CardType, type Rarity } from '../cards/card.ts';
import { checkCard, identityOf, MOST_COST, MOST_NUMBER } from '../cards/check.ts';
import { SET_SIZE } from '../cards/paradigms.ts';
import { weighted } from './chance.ts';
import { type Brief, blankCard, designCard } from './design.ts';
import { inventName } from './names.ts';
import { inventPicture } from './pictures.ts';
import { type Colours, coloursFor, type Place, placesOf, type SetDraft } from './plan.ts';

/** How many of a set's cards should be of each type, and cost each amount of energy from 1. */
const TYPE_MIX: Readonly<Record<CardType, number>> = { fiend: 19, spell: 4, cantrip: 4, charm: 3 };
const CURVE = [4, 8, 7, 5, 4, 2];
/** How well each amount of energy suits a rarity, and a type. */
const SUITS: Readonly<Record<Rarity | CardType, readonly number[]>> = {
  common: [3, 2, 1.5, 1, 0.5, 0.3],
  uncommon: [1, 1, 1, 1, 1, 0.5],
  rare: [0, 0.4, 1, 1.5, 1.5, 1.5],
  mythic: [0, 0, 0.2, 2, 4, 3],
  fiend: [0.7, 1, 1, 1, 1, 1],
  spell: [0.5, 1, 1, 1, 0.7, 0.3],
  cantrip: [3, 2, 1, 0.3, 0.05, 0],
  charm: [1, 1, 1, 0.7, 0.3, 0],
};
const TWO_COLOUR_SHARE = { prismatic: 0.4, usual: 0.12 };
/** A design that spends this share of its budget is taken at once. */
const WELL_SPENT = 0.9;
const TRIES_AT_A_BRIEF = 3;
const BRIEFS = 6;

/** A card that is legal at this place, unlike the draft's other cards, and of a type and cost that the set lacks. */
export function inventCard(draft: SetDraft, index: number, random: Random): Card {
  const others = draft.cards.filter((card, at): card is Card => card !== null && at !== index);
  const rules = inventRules(draft, index, others, random);
  const named = { ...rules, ...inventName(rules, random, undefined, others) };
  return { ...named, art: inventPicture(named, random) };
}

function inventRules(draft: SetDraft, index: number, others: readonly Card[], random: Random): CardRules {
  const { rarity } = placesOf(draft.paradigm)[index] as Place;
  const colours = pickColours(draft, index, others, random);
  const isNew = (card: CardRules): boolean => others.every((other) => !isAlike(card, other));
  const isGood = (card: CardRules): boolean => isNew(card) && checkCard(card).length === 0;
  const spent = (card: CardRules): number => priceOf(card) / budgetOf(card);
  const designs: CardRules[] = [];
  for (let briefs = 0; briefs < BRIEFS; briefs++) {
    const brief = pickBrief(rarity, colours, others, random);
    for (let tries = 0; tries < TRIES_AT_A_BRIEF; tries++) {
      const card = designCard(brief, random);
      if (spent(card) >= WELL_SPENT && isFresh(card, others) && isGood(card)) return card;
      designs.push(card);
    }
  }
  const bestFirst = designs.sort((a, b) => spent(b) - spent(a));
  return (bestFirst.find(isGood) ?? plainFiends(rarity, colours, random).find(isGood)) as CardRules;
}

/** The quick tests come first, since an identity is slow to work out. */
function isAlike(one: CardRules, other: CardRules): boolean {
  const hasSameShape = one.type === other.type && one.cost.length === other.cost.length && one.power === other.power;
  return hasSameShape && identityOf(one) === identityOf(other);
}

/** No other card of its type and crystal has the same abilities with other numbers. */
function isFresh(card: CardRules, others: readonly CardRules[]): boolean {
  const gist = ({ effects }: CardRules): string => effects.join().replace(/N\d+/g, '');
  return others.every(
    (other) => other.crystal !== card.crystal || other.type !== card.type || gist(other) !== gist(card),
  );
}

/** Crystals that the set has are likelier, so that a Void set gathers around a few and makes a deck. */
function pickColours(draft: SetDraft, index: number, others: readonly Card[], random: Random): Colours {
  const allowed = coloursFor(draft, index);
  const share = draft.paradigm === 'prismatic' ? TWO_COLOUR_SHARE.prismatic : TWO_COLOUR_SHARE.usual;
  const count = random(100) < 100 * share ? 2 : 1;
  const wanted = allowed.filter(({ length }) => length === count);
  const present = (crystal: number): number => 2 + others.filter((card) => card.crystal === crystal).length;
  const weightOf = (colours: Colours): number => colours.reduce<number>((weight, each) => weight * present(each), 1);
  return weighted(wanted.length > 0 ? wanted : allowed, weightOf, random) as Colours;
}

/** Leans to what the whole set lacks, and to what the card's crystal lacks. */
function pickBrief(rarity: Rarity, colours: Colours, others: readonly Card[], random: Random): Brief {
  const fellows = others.filter(({ crystal }) => crystal === colours[0]);
  const lack = (wanted: number, counts: (card: Card) => boolean): number => {
    const inSet = Math.max(0.05, wanted - others.filter(counts).length);
    const inCrystal = (wanted * fellows.length) / SET_SIZE - fellows.filter(counts).length;
    return inSet * 3 ** inCrystal;
  };
  const typeWeight = (type: CardType): number =>
    lack(TYPE_MIX[type], (card) => card.type === type) * (rarity === 'mythic' && type === 'fiend' ? 4 : 1);
  const type = weighted(CARD_TYPES, typeWeight, random) as CardType;
  const energyWeight = (energy: number): number =>
    lack(CURVE[energy - 1] as number, ({ cost }) => Math.min(cost.length, CURVE.length) === energy) *
    (SUITS[rarity][energy - 1] as number) *
    (SUITS[type][energy - 1] as number);
  const energies = CURVE.map((_, at) => at + 1).filter((energy) => energy >= colours.length);
  return { type, rarity, colours, energy: weighted(energies, energyWeight, random) as number };
}

/** The last resort, which holds more legal cards than a set has places. */
function plainFiends(rarity: Rarity, colours: Colours, random: Random): CardRules[] {
  const downFrom = (most: number): number[] => Array.from({ length: most }, (_, at) => most - at);
  return downFrom(MOST_COST - 1)
    .reverse()
    .flatMap((extra) => {
      const blank = blankCard({ type: 'fiend', rarity, colours, energy: extra + 1 }, random);
      return downFrom(MOST_NUMBER).flatMap((size) =>
        [0, 1].map((more) => ({ ...blank, power: size - more, health: size })),
      );
    });
}
