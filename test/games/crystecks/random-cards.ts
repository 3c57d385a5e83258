import { type Random, shuffled } from '../../../src/core/random.ts';
import { CHARM_PLACES, type PrintedCard, RARITIES } from '../../../src/games/crystecks/rules/cards/card.ts';
import { checkCard } from '../../../src/games/crystecks/rules/cards/check.ts';
import { COLOURS, type Crystal, colourOf, PRISM, TRAITS } from '../../../src/games/crystecks/rules/cards/crystals.ts';
import type { Deck } from '../../../src/games/crystecks/rules/cards/deck.ts';
import { ACTIONS } from '../../../src/games/crystecks/rules/cats/actions.ts';
import { codeOf } from '../../../src/games/crystecks/rules/cats/codes.ts';
import { MOMENTS, PROVISOS } from '../../../src/games/crystecks/rules/cats/conditions.ts';
import { KEYWORDS } from '../../../src/games/crystecks/rules/cats/keywords.ts';
import { TARGETS } from '../../../src/games/crystecks/rules/cats/targets.ts';

const TYPES = ['fiend', 'fiend', 'fiend', 'fiend', 'fiend', 'spell', 'cantrip', 'charm'] as const;
const COSTS = [1, 1, 2, 2, 2, 3, 3, 3, 4, 4, 5, 6, 7];

const pick = <Item>(items: readonly Item[], random: Random): Item => items[random(items.length)];
const isLegal = (card: PrintedCard) => checkCard(card).length === 0;

/** Any card that the checker passes, in these colours or in Prism, with most of its budget spent. */
export function randomCard(colours: readonly Crystal[], random: Random): PrintedCard {
  const [type, energy] = [pick(TYPES, random), pick(COSTS, random)];
  const own = shuffled(colours, random).slice(0, Math.min(energy, pick([0, 1, 1, 1, 1, 1, 2, 2], random)));
  const traits = TRAITS.filter((trait) => own.includes(colourOf(trait)));
  let card: PrintedCard = {
    ...{ name: `Card ${random(1000)}`, set: 'random', number: 1, art: {}, type, rarity: pick(RARITIES, random) },
    ...(type === 'charm' && { on: pick(CHARM_PLACES, random) }),
    ...{ crystal: own[0] ?? PRISM, cost: [...Array(energy - own.length).fill(PRISM), ...own], effects: [] },
    ...{ power: 0, health: type === 'fiend' ? 1 : 0 },
    traits: type === 'fiend' && traits.length > 0 ? [pick(traits.slice(0, 2), random)] : [],
  };
  const tryWith = (change: Partial<PrintedCard>) => {
    if (isLegal({ ...card, ...change })) card = { ...card, ...change };
  };
  const wanted = type === 'fiend' ? random(3) : 3;
  for (let tries = 0; tries < 60 && card.effects.length < wanted; tries++) {
    tryWith({ effects: [...card.effects, randomCode(card, traits, random)] });
  }
  for (let tries = 0; tries < 16 && type === 'fiend'; tries++) {
    tryWith(random(2) ? { power: card.power + 1 } : { health: card.health + 1 });
  }
  return isLegal(card) ? card : randomCard(colours, random);
}

export function randomDeck(random: Random): Deck {
  const colours = shuffled(COLOURS, random).slice(0, 2);
  const line = (_: unknown, index: number) => ({
    card: { ...randomCard(colours, random), number: index + 1 },
    copies: 2,
  });
  return { name: 'Random', lines: Array.from({ length: 15 }, line) };
}

function randomCode({ type, cost }: PrintedCard, traits: readonly (typeof TRAITS)[number][], random: Random): string {
  const any = <Row>(rows: Record<string, Row>) => pick(Object.values(rows), random);
  if (type === 'fiend' && random(8) === 0) return codeOf(any(KEYWORDS));
  const action = any(ACTIONS);
  const target = pick(
    Object.values(TARGETS).filter(({ things }) => things.every((thing) => action.takes.includes(thing))),
    random,
  );
  const proviso = random(8) === 0 ? any(PROVISOS) : undefined;
  const isCast = type === 'spell' || type === 'cantrip';
  return codeOf({
    moment:
      isCast || random(5) === 0
        ? MOMENTS.arrives
        : action.lasts === 'good' && random(2)
          ? MOMENTS.standing
          : any(MOMENTS),
    ...{ proviso, action, target, amount: 1 + random(Math.min(cost.length + 1, action.most ?? 1)) },
    keyword: action.namesKeyword && any(KEYWORDS),
    trait: (proviso?.namesTrait || target.namesTrait) && traits[random(2)],
  });
}
