import type { Translate } from '../../../i18n/translate.ts';
import type { GivenAway } from '../../../players/summary.ts';
import type { ProgressPage } from '../../../web/presenter.ts';
import { Terms } from '../bot/model.ts';
import type { Verdict } from '../coach/coach.ts';
import { inTenths } from '../coach/ranking.ts';
import { ALL_CONTRACTS, type Contract, parseContract } from '../rules/contracts.ts';
import type { LoraView } from '../rules/view.ts';
import { shortName } from './words.ts';

/** The latest deals of a contract, which are compared with as many before them. */
const LATELY = 12;
const MOST_BARS = 16;
/** With fewer deals on each side, or a change of fewer standard errors, no trend is claimed. */
const TREND = { deals: 4, errors: 2 };
/** Each contract is counted as if it also had this many faultless deals, so that one bad deal decides little. */
const CAUTION = 2;

export const progress: ProgressPage<LoraView> = { givenAway, present };

/** At the usual points, so that tables with other rules compare. Choosing a contract is no fault in playing it, and is left out. */
function givenAway({ table: { sheet, rules } }: LoraView, deals: readonly (readonly Verdict[])[]): GivenAway {
  const byContract: Record<string, number[]> = {};
  for (const [index, decisions] of deals.entries()) {
    const verdicts = decisions.filter(({ played }) => !parseContract(played));
    const contract = sheet[index]?.contract;
    if (!contract || verdicts.length === 0) continue;
    const lost = sum(verdicts.map((verdict) => verdict.lost)) / new Terms(contract, rules).stakes;
    byContract[contract] = [...(byContract[contract] ?? []), inTenths(lost)];
  }
  return byContract;
}

function present(games: readonly GivenAway[], t: Translate): object {
  const rows = ALL_CONTRACTS.flatMap((contract) => {
    const deals = games.flatMap((game) => game[contract] ?? []);
    return deals.length > 0 ? [rowOf(contract, deals, t)] : [];
  });
  const tallest = Math.max(1, ...rows.flatMap(({ bars }) => bars));
  const [weakest] = rows.filter(({ lately }) => lately > 0).sort((a, b) => b.need - a.need);
  return {
    weakest,
    rows: rows.map((row) => ({ ...row, heights: row.bars.map((bar) => Math.ceil((100 * bar) / tallest)) })),
    slots: Math.max(MOST_BARS / 2, ...rows.map(({ bars }) => bars.length)),
  };
}

interface Row {
  readonly contract: Contract;
  readonly name: string;
  readonly deals: number;
  readonly lately: number;
  readonly before: number | undefined;
  readonly trend: 'better' | 'worse' | undefined;
  readonly need: number;
  /** The means of runs of deals, the oldest first. */
  readonly bars: readonly number[];
}

function rowOf(contract: Contract, deals: readonly number[], t: Translate): Row {
  const count = deals.length < 2 * TREND.deals ? deals.length : Math.min(LATELY, Math.floor(deals.length / 2));
  const [before, lately] = [deals.slice(-2 * count, -count), deals.slice(-count)];
  return {
    contract,
    name: shortName(contract, {}, t),
    deals: deals.length,
    lately: inTenths(mean(lately)),
    before: before.length > 0 ? inTenths(mean(before)) : undefined,
    trend: before.length > 0 ? trendOf(before, lately) : undefined,
    need: sum(lately) / (count + CAUTION),
    bars: barsOf(deals),
  };
}

function trendOf(before: readonly number[], lately: readonly number[]): Row['trend'] {
  const change = inTenths(mean(lately)) - inTenths(mean(before));
  if (Math.abs(change) <= TREND.errors * Math.hypot(errorOf(before), errorOf(lately))) return undefined;
  return change < 0 ? 'better' : 'worse';
}

/** Counted back from the latest deal, so that only the oldest bar can stand for fewer. */
function barsOf(deals: readonly number[]): number[] {
  const each = Math.ceil(deals.length / MOST_BARS);
  const bars: number[] = [];
  for (let end = deals.length; end > 0; end -= each) bars.unshift(mean(deals.slice(Math.max(0, end - each), end)));
  return bars;
}

function errorOf(values: readonly number[]): number {
  const middle = mean(values);
  return Math.hypot(...values.map((value) => value - middle)) / Math.sqrt(values.length * (values.length - 1));
}

function mean(values: readonly number[]): number {
  return sum(values) / values.length;
}

function sum(values: readonly number[]): number {
  return values.reduce((total, value) => total + value, 0);
}
