// `npm run bench:bots`: one bot against three of another kind, on duplicate deals, in points a game.
import { once } from 'node:events';
import { availableParallelism } from 'node:os';
import { Command, InvalidArgumentError } from 'commander';
import { contractsOf, type FamilyRules, readHouseRules } from '../src/games/lora/rules/house-rules.ts';
import type { Duel, Played } from './bots/duel.ts';
import type { PlayerName } from './bots/players.ts';
import { wholeNumber } from './driver/options.ts';
import {
  type Aim,
  aimAbove,
  check,
  figure,
  heading,
  ms,
  percentile,
  printMachine,
  spread,
  sum,
} from './driver/report.ts';
import { shareOut, startWorkers } from './driver/workers.ts';

const THINKING_MS = 50;
const DEALS_A_CONTRACT = 4;

interface Pairing {
  readonly player: PlayerName;
  readonly against: PlayerName;
  readonly games: number;
  readonly target?: Aim;
}

const PAIRINGS: readonly Pairing[] = [
  { player: 'easy', against: 'random', games: 70 },
  { player: 'medium', against: 'random', games: 140, target: { goal: 35, floor: 35 } },
  { player: 'sampling', against: 'medium', games: 14 },
  { player: 'expert', against: 'random', games: 42, target: { goal: 50, floor: 50 } },
  { player: 'expert', against: 'easy', games: 7 },
  { player: 'expert', against: 'medium', games: 42, target: { goal: 20, floor: 20 } },
  { player: 'expert', against: 'sampling', games: 42, target: { goal: 5, floor: 3 } },
  { player: 'expert', against: 'baseline', games: 140, target: { goal: 4, floor: 1 } },
];

function listOfContracts(contracts: string): FamilyRules {
  const rules = readHouseRules({ contracts });
  if (!rules.ok) throw new InvalidArgumentError(rules.refusal);
  return rules.value;
}

const {
  seed,
  percent,
  processes,
  only,
  contracts: options = {},
} = new Command('npm run bench:bots --')
  .option(
    '--seed <number>',
    'of the first game; training and tuning use seeds below 1,000',
    wholeNumber(1, 2 ** 26),
    2_000_000,
  )
  .option('--percent <number>', 'of the usual number of games', wholeNumber(5, 10_000), 100)
  .option('--processes <count>', 'to play in', wholeNumber(1, 256), availableParallelism())
  .option('--only <player>', 'play only the pairings against this player')
  .option('--contracts <ids>', 'in place of the usual seven, which alone have targets', listOfContracts)
  .parse()
  .opts<{ seed: number; percent: number; processes: number; only?: string; contracts?: FamilyRules }>();
const contracts = contractsOf(options);

/** The mean of the deals times `deals`, and the half-width of its 95% interval. Deals are independent. */
function estimate(margins: readonly number[], deals: number): { mean: number; error: number } {
  const mean = sum(margins) / margins.length;
  const variance = sum(margins.map((margin) => (margin - mean) ** 2)) / (margins.length - 1);
  return { mean: mean * deals, error: 1.96 * Math.sqrt(variance / margins.length) * deals };
}

function shown({ mean, error }: { mean: number; error: number }): string {
  return `${mean.toFixed(1)} ± ${error.toFixed(1)}`;
}

function report({ player, target }: Pairing, games: readonly Played[]): void {
  const byContract = contracts.map((contract, index) => {
    const margins = games.flatMap((game) => game.margins.filter((_, deal) => deal % contracts.length === index));
    return { contract, ...estimate(margins, DEALS_A_CONTRACT) };
  });
  const whole = {
    mean: sum(byContract.map(({ mean }) => mean)),
    error: Math.hypot(...byContract.map(({ error }) => error)),
  };
  if (target === undefined || options.contracts) figure('A game', shown(whole));
  else
    aimAbove(
      'A game',
      whole.mean,
      { ...target, floor: Math.max(target.floor, Number(whole.error.toFixed(1))) },
      shown(whole),
    );
  for (const part of byContract) {
    // A contract fails only when its whole interval is below 0.
    const even = { goal: 0, floor: -Number(part.error.toFixed(1)) };
    if (player === 'expert') aimAbove(`  ${part.contract}`, part.mean, even, shown(part));
    else figure(`  ${part.contract}`, shown(part));
  }
}

printMachine();
const workers = await startWorkers(new URL('bots/worker.ts', import.meta.url), processes);

const thinking: number[] = [];
for (const pairing of PAIRINGS.filter(({ against }) => against === (only ?? against))) {
  const { player, against } = pairing;
  const count = Math.ceil((pairing.games * percent) / 100);
  heading(`${player} against three of ${against}: ${count} games, each from all four seats`);
  const duels = Array.from({ length: count }, (_, game): Duel => ({ player, against, seed: seed + game, options }));
  const games = await shareOut<Played>(workers, duels);
  report(pairing, games);
  if (player === 'expert') for (const game of games) thinking.push(...game.thinkingMs);
}
// Choosing a contract is a search too, and only a house rule calls for it.
for (const worker of workers) {
  worker.send({
    player: 'expert',
    against: 'easy',
    seed,
    options: { ...options, 'leader-chooses': true },
  } satisfies Duel);
  thinking.push(...(await once(worker, 'message'))[0].thinkingMs);
  worker.disconnect();
}

heading(`The expert's ${thinking.length} decisions`);
figure('Thinking', spread(thinking));
figure(`Over ${THINKING_MS} ms`, thinking.filter((each) => each > THINKING_MS).length);
const tail = percentile(thinking, 99.9);
check('p99.9', ms(tail), `under ${THINKING_MS} ms`, tail < THINKING_MS);
