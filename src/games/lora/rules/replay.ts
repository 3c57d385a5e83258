import type { Seat } from '../../../core/game.ts';
import { type Action, type Deal, type Hands, openDeal, readRecord, takeTurn } from './deal.ts';
import type { HouseRules } from './house-rules.ts';
import { pilesOf } from './piles.ts';
import type { Score } from './sheet.ts';
import type { LoraState } from './state.ts';
import type { TakenTrick } from './tricks.ts';
import { type DealView, dealViewOf } from './view.ts';

export interface LoraReplay {
  readonly rules: HouseRules;
  readonly number: number;
  readonly finishedDeals: number;
  /** How many of the deal's `steps` turns have been taken. */
  readonly step: number;
  readonly steps: number;
  readonly deal: DealView;
  readonly hands: Hands;
  readonly turn: Seat | undefined;
  readonly lastTrick: TakenTrick | undefined;
  readonly score: Score;
}

/** A deal before its first turn and after each. Only a finished deal has a record, so one in progress has no moments. */
export function momentsOf({ rules, records, sheet }: LoraState, number: number): Deal[] {
  const record = records[number - 1];
  const row = sheet[number - 1];
  if (!record || !row) return [];
  const { hands, actions } = readRecord(record);
  const moments = [openDeal(row.dealer, row.contract, hands)];
  for (const action of actions) moments.push(repeat(moments.at(-1) as Deal, action, rules));
  return moments;
}

export function replayOf(state: LoraState, number: number, step: number): LoraReplay | undefined {
  const { rules, records, sheet } = state;
  const moments = momentsOf(state, number);
  const deal = moments[step] ?? moments.at(-1);
  const score = sheet[number - 1]?.score;
  if (!deal || !score) return undefined;
  return {
    rules,
    number,
    finishedDeals: records.length,
    step: deal.turns.length,
    steps: moments.length - 1,
    deal: dealViewOf(deal, pilesOf(deal, rules)),
    hands: deal.hands,
    turn: deal.turn,
    lastTrick: deal.taken.at(-1),
    score,
  };
}

function repeat(deal: Deal, action: Action, rules: HouseRules): Deal {
  const played = takeTurn(deal, { seat: deal.turn as Seat, action }, rules);
  if (!played.ok) throw new Error(`A recorded turn was refused: ${played.refusal}`);
  return played.value;
}
