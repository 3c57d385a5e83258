// `npm run bench:chaos`: nothing is lost or left behind when things go wrong, and recovery is quick.
import { Command, Option } from 'commander';
import { type Cost, measureCost } from './chaos/database/cost.ts';
import { runFleetStorm } from './chaos/database/storm.ts';
import { measureHeap } from './chaos/heap.ts';
import { measureRecovery } from './chaos/recovery.ts';
import { measureShutdown } from './chaos/shutdown.ts';
import { measureStartUp } from './chaos/start-up.ts';
import { runStorm, type Storm } from './chaos/storm.ts';
import { wholeNumber } from './driver/options.ts';
import { printMachine } from './driver/report.ts';

interface Options extends Storm, Cost {
  readonly database?: boolean;
  readonly stored: number;
  readonly repeats: number;
  readonly only?: readonly string[];
}

type Parts = Readonly<Record<string, (options: Options) => Promise<void>>>;

const DATABASE_PARTS: Parts = { storm: runFleetStorm, cost: measureCost };

const PARTS: Parts = {
  storm: runStorm,
  heap: measureHeap,
  shutdown: measureShutdown,
  'start-up': ({ stored, repeats }) => measureStartUp(stored, repeats),
  recovery: ({ seed, repeats }) => measureRecovery(seed, repeats),
};

const command = new Command('npm run bench:chaos --')
  .option('--matches <count>', 'matches played to the end', wholeNumber(1, 500), 50)
  .option('--drops <count>', 'sockets dropped, at least', wholeNumber(0, 100_000), 1000)
  .option('--kills <count>', 'times that the server gets SIGKILL', wholeNumber(0, 200), 20)
  .option('--stored <count>', 'stored matches at start-up', wholeNumber(2, 60_000), 20_000)
  .option('--repeats <count>', 'timings of each start-up and each recovery', wholeNumber(1, 7), 3)
  .option('--seed <number>', 'for the faults; the server still shuffles by itself', wholeNumber(0, 2 ** 31), 1)
  .option('--chop <lines>', 'cut every journal short at each kill, to see the run fail', wholeNumber(0, 10), 0)
  .option('--database', 'three servers on PostgreSQL behind nginx, in place of one on a folder')
  .option('--tables <count>', 'with --database, the matches at which a move is timed', wholeNumber(1, 3000), 500)
  .option('--seconds <count>', 'with --database, how long each timing lasts', wholeNumber(1, 600), 20)
  .addOption(new Option('--only <parts...>', 'run just these').choices(Object.keys({ ...PARTS, ...DATABASE_PARTS })))
  .parse();
const options = command.opts<Options>();

// Without the `--` before it, npm keeps the flag and passes it on in the environment.
const parts = options.database || process.env.npm_config_database ? DATABASE_PARTS : PARTS;
const absent = options.only?.find((name) => !(name in parts));
if (absent) command.error(`error: this run has no part "${absent}"`);

printMachine();
for (const [name, run] of Object.entries(parts)) {
  if (options.only?.includes(name) ?? true) await run(options);
}
console.log(`\n${process.exitCode ? 'A target was missed' : 'Every target was met'}, with seed ${options.seed}.`);
