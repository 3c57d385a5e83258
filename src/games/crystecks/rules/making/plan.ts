import { type Card, type Naming, type Paradigm, RARITIES, type Rarity } from '../cards/card.ts';
import { COLOURS, CRYSTALS, type Crystal, crystalsOf, PRISM } from '../cards/crystals.ts';
import { SHAPES } from '../cards/paradigms.ts';

/** What a set's maker declares before making any card. */
export interface Plan {
  readonly paradigm: Paradigm;
  /** Hybrid: three pairs, one after another. Duel: its two. Pyramid: all six, the largest tier first. Otherwise none. */
  readonly crystals: readonly Crystal[];
}

/** A set in the making. */
export interface SetDraft extends Naming, Plan {
  readonly serbian?: Naming;
  /** One for each of the paradigm's places. Null is a place that is still empty. */
  readonly cards: readonly (Card | null)[];
}

/** Where one card of a set goes. Its group is the index of a quota in the paradigm's shape. */
export interface Place {
  readonly group: number;
  readonly rarity: Rarity;
}

/** The crystals of one card, its home first. */
export type Colours = readonly [Crystal] | readonly [Crystal, Crystal];

/** Group by group, and in each from the commons to the mythic. */
export function placesOf(paradigm: Paradigm): Place[] {
  return SHAPES[paradigm].quotas.flatMap((quota, group) =>
    RARITIES.flatMap((rarity, rank) => Array.from({ length: quota[rank] as number }, () => ({ group, rarity }))),
  );
}

export function isPlan({ paradigm, crystals }: Plan): boolean {
  const count = { hybrid: 6, pyramid: 6, duel: 2, standard: 0, prismatic: 0, void: 0 }[paradigm];
  if (crystals.length !== count || !crystals.every((each) => COLOURS.some((colour) => colour === each))) return false;
  if (paradigm !== 'hybrid') return new Set(crystals).size === count;
  const pairs = [0, 1, 2].map((group) => crystalsOf(groupCrystals({ paradigm, crystals }, group)));
  return pairs.every(({ length }) => length === 2) && new Set(pairs.map(String)).size === pairs.length;
}

/** The crystals for which a group's cards count: a pair in Hybrid, any in Void, and otherwise one. */
export function groupCrystals({ paradigm, crystals }: Plan, group: number): readonly Crystal[] {
  if (paradigm === 'void') return CRYSTALS;
  if (paradigm === 'hybrid') return crystals.slice(2 * group, 2 * group + 2);
  return (crystals.length > 0 ? crystals : COLOURS).slice(group, group + 1);
}

/** All that the card at this place may be, so that the cards at the other places still leave a legal set. */
export function coloursFor(draft: Omit<SetDraft, 'name'>, index: number): Colours[] {
  const places = placesOf(draft.paradigm);
  const { group } = places[index] as Place;
  const homes = groupCrystals(draft, group);
  const seconds = draft.paradigm === 'hybrid' ? homes : COLOURS;
  const singles = homes.map((home): Colours => [home]);
  const pairs = homes.flatMap((home) =>
    seconds.filter((second) => home !== PRISM && second !== home).map((second): Colours => [home, second]),
  );
  const { dichromatic } = SHAPES[draft.paradigm];
  if (dichromatic === undefined) return [...singles, ...pairs];
  const others = draft.cards.filter((_, at) => at !== index && places[at]?.group === group);
  const having = (count: number): number =>
    others.filter((card) => card && crystalsOf(card.cost).length === count).length;
  return [...(having(1) < others.length + 1 - dichromatic ? singles : []), ...(having(2) < dichromatic ? pairs : [])];
}
