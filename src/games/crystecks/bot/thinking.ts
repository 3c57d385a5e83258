import type { Random } from '../../../core/random.ts';
import { type Choice, choose } from '../rules/duel/choices.ts';
import { copyOf, type Duel, sideOf } from '../rules/duel/state.ts';

/** What one decision may use. Effort is counted and not timed, so a decision is the same on any machine. */
export interface Mind {
  readonly random: Random;
  readonly effort: { left: number };
}

export type Policy = (duel: Duel, mind: Mind) => Choice;

export function isSpent({ effort }: Mind): boolean {
  return effort.left <= 0;
}

/** The duel after this choice, played on by the policy for as long as `goesOn` says and the effort lasts. */
export function playOut(from: Duel, choice: Choice, policy: Policy, goesOn: (duel: Duel) => boolean, mind: Mind): Duel {
  const duel = copyOf(from);
  take(duel, choice, mind);
  while (!duel.ending && goesOn(duel) && !isSpent(mind)) take(duel, policy(duel, mind), mind);
  return duel;
}

/** The effort is roughly in proportion to the time that it takes to find the choice and to play it. */
function take(duel: Duel, choice: Choice, { random, effort }: Mind): void {
  const { pieces, fired, active } = duel;
  choose(duel, choice, random);
  const firings = Math.max(0, duel.fired.length - fired.length);
  effort.left -= sideOf(duel, active).hand.length + (2 + pieces.length) * (1 + firings + pieces.length / 8);
}
