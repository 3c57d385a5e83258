import { BotPool } from '../../src/bots/pool.ts';
import { type Random, seeded } from '../../src/core/random.ts';
import { Experiment, type Report } from '../../src/games/crystecks/bot/lab/experiment.ts';
import type { Finding } from '../../src/games/crystecks/bot/lab/findings.ts';
import type { LabAnswer, LabQuestion } from '../../src/games/crystecks/bot/lab/questions.ts';
import { budgetOf, priceOf } from '../../src/games/crystecks/rules/cards/budget.ts';
import type { Card } from '../../src/games/crystecks/rules/cards/card.ts';
import { COLOURS, type Crystal, PRISM } from '../../src/games/crystecks/rules/cards/crystals.ts';
import { SET_SIZE } from '../../src/games/crystecks/rules/cards/paradigms.ts';
import { crystecks } from '../../src/games/crystecks/rules/game.ts';
import { anyOf } from '../../src/games/crystecks/rules/making/chance.ts';
import { blankCard } from '../../src/games/crystecks/rules/making/design.ts';
import { fillRest } from '../../src/games/crystecks/rules/making/fill.ts';
import { VANILLA_SETS } from '../../src/games/crystecks/rules/sets/vanilla.ts';
import { check, figure, heading, percentile, spread, sum } from '../driver/report.ts';

const WORKER = new URL('../../src/games/crystecks/worker.ts', import.meta.url);
const RUNS = 20;
const WITHIN_SECONDS = 60;
const VANILLA = VANILLA_SETS.flatMap(({ cards }) => cards);

/** The first places of each draft: a plain fiend with the body that one cost pays for, at another. */
const PLANTED = [
  { fair: 5, cost: 2, verdict: 'strong', least: 90 },
  { fair: 4, cost: 2, verdict: 'strong' },
  { fair: 4, cost: 3, verdict: 'strong' },
  { fair: 1, cost: 4, verdict: 'weak' },
] as const;
/**
 * The places after those. For every question, each is played by another vanilla card of that cost. So it is the
 * average vanilla card of its cost, which is what the lab calls fair, and its true effect is nothing.
 */
const NULL_COSTS = [1, 1, 2, 2, 2, 3, 3, 3, 4, 4, 5, 6];

interface Measured {
  readonly report: Report;
  readonly seconds: number;
  readonly questionsMs: readonly number[];
}

/** Runs one lab at a time in the server's own pool, as a lone player would get it. */
export async function measureLab({
  seed,
  percent,
}: {
  readonly seed: number;
  readonly percent: number;
}): Promise<void> {
  const count = Math.ceil((RUNS * percent) / 100);
  heading(`The lab, ${count} runs on drafts of ${SET_SIZE} cards`);
  const pool = new BotPool([{ game: crystecks, worker: WORKER }], console);
  const runs: Measured[] = [];
  for (let run = 0; run < count; run++) runs.push(await runLab(pool, seeded(seed + run)));
  await pool.close();

  const at = (percent: number): number =>
    percentile(
      runs.map(({ seconds }) => seconds),
      percent,
    );
  const times = `median ${at(50).toFixed(1)} s, longest ${at(100).toFixed(1)} s`;
  check('A run', times, `at most ${WITHIN_SECONDS} s`, at(100) <= WITHIN_SECONDS);
  figure(
    'Duels in a run, median',
    percentile(
      runs.map(({ report }) => report.duels),
      50,
    ),
  );
  figure('A question, which a live move may wait for', spread(runs.flatMap(({ questionsMs }) => questionsMs)));
  figure('One energy is worth', `${meanPoints(runs.map(({ report }) => report.slope.value))} points`);
  const findings = runs.map(({ report }) => report.findings);
  reportPlanted(findings);
  reportNulls(findings.map((all) => all.filter(({ card }) => nullCostAt(card.number))));
  const invented = findings.flat().filter(({ card }) => card.number > PLANTED.length + NULL_COSTS.length);
  figure('Cards from "fill the rest" flagged', outOf(invented, isFlagged));
}

