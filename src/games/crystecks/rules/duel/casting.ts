import type { Seat } from '../../../../core/game.ts';
import type { Random } from '../../../../core/random.ts';
import type { Crystal } from '../cards/crystals.ts';
import { abilitiesOf, bearerSide } from '../cats/codes.ts';
import { hostOf } from '../cats/entry.ts';
import { choosable } from '../cats/targets.ts';
import { announce, arrive, mention, mentionOf, putAway, reveal } from './changes.ts';
import { fires, holds, reachOf, resolveEffect, settle } from './effects.ts';
import { type Payment, pay, shortfall } from './energy.ts';
import { note } from './log.ts';
import {
  type Cast,
  type Copy,
  type Duel,
  fiendsOf,
  type Id,
  NOTHING,
  other,
  plus,
  SEATS,
  type Source,
  sideOf,
} from './state.ts';

export type CastRefusal = 'not-now' | 'no-energy' | 'no-target';

/** Why a card cannot be cast in its player's own play phase, or in a window. Undefined if it can. */
export function obstacleTo(duel: Duel, copy: Copy, when: 'play' | 'window'): CastRefusal | undefined {
  const { card } = copy;
  if (when === 'window' && card.type !== 'cantrip') return 'not-now';
  if (shortfall(sideOf(duel, copy.owner).energy, card.cost) !== undefined) return 'no-energy';
  const aims = aimsOf(duel, copy);
  return aims.length > 0 && aims.every((choices) => choices.length === 0) ? 'no-target' : undefined;
}

/**
 * The choices for each aim that casting a card takes: a charm's bearer, or one for each effect of a spell or a cantrip.
 * An effect that needs no aim has the one choice of nothing.
 */
export function aimsOf(duel: Duel, copy: Copy): Id[][] {
  const host = hostOf(copy.card);
  if (host === 'fiend' || host === 'battlefield-charm') return [];
  if (host !== 'spell') return [bearersFor(duel, copy)];
  return abilitiesOf(copy.card).effects.map((effect) =>
    effect.target.chosen ? reachOf(duel, castSource(copy), effect) : [NOTHING],
  );
}

export function paymentFor(duel: Duel, copy: Copy, chosen: readonly Crystal[]): Payment {
  const { energy, hand, mayAttune } = sideOf(duel, copy.owner);
  const isOwnTurn = duel.active === copy.owner && duel.phase !== 'end';
  const rest = hand.filter(({ id, card }) => id !== copy.id && (isOwnTurn || card.type === 'cantrip'));
  const refills = abilitiesOf(copy.card).effects.some(
    ({ moment, action }) => moment.on === 'arrival' && action.refills,
  );
  return pay(energy, copy.card.cost, chosen, { hand: rest, mayAttune, refills });
}

export function attune(duel: Duel, copy: Copy, crystal: Crystal): void {
  const side = sideOf(duel, copy.owner);
  reveal(duel, copy);
  side.attuned = [...side.attuned, copy];
  side.attunement = plus(side.attunement, crystal, 1);
  side.energy = plus(side.energy, crystal, 1);
  side.mayAttune = false;
  note(duel, { what: 'attuned', subject: { id: copy.owner }, object: mentionOf(copy), crystal });
  announce(duel, 'attuning', copy.owner);
  settle(duel);
}

export function cast(duel: Duel, copy: Copy, aims: readonly Id[], paid: readonly Crystal[]): void {
  const { owner, card } = copy;
  sideOf(duel, owner).energy = paymentFor(duel, copy, paid).left;
  reveal(duel, copy);
  const targets = duel.log ? [...new Set(aims)].filter(Boolean).map((id) => mention(duel, id)) : [];
  note(duel, { what: 'cast', subject: { id: owner }, object: mentionOf(copy), targets });
  duel.waiting = [...duel.waiting, { copy, aims }];
  duel.unpassed = [other(owner)];
  if (card.type === 'spell' || card.type === 'cantrip') announce(duel, card.type, owner);
  settle(duel);
}

export function resolveLastCast(duel: Duel, random: Random): void {
  const { copy, aims } = duel.waiting.at(-1) as Cast;
  const [bearer] = aims;
  duel.waiting = duel.waiting.slice(0, -1);
  if (hostOf(copy.card) === 'spell') {
    const source = castSource(copy);
    for (const [index, effect] of abilitiesOf(copy.card).effects.entries()) {
      if (duel.ending || !holds(duel, source, effect) || !fires(duel, source, index)) continue;
      resolveEffect(duel, source, index, aims[index] as Id, random);
    }
    putAway(duel, copy, 'fallen');
  } else if (bearer && !bearersFor(duel, copy).includes(bearer)) {
    note(duel, { what: 'missed', subject: mentionOf(copy) });
    putAway(duel, copy, 'fallen');
  } else {
    arrive(duel, copy, bearer);
    settle(duel);
  }
}

function bearersFor(duel: Duel, { card, owner }: Copy): Id[] {
  const seats: readonly Seat[] = { mine: [owner], theirs: [other(owner)], both: SEATS }[bearerSide(card)];
  return card.on === 'player' ? [...seats] : seats.flatMap((seat) => choosable(fiendsOf(duel, seat)));
}

function castSource(copy: Copy): Source {
  return { seat: copy.owner, copy, piece: NOTHING, bearer: NOTHING };
}
