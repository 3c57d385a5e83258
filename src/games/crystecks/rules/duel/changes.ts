import type { Seat } from '../../../../core/game.ts';
import { type Mention, note } from './log.ts';
import {
  type Boost,
  type Copy,
  type Duel,
  type EventKind,
  type Id,
  isFiend,
  isPlayer,
  MOST_HEALTH,
  NOTHING,
  type Piece,
  pieceOf,
  sideOf,
} from './state.ts';

export const NO_BOOST: Boost = { power: 0, health: 0, keywords: 0 };

export function joined(a: Boost, b: Boost): Boost {
  return { power: a.power + b.power, health: a.health + b.health, keywords: a.keywords | b.keywords };
}

export function mentionOf(thing: Piece | Copy): Mention {
  return { id: thing.id, card: 'copy' in thing ? thing.copy.card : thing.card };
}

/** For anything that an effect can be aimed at. */
export function mention(duel: Duel, id: Id): Mention {
  if (isPlayer(id)) return { id };
  const lying = (): Copy[] => [...duel.waiting.map(({ copy }) => copy), ...duel.sides.flatMap(({ fallen }) => fallen)];
  return mentionOf(pieceOf(duel, id) ?? (lying().find((copy) => copy.id === id) as Copy));
}

export function announce(duel: Duel, kind: EventKind, seat: Seat, piece: Id = NOTHING): void {
  duel.events = [...duel.events, { kind, seat, piece }];
}

/** Returns the damage that got past any shield. */
export function hurt(duel: Duel, id: Id, amount: number, cause: Mention): number {
  const victim = isPlayer(id) ? sideOf(duel, id) : (pieceOf(duel, id) as Piece);
  const spared = Math.min(victim.shield, amount);
  const count = amount - spared;
  victim.shield -= spared;
  if ('damage' in victim) victim.damage += count;
  else victim.health -= count;
  if (spared > 0) note(duel, { what: 'spared', subject: mention(duel, id), count: spared, cause });
  if (count > 0) note(duel, { what: 'hurt', subject: mention(duel, id), count, cause });
  return count;
}

export function heal(duel: Duel, seat: Seat, amount: number, cause: Mention): void {
  const side = sideOf(duel, seat);
  const count = Math.min(amount, MOST_HEALTH - side.health);
  if (count <= 0) return;
  side.health += count;
  note(duel, { what: 'healed', subject: { id: seat }, count, cause });
  announce(duel, 'healing', seat);
}

export function draw(duel: Duel, seat: Seat, wanted: number, cause?: Mention): void {
  const side = sideOf(duel, seat);
  const count = Math.min(wanted, side.deck.length);
  const left = side.deck.length - count;
  side.hand = [...side.hand, ...side.deck.slice(left)];
  side.deck = side.deck.slice(0, left);
  side.overdrawn ||= count < wanted;
  duel.shown += count;
  if (count > 0) note(duel, { what: 'drew', subject: { id: seat }, count, cause });
  if (count < wanted) note(duel, { what: 'overdrew', subject: { id: seat }, cause });
}

/** Takes a card out of its hand, face up. */
export function reveal(duel: Duel, copy: Copy): void {
  const side = sideOf(duel, copy.owner);
  side.hand = side.hand.filter(({ id }) => id !== copy.id);
  duel.shown++;
}

export function discard(duel: Duel, copy: Copy, cause?: Mention): void {
  reveal(duel, copy);
  putAway(duel, copy, 'fallen');
  note(duel, { what: 'discarded', subject: { id: copy.owner }, object: mentionOf(copy), cause });
}

export function putAway(duel: Duel, copy: Copy, place: 'hand' | 'fallen'): void {
  const side = sideOf(duel, copy.owner);
  if (!copy.made) side[place] = [...side[place], copy];
}

export function takeFallen(duel: Duel, seat: Seat, id: Id): Copy {
  const side = sideOf(duel, seat);
  const copy = side.fallen.find((each) => each.id === id) as Copy;
  side.fallen = side.fallen.filter((each) => each !== copy);
  return copy;
}

export function arrive(duel: Duel, copy: Copy, bearer: Id = NOTHING, cause?: Mention): void {
  const piece: Piece = {
    id: ++duel.lastId,
    copy,
    bearer,
    controller: copy.owner,
    fresh: true,
    exhausted: false,
    lulled: false,
    doomed: false,
    damage: 0,
    shield: 0,
    forGood: NO_BOOST,
    forTurn: NO_BOOST,
    power: copy.card.power,
    health: copy.card.health,
    keywords: 0,
  };
  duel.pieces = [...duel.pieces, piece];
  note(duel, { what: 'arrived', subject: mentionOf(piece), cause });
  announce(duel, 'arrival', copy.owner, piece.id);
  if (isFiend(piece)) announce(duel, 'fiend-arrival', copy.owner, piece.id);
}

/** The charms on a fiend leave with it. */
export function depart(duel: Duel, piece: Piece, place: 'hand' | 'fallen'): void {
  const charms = duel.pieces.filter(({ bearer }) => bearer === piece.id);
  duel.pieces = duel.pieces.filter((each) => each !== piece && each.bearer !== piece.id);
  putAway(duel, piece.copy, place);
  for (const charm of charms) {
    putAway(duel, charm.copy, 'fallen');
    note(duel, { what: 'fell', subject: mentionOf(charm), cause: mentionOf(piece) });
  }
}
