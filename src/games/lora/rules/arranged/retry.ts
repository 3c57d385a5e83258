import type { Seat } from '../../../../core/game.ts';
import { accept, type Result, refuse } from '../../../../core/result.ts';
import { readRecord } from '../deal.ts';
import { type HouseRules, parseHouseRules } from '../house-rules.ts';
import { momentsOf } from '../replay.ts';
import { contractsLeft } from '../sheet.ts';
import { afterAction, type LoraState, openGame } from '../state.ts';
import type { Retry } from './arrangement.ts';

export interface Decision {
  readonly playthrough: string;
  readonly number: number;
  readonly step: number;
  readonly seat: Seat;
}

/**
 * The table at which a decision of this game is tried again. Only a finished deal has a record to start from.
 * Its rules are the game's, but its list holds just the deal's contract, or those that its leader could choose from.
 */
export function retryOf(
  state: LoraState,
  decision: Decision,
): Result<{ rules: HouseRules; retry: Retry }, 'no-replay' | 'nothing-to-retry'> {
  const { number, step, seat } = decision;
  const record = state.records[number - 1];
  const deal = momentsOf(state, number).at(-1);
  if (!record || !deal?.contract) return refuse('no-replay');
  if (!deal.turns.slice(step).some((turn) => turn.seat === seat)) return refuse('nothing-to-retry');
  const { dealer, contract, turns } = deal;
  const chooses = state.rules['leader-chooses'] && step === 0 && turns[0]?.seat === seat;
  const contracts = chooses ? contractsLeft(state.sheet.slice(0, number), number, state.rules) : [contract];
  // The coach prices a choice of contract by the number of dealers, so a choice keeps that game's.
  const length = chooses ? {} : { 'short-game': true, dealers: undefined };
  const oneDeal = { contracts, 'leader-chooses': chooses, ...length, manner: undefined };
  const rules = parseHouseRules({ ...state.rules, ...oneDeal }) as HouseRules;
  return accept({
    rules,
    retry: { kind: 'retry', ...decision, isReviewed: state.stage === 'finished', dealer, contract, record },
  });
}

export function startRetry(retry: Retry, rules: HouseRules): LoraState {
  const { hands, actions } = readRecord(retry.record);
  const row = {
    dealer: retry.dealer,
    contract: rules['leader-chooses'] ? undefined : retry.contract,
    score: undefined,
  };
  return actions.slice(0, retry.step).reduce(afterAction, openGame(rules, [row], hands, retry));
}
