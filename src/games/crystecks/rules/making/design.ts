import { type Random, shuffled } from '../../../../core/random.ts';
import { budgetOf, priceOf } from '../cards/budget.ts';
import { type CardRules, type CardType, type CharmPlace, type Rarity, rankOf } from '../cards/card.ts';
import { checkCard, MOST_NUMBER } from '../cards/check.ts';
import { colourOf, isPositive, PRISM, TRAITS, type Trait } from '../cards/crystals.ts';
import { abilitiesOf, codeOf, isEffect } from '../cats/codes.ts';
import { hostOf } from '../cats/entry.ts';
import { anyOf, weighted } from './chance.ts';
import { IDEAS, type Idea } from './ideas.ts';
import type { Colours } from './plan.ts';

/** What is settled about a card before it is designed. */
export interface Brief {
  readonly type: CardType;
  readonly rarity: Rarity;
  readonly colours: Colours;
  readonly energy: number;
}

/** A card as it grows. `limits` has, for each of its codes, the ability with the largest amount that it may reach. */
interface Sketch {
  readonly card: CardRules;
  readonly limits: Idea;
}

const CHARM_ODDS: readonly CharmPlace[] = ['fiend', 'fiend', 'fiend', 'battlefield', 'battlefield', 'player'];
/** How many keywords and effects a fiend gets. One of a rarity's rows is picked. */
// biome-ignore format: a line for each rarity
const FIEND_ABILITIES: Readonly<Record<Rarity, readonly (readonly [keywords: number, effects: number])[]>> = {
  common: [[1, 0], [1, 0], [0, 1], [0, 1], [0, 1], [1, 1]],
  uncommon: [[0, 1], [1, 1], [1, 1], [2, 0]],
  rare: [[1, 1], [1, 1], [0, 1]],
  mythic: [[1, 1], [2, 1], [1, 2]],
};
/** A fiend's abilities may take its price this far, so that the rest buys it a body that can fight. */
const SHARE_BEFORE_BODY = 0.8;
const TRIES_AT_AN_IDEA = 4;

/** One try, from the ideas of the brief's crystals. It may come out illegal, or with much of its budget left. */
export function designCard(brief: Brief, random: Random): CardRules {
  const blank = { card: blankCard(brief, random), limits: [] };
  return brief.type === 'fiend' ? designFiend(blank, brief, random) : designOther(blank, brief, random);
}

/** The brief's card with no abilities, and as a fiend with the smallest body. */
export function blankCard({ type, rarity, colours, energy }: Brief, random: Random): CardRules {
  const [crystal] = colours;
  const isDeep = colours.length === 1 && energy >= 3 && random(4) <= rankOf(rarity);
  const coloured = (isDeep ? [crystal, crystal] : colours).toSorted();
  const body = type === 'fiend' ? 1 : 0;
  return {
    ...{ type, ...(type === 'charm' && { on: anyOf(CHARM_ODDS, random) }), rarity, crystal },
    cost: [...Array.from({ length: energy - coloured.length }, () => PRISM), ...coloured],
    ...{ traits: [], power: body, health: body, effects: [] },
  };
}

function designFiend(blank: Sketch, { colours, rarity, energy }: Brief, random: Random): CardRules {
  const [home, second = home] = colours;
  const [keywords, effects] = anyOf(FIEND_ABILITIES[rarity], random);
  const half = Math.ceil(energy / 2);
  const most = energy === 1 ? budgetOf(blank.card) : SHARE_BEFORE_BODY * budgetOf(blank.card) + (half === 1 ? 5 : 0);
  let sketch: Sketch = { ...blank, card: { ...blank.card, power: half, health: half } };
  for (let count = 0; count < effects; count++)
    sketch = withIdea(sketch, IDEAS[count ? second : home].fiend, most, random);
  for (let count = 0; count < keywords; count++) sketch = withIdea(sketch, IDEAS[second].keywords, most, random);
  sketch = enlarged(sketch, (most * (7 + random(4))) / 10);
  const card = enlarged({ ...sketch, card: withBody(sketch.card, random) }, budgetOf(sketch.card)).card;
  const spare =
    priceOf(card) < 0.9 * budgetOf(card) && withIdea({ ...sketch, card }, IDEAS[home].keywords, budgetOf(card), random);
  return withTraits(spare ? spare.card : card, colours, random);
}

