import type { Seat } from '../../../../core/game.ts';
import type { Translate } from '../../../../i18n/translate.ts';
import type { Scene } from '../../../../match/actor/scene.ts';
import { type Region, regionsOf } from '../../../../web/render/screen.ts';
import type { Mention } from '../../rules/duel/log.ts';
import { type Copy, type Id, other, pieceOf } from '../../rules/duel/state.ts';
import type { DuelMove, DuelOptions } from '../../rules/input.ts';
import type { DuelView, OpenSide, TableView } from '../../rules/view.ts';
import { namingOf } from '../card-text.ts';

export type DuelScene = Scene<DuelView, DuelOptions>;
export type DuelRegion = Region<DuelScene>;
export type Names = readonly string[];

/** The two ends of the table, as one viewer sees it. A spectator stands behind seat 1. */
export const ENDS = ['far', 'near'] as const;
export type End = (typeof ENDS)[number];

export const region: ReturnType<typeof regionsOf<DuelScene>> = regionsOf<DuelScene>();

export function seatAt(end: End, { me = 1 }: DuelScene): Seat {
  return end === 'near' ? me : other(me);
}

export function openSideOf({ sides }: TableView, seat: Seat): OpenSide {
  return sides[seat - 1] as OpenSide;
}

/** A paused table has no prompt, and offers nothing. */
export function movesIn({ view, prompt }: DuelScene): readonly DuelMove[] {
  return (prompt !== undefined && view?.own?.moves) || [];
}

export function retreatsIn({ view, prompt }: DuelScene): readonly DuelMove[] {
  return (prompt !== undefined && view?.own?.retreats) || [];
}

/** The player, piece or card that is pressed to make a move. Undefined for a move that has a button of its own. */
export function thingOf(move: DuelMove): Id | undefined {
  if ('target' in move) return move.target;
  if ('fiend' in move) return move.fiend;
  return 'card' in move ? move.card : undefined;
}

/** What a press on this player, piece, waiting card or fallen card does. */
export function pressOn(id: Id, scene: DuelScene): DuelMove | undefined {
  const isOn = (move: DuelMove): boolean => thingOf(move) === id;
  return movesIn(scene).find(isOn) ?? retreatsIn(scene).find(isOn);
}

/** The cards that lie face up outside the battlefield. */
export function lyingCopies({ waiting, sides }: TableView): Copy[] {
  return [...waiting.map(({ copy }) => copy), ...sides.flatMap(({ fallen, attuned }) => [...fallen, ...attuned])];
}

/** Undefined for something that has gone. */
export function mentionIn({ table, own }: DuelView, id: Id): Mention | undefined {
  if (table.sides[id - 1]) return { id };
  const held = own?.hand.map(({ copy }) => copy) ?? [];
  const copy = pieceOf(table, id)?.copy ?? [...lyingCopies(table), ...held].find((each) => each.id === id);
  return copy && { id, card: copy.card };
}

export function nameOf({ id, card }: Mention, names: Names, t: Translate): string {
  return card ? namingOf(card, t).name : (names[id - 1] as string);
}
