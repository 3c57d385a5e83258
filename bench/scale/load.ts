import { unpin } from '../driver/cores.ts';
import { aimBelow, check, checkNone, figure, heading, ms } from '../driver/report.ts';
import { whole } from '../peers/results.ts';
import { type Figures, isGeneratorBound, runTrial, usualHeadStart } from '../peers/trial.ts';

const LIMIT_MS = 100;
const FLOOR_MS = 250;
const GOAL_MATCHES = 4500;
const FACTOR = 10;

/** Seating thousands of matches is slow, so both measurements share the large trial. */
const trials = new Map<number, Figures>();

async function figuresAt(matches: number, seconds: number, headStart: number): Promise<Figures> {
  unpin();
  const trial = { stack: 'lora', matches, seconds, headStart, seed: 1, pins: true } as const;
  const figures = trials.get(matches) ?? (await runTrial(trial, `  ${whole(matches)} matches`));
  trials.set(matches, figures);
  return figures;
}

/** The run fails if `matches` are too many. The goal's count is only reported. */
export async function measureLoad(matches: number, seconds: number): Promise<void> {
  await measureAt(matches, seconds, true);
  if (matches < GOAL_MATCHES) await measureAt(GOAL_MATCHES, seconds, false);
}

async function measureAt(matches: number, seconds: number, isFloor: boolean): Promise<void> {
  heading(`${whole(matches)} matches in one process, one move a second each, for ${seconds} s`);
  const figures = await figuresAt(matches, seconds, usualHeadStart(matches));
  const doubt = isGeneratorBound(figures) ? "  ! the p99 may be the generator's" : '';
  figure('Move to last screen, p50', ms(figures.p50));
  aimBelow('Move to last screen, p99', figures.p99, { goal: LIMIT_MS, floor: isFloor ? FLOOR_MS : Infinity }, ms);
  (isFloor ? checkNone : figure)('Moves skipped or lost', figures.skipped + figures.lost);
  figure('CPU a move', `${whole(figures.cpuMicroseconds)} µs`);
  figure("The server's core is busy", `${whole(figures.serverBusy * 100)}%`);
  figure("The generator's core is busy", `${whole(figures.generatorBusy * 100)}%`);
  figure("The generator's own lag, p99", ms(figures.lagP99) + doubt);
}

export async function measureMemory(matches: number, seconds: number): Promise<void> {
  heading('Resident memory above idle, with ten times the matches');
  const megabytesAt = async (count: number): Promise<number> => {
    const { kilobytes } = await figuresAt(count, seconds, usualHeadStart(matches));
    const megabytes = (kilobytes * count) / 1000;
    figure(`With ${whole(count)}`, `${megabytes.toFixed(1)} MB, ${whole(kilobytes)} kB a match`);
    return megabytes;
  };
  const few = await megabytesAt(Math.ceil(matches / FACTOR));
  const ratio = (await megabytesAt(matches)) / few;
  check(
    'The larger against the smaller',
    `${ratio.toFixed(1)} times`,
    `at most ${FACTOR}`,
    ratio > 0 && ratio <= FACTOR,
  );
}
