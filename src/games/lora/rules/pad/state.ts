import type { Seat, Setup } from '../../../../core/game.ts';
import { accept, type Result, refuse } from '../../../../core/result.ts';
import type { Contract } from '../contracts.ts';
import type { HouseRules } from '../house-rules.ts';
import { type BySeat, seatAfter } from '../seats.ts';
import { blankSheet, contractsLeft, type Sheet, type SheetRow, withHaulsScored } from '../sheet.ts';
import { checkEntry, type Entry, type EntryRefusal, haulsOf } from './entry.ts';

/** One browser holds all four seats, and writes as the first. */
export const KEEPER: Seat = 1;
/** In one game. docs/limits.md states it. */
export const MOST_CORRECTIONS = 100;

export type PadMove = { readonly event: 'move' } & (
  | ({ readonly do: 'enter' | 'correct'; readonly deal: number } & Entry)
  | { readonly do: 'erase'; readonly deal: number }
  | { readonly do: 'finish' }
);

export type PadRefusal =
  | EntryRefusal
  | 'keeper-only'
  | 'pad-closed'
  | 'not-next'
  | 'not-entered'
  | 'not-last'
  | 'other-contract'
  | 'already-picked'
  | 'unchanged'
  | 'too-many-corrections'
  | 'deals-left';

export interface Correction {
  readonly deal: number;
  /** What the row said before. */
  readonly points: BySeat<number>;
  readonly erased: boolean;
  /** The pad's revision once it was made. */
  readonly revision: number;
}

/** A pad has no secrets, so this is also what everyone is shown. */
export interface PadState {
  readonly rules: HouseRules;
  readonly sheet: Sheet;
  /** One for each scored row, from the first. */
  readonly entries: readonly Entry[];
  /** The oldest first. */
  readonly corrections: readonly Correction[];
  /** How many moves have been made. */
  readonly revision: number;
  readonly finished: boolean;
}

type Written = Result<PadState, PadRefusal>;

export function startPad({ options: rules, rematches }: Setup<HouseRules>): PadState {
  const sheet = blankSheet(seatAfter(1, rematches), rules);
  return { rules, sheet, entries: [], corrections: [], revision: 0, finished: false };
}

export function playMove(state: PadState, seat: Seat, move: PadMove): Written {
  if (state.finished) return refuse('pad-closed');
  if (seat !== KEEPER) return refuse('keeper-only');
  const next = { ...state, revision: state.revision + 1 };
  if (move.do === 'finish') return isFull(state) ? accept(finish(next)) : refuse('deals-left');
  if (move.do === 'enter') {
    return move.deal === state.entries.length + 1 && !isFull(state) ? write(next, move.deal, move) : refuse('not-next');
  }
  const score = state.sheet[move.deal - 1]?.score;
  if (!score) return refuse('not-entered');
  if (state.corrections.length >= MOST_CORRECTIONS) return refuse('too-many-corrections');
  const { revision } = next;
  const correction = { deal: move.deal, points: score.points, erased: move.do === 'erase', revision };
  const noted = { ...next, corrections: [...state.corrections, correction] };
  return move.do === 'erase' ? erase(noted, move.deal) : write(noted, move.deal, move);
}

export function finish(state: PadState): PadState {
  return { ...state, finished: true };
}

export function isFull({ entries, sheet }: PadState): boolean {
  return entries.length === sheet.length;
}

/** The contracts that a deal may be entered as: the sheet's own, or those that its leader can still pick. */
export function contractsFor({ sheet, rules }: Pick<PadState, 'sheet' | 'rules'>, deal: number): Contract[] {
  return rules['leader-chooses'] ? contractsLeft(sheet, deal, rules) : [sheet[deal - 1]?.contract as Contract];
}

function write(state: PadState, deal: number, told: Entry): Written {
  const { sheet, rules, entries } = state;
  const { dealer } = sheet[deal - 1] as SheetRow;
  if (!contractsFor(state, deal).includes(told.contract)) {
    return refuse(rules['leader-chooses'] ? 'already-picked' : 'other-contract');
  }
  const checked = checkEntry(told, dealer, rules);
  if (!checked.ok) return checked;
  const entry = checked.value;
  if (JSON.stringify(entry) === JSON.stringify(entries[deal - 1])) return refuse('unchanged');
  return accept({
    ...state,
    sheet: withHaulsScored(sheet, deal, entry.contract, haulsOf(entry, dealer, rules), rules),
    entries: entries.toSpliced(deal - 1, 1, entry),
  });
}

/** Only the latest deal can go, so the sheet never has a gap. */
function erase(state: PadState, deal: number): Written {
  const { sheet, rules, entries } = state;
  if (deal !== entries.length) return refuse('not-last');
  const { dealer, contract } = sheet[deal - 1] as SheetRow;
  const blank = { dealer, contract: rules['leader-chooses'] ? undefined : contract, score: undefined };
  return accept({ ...state, sheet: sheet.with(deal - 1, blank), entries: entries.slice(0, -1) });
}
