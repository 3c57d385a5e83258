import { SET_VERSION } from './budget.ts';
import { type CardRules, type Paradigm, RARITIES, type Rarity } from './card.ts';
import { type CardFault, checkCard, identityOf } from './check.ts';
import { COLOURS, type Crystal, crystalsOf, PRISM } from './crystals.ts';

export const SET_SIZE = 30;

/** How many cards of each rarity, from common to mythic. */
type Quota = readonly [number, number, number, number];

interface Shape {
  /** What sorts its cards into groups: each card's pair of colours, its home crystal, or nothing. */
  readonly by: 'pair' | 'home' | 'none';
  /** One for each group, the largest first. The set's maker picks which crystals get which. */
  readonly quotas: readonly Quota[];
  /** How many cards of each group have two colours. Any number, if it does not say. */
  readonly dichromatic?: number;
}

const times = (count: number, quota: Quota): Quota[] => Array.from({ length: count }, () => quota);
const EVERY_COLOUR = times(COLOURS.length, [2, 1, 1, 1]);

export const SHAPES: Readonly<Record<Paradigm, Shape>> = {
  hybrid: { by: 'pair', quotas: times(3, [5, 2, 2, 1]), dichromatic: 10 },
  standard: { by: 'home', quotas: EVERY_COLOUR, dichromatic: 0 },
  prismatic: { by: 'home', quotas: EVERY_COLOUR, dichromatic: 2 },
  pyramid: { by: 'home', quotas: [[4, 4, 1, 0], ...times(2, [2, 2, 2, 0]), ...times(2, [0, 2, 1, 1]), [0, 0, 0, 1]] },
  duel: { by: 'home', quotas: times(2, [8, 4, 2, 1]), dichromatic: 0 },
  void: { by: 'none', quotas: [[12, 12, 6, 0]] },
};

interface Tally {
  readonly found: number;
  readonly wanted: number;
}

/** A rule that a set breaks. `number` is a card's place in the set, from 1, and `crystals` name a group. */
export type SetFault =
  | (CardFault & { readonly number: number })
  | { readonly rule: 'prism-card'; readonly number: number }
  | { readonly rule: 'same-card'; readonly number: number; readonly earlier: number }
  | ({ readonly rule: 'set-size' | 'groups' } & Tally)
  | ({ readonly rule: 'dichromatic'; readonly crystals: readonly Crystal[] } & Tally)
  | ({ readonly rule: 'quota'; readonly crystals: readonly Crystal[]; readonly rarity: Rarity } & Tally);

/** All that is wrong with a set, its cards' own faults first. A legal one has no faults. */
export function checkSet(
  { paradigm, cards }: { paradigm: Paradigm; cards: readonly CardRules[] },
  version: number = SET_VERSION,
): SetFault[] {
  const identities = cards.map(identityOf);
  const ofCards = cards.flatMap((card, index): SetFault[] => {
    const [number, earlier] = [index + 1, identities.indexOf(identities[index] as string) + 1];
    return [
      ...checkCard(card, version).map((fault) => ({ ...fault, number })),
      ...(card.crystal === PRISM && paradigm !== 'void' ? [{ rule: 'prism-card', number } as const] : []),
      ...(earlier < number ? [{ rule: 'same-card', number, earlier } as const] : []),
    ];
  });
  if (cards.length !== SET_SIZE) return [...ofCards, { rule: 'set-size', found: cards.length, wanted: SET_SIZE }];
  return [...ofCards, ...shapeFaults(SHAPES[paradigm], cards)];
}

function shapeFaults({ by, quotas, dichromatic }: Shape, cards: readonly CardRules[]): SetFault[] {
  const groups = new Map<string, { readonly crystals: Crystal[]; readonly members: CardRules[] }>();
  for (const card of cards) {
    const crystals = { pair: crystalsOf(card.cost), home: [card.crystal], none: [] }[by];
    const group = groups.get(`${crystals}`) ?? { crystals, members: [] };
    groups.set(`${crystals}`, group);
    group.members.push(card);
  }
  if (groups.size !== quotas.length) return [{ rule: 'groups', found: groups.size, wanted: quotas.length }];
  const largestFirst = [...groups.values()].sort((a, b) => b.members.length - a.members.length);
  return largestFirst.flatMap(({ crystals, members }, place): SetFault[] => {
    const twoColoured = members.filter(({ cost }) => crystalsOf(cost).length === 2).length;
    const tallies = RARITIES.map((rarity, rank) => {
      const found = members.filter((card) => card.rarity === rarity).length;
      return { rule: 'quota', crystals, rarity, found, wanted: quotas[place]?.[rank] as number } as const;
    });
    const colours = { rule: 'dichromatic', crystals, found: twoColoured, wanted: dichromatic ?? twoColoured } as const;
    return [...tallies, colours].filter(({ found, wanted }) => found !== wanted);
  });
}
