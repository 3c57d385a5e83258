// `npm run bench:crystecks`: the bots' strength, the starter decks' balance, the strongest legal deck, the lab,
// and the server under many duels.
import { availableParallelism } from 'node:os';
import { Command, Option } from 'commander';
import { measureLab } from './crystecks/lab.ts';
import { measureDuels } from './crystecks/load.ts';
import { measureBalance, measureLevels } from './crystecks/strength.ts';
import { measureStrongest } from './crystecks/strongest/measure.ts';
import { wholeNumber } from './driver/options.ts';
import { printMachine } from './driver/report.ts';
import { startWorkers } from './driver/workers.ts';

const PARTS = ['levels', 'balance', 'strongest', 'lab', 'load'];

const { seed, percent, processes, duels, seconds, only } = new Command('npm run bench:crystecks --')
  .option('--seed <number>', 'of the first duel; tuning uses seeds below 1,000,000', wholeNumber(1, 2 ** 26), 2_000_000)
  .option('--percent <number>', 'of the usual number of duels', wholeNumber(1, 10_000), 100)
  .option('--processes <count>', 'to play in', wholeNumber(1, 256), availableParallelism())
  .option('--duels <count>', 'at once on the server', wholeNumber(1, 2000), 50)
  .option('--seconds <count>', 'for each run on the server', wholeNumber(1, 3600), 60)
  .addOption(new Option('--only <part>', 'run only this part').choices(PARTS))
  .parse()
  .opts<{ seed: number; percent: number; processes: number; duels: number; seconds: number; only?: string }>();

const runs = (part: string): boolean => part === (only ?? part);

printMachine();
if (['levels', 'balance', 'strongest'].some(runs)) {
  const workers = await startWorkers(new URL('crystecks/worker.ts', import.meta.url), processes);
  if (runs('levels')) await measureLevels({ workers, seed, percent });
  if (runs('balance')) await measureBalance({ workers, seed, percent });
  if (runs('strongest')) await measureStrongest({ workers, seed, percent });
  for (const worker of workers) worker.disconnect();
}
if (runs('lab')) await measureLab({ seed, percent });
if (runs('load')) await measureDuels(duels, seconds, seed);
