import { type Random, seeded } from '../../../../core/random.ts';
import { type CardRules, rankOf } from '../../rules/cards/card.ts';
import { checkCard, identityOf } from '../../rules/cards/check.ts';
import { PRISM } from '../../rules/cards/crystals.ts';
import { inventName } from '../../rules/making/names.ts';
import { type Colours, coloursFor, type Place, placesOf } from '../../rules/making/plan.ts';
import { type Design, designOf } from '../design.ts';
import { cardsOf, type Draft } from '../draft.ts';
import { costOf } from './colours.ts';
import { withNewPicture } from './names.ts';

const STARTING_STICKERS = 4;
const COSTS = [2, 3, 4, 5, 6, 7];
/** How far its power and health lie below its cost, which leaves points for an effect. */
const SHORTFALLS = [
  [1, 1],
  [1, 0],
  [0, 1],
] as const;

/** The same for a place every time, so that the card that is shown there is the one that a first change keeps. */
export function chanceAt({ id }: Draft, index: number): Random {
  return seeded(Number.parseInt(id.slice(0, 7), 16) + index);
}

/** It leaves room for its maker's own stickers. */
export function withStartingPicture(design: Design, draft: Draft, index: number): Design {
  const { art } = withNewPicture(design, chanceAt(draft, index));
  return { ...design, art: { ...art, stickers: art.stickers?.slice(0, STARTING_STICKERS) ?? [] } };
}

/** What an empty place offers to start from: a plain fiend that is unlike the draft's other cards. */
export function startingDesign(draft: Draft, index: number): Design {
  const set = cardsOf(draft);
  const { rarity } = placesOf(draft.paradigm)[index] as Place;
  const open = coloursFor(set, index);
  const plainest = open.filter((each) => each[0] !== PRISM && each.length === open[0]?.length);
  const colours = plainest[index % plainest.length] as Colours;
  const others = set.cards.filter((card) => card !== null);
  const taken = others.map(identityOf);
  const fiends = [...COSTS.slice(rankOf(rarity)), ...COSTS].flatMap((total) =>
    SHORTFALLS.map(
      ([weaker, frailer]): CardRules => ({
        ...{ type: 'fiend', rarity, crystal: colours[0], cost: costOf(colours, [], total) },
        ...{ traits: [], power: total - weaker, health: total - frailer, effects: [] },
      }),
    ),
  );
  const isFree = (fiend: CardRules): boolean => !taken.includes(identityOf(fiend)) && checkCard(fiend).length === 0;
  const rules = fiends.find(isFree) ?? (fiends[0] as CardRules);
  const named = designOf({ ...rules, ...inventName(rules, chanceAt(draft, index), undefined, others), art: {} });
  return { ...withStartingPicture(named, draft, index), unchosen: ['name', 'art'] };
}
