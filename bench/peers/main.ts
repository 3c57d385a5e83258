// `npm run bench:peers`: Lora, bare sockets and two game frameworks under the same workload.
import { mkdirSync, writeFileSync } from 'node:fs';
import { cpus } from 'node:os';
import { dirname, resolve } from 'node:path';
import { Command } from 'commander';
import { wholeNumber } from '../driver/options.ts';
import { printMachine } from '../driver/report.ts';
import { drawChart } from './chart.ts';
import { installPeers, requireNewNode } from './install.ts';
import { requireProc } from './meters.ts';
import { listOf, oneOf } from './options.ts';
import { combine, printTable, printTargets, type Row, whole } from './results.ts';
import { STACKS, type StackName } from './stack.ts';
import { DEAL_MOVES, type Figures, runTrial, usualHeadStart } from './trial.ts';

interface Options {
  readonly stacks: StackName[];
  readonly matches: number[];
  readonly seconds: number;
  readonly repeats: number;
  readonly pin: boolean;
  readonly headStart?: number;
  readonly chart?: string;
  readonly profile?: string;
}

const NAMES = Object.keys(STACKS) as StackName[];

// The limits on the seconds and the head start keep every match short of the end of its game.
const options = new Command('npm run bench:peers --')
  .option('--stacks <names>', 'what to measure, with commas', listOf(oneOf(NAMES)), NAMES)
  .option('--matches <counts>', 'matches, of four sockets each', listOf(wholeNumber(1, 10_000)), [50, 500, 2000])
  .option('--seconds <count>', 'how long to measure each', wholeNumber(1, 240), 15)
  .option('--repeats <count>', 'runs of each, of which the medians are shown', wholeNumber(1, 25), 1)
  .option(
    '--head-start <moves>',
    `matches are spread over this many moves (default: a deal, ${DEAL_MOVES}; up to five for a few matches)`,
    wholeNumber(0, 720),
  )
  .option('--no-pin', 'let the server and the generator use any core')
  .option('--chart <path>', 'draw the largest match count as an SVG file')
  .option('--profile <folder>', "save a V8 CPU profile of Lora's measured seconds, which slows it")
  .parse()
  .opts<Options>();
const { stacks, seconds, repeats, chart, profile } = options;

async function measure(matches: number): Promise<Row[]> {
  const headStart = options.headStart ?? usualHeadStart(matches);
  const runs = new Map<StackName, Figures[]>(stacks.map((stack) => [stack, []]));
  // The stacks take turns, so that a slow minute on the machine does not fall on one alone.
  for (let seed = 1; seed <= repeats; seed++) {
    for (const [stack, figures] of runs) {
      const saveAs = profile && stack === 'lora' ? resolve(profile, `lora-${matches}-${seed}.cpuprofile`) : undefined;
      const label = `${STACKS[stack]}, ${whole(matches)} matches, run ${seed} of ${repeats}`;
      figures.push(
        await runTrial({ stack, matches, seconds, headStart, seed, pins: options.pin, profile: saveAs }, label),
      );
      if (saveAs) console.error(`Profile saved as ${saveAs}`);
    }
  }
  return Array.from(runs, ([stack, figures]) => ({ stack, matches, ...combine(figures) }));
}

requireProc();
if (stacks.some((stack) => stack !== 'lora')) {
  requireNewNode();
  installPeers();
}
for (const folder of [profile, chart && dirname(chart)]) if (folder) mkdirSync(folder, { recursive: true });

const method = repeats > 1 ? `Medians of ${repeats} runs of ${seconds} s` : `One run of ${seconds} s`;
printMachine();
console.log(`${method} for each stack${profile ? '; the profiler adds to the figures for Lora' : ''}`);

let rows: Row[] = [];
for (const matches of options.matches.toSorted((a, b) => a - b)) {
  console.error();
  rows = await measure(matches);
  printTable(rows);
}
printTargets(rows);

if (chart) {
  writeFileSync(chart, drawChart(rows, `${method}. Node ${process.versions.node}, ${cpus()[0]?.model}.`));
  console.log(`\nChart saved as ${chart}`);
}
