import { type Crystal, crystalsOf } from '../rules/cards/crystals.ts';
import { aimsOf, obstacleTo, paymentFor } from '../rules/duel/casting.ts';
import type { Choice } from '../rules/duel/choices.ts';
import { type Copy, type Duel, type Id, NOTHING, type Question, type Spectrum, sideOf } from '../rules/duel/state.ts';

/** A card with three chosen targets on a full battlefield could be aimed in a thousand ways. */
const MOST_AIMINGS = 12;

/** One of each card in the asked player's hand. */
export function distinctCards(duel: Duel): Copy[] {
  const { hand } = sideOf(duel, (duel.question as Question).seat);
  return hand.filter(({ card }, index) => hand.findIndex((each) => each.card === card) === index);
}

export function attunings(duel: Duel): Extract<Choice, { kind: 'attune' }>[] {
  if (!sideOf(duel, duel.active).mayAttune) return [];
  return distinctCards(duel).flatMap((copy) =>
    crystalsOf(copy.card.cost).map((crystal) => ({ kind: 'attune', copy, crystal }) as const),
  );
}

export function castings(duel: Duel): Extract<Choice, { kind: 'cast' }>[] {
  const when = duel.question?.kind === 'window' ? 'window' : 'play';
  return distinctCards(duel).flatMap((copy) => {
    if (obstacleTo(duel, copy, when)) return [];
    const paid = plainPayment(duel, copy, []);
    return aimings(aimsOf(duel, copy)).map((aims) => ({ kind: 'cast', copy, aims, paid }) as const);
  });
}

/** Where it has to choose, a bot pays with the colour that it has most of. */
function richest(energy: Spectrum, among: readonly Crystal[]): Crystal {
  return among.reduce((best, each) => ((energy[each] as number) > (energy[best] as number) ? each : best));
}

function plainPayment(duel: Duel, copy: Copy, chosen: readonly Crystal[]): readonly Crystal[] {
  const { left, choices } = paymentFor(duel, copy, chosen);
  return choices.length === 0 ? chosen : plainPayment(duel, copy, [...chosen, richest(left, choices)]);
}

/** Past the limit, every target is still tried for every effect, though not in every combination. */
function aimings(slots: readonly (readonly Id[])[]): Id[][] {
  const choices = slots.map((slot) => (slot.length > 0 ? slot : [NOTHING]));
  if (choices.reduce((count, slot) => count * slot.length, 1) <= MOST_AIMINGS) {
    return choices.reduce<Id[][]>((ways, slot) => ways.flatMap((way) => slot.map((id) => [...way, id])), [[]]);
  }
  const length = Math.max(...choices.map((slot) => slot.length));
  return Array.from({ length }, (_, index) => choices.map((slot) => slot[index % slot.length] as Id));
}
