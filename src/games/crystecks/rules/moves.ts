import type { Seat } from '../../../core/game.ts';
import type { Random } from '../../../core/random.ts';
import { accept, type Result, refuse } from '../../../core/result.ts';
import { idsOf } from './cats/targets.ts';
import { type CastRefusal, obstacleTo } from './duel/casting.ts';
import { type Choice, choose } from './duel/choices.ts';
import { possibleAttackers } from './duel/combat.ts';
import { note } from './duel/log.ts';
import { copyOf, type Draft, type Duel, type Id, NOTHING, other, sideOf } from './duel/state.ts';
import { mayCast } from './duel/turn.ts';
import { type Act, isSameAct } from './input.ts';
import { blockable, type CastDraft, heldCopy, isAsked, needOf, offersTo, retreatsFrom } from './offers.ts';
import { keepHand } from './opening.ts';

export type DuelRefusal = CastRefusal | 'not-your-move' | 'already-attuned' | 'already-so' | 'not-offered' | 'over';

export function playMove(before: Duel, seat: Seat, act: Act, random: Random): Result<Duel, DuelRefusal> {
  const refusal = refusalOf(before, seat, act);
  if (refusal) return refuse(refusal);
  const duel = copyOf(before);
  if (act.do === 'keep' || act.do === 'redraw') keepHand(duel, seat, act.do === 'redraw', random);
  else if (act.do === 'concede') concede(duel, seat);
  else if (act.do === 'auto-pass') setAutoPass(duel, seat, act.on, random);
  else {
    const { draft, choice } = answer(duel, act);
    if (choice) choose(duel, choice, random);
    else duel.draft = draft;
  }
  return accept(duel);
}

function refusalOf(duel: Duel, seat: Seat, act: Act): DuelRefusal | undefined {
  const { hand, autoPass, mayAttune } = sideOf(duel, seat);
  if (duel.ending) return 'over';
  if (act.do === 'concede') return undefined;
  if (act.do === 'auto-pass') return act.on === autoPass ? 'already-so' : undefined;
  if (!isAsked(duel, seat)) return 'not-your-move';
  if ([...offersTo(duel, seat), ...retreatsFrom(duel.draft)].some((offer) => isSameAct(offer, act))) return undefined;
  if (act.do === 'attune' && duel.question?.kind === 'play' && !mayAttune) return 'already-attuned';
  const copy = act.do === 'cast' ? hand.find(({ id }) => id === act.card) : undefined;
  return (copy && castRefusalOf(duel, seat, copy.id)) ?? 'not-offered';
}

/** Why a card in this player's hand cannot be cast just now. Undefined if it can. */
export function castRefusalOf(duel: Duel, seat: Seat, card: Id): CastRefusal | undefined {
  const when = duel.question?.seat === seat && !duel.draft ? duel.question.kind : undefined;
  return when === 'play' || when === 'window' ? obstacleTo(duel, heldCopy(duel, card), when) : 'not-now';
}

function concede(duel: Duel, seat: Seat): void {
  note(duel, { what: 'conceded', subject: { id: seat } });
  Object.assign(duel, { ending: { winner: other(seat), why: 'conceded' }, question: undefined, draft: undefined });
}

function setAutoPass(duel: Duel, seat: Seat, on: boolean, random: Random): void {
  sideOf(duel, seat).autoPass = on;
  const isInWindow = duel.question?.seat === seat && duel.question.kind === 'window';
  if (isInWindow && !mayCast(duel, seat, 'window')) choose(duel, { kind: 'pass' }, random);
}

/** A move either completes a choice, or leaves it half made. */
interface Answer {
  readonly draft?: Draft | undefined;
  readonly choice?: Choice;
}

function answer(duel: Duel, act: Act): Answer {
  const { draft } = duel;
  const attackers = draft?.kind === 'attack' ? draft.attackers : [];
  const { blocks = [], blocker = NOTHING } = draft?.kind === 'block' ? draft : {};
  const casting = draft as CastDraft;
  switch (act.do) {
    case 'attune':
      return { choice: { kind: 'attune', copy: heldCopy(duel, act.card), crystal: act.crystal } };
    case 'discard':
      return { choice: { kind: 'discard', copy: heldCopy(duel, act.card) } };
    case 'end':
    case 'pass':
      return { choice: { kind: act.do } };
    case 'cast':
      return furtherCast(duel, { kind: 'cast', card: act.card, aims: [], paid: [] });
    case 'aim':
      if (!draft) return { choice: { kind: 'aim', target: act.target } };
      return furtherCast(duel, { ...casting, aims: [...casting.aims, act.target] });
    case 'pay':
      return furtherCast(duel, { ...casting, paid: [...casting.paid, act.crystal] });
    case 'attack':
      return { draft: { kind: 'attack', attackers: [...attackers, act.fiend] } };
    case 'attack-all':
      return { draft: { kind: 'attack', attackers: idsOf(possibleAttackers(duel)) } };
    case 'block': {
      const [only, another] = blockable(duel, act.fiend);
      if (another || !only) return { draft: { kind: 'block', blocks, blocker: act.fiend } };
      return { draft: { kind: 'block', blocks: [...blocks, { blocker: act.fiend, attacker: only.id }], blocker } };
    }
    case 'against':
      return { draft: { kind: 'block', blocks: [...blocks, { blocker, attacker: act.fiend }], blocker: NOTHING } };
    case 'done':
      return { choice: draft?.kind === 'attack' ? { kind: 'attack', attackers } : { kind: 'block', blocks } };
    case 'withdraw':
      return { draft: withoutFiend(draft as Exclude<Draft, CastDraft>, act.fiend) };
    default:
      return {};
  }
}

function furtherCast(duel: Duel, draft: CastDraft): Answer {
  const need = needOf(duel, draft);
  if (need.kind !== 'nothing') return { draft };
  return { choice: { kind: 'cast', copy: heldCopy(duel, draft.card), aims: need.aims, paid: draft.paid } };
}

function withoutFiend(draft: Exclude<Draft, CastDraft>, fiend: Id): Draft | undefined {
  if (draft.kind === 'attack') {
    const attackers = draft.attackers.filter((id) => id !== fiend);
    return attackers.length > 0 ? { kind: 'attack', attackers } : undefined;
  }
  const blocks = draft.blocks.filter(({ blocker }) => blocker !== fiend);
  const blocker = draft.blocker === fiend ? NOTHING : draft.blocker;
  return blocks.length > 0 || blocker ? { kind: 'block', blocks, blocker } : undefined;
}
