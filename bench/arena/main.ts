// `npm run bench:arena`: Hover Duel's server under load, its prediction over a slow link, its frames, and its bots.
import { Command, Option } from 'commander';
import { wholeNumber } from '../driver/options.ts';
import { printMachine } from '../driver/report.ts';
import { measureFrames } from './frames.ts';
import { measureLink } from './link.ts';
import { measureArenas } from './load.ts';
import { measureLevels } from './strength.ts';

const PARTS = ['load', 'link', 'frames', 'levels'];

const { seed, arenas, seconds, duels, only } = new Command('npm run bench:arena --')
  .option('--seed <number>', 'of the first duel; tuning uses seeds below 1,000,000', wholeNumber(1, 2 ** 26), 2_000_000)
  .option('--arenas <count>', 'at once on the server', wholeNumber(1, 2000), 100)
  .option('--seconds <count>', 'for each timed run', wholeNumber(1, 600), 60)
  .option('--duels <count>', 'for each pair of levels', wholeNumber(1, 100_000), 300)
  .addOption(new Option('--only <part>', 'run only this part').choices(PARTS))
  .parse()
  .opts<{ seed: number; arenas: number; seconds: number; duels: number; only?: string }>();

const runs = (part: string): boolean => part === (only ?? part);

printMachine();
if (runs('load')) await measureArenas(arenas, seconds, seed);
if (runs('link')) await measureLink(seconds, seed);
if (runs('frames')) await measureFrames(seconds);
if (runs('levels')) measureLevels({ seed, duels });
