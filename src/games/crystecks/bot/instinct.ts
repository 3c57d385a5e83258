import type { Choice } from '../rules/duel/choices.ts';
import { attackersOf, possibleBlockers } from '../rules/duel/combat.ts';
import { shortfall } from '../rules/duel/energy.ts';
import { type Copy, type Duel, type Question, sideOf } from '../rules/duel/state.ts';
import { triggerAims } from '../rules/offers.ts';
import { promise, rankedAttunings, wantsAttunement } from './attuning.ts';
import { attackers, blocksAgainst, lifeOf } from './fighting.ts';
import { castings, distinctCards } from './options.ts';
import { isSpent, type Mind, type Policy, playOut } from './thinking.ts';
import { advantage } from './worth.ts';

/** A card is cast only if it gains more than this, since it might do more later. */
const PATIENCE = 4;

/** Plays by rules of thumb, and judges a card by what it does the moment that it resolves. */
export const instinct: Policy = (duel, mind) => {
  const { kind } = duel.question as Question;
  if (kind === 'aim') return bestOf(aims(duel), (choice) => glance(duel, choice, mind));
  if (kind !== 'play') return idle(duel, mind);
  return (
    attuning(duel) ??
    bestCast(duel, (choice) => glance(duel, choice, mind), advantage(duel, duel.active), mind) ??
    idle(duel, mind)
  );
};

/** Plays no card, and attacks and blocks by rules of thumb. */
export const idle: Policy = (duel) => {
  const { kind, seat } = duel.question as Question;
  if (kind === 'window') return { kind: 'pass' };
  if (kind === 'aim') return aims(duel)[0] as Choice;
  if (kind === 'block')
    return { kind, blocks: blocksAgainst(attackersOf(duel), possibleBlockers(duel), lifeOf(duel, seat)) };
  if (kind === 'discard') {
    return { kind, copy: bestOf<Copy>(distinctCards(duel), (copy) => -promise(copy, sideOf(duel, seat).attunement)) };
  }
  const attack = attackers(duel);
  return attack.length > 0 ? { kind: 'attack', attackers: attack } : { kind: 'end' };
};

export function attuning(duel: Duel): Choice | undefined {
  return sideOf(duel, duel.active).mayAttune && wantsAttunement(duel) ? rankedAttunings(duel)[0] : undefined;
}

export function aims(duel: Duel): Choice[] {
  return triggerAims(duel).map((target) => ({ kind: 'aim', target }));
}

/** The cast that begins the best use of the energy, if any beats doing `nothing`. */
export function bestCast(
  duel: Duel,
  judge: (choice: Choice) => number,
  nothing: number,
  mind: Mind,
): Choice | undefined {
  const { energy } = sideOf(duel, (duel.question as Question).seat);
  const gainful = castings(duel)
    .map((choice) => ({ choice, gain: isSpent(mind) ? 0 : judge(choice) - nothing - PATIENCE }))
    .filter(({ gain }) => gain > 0);
  const withNext = ({ choice, gain }: (typeof gainful)[number]): number => {
    const fitting = gainful.filter(
      (next) =>
        next.choice.copy !== choice.copy &&
        shortfall(energy, [...choice.copy.card.cost, ...next.choice.copy.card.cost]) === undefined,
    );
    return gain + 0.9 * Math.max(0, ...fitting.map((next) => next.gain));
  };
  return gainful.length > 0 ? bestOf(gainful, withNext).choice : undefined;
}

export function bestOf<Item>(items: readonly Item[], score: (item: Item) => number): Item {
  const scores = items.length > 1 ? items.map(score) : [0];
  return items[scores.indexOf(Math.max(...scores))] as Item;
}

export function glance(duel: Duel, choice: Choice, mind: Mind): number {
  const isResolving = ({ waiting, triggers }: Duel): boolean => waiting.length + triggers.length > 0;
  return advantage(playOut(duel, choice, idle, isResolving, mind), (duel.question as Question).seat);
}
