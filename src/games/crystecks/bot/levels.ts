import type { Choice } from '../rules/duel/choices.ts';
import type { Duel, Question } from '../rules/duel/state.ts';
import { aims, attuning, bestCast, bestOf, glance, idle, instinct } from './instinct.ts';
import { attunings, castings } from './options.ts';
import { type Mind, type Policy, playOut } from './thinking.ts';
import { advantage } from './worth.ts';

/** One choice in so many is made on a whim. */
const WHIM = 3;
/** With more pieces than this, playing out a combat for every card would leave most of them untried. */
const THRONG = 14;

/** Never answers in a window, and now and then attunes or casts any card at all, or does not block. */
export const easy: Policy = (duel, mind) => {
  const sensible = instinct(duel, mind);
  if (mind.random(WHIM) > 0) return sensible;
  const alike = sensible.kind === 'attune' ? attunings(duel) : sensible.kind === 'cast' ? castings(duel) : [sensible];
  return sensible.kind === 'block' ? { kind: 'block', blocks: [] } : (alike[mind.random(alike.length)] as Choice);
};

/** Judges a card by how the turn would end, its combat included. */
export const medium: Policy = (duel, mind) => {
  const { kind, seat } = duel.question as Question;
  const judge = (choice: Choice): number => (duel.pieces.length > THRONG ? glance : turnsEnd)(duel, choice, mind);
  if (kind === 'aim') return bestOf(aims(duel), judge);
  const plain = idle(duel, mind);
  if (kind !== 'play' && kind !== 'window') return plain;
  const uncast = (): number => (duel.pieces.length > THRONG ? advantage(duel, seat) : judge(plain));
  return (kind === 'play' ? attuning(duel) : undefined) ?? bestCast(duel, judge, uncast(), mind) ?? plain;
};

function turnsEnd(duel: Duel, choice: Choice, mind: Mind): number {
  const end = playOut(duel, choice, idle, ({ turn }) => turn === duel.turn, mind);
  return advantage(end, (duel.question as Question).seat);
}
