import type { Seat } from '../../../core/game.ts';
import { type Crystal, crystalsOf } from './cards/crystals.ts';
import { aimsOf, obstacleTo, paymentFor } from './duel/casting.ts';
import { attackersOf, mayBlock, possibleAttackers, possibleBlockers } from './duel/combat.ts';
import { effectOf, reachOf } from './duel/effects.ts';
import {
  type Copy,
  type Draft,
  type Duel,
  type Id,
  NOTHING,
  type Piece,
  pieceOf,
  sideOf,
  type Trigger,
} from './duel/state.ts';
import { unaimed } from './duel/turn.ts';
import type { Act } from './input.ts';

export type CastDraft = Extract<Draft, { kind: 'cast' }>;

/** What a half-made cast needs next. */
export type Need =
  | { readonly kind: 'aim'; readonly nth: number; readonly choices: readonly Id[] }
  | { readonly kind: 'pay'; readonly nth: number; readonly choices: readonly Crystal[] }
  | { readonly kind: 'nothing'; readonly aims: readonly Id[] };

export function isAsked(duel: Duel, seat: Seat): boolean {
  return !duel.ending && (duel.turn === 0 ? !sideOf(duel, seat).hasKept : duel.question?.seat === seat);
}

/** Every move that a player may make now, apart from taking a half-made choice back, conceding and auto-pass. */
export function offersTo(duel: Duel, seat: Seat): Act[] {
  if (!isAsked(duel, seat)) return [];
  const { question, draft } = duel;
  const { hand, mayAttune } = sideOf(duel, seat);
  if (!question) return [{ do: 'keep' }, { do: 'redraw' }];
  if (draft?.kind === 'cast') return castOffers(needOf(duel, draft));
  if (draft?.kind === 'attack') return [...attackOffers(duel, draft.attackers), { do: 'done' }];
  const casts = (when: 'play' | 'window'): Act[] =>
    hand.filter((copy) => !obstacleTo(duel, copy, when)).map(({ id }) => ({ do: 'cast', card: id }));
  switch (question.kind) {
    case 'play':
      return [
        ...(mayAttune ? hand.flatMap(attuneOffers) : []),
        ...casts('play'),
        ...attackOffers(duel, []),
        { do: 'end' },
      ];
    case 'window':
      return [...casts('window'), { do: 'pass' }];
    case 'aim':
      return triggerAims(duel).map((target) => ({ do: 'aim', target, nth: 0 }));
    case 'discard':
      return hand.map(({ id }) => ({ do: 'discard', card: id }));
    case 'block':
      return blockOffers(duel, draft);
  }
}

/** The moves that take back all or part of a half-made choice. */
export function retreatsFrom(draft: Draft | undefined): Act[] {
  if (!draft) return [];
  const chosen = draft.kind === 'attack' ? draft.attackers : draft.kind === 'block' ? blockersIn(draft) : [];
  return [{ do: 'cancel' }, ...chosen.map((fiend): Act => ({ do: 'withdraw', fiend }))];
}

/** An aim with only one choice is never asked for, so `draft.aims` holds the real choices alone. */
export function needOf(duel: Duel, draft: CastDraft): Need {
  const copy = heldCopy(duel, draft.card);
  const answers = [...draft.aims];
  const aims: Id[] = [];
  for (const choices of aimsOf(duel, copy)) {
    const aim = choices.length > 1 ? answers.shift() : (choices[0] ?? NOTHING);
    if (aim === undefined) return { kind: 'aim', nth: aims.length, choices };
    aims.push(aim);
  }
  const { choices } = paymentFor(duel, copy, draft.paid);
  return choices.length > 0 ? { kind: 'pay', nth: draft.paid.length, choices } : { kind: 'nothing', aims };
}

export function heldCopy({ sides }: Duel, id: Id): Copy {
  return sides.flatMap(({ hand }) => hand).find((copy) => copy.id === id) as Copy;
}

export function triggerAims(duel: Duel): Id[] {
  const trigger = unaimed(duel) as Trigger;
  return reachOf(duel, trigger, effectOf(trigger, trigger.effect));
}

export function blockable(duel: Duel, blocker: Id): Piece[] {
  return attackersOf(duel).filter((attacker) => mayBlock(pieceOf(duel, blocker) as Piece, attacker));
}

function blockersIn({ blocks, blocker }: Extract<Draft, { kind: 'block' }>): Id[] {
  return [...blocks.map((block) => block.blocker), blocker].filter(Boolean);
}

function attuneOffers({ id, card }: Copy): Act[] {
  return crystalsOf(card.cost).map((crystal) => ({ do: 'attune', card: id, crystal }));
}

function castOffers(need: Need): Act[] {
  if (need.kind === 'aim') return need.choices.map((target) => ({ do: 'aim', target, nth: need.nth }));
  return need.kind === 'pay' ? need.choices.map((crystal) => ({ do: 'pay', crystal, nth: need.nth })) : [];
}

function attackOffers(duel: Duel, chosen: readonly Id[]): Act[] {
  const singly = possibleAttackers(duel)
    .filter(({ id }) => !chosen.includes(id))
    .map(({ id }): Act => ({ do: 'attack', fiend: id }));
  return singly.length > 1 ? [...singly, { do: 'attack-all' }] : singly;
}

function blockOffers(duel: Duel, draft: Extract<Draft, { kind: 'block' }> | undefined): Act[] {
  if (draft?.blocker) return blockable(duel, draft.blocker).map(({ id }) => ({ do: 'against', fiend: id }));
  const busy = draft ? blockersIn(draft) : [];
  const free = possibleBlockers(duel).filter(({ id }) => !busy.includes(id));
  return [...free.map(({ id }): Act => ({ do: 'block', fiend: id })), { do: 'done' }];
}
