import type { Seat } from '../../../../core/game.ts';
import type { Random } from '../../../../core/random.ts';
import { obstacleTo, resolveLastCast } from './casting.ts';
import { announce, draw, mentionOf, NO_BOOST } from './changes.ts';
import { possibleAttackers, possibleBlockers, strike } from './combat.ts';
import { causeOf, effectOf, reachOf, resolveEffect, settle } from './effects.ts';
import { note } from './log.ts';
import {
  type Duel,
  HAND_LIMIT,
  type Id,
  NOTHING,
  other,
  type Question,
  type Step,
  sideOf,
  type Trigger,
  total,
} from './state.ts';

/** Plays on until someone has a choice to make, or the duel is over. */
export function advance(duel: Duel, random: Random): void {
  duel.question = undefined;
  duel.draft = undefined;
  while (!duel.ending && !duel.question) {
    if (duel.triggers.length > 0) handleTrigger(duel, random);
    else if (duel.unpassed.length > 0) offerWindow(duel, duel.unpassed[0] as Seat);
    else if (duel.waiting.length > 0) {
      resolveLastCast(duel, random);
      reopenWindow(duel);
    } else {
      duel.window = undefined;
      STEPS[duel.next](duel);
    }
  }
}

export function openWindow(duel: Duel, window: Duel['window'], next: Step): void {
  Object.assign(duel, { window, next });
  reopenWindow(duel);
}

/** The first trigger that has yet to be aimed. */
export function unaimed({ triggers }: Pick<Duel, 'triggers'>): Trigger | undefined {
  return triggers.find(({ aim }) => aim === undefined);
}

export function aimTrigger(duel: Duel, aim: Id): void {
  const aimed = unaimed(duel);
  duel.triggers = duel.triggers.map((trigger) => (trigger === aimed ? { ...trigger, aim } : trigger));
}

export function mayCast(duel: Duel, seat: Seat, when: 'play' | 'window'): boolean {
  const { hand, energy, autoPass } = sideOf(duel, seat);
  // Unless they ask for it, whether a player is asked depends only on what their opponent can see.
  return autoPass ? hand.some((copy) => !obstacleTo(duel, copy, when)) : hand.length > 0 && total(energy) > 0;
}

function ask(duel: Duel, seat: Seat, kind: Question['kind']): void {
  duel.question = { seat, kind };
  duel.asked++;
}

function handleTrigger(duel: Duel, random: Random): void {
  const open = unaimed(duel);
  if (open) {
    const [only = NOTHING, another] = reachOf(duel, open, effectOf(open, open.effect));
    if (another) ask(duel, open.seat, 'aim');
    else aimTrigger(duel, only);
    return;
  }
  const trigger = duel.triggers[0] as Trigger;
  duel.triggers = duel.triggers.slice(1);
  note(duel, { what: 'triggered', subject: causeOf(trigger), effect: trigger.effect });
  resolveEffect(duel, trigger, trigger.effect, trigger.aim as Id, random);
}

function offerWindow(duel: Duel, seat: Seat): void {
  if (mayCast(duel, seat, 'window')) {
    // Under auto-pass, being asked shows that the hand has a cantrip.
    if (sideOf(duel, seat).autoPass) duel.shown++;
    ask(duel, seat, 'window');
  } else duel.unpassed = duel.unpassed.slice(1);
}

/** A waiting card is for its caster's opponent to answer, and a turn's end for the player whose turn it was not. */
function reopenWindow(duel: Duel): void {
  const { active, window } = duel;
  const last = duel.waiting.at(-1);
  if (last) duel.unpassed = [other(last.copy.owner)];
  else if (window) duel.unpassed = window === 'end' ? [other(active)] : [active, other(active)];
}

const STEPS: Readonly<Record<Step, (duel: Duel) => void>> = {
  upkeep(duel) {
    const active = duel.turn === 0 ? duel.first : other(duel.active);
    const side = sideOf(duel, active);
    Object.assign(duel, { turn: duel.turn + 1, active, phase: 'upkeep', next: 'draw' });
    Object.assign(side, { energy: side.attunement, mayAttune: true });
    duel.fired = duel.fired.filter(({ copy }) => copy.owner !== active);
    for (const piece of duel.pieces) {
      if (piece.controller === active) Object.assign(piece, { exhausted: piece.lulled, lulled: false });
    }
    note(duel, { what: 'turn', subject: { id: active }, count: duel.turn });
    announce(duel, 'upkeep', active);
    settle(duel);
  },
  draw(duel) {
    Object.assign(duel, { phase: 'draw', next: 'play' });
    if (duel.turn > 1) draw(duel, duel.active, 1);
    settle(duel);
  },
  play(duel) {
    const { mayAttune, hand } = sideOf(duel, duel.active);
    duel.phase = duel.phase === 'combat' || duel.phase === 'post-combat' ? 'post-combat' : 'play';
    duel.combat = undefined;
    const hasChoice =
      (mayAttune && hand.length > 0) || possibleAttackers(duel).length > 0 || mayCast(duel, duel.active, 'play');
    if (hasChoice) ask(duel, duel.active, 'play');
    else duel.next = 'end';
  },
  block(duel) {
    // With no blockers to declare, a window after them would only repeat the one after attackers.
    if (possibleBlockers(duel).length > 0) ask(duel, other(duel.active), 'block');
    else duel.next = 'strike-first';
  },
  'strike-first'(duel) {
    duel.next = 'strike';
    strike(duel, 'keen');
  },
  strike(duel) {
    duel.next = 'play';
    strike(duel, 'others');
  },
  end(duel) {
    duel.phase = 'end';
    sideOf(duel, duel.active).mayAttune = false;
    announce(duel, 'end', duel.active);
    settle(duel);
    openWindow(duel, 'end', 'discard');
  },
  discard(duel) {
    if (sideOf(duel, duel.active).hand.length > HAND_LIMIT) return ask(duel, duel.active, 'discard');
    for (const piece of duel.pieces) {
      const { owner } = piece.copy;
      if (piece.controller !== owner) note(duel, { what: 'went-back', subject: mentionOf(piece) });
      Object.assign(piece, { damage: 0, forTurn: NO_BOOST, fresh: false, controller: owner });
    }
    settle(duel);
    // A fiend that only a boost kept alive dies here, and what that sets off belongs to this turn too.
    duel.next = duel.triggers.length > 0 ? 'discard' : 'upkeep';
  },
};
