import type { Translate } from '../../../i18n/translate.ts';
import { type Report, sortOut } from '../bot/lab/experiment.ts';
import { FAIR_WITHIN, type Finding, type Verdict } from '../bot/lab/findings.ts';
import type { Interval } from '../bot/lab/statistics.ts';
import { costOf } from '../bot/lab/trial-deck.ts';
import type { TrialDraft } from '../printer/draft-source.ts';
import { budgetOf, priceOf } from '../rules/cards/budget.ts';
import type { PrintedCard } from '../rules/cards/card.ts';
import type { Crystal } from '../rules/cards/crystals.ts';
import { faceOf } from '../web/card-face.ts';
import { namingOf } from '../web/card-text.ts';
import { hasChanged, playsAlike, type Run } from './runs.ts';

/** In points: hundredths of the duels played. The chart reaches at least this far each way, and grows in such steps. */
const LEAST_REACH = 20;
const REACH_STEP = 10;
/** A card whose interval is wider than this has hardly been played yet. */
const WIDEST_SHOWN = 0.8;

interface Row {
  readonly number: number;
  readonly name: string;
  readonly crystal: Crystal;
  readonly energy: number;
  readonly verdict: Verdict;
  readonly isStale: boolean;
  /** Its maker made it, in a draft where chance made others. */
  readonly isOwn: boolean;
  /** Undefined until it has been measured. */
  readonly measure?: {
    readonly value: string;
    readonly words: string;
    /** Where the estimate and the ends of its interval lie, from 0 to 100. */
    readonly places: Interval;
  };
}

export function labPage(draft: TrialDraft, run: Run | undefined, t: Translate): object {
  const { tested, leftOut } = sortOut(draft);
  const isStale = run !== undefined && hasChanged(run, draft);
  return {
    name: namingOf(draft, t).name,
    tested: tested.length,
    empty: draft.cards.filter((card) => !card).length,
    leftOut: leftOut.map((card) => ({ number: card.number, name: namingOf(card, t).name })),
    ...{ state: run?.state, isStale },
    action: !run ? 'start' : isStale || run.state === 'done' ? 'again' : run.state !== 'running' && 'resume',
    results: run && resultsOf(run.experiment.report(), draft, run.state === 'done', t),
  };
}

/** Rows are ranked only at the end. Before that the order would be mostly luck, and a row could move from under a finger. */
function resultsOf(report: Report, draft: TrialDraft, isDone: boolean, t: Translate): object {
  const { progress, duels, wins } = report;
  const findings = report.findings.map((finding) => {
    const now = draft.cards[finding.card.number - 1];
    const isStale = !playsAlike(finding.card, now);
    return { ...finding, isStale, card: isStale ? finding.card : ({ ...finding.card, ...now } as PrintedCard) };
  });
  if (isDone) findings.sort((a, b) => b.effect.value - a.effect.value);
  const farthest = Math.max(...findings.filter(isMeasured).map(({ effect }) => 100 * Math.abs(effect.value)));
  const reach = Math.max(LEAST_REACH, Math.ceil(farthest / REACH_STEP + 0.5) * REACH_STEP);
  const placeOf = (share: number): number =>
    Math.round(Math.min(1000, Math.max(0, 500 + (50_000 * share) / reach))) / 10;
  const rowOf = (finding: (typeof findings)[number]): Row => {
    const { card, effect, verdict, isStale } = finding;
    const measure = {
      value: signed(effect.value),
      words: t('crystecks.lab.interval', mapped(effect, signed)),
      places: mapped(effect, placeOf),
    };
    return {
      ...{ number: card.number, name: namingOf(card, t).name, crystal: card.crystal, energy: card.cost.length },
      isOwn: draft.byChance.length > 0 && !draft.byChance.includes(card.number),
      ...{ verdict, isStale, ...(isMeasured(finding) && { measure }) },
    };
  };
  return {
    ...{ percent: Math.floor(100 * progress), duels, reach, band: [placeOf(-FAIR_WITHIN), placeOf(FAIR_WITHIN)] },
    wins: isDone && wins.duels > 0 && { ...mapped(wins, (share) => Math.round(100 * share)), count: wins.duels },
    rows: findings.map(rowOf),
    flagged: findings
      .filter(({ verdict }) => verdict !== 'unflagged')
      .map((finding) => ({ ...rowOf(finding), face: faceOf(finding.card, t), advice: adviceOf(finding, t) })),
  };
}

function isMeasured({ effect }: Finding): boolean {
  return effect.high - effect.low < WIDEST_SHOWN;
}

function adviceOf({ card, verdict, cost, played }: Finding, t: Translate): string {
  if (verdict === 'unplayed') return t('crystecks.lab.advice.unplayed', { share: Math.round(100 * played) });
  if (cost === undefined)
    return t(verdict === 'strong' ? 'crystecks.lab.advice.weaken' : 'crystecks.lab.advice.strengthen');
  const repriced = { ...card, cost: costOf(card, cost) };
  const values = { cost, now: card.cost.length };
  if (priceOf(repriced) <= budgetOf(repriced)) return t('crystecks.lab.advice.cost', values);
  return t('crystecks.lab.advice.cost-over-budget', values);
}

function mapped<Value>({ value, low, high }: Interval, map: (share: number) => Value): Record<keyof Interval, Value> {
  return { value: map(value), low: map(low), high: map(high) };
}

function signed(share: number): string {
  const points = Math.round(100 * share);
  return `${['−', '', '+'][Math.sign(points) + 1]}${Math.abs(points)}`;
}
