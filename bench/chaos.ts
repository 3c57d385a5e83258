// `npm run bench:chaos`: nothing is lost or left behind when things go wrong, and recovery is quick.
import { Command, Option } from 'commander';
import { measureHeap } from './chaos/heap.ts';
import { measureRecovery } from './chaos/recovery.ts';
import { measureShutdown } from './chaos/shutdown.ts';
import { measureStartUp } from './chaos/start-up.ts';
import { runStorm, type Storm } from './chaos/storm.ts';
import { wholeNumber } from './driver/options.ts';
import { printMachine } from './driver/report.ts';

interface Options extends Storm {
  readonly stored: number;
  readonly repeats: number;
  readonly only?: readonly string[];
}

const PARTS: Readonly<Record<string, (options: Options) => Promise<void>>> = {
  storm: runStorm,
  heap: measureHeap,
  shutdown: measureShutdown,
  'start-up': ({ stored, repeats }) => measureStartUp(stored, repeats),
  recovery: ({ seed, repeats }) => measureRecovery(seed, repeats),
};

const options = new Command('npm run bench:chaos --')
  .option('--matches <count>', 'matches played to the end', wholeNumber(1, 500), 50)
  .option('--drops <count>', 'sockets dropped, at least', wholeNumber(0, 100_000), 1000)
  .option('--kills <count>', 'times that the server gets SIGKILL', wholeNumber(0, 200), 20)
  .option('--stored <count>', 'stored matches at start-up', wholeNumber(2, 60_000), 20_000)
  .option('--repeats <count>', 'timings of each start-up and each recovery', wholeNumber(1, 7), 3)
  .option('--seed <number>', 'for the faults; the server still shuffles by itself', wholeNumber(0, 2 ** 31), 1)
  .option('--chop <lines>', 'cut every journal short at each kill, to see the run fail', wholeNumber(0, 10), 0)
  .addOption(new Option('--only <parts...>', 'run just these').choices(Object.keys(PARTS)))
  .parse()
  .opts<Options>();

printMachine();
for (const [name, run] of Object.entries(PARTS)) {
  if (options.only?.includes(name) ?? true) await run(options);
}
console.log(`\n${process.exitCode ? 'A target was missed' : 'Every target was met'}, with seed ${options.seed}.`);
