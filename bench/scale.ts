// `npm run bench:scale`: how the real command holds up as matches, deals and spectators add up.
import { Command } from 'commander';
import { wholeNumber } from './driver/options.ts';
import { printMachine } from './driver/report.ts';
import { requireProc } from './peers/meters.ts';
import { listOf, oneOf } from './peers/options.ts';
import { FEWEST_DEALS, measureBrowser } from './scale/browser.ts';
import { measureFlatness } from './scale/flat.ts';
import { measureLoad, measureMemory } from './scale/load.ts';
import { measureRestart } from './scale/restart.ts';
import { measureSeating } from './scale/seating.ts';
import { measureSpectators } from './scale/spectators.ts';

interface Settings {
  readonly matches: number;
  readonly seconds: number;
  readonly tables: number;
  readonly reconnecting: number;
  readonly spectators: number;
  readonly deals: number;
  readonly reducedMotion: boolean;
}

const PARTS = {
  load: ({ matches, seconds }) => measureLoad(matches, seconds),
  memory: ({ matches, seconds }) => measureMemory(matches, seconds),
  flat: ({ tables }) => measureFlatness(tables),
  seating: () => measureSeating(),
  restart: ({ reconnecting }) => measureRestart(reconnecting),
  spectators: ({ spectators }) => measureSpectators(spectators),
  browser: ({ deals, reducedMotion }) => measureBrowser(deals, reducedMotion),
} satisfies Record<string, (settings: Settings) => Promise<void>>;

type Part = keyof typeof PARTS;

const NAMES = Object.keys(PARTS) as Part[];

const { only, ...settings } = new Command('npm run bench:scale --')
  .option('--only <parts>', 'what to measure, with commas', listOf(oneOf(NAMES)), NAMES)
  .option('--matches <count>', 'load and memory: matches, of four sockets each', wholeNumber(10, 10_000), 3000)
  .option('--seconds <count>', 'load and memory: how long to measure', wholeNumber(1, 240), 10)
  .option('--tables <count>', 'flat: early games, and as many late ones', wholeNumber(1, 100), 20)
  .option('--reconnecting <count>', 'restart: matches', wholeNumber(1, 10_000), 2000)
  .option('--spectators <count>', 'spectators: how many watch', wholeNumber(3, 500), 200)
  .option('--deals <count>', 'browser: deals to play', wholeNumber(FEWEST_DEALS, 28), 28)
  .option('--reduced-motion', 'browser: no animations, which a machine without a graphics card draws slowly', false)
  .parse()
  .opts<Settings & { only: Part[] }>();

requireProc();
printMachine();
for (const part of only) await PARTS[part](settings);
