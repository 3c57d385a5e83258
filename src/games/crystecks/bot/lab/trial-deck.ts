import { type Random, shuffled } from '../../../../core/random.ts';
import { budgetOf } from '../../rules/cards/budget.ts';
import type { CardRules, PrintedCard } from '../../rules/cards/card.ts';
import { COLOURS, type Crystal, crystalsOf, PRISM } from '../../rules/cards/crystals.ts';
import { DECK_SIZE, MOST_COPIES } from '../../rules/cards/deck.ts';
import { between, weighted } from '../../rules/making/chance.ts';
import { VANILLA_SETS } from '../../rules/sets/vanilla.ts';

const PAIRS = DECK_SIZE / MOST_COPIES;
const DECK_COLOURS = 2;

/** A card whose effect is wanted. */
export interface Subject {
  readonly card: PrintedCard;
  /** How much it needs more duels, beside the others. */
  readonly need: number;
  /** For a card that is flagged, the energy that seems to be missing from its cost, or negative if it has too much. */
  readonly mend: number;
}

/** One pair of a trial's deck. */
export interface Entrant {
  readonly card: PrintedCard;
  /** Its place among the subjects. Undefined for a vanilla card, which stands for what is fair. */
  readonly subject?: number;
  /** How much stronger than a fairly priced common it should be, in energy. */
  readonly edge: number;
  /** Its cost as printed. */
  readonly energy: number;
  /** The energy that has been added to that cost. */
  readonly shift: number;
}

/** Each vanilla card at one energy less and one more. What that changes is the measure of an energy's worth. */
const YARDSTICKS: readonly (readonly Entrant[])[] = VANILLA_SETS.flatMap(({ cards }) => cards).map((card) => [
  entrantOf(card, card.cost.length > crystalsOf(card.cost).length ? -1 : 0),
  entrantOf(card, 1),
]);

/**
 * Fifteen cards of two colours in random order: at most `most` subjects, the neediest likeliest, and the rest vanilla.
 * A flagged subject mostly plays at another cost, on the way to the one that seems right.
 */
export function trialDeck(subjects: readonly Subject[], most: number, random: Random): Entrant[] {
  const colours = new Set<Crystal>();
  const coloursWith = ({ cost }: CardRules): Set<Crystal> =>
    new Set([...colours, ...cost.filter((crystal) => crystal !== PRISM)]);
  const entrants: Entrant[] = [];
  let left = subjects;
  while (entrants.length < most && left.length > 0) {
    const next = weighted(left, ({ need }) => need, random) as Subject;
    const { card, mend } = next;
    const shift = mend !== 0 && random(3) > 0 ? Math.sign(mend) * between(1, Math.abs(mend), random) : 0;
    entrants.push({ ...entrantOf(card, shift), subject: subjects.indexOf(next) });
    for (const colour of coloursWith(card)) colours.add(colour);
    left = left.filter((each) => each !== next && coloursWith(each.card).size <= DECK_COLOURS);
  }
  for (const colour of shuffled(COLOURS, random)) if (colours.size < DECK_COLOURS) colours.add(colour);
  const playable = YARDSTICKS.map((costs) => costs[random(costs.length)] as Entrant).filter(({ card }) =>
    card.cost.every((crystal) => crystal === PRISM || colours.has(crystal)),
  );
  return shuffled([...entrants, ...shuffled(playable, random).slice(0, PAIRS - entrants.length)], random);
}

/** A cost of this length in the same colours. It loses Prism first, and then its repeats. */
export function costOf({ cost }: CardRules, energy: number): Crystal[] {
  const colours = crystalsOf(cost);
  const spare = cost.filter((crystal, at) => !colours.includes(crystal) || cost.indexOf(crystal) < at);
  const wanted = [...colours, ...spare.toSorted().reverse()];
  return Array.from({ length: energy }, (_, at) => wanted[at] ?? PRISM).sort();
}

function entrantOf(card: PrintedCard, shift: number): Entrant {
  const energy = card.cost.length;
  const played = shift === 0 ? card : { ...card, cost: costOf(card, energy + shift) };
  return { card: played, edge: rarityEdge(card) - shift, energy, shift };
}

/** What a card's rarity adds to its budget, in energy. */
export function rarityEdge({ cost, rarity }: CardRules): number {
  const asCommon = budgetOf({ cost, rarity: 'common' });
  return (budgetOf({ cost, rarity }) - asCommon) / (budgetOf({ cost: [PRISM, ...cost], rarity: 'common' }) - asCommon);
}
