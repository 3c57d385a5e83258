// Draws cards by chance from all that the checker passes. It knows no price: the checker alone says what fits.
import { type Random, shuffled } from '../../../src/core/random.ts';
import { type CardRules, CHARM_PLACES, type Rarity, rankOf } from '../../../src/games/crystecks/rules/cards/card.ts';
import { checkCard } from '../../../src/games/crystecks/rules/cards/check.ts';
import {
  type Crystal,
  colourOf,
  crystalsOf,
  isPositive,
  PRISM,
  TRAITS,
  type Trait,
} from '../../../src/games/crystecks/rules/cards/crystals.ts';
import { ACTIONS } from '../../../src/games/crystecks/rules/cats/actions.ts';
import { codeOf, isEffect, parseCode } from '../../../src/games/crystecks/rules/cats/codes.ts';
import { MOMENTS, PROVISOS } from '../../../src/games/crystecks/rules/cats/conditions.ts';
import { type Entry, hostOf } from '../../../src/games/crystecks/rules/cats/entry.ts';
import { KEYWORDS } from '../../../src/games/crystecks/rules/cats/keywords.ts';
import { TARGETS } from '../../../src/games/crystecks/rules/cats/targets.ts';

/** What one deck draws its cards from. With no colours they are all Prism. */
export interface Niche {
  readonly colours: readonly Crystal[];
  /** A cost is drawn from these, so one that is listed twice is twice as likely. */
  readonly costs: readonly number[];
}

type Body = Pick<CardRules, 'type' | 'on'>;

const BODIES: readonly Body[] = [
  ...Array.from({ length: 9 }, (): Body => ({ type: 'fiend' })),
  ...(['spell', 'spell', 'cantrip', 'cantrip'] as const).map((type) => ({ type })),
  ...CHARM_PLACES.map((on): Body => ({ type: 'charm', on })),
];

export function pick<Item>(items: readonly Item[], random: Random): Item {
  return items[random(items.length)] as Item;
}

export function anyCard(niche: Niche, rarity: Rarity, random: Random): CardRules {
  for (;;) {
    const body = pick(BODIES, random);
    const isFiend = body.type === 'fiend';
    const blank = { ...body, rarity, power: 0, health: Number(isFiend), effects: [] };
    let card: CardRules = { ...blank, ...anyCost(body, niche, random) };
    for (let codes = pick(isFiend ? [0, 1, 1, 1, 2, 2, 3] : [1, 1, 2, 2, 3], random); codes > 0; codes--) {
      card = withCode(card, niche, random);
    }
    const legal = fitted(card, random);
    if (legal) return legal;
  }
}

/** A card that differs in one way, with its numbers fitted to its budget again. */
export function varied(card: CardRules, niche: Niche, random: Random): CardRules {
  const without = { ...card, effects: card.effects.toSpliced(random(card.effects.length), 1) };
  const changes = [
    () => without,
    () => withCode(card, niche, random),
    () => withCode(without, niche, random),
    () => ({ ...card, ...anyCost(card, niche, random) }),
    () => pick(stepsFrom(card, 1), random),
    () => pick(stepsFrom(card, -1), random),
  ];
  return fitted(pick(changes, random)(), random) ?? card;
}

/** A fiend that plays alike, and counts as another card since its second trait differs. */
export function twin(card: CardRules, random: Random): CardRules {
  const [first] = card.traits;
  if (!first) return card;
  const seconds = TRAITS.filter((each) => card.cost.includes(colourOf(each)) && isPositive(each) !== isPositive(first));
  return {
    ...card,
    traits: [
      first,
      ...shuffled(seconds, random)
        .slice(random(seconds.length + 1))
        .slice(0, 1),
    ],
  };
}

/** Lowers its numbers until it is legal, then raises them while it stays so. Undefined if it cannot be made legal. */
export function fitted(card: CardRules, random: Random): CardRules | undefined {
  if (!isSound(card)) return undefined;
  if (!isLegal(card)) {
    const lower = shuffled(stepsFrom(card, -1), random).find(isSound);
    return lower && fitted(lower, random);
  }
  const higher = shuffled(stepsFrom(card, 1), random).find(isLegal);
  return higher ? fitted(higher, random) : card;
}

function isLegal(card: CardRules): boolean {
  return checkCard(card).length === 0;
}

function isSound(card: CardRules): boolean {
  return checkCard(card).every(({ rule }) => rule === 'budget');
}

/** The card with one of its numbers moved by so much, in each way. */
function stepsFrom(card: CardRules, step: number): CardRules[] {
  const amounts = card.effects.flatMap((code, index) => {
    const meaning = parseCode(code);
    if (!meaning || !isEffect(meaning) || meaning.amount + step < 1) return [];
    return { ...card, effects: card.effects.with(index, codeOf({ ...meaning, amount: meaning.amount + step })) };
  });
  return [{ ...card, power: card.power + step }, { ...card, health: card.health + step }, ...amounts];
}

function anyCost({ type }: Body, niche: Niche, random: Random): Pick<CardRules, 'cost' | 'crystal' | 'traits'> {
  const energy = pick(niche.costs, random);
  const own = shuffled(niche.colours, random).slice(0, Math.min(energy, pick([0, 1, 1, 1, 1, 1, 2, 2, 2, 2], random)));
  const more = own.length > 0 ? random(energy - own.length + 1) : 0;
  const coloured = [...own, ...Array.from({ length: more }, () => pick(own, random))];
  return {
    cost: [...Array.from({ length: energy - coloured.length }, () => PRISM), ...coloured.toSorted()],
    crystal: own[0] ?? PRISM,
    traits: type === 'fiend' ? own.map((colour) => traitOf(colour, niche)) : [],
  };
}

/** Traits are free, and do most when all share them: a positive one for the first colour, a negative for the second. */
function traitOf(colour: Crystal, { colours }: Niche): Trait {
  return TRAITS[4 * (colour - 1) + (colour === colours[0] ? 0 : 2)] as Trait;
}

function withCode(card: CardRules, niche: Niche, random: Random): CardRules {
  for (let tries = 0; tries < 20; tries++) {
    const longer = { ...card, effects: [...card.effects, anyCode(card, niche, random)] };
    if (isSound(longer)) return longer;
  }
  return card;
}

function anyCode(card: CardRules, niche: Niche, random: Random): string {
  const crystals = crystalsOf(card.cost);
  const allowed = <Row extends Entry>(rows: Readonly<Record<string, Row>>): Row[] =>
    Object.values(rows).filter(
      (row) => rankOf(row.rarity) <= rankOf(card.rarity) && crystals.some((each) => row.crystals.includes(each)),
    );
  if (card.type === 'fiend' && random(3) === 0) return codeOf(pick(allowed(KEYWORDS), random));
  const action = pick(allowed(ACTIONS), random);
  const targets = allowed(TARGETS).filter(({ things }) => things.every((thing) => action.takes.includes(thing)));
  const moments = allowed(MOMENTS).filter(({ hosts }) => hosts.includes(hostOf(card)));
  const plain = moments.filter(({ on }) => on === 'arrival' || (on === undefined && action.lasts === 'good'));
  const [target, proviso] = [pick(targets, random), random(5) === 0 ? pick(allowed(PROVISOS), random) : undefined];
  return codeOf({
    ...{ moment: pick(random(3) === 0 ? plain : moments, random), proviso, action, target, amount: 1 },
    keyword: action.namesKeyword && pick(allowed(KEYWORDS), random),
    trait: (proviso?.namesTrait || target.namesTrait) && traitOf(pick(crystals, random), niche),
  });
}
