import type { Seat } from '../../core/game.ts';
import { type Action, type Deal, type Hands, openDeal, takeTurn } from './deal.ts';
import type { HouseRules } from './house-rules.ts';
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

/** Only a finished deal has a record, so a deal in progress cannot be shown. */
export function replayOf({ rules, records, sheet }: LoraState, number: number, step: number): LoraReplay | undefined {
  const record = records[number - 1];
  const row = sheet[number - 1];
  if (!record || !row?.score) return undefined;
  const actions = record.actions.slice(0, step);
  const start = openDeal(row.dealer, row.contract, record.hands);
  const deal = actions.reduce((before, action) => repeat(before, action, rules), start);
  return {
    rules,
    number,
    finishedDeals: records.length,
    step: actions.length,
    steps: record.actions.length,
    deal: dealViewOf(deal, rules),
    hands: deal.hands,
    turn: deal.turn,
    lastTrick: deal.taken.at(-1),
    score: row.score,
  };
}

function repeat(deal: Deal, action: Action, rules: HouseRules): Deal {
  const played = takeTurn(deal, { seat: deal.turn as Seat, action }, rules);
  if (!played.ok) throw new Error(`A recorded turn was refused: ${played.refusal}`);
  return played.value;
}
