import { has } from '../cats/keywords.ts';
import { announce, heal, hurt, mentionOf } from './changes.ts';
import { settle } from './effects.ts';
import { note } from './log.ts';
import { type Block, type Combat, type Duel, fiendsOf, type Id, other, type Piece, pieceOf } from './state.ts';

type Field = Pick<Duel, 'pieces' | 'active' | 'combat'>;

export function mayAttack(fiend: Piece): boolean {
  return !fiend.exhausted && (!fiend.fresh || has(fiend, 'eager'));
}

export function possibleAttackers(duel: Duel): Piece[] {
  return duel.phase === 'play' ? fiendsOf(duel, duel.active).filter(mayAttack) : [];
}

export function mayBlock(blocker: Piece, attacker: Piece): boolean {
  return !blocker.exhausted && (!has(attacker, 'drifting') || has(blocker, 'drifting') || has(blocker, 'towering'));
}

export function possibleBlockers(duel: Duel): Piece[] {
  const attackers = attackersOf(duel);
  return fiendsOf(duel, other(duel.active)).filter((fiend) => attackers.some((attacker) => mayBlock(fiend, attacker)));
}

/** A fiend that has left play, or changed sides, is out of the combat. */
export function attackersOf(field: Field): Piece[] {
  return fighting(field, field.combat?.attackers ?? [], field.active);
}

/** In the order assigned. */
export function blockersOf(field: Field, { id }: Piece): Piece[] {
  const blockers = field.combat?.blocks.filter(({ attacker }) => attacker === id).map(({ blocker }) => blocker);
  return fighting(field, blockers ?? [], other(field.active));
}

export function declareAttackers(duel: Duel, attackers: readonly Id[]): void {
  duel.combat = { attackers, blocks: [], struck: [] };
  for (const fiend of attackersOf(duel)) {
    fiend.exhausted = !has(fiend, 'tireless');
    note(duel, { what: 'attacked', subject: mentionOf(fiend) });
    announce(duel, 'attack', duel.active, fiend.id);
  }
  settle(duel);
}

export function declareBlockers(duel: Duel, blocks: readonly Block[]): void {
  duel.combat = { ...(duel.combat as Combat), blocks };
  for (const { blocker, attacker } of blocks) {
    const mentioned = (id: Id) => mentionOf(pieceOf(duel, id) as Piece);
    note(duel, { what: 'blocked', subject: mentioned(blocker), object: mentioned(attacker) });
    announce(duel, 'block', other(duel.active), blocker);
  }
  settle(duel);
}

/** Nobody heals or dies until every blow has landed. The Keen strike in a round of their own, and the others in the next. */
export function strike(duel: Duel, round: 'keen' | 'others'): void {
  const combat = duel.combat as Combat;
  const strikes = (fiend: Piece): boolean =>
    round === 'keen' ? has(fiend, 'keen') : !combat.struck.includes(fiend.id);
  const dealt = new Map<Piece, number>();
  const land = (fiend: Piece, blows: readonly (readonly [Id, number])[]): void => {
    const damage = blows.reduce((sum, [target, amount]) => sum + blow(duel, fiend, target, amount), 0);
    dealt.set(fiend, damage);
  };
  for (const attacker of attackersOf(duel)) {
    const blockers = blockersOf(duel, attacker);
    if (strikes(attacker)) land(attacker, blowsOf(duel, attacker, blockers));
    for (const blocker of blockers.filter(strikes)) land(blocker, [[attacker.id, blocker.power]]);
  }
  for (const [fiend, damage] of dealt) {
    if (has(fiend, 'leeching')) heal(duel, fiend.controller, damage, mentionOf(fiend));
  }
  duel.combat = { ...combat, struck: Array.from(dealt.keys(), ({ id }) => id) };
  if (dealt.size > 0) settle(duel);
}

export function lethalTo({ health, damage, shield }: Piece): number {
  return health - damage + shield;
}

function blowsOf(duel: Duel, attacker: Piece, blockers: readonly Piece[]): [Id, number][] {
  const reachesPlayer =
    has(attacker, 'surging') || !duel.combat?.blocks.some((block) => block.attacker === attacker.id);
  let left = attacker.power;
  const blows = blockers.map((blocker, index): [Id, number] => {
    const takesTheRest = !reachesPlayer && index === blockers.length - 1;
    const amount = takesTheRest ? left : Math.min(left, lethalTo(blocker));
    left -= amount;
    return [blocker.id, amount];
  });
  return reachesPlayer ? [...blows, [other(duel.active), left]] : blows;
}

function blow(duel: Duel, fiend: Piece, target: Id, amount: number): number {
  const dealt = hurt(duel, target, amount, mentionOf(fiend));
  if (dealt > 0 && target === other(duel.active)) announce(duel, 'hit', duel.active, fiend.id);
  return dealt;
}

function fighting(field: Field, ids: readonly Id[], seat: number): Piece[] {
  return ids.map((id) => pieceOf(field, id)).filter((fiend): fiend is Piece => fiend?.controller === seat);
}
