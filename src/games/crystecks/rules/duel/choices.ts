import type { Random } from '../../../../core/random.ts';
import type { Crystal } from '../cards/crystals.ts';
import { attune, cast } from './casting.ts';
import { discard } from './changes.ts';
import { declareAttackers, declareBlockers } from './combat.ts';
import type { Block, Copy, Duel, Id } from './state.ts';
import { advance, aimTrigger, openWindow } from './turn.ts';

/** A whole answer to the question that the duel has put. A player may take several moves to give one. */
export type Choice =
  | { readonly kind: 'attune'; readonly copy: Copy; readonly crystal: Crystal }
  | { readonly kind: 'cast'; readonly copy: Copy; readonly aims: readonly Id[]; readonly paid: readonly Crystal[] }
  | { readonly kind: 'attack'; readonly attackers: readonly Id[] }
  | { readonly kind: 'block'; readonly blocks: readonly Block[] }
  | { readonly kind: 'aim'; readonly target: Id }
  | { readonly kind: 'discard'; readonly copy: Copy }
  | { readonly kind: 'end' | 'pass' };

/** Takes a legal choice, and plays on to the next question. */
export function choose(duel: Duel, choice: Choice, random: Random): void {
  switch (choice.kind) {
    case 'attune':
      attune(duel, choice.copy, choice.crystal);
      break;
    case 'cast':
      cast(duel, choice.copy, choice.aims, choice.paid);
      break;
    case 'attack':
      duel.phase = 'combat';
      declareAttackers(duel, choice.attackers);
      openWindow(duel, 'attackers', 'block');
      break;
    case 'block':
      declareBlockers(duel, choice.blocks);
      openWindow(duel, 'blockers', 'strike-first');
      break;
    case 'aim':
      aimTrigger(duel, choice.target);
      break;
    case 'discard':
      discard(duel, choice.copy);
      break;
    case 'end':
      duel.next = 'end';
      break;
    case 'pass':
      duel.unpassed = duel.unpassed.slice(1);
  }
  advance(duel, random);
}
