import type { Random } from '../../../../core/random.ts';
import { abilitiesOf, type Effect, isStanding } from '../cats/codes.ts';
import { announce, depart, mention, mentionOf } from './changes.ts';
import { note } from './log.ts';
import {
  type Boost,
  type Duel,
  type Id,
  isFiend,
  MOST_FIRINGS,
  NOTHING,
  other,
  type Piece,
  pieceOf,
  SEATS,
  type Source,
  sideOf,
  sourceOf,
  type Trigger,
} from './state.ts';

export function effectOf({ copy }: Pick<Source, 'copy'>, index: number): Effect {
  return abilitiesOf(copy.card).effects[index] as Effect;
}

/** What the effect would reach, or could be aimed at. */
export function reachOf(duel: Duel, source: Source, { target, trait }: Effect): Id[] {
  return target.find(duel, source, trait);
}

export function holds(duel: Duel, source: Source, { proviso, trait }: Effect): boolean {
  return proviso?.holds(duel, source, trait) ?? true;
}

/** Counts a firing, unless the effect has had its three. */
export function fires(duel: Duel, source: Source, effect: number): boolean {
  const { copy } = source;
  const isCapped =
    duel.fired.filter((each) => each.copy.id === copy.id && each.effect === effect).length >= MOST_FIRINGS;
  if (isCapped) note(duel, { what: 'capped', subject: causeOf(source), effect });
  else duel.fired = [...duel.fired, { copy, effect }];
  return !isCapped;
}

/** An aim is checked again here. If it has gone, the effect does nothing. */
export function resolveEffect(duel: Duel, source: Source, index: number, aim: Id, random: Random): void {
  const effect = effectOf(source, index);
  const { action, amount, keyword } = effect;
  const cause = causeOf(source);
  const targets = reachOf(duel, source, effect).filter((id) => !effect.target.chosen || id === aim);
  if (targets.length === 0) note(duel, { what: 'missed', subject: cause });
  for (const target of targets) {
    if (duel.log && !action.logsItself)
      note(duel, { what: 'acted', subject: mention(duel, target), cause, effect: index });
    action.apply({ duel, source, cause, target, amount, keyword, random });
  }
  settle(duel);
}

/** Follows each effect and each exchange of blows: fiends die, a player may lose, and triggers arise. */
export function settle(duel: Duel): void {
  const arisen: Trigger[] = [];
  for (let dying: Piece[] | undefined; dying?.length !== 0; ) {
    recount(duel);
    dying = duel.pieces.filter((piece) => piece.doomed || (isFiend(piece) && piece.damage >= piece.health));
    for (const fiend of dying.filter(isFiend)) announce(duel, 'death', fiend.controller, fiend.id);
    // The dying are still in play here, so those that die together see each other die.
    arisen.push(...triggersSetOff(duel));
    for (const piece of dying) {
      if (!duel.pieces.includes(piece)) continue;
      note(duel, { what: isFiend(piece) ? 'died' : 'fell', subject: mentionOf(piece) });
      depart(duel, piece, 'fallen');
    }
  }
  if (arisen.length > 0) {
    const of = (seat: number): Trigger[] => arisen.filter((trigger) => trigger.seat === seat);
    duel.triggers = [...duel.triggers, ...of(duel.active), ...of(other(duel.active))];
  }
  judge(duel);
}

function triggersSetOff(duel: Duel): Trigger[] {
  const triggers: Trigger[] = [];
  for (const event of duel.events) {
    for (const piece of duel.pieces) {
      abilitiesOf(piece.copy.card).effects.forEach((effect, index) => {
        if (effect.moment.on !== event.kind || !effect.moment.sees(event, piece)) return;
        const source = sourceOf(piece);
        if (!holds(duel, source, effect) || !fires(duel, source, index)) return;
        triggers.push({ ...source, effect: index, aim: effect.target.chosen ? undefined : NOTHING });
      });
    }
  }
  duel.events = [];
  return triggers;
}

/** No standing effect depends on a fiend's numbers or keywords, so their order does not matter. */
function recount(duel: Duel): void {
  for (const piece of duel.pieces) {
    const { copy, forGood, forTurn } = piece;
    piece.power = copy.card.power + forGood.power + forTurn.power;
    piece.health = copy.card.health + forGood.health + forTurn.health;
    piece.keywords = abilitiesOf(copy.card).keywords | forGood.keywords | forTurn.keywords;
  }
  for (const piece of duel.pieces) {
    for (const effect of abilitiesOf(piece.copy.card).effects) {
      if (!isStanding(effect) || !holds(duel, sourceOf(piece), effect)) continue;
      const boost = effect.action.boost?.(effect) as Boost;
      for (const id of reachOf(duel, sourceOf(piece), effect)) {
        const fiend = pieceOf(duel, id) as Piece;
        fiend.power += boost.power;
        fiend.health += boost.health;
        fiend.keywords |= boost.keywords;
      }
    }
  }
  for (const piece of duel.pieces) piece.power = Math.max(0, piece.power);
}

function judge(duel: Duel): void {
  const [loser, alsoLost] = SEATS.filter((seat) => sideOf(duel, seat).health <= 0 || sideOf(duel, seat).overdrawn);
  if (!loser) return;
  duel.ending = { winner: alsoLost ? undefined : other(loser), why: sideOf(duel, loser).overdrawn ? 'deck' : 'health' };
}

export function causeOf({ copy, piece }: Source): { readonly id: Id; readonly card: Source['copy']['card'] } {
  return { id: piece || copy.id, card: copy.card };
}
