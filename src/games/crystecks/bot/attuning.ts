import { type Crystal, crystalsOf, PRISM } from '../rules/cards/crystals.ts';
import type { Choice } from '../rules/duel/choices.ts';
import { countOf, shortfall } from '../rules/duel/energy.ts';
import { type Copy, type Duel, plus, type Spectrum, sideOf, total } from '../rules/duel/state.ts';
import { attunings } from './options.ts';

/** Up to here a bot attunes whatever it holds, since what it draws will need the energy. */
const ALWAYS_WANTED = 3;

/** The ways to attune, the best first. */
export function rankedAttunings(duel: Duel): Choice[] {
  const { hand, attunement, energy } = sideOf(duel, duel.active);
  const scored = attunings(duel).map((choice) => {
    const rest = hand.filter((copy) => copy !== choice.copy);
    const grown = plus(attunement, choice.crystal, 1);
    const isNewColour = choice.crystal !== PRISM && attunement[choice.crystal] === 0;
    const now = spendable(rest, plus(energy, choice.crystal, 1));
    return { choice, score: now + rest.reduce((sum, copy) => sum + promise(copy, grown), isNewColour ? 0.5 : 0) };
  });
  return scored.sort((a, b) => b.score - a.score).map(({ choice }) => choice);
}

/** Attuning costs a card, so it stops once the energy is enough for the hand. */
export function wantsAttunement(duel: Duel): boolean {
  const { hand, attunement } = sideOf(duel, duel.active);
  const level = total(attunement);
  if (hand.length < 2) return hand.some(({ card }) => card.cost.length > level + 1);
  const asked = hand.reduce((sum, { card }) => sum + card.cost.length, 0);
  return (
    level < ALWAYS_WANTED ||
    asked > 2 * level + 2 ||
    hand.some(({ card }) => shortfall(attunement, card.cost) !== undefined)
  );
}

/** How much a card is worth keeping: less for each turn that it must wait. */
export function promise({ card }: Copy, attunement: Spectrum): number {
  const colours = crystalsOf(card.cost).filter((crystal) => crystal !== PRISM);
  const missing = colours.reduce<number>(
    (sum, colour) => sum + Math.max(0, countOf(colour, card.cost) - (attunement[colour] as number)),
    0,
  );
  const wait = Math.max(missing, card.cost.length - total(attunement));
  return (1 + card.cost.length * 0.6) * (card.type === 'fiend' ? 1 : 0.85) * 0.72 ** wait;
}

/** The energy that fiends in hand could use at once, the dearest first. */
function spendable(hand: readonly Copy[], energy: Spectrum): number {
  const costs = hand.filter(({ card }) => card.type === 'fiend').map(({ card }) => card.cost);
  let paid: readonly Crystal[] = [];
  for (const cost of costs.sort((a, b) => b.length - a.length)) {
    if (shortfall(energy, paid.concat(cost)) === undefined) paid = paid.concat(cost);
  }
  return paid.length;
}