function designOther(blank: Sketch, { colours, type }: Brief, random: Random): CardRules {
  const [home, second = home] = colours;
  const budget = budgetOf(blank.card);
  const main = withIdea(blank, IDEAS[home][type === 'cantrip' ? type : hostOf(blank.card)], budget, random);
  if (main === blank) return blank.card;
  const withRider = (sketch: Sketch): Sketch => withIdea(sketch, IDEAS[second].riders, budget, random);
  const grown = enlarged(second === home ? main : withRider(main), budget);
  return (priceOf(grown.card) < 0.9 * budget ? enlarged(withRider(grown), budget) : grown).card;
}

/** Adds one idea at its smallest, if one is found that is legal and within `most` points. A rarer card prefers rarer ideas. */
function withIdea(sketch: Sketch, ideas: readonly Idea[], most: number, random: Random): Sketch {
  const { card, limits } = sketch;
  const weightOf = (idea: Idea): number => {
    const rank = Math.max(...idea.map(rankNeeded));
    return rank > rankOf(card.rarity) || idea.some((one) => limits.some((had) => overlap(one, had)))
      ? 0
      : 1 + 2 * rank * rankOf(card.rarity);
  };
  for (let tries = 0; tries < TRIES_AT_AN_IDEA; tries++) {
    const idea = weighted(ideas, weightOf, random);
    if (!idea) break;
    const codes = idea.map((each) => codeOf(isEffect(each) ? { ...each, amount: 1 } : each));
    const next = { ...card, effects: [...card.effects, ...codes] };
    if (priceOf(next) <= most && checkCard(next).length === 0) return { card: next, limits: [...limits, ...idea] };
  }
  return sketch;
}

function rankNeeded(ability: Idea[number]): number {
  const entries = isEffect(ability) ? [ability.moment, ability.action, ability.target, ability.keyword] : [ability];
  return Math.max(...entries.map((entry) => rankOf(entry?.rarity ?? 'common')));
}

/** Two effects with one action read as a repeat, and Drifting does all that Towering does. */
function overlap(one: Idea[number], other: Idea[number]): boolean {
  const nameOf = (ability: Idea[number]): string =>
    isEffect(ability) ? ability.action.id : ability.id.replace('towering', 'drifting');
  return nameOf(one) === nameOf(other);
}

/** Raises the effects' amounts in turn, while the price stays within `most`. */
function enlarged({ card: start, limits }: Sketch, most: number): Sketch {
  let card = start;
  const growing = limits.filter(isEffect).map((limit, index) => ({ limit, index }));
  for (let next = growing.shift(); next; next = growing.shift()) {
    const { limit, index } = next;
    const amount = (abilitiesOf(card).effects[index]?.amount as number) + 1;
    if (amount > Math.min(limit.amount, limit.action.most ?? 1)) continue;
    const larger = { ...card, effects: card.effects.with(limits.indexOf(limit), codeOf({ ...limit, amount })) };
    if (priceOf(larger) > most) continue;
    card = larger;
    growing.push(next);
  }
  return { card, limits };
}

/** Spends what is left on power and health, which end up close together, leaning to the one or the other. */
function withBody(card: CardRules, random: Random): CardRules {
  const lean = anyOf([-2, -1, 0, 0, 1, 1], random);
  const larger = (body: CardRules): CardRules | undefined => {
    const steps = [
      { ...body, power: body.power + 1 },
      { ...body, health: body.health + 1 },
    ];
    return (body.power - body.health < lean + 0.5 ? steps : steps.reverse()).find(
      (step) => Math.max(step.power, step.health) <= MOST_NUMBER && priceOf(step) <= budgetOf(step),
    );
  };
  let body = card;
  for (let next = larger(body); next; next = larger(body)) body = next;
  return body;
}

/** Most fiends get the trait that their crystal's ideas name, so that those effects find allies. */
function withTraits(card: CardRules, colours: Colours, random: Random): CardRules {
  if (card.crystal === PRISM) return card;
  const own = shuffled(
    TRAITS.filter((trait) => colours.includes(colourOf(trait))),
    random,
  );
  const named = [...abilitiesOf(card).effects, ...IDEAS[card.crystal].fiend.flat().filter(isEffect)].find(
    ({ trait }) => trait,
  );
  const positive = (random(4) > 0 && named?.trait) || (own.find(isPositive) as Trait);
  const negative = random(4) <= rankOf(card.rarity) / 2 ? own.filter((trait) => !isPositive(trait)).slice(0, 1) : [];
  return { ...card, traits: [positive, ...negative] };
}
