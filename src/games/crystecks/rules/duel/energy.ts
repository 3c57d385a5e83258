import { COLOURS, CRYSTALS, type Crystal, crystalsOf, PRISM } from '../cards/crystals.ts';
import { type Copy, plus, type Spectrum, total } from './state.ts';

export const NO_ENERGY: Spectrum = CRYSTALS.map(() => 0);
/** A hand that could be played in more ways than this is taken to need every colour. */
const MOST_REMAINDERS = 64;

/** The first colour that the energy is short of, or Prism if there is too little in all. Undefined if it pays. */
export function shortfall(energy: Spectrum, cost: readonly Crystal[]): Crystal | undefined {
  const short = cost.find((crystal) => crystal !== PRISM && countOf(crystal, cost) > (energy[crystal] as number));
  return short ?? (total(energy) < cost.length ? PRISM : undefined);
}

export interface Payment {
  /** The energy that is left so far. */
  readonly left: Spectrum;
  /** Empty once the cost is paid. Otherwise the colours between which the player has to choose next. */
  readonly choices: readonly Crystal[];
}

/** What the energy that is left may yet be needed for. */
export interface Prospects {
  readonly hand: readonly Copy[];
  readonly mayAttune: boolean;
  /** The card being paid for brings cards or energy, so any colour may be needed. */
  readonly refills: boolean;
}

/** Pays as far as can be done without narrowing what could still be played. `chosen` are the player's answers so far. */
export function pay(energy: Spectrum, cost: readonly Crystal[], chosen: readonly Crystal[], rest: Prospects): Payment {
  const fromPrism = Math.min(countOf(PRISM, cost), energy[PRISM] as number);
  let left: Spectrum = energy.map((count, crystal) => count - (crystal === PRISM ? fromPrism : countOf(crystal, cost)));
  let owed = countOf(PRISM, cost) - fromPrism;
  for (let answers = 0; owed > 0; owed--) {
    const held = COLOURS.filter((colour) => left[colour]);
    const free = held.length === 1 || total(left) === owed ? held[0] : spareColour(left, owed, rest);
    const colour = free ?? chosen[answers++];
    if (colour === undefined) return { left, choices: held };
    left = plus(left, colour, -1);
  }
  return { left, choices: [] };
}

/** A colour with more energy than any cards that could follow would use together. */
function spareColour(energy: Spectrum, owed: number, { hand, mayAttune, refills }: Prospects): Crystal | undefined {
  if (refills) return undefined;
  const attunings = mayAttune ? new Set(hand.flatMap(({ card }) => crystalsOf(card.cost))) : [];
  const futures = [energy, ...Array.from(attunings, (crystal) => plus(energy, crystal, 1))];
  const lowest = futures.flatMap((future) => remainders(future, total(future) - owed, hand));
  const spare = (colour: Crystal): number =>
    lowest.reduce((least, left) => Math.min(least, left[colour] as number), energy[colour] as number);
  return COLOURS.filter((colour) => spare(colour) > 0).sort((a, b) => spare(b) - spare(a))[0];
}

/** The coloured energy that is left after each choice of cards that costs at most `most` in all. */
function remainders(energy: Spectrum, most: number, hand: readonly Copy[]): Spectrum[] {
  const keyOf = (left: Spectrum): number => left.reduce((key, count, at) => key * ((energy[at] as number) + 1) + count);
  const cheapest = new Map([[keyOf(energy), { left: energy, spent: 0 }]]);
  for (const { card } of hand) {
    if (cheapest.size > MOST_REMAINDERS) return [NO_ENERGY];
    for (const before of [...cheapest.values()]) {
      const spent = before.spent + card.cost.length;
      if (spent > most) continue;
      const left = before.left.map((count, crystal) => count - (crystal === PRISM ? 0 : countOf(crystal, card.cost)));
      const isCheaper = spent < (cheapest.get(keyOf(left))?.spent ?? Infinity);
      if (isCheaper && left.every((count) => count >= 0)) cheapest.set(keyOf(left), { left, spent });
    }
  }
  return Array.from(cheapest.values(), ({ left }) => left);
}

export function countOf(crystal: number, cost: readonly Crystal[]): number {
  return cost.reduce<number>((count, each) => count + (each === crystal ? 1 : 0), 0);
}
