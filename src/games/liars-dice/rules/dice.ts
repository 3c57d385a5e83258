import type { Seat } from '../../../core/game.ts';
import type { Random } from '../../../core/random.ts';

export const FACES = [1, 2, 3, 4, 5, 6] as const;
export type Face = (typeof FACES)[number];

export const DICE_EACH = 5;

/** One player's dice, from the lowest to the highest. */
export type Cup = readonly Face[];

export interface Throw {
  readonly seat: Seat;
  readonly face: Face;
}

/** One die each. Those who tie for the highest throw again, until one is left. */
export interface Opening {
  readonly rolls: readonly (readonly Throw[])[];
  readonly starter: Seat;
}

export function rollCup(random: Random): Cup {
  return Array.from({ length: DICE_EACH }, () => rollDie(random)).sort((a, b) => a - b);
}

export function rollOpening(seats: readonly Seat[], random: Random): Opening {
  const rolls: Throw[][] = [];
  let left = seats;
  while (left.length > 1) {
    const roll = left.map((seat) => ({ seat, face: rollDie(random) }));
    const highest = Math.max(...roll.map(({ face }) => face));
    left = roll.filter(({ face }) => face === highest).map(({ seat }) => seat);
    rolls.push(roll);
  }
  return { rolls, starter: left[0] as Seat };
}

/** No face is wild. */
export function countOf(dice: readonly Face[], face: Face): number {
  return dice.filter((die) => die === face).length;
}

function rollDie(random: Random): Face {
  return FACES[random(FACES.length)] as Face;
}
