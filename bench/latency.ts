// `npm run bench`: the time from a move to the last of the four screens, while the pages are under load too;
// then the same for a person's moves, while experts search at every table; for plays in Speed;
// and for moves beside everything else that could stall a table.
import { Command, Option } from 'commander';
import { seeded } from '../src/core/random.ts';
import { wholeNumber } from './driver/options.ts';
import { printMachine } from './driver/report.ts';
import { FEWEST_MOVES } from './driver/table.ts';
import { measureWithExperts } from './latency/experts.ts';
import { CONNECTIONS } from './latency/page-load.ts';
import { measureWithPages } from './latency/pages.ts';
import { measureSpeed } from './latency/speed.ts';
import { measureMixed } from './mixed/measure.ts';
import { ROUNDS, type Round } from './mixed/plan.ts';

const LIMIT_MS = 100;

const { matches, botTables, speedMatches, mixedMatches, mixedSeconds, load, seconds, pageRate, headStart, seed, pin } =
  new Command('npm run bench --')
    .option('--matches <count>', 'matches, of four sockets each', wholeNumber(0, 10_000), 50)
    .option('--bot-tables <count>', 'tables of one person and three experts', wholeNumber(0, 1000), 50)
    .option('--speed-matches <count>', 'matches of Speed, at five plays a second each', wholeNumber(0, 1000), 50)
    .option('--mixed-matches <count>', 'matches that play beside the mixed load', wholeNumber(0, 50), 50)
    .option(
      '--mixed-seconds <count>',
      'how long each load runs alone; together they get twice that',
      wholeNumber(1, 60),
      8,
    )
    .addOption(new Option('--load <names...>', 'run just these rounds of the mixed load').choices(ROUNDS))
    .option('--seconds <count>', 'how long to measure each of the other parts', wholeNumber(1, 900), 30)
    .option('--page-rate <count>', 'pages that autocannon asks for each second', wholeNumber(CONNECTIONS, 100_000), 100)
    .option(
      '--head-start <moves>',
      'most moves that a match plays beforehand',
      wholeNumber(0, FEWEST_MOVES),
      FEWEST_MOVES,
    )
    .option('--no-pin', 'with the pages, let the server use any core')
    .option('--seed <number>', 'for the phases and the choice of cards', wholeNumber(0, 2 ** 31), 1)
    .addHelpText('after', '\nA count of 0 matches or tables skips that part.')
    .parse()
    .opts<{
      matches: number;
      botTables: number;
      speedMatches: number;
      mixedMatches: number;
      mixedSeconds: number;
      load?: Round[];
      seconds: number;
      pageRate: number;
      headStart: number;
      seed: number;
      pin: boolean;
    }>();

printMachine();
const random = seeded(seed);
if (matches > 0) await measureWithPages({ count: matches, seconds, pageRate, headStart, pins: pin, random });
if (botTables > 0) await measureWithExperts({ count: botTables, seconds, headStart, limitMs: LIMIT_MS, random });
if (speedMatches > 0) await measureSpeed({ count: speedMatches, seconds, limitMs: LIMIT_MS, random });
if (mixedMatches > 0) {
  const rounds = ROUNDS.filter((round) => load?.includes(round) ?? true);
  await measureMixed({ count: mixedMatches, rounds, seconds: mixedSeconds, headStart, limitMs: LIMIT_MS, random });
}