function reportPlanted(findings: readonly (readonly Finding[])[]): void {
  for (const [index, plant] of PLANTED.entries()) {
    const found = findings.flat().filter(({ card }) => card.number === index + 1);
    const flagged = found.filter(({ verdict }) => verdict === plant.verdict);
    const name = `The body of cost ${plant.fair} at cost ${plant.cost}: too ${plant.verdict}`;
    const costs = flagged.flatMap(({ cost }) => cost ?? []).sort();
    const value = `${flagged.length} of ${found.length}`;
    if ('least' in plant)
      check(name, value, `at least ${plant.least}%`, 100 * flagged.length >= plant.least * found.length);
    else figure(name, value);
    figure(
      '  its effect, and the costs suggested',
      `${meanPoints(found.map(effectOf))} points; ${costs.join(' ') || 'none'}`,
    );
  }
}

function reportNulls(runs: readonly (readonly Finding[])[]): void {
  const all = runs.flat();
  const alarmed = runs.filter((nulls) => nulls.some(isFlagged)).length;
  figure('Null cards flagged', outOf(all, isFlagged));
  check('Runs that flagged any', `${alarmed} of ${runs.length}`, 'at most 5%', alarmed <= 0.05 * runs.length);
  figure(
    'Null cards whose interval misses 0',
    outOf(all, ({ effect }) => effect.low > 0 || effect.high < 0),
  );
  figure('Their intervals reach each way', `${meanPoints(all.map(({ effect }) => effect.high - effect.value))} points`);
  const costs = [...new Set(NULL_COSTS)];
  const means = costs.map((cost) =>
    meanPoints(all.filter(({ card }) => nullCostAt(card.number) === cost).map(effectOf)),
  );
  figure(`Their mean effect, at costs ${costs.join(' ')}`, `${means.join(' ')} points`);
}

async function runLab(pool: BotPool, random: Random): Promise<Measured> {
  const planted = PLANTED.map(({ fair, cost }) => plainFiend(fair, cost, anyOf(COLOURS, random), random));
  const cards = Array.from({ length: SET_SIZE }, (_, index) => planted[index] ?? null);
  const draft = fillRest({ name: 'Planted', paradigm: 'standard', crystals: [], cards } as const, random);
  const questionsMs: number[] = [];
  const start = performance.now();
  const experiment = new Experiment(draft, random);
  while (!experiment.isDone) {
    const asked = performance.now();
    experiment.learn((await pool.judge(crystecks, withNulls(experiment.next(), random))) as LabAnswer);
    questionsMs.push(performance.now() - asked);
  }
  return { report: experiment.report(), seconds: (performance.now() - start) / 1000, questionsMs };
}

function plainFiend(fair: number, cost: number, crystal: Crystal, random: Random): Card {
  const costing = (energy: number): Crystal[] => [...Array<Crystal>(energy - 1).fill(PRISM), crystal];
  let card = {
    ...blankCard({ type: 'fiend', rarity: 'common', colours: [crystal], energy: 1 }, random),
    cost: costing(fair),
  };
  const grown = (): typeof card =>
    card.power > card.health ? { ...card, health: card.health + 1 } : { ...card, power: card.power + 1 };
  while (priceOf(grown()) <= budgetOf(card)) card = grown();
  return { ...card, cost: costing(cost), name: 'Planted', art: {} };
}

function withNulls(question: LabQuestion, random: Random): LabQuestion {
  const subjects = question.subjects.map((subject) => {
    const alike = VANILLA.filter(({ cost }) => cost.length === nullCostAt(subject.card.number));
    // A copy, so that the same card among the deck's vanilla ones is not counted as this one.
    return alike.length > 0 ? { ...subject, card: { ...anyOf(alike, random) }, mend: 0 } : subject;
  });
  return { ...question, subjects };
}

function nullCostAt(number: number): number | undefined {
  return NULL_COSTS[number - 1 - PLANTED.length];
}

function isFlagged({ verdict }: Finding): boolean {
  return verdict !== 'unflagged';
}

function effectOf({ effect }: Finding): number {
  return effect.value;
}

function outOf(findings: readonly Finding[], counts: (finding: Finding) => boolean): string {
  return `${findings.filter(counts).length} of ${findings.length}`;
}

function meanPoints(shares: readonly number[]): string {
  return ((100 * sum(shares)) / shares.length).toFixed(1);
}
