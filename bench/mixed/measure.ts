import type { Random } from '../../src/core/random.ts';
import { pinApart, unpin } from '../driver/cores.ts';
import { scratchFolder } from '../driver/lifetime.ts';
import { check, checkNone, figure, heading, ms, percentile, spread, sum } from '../driver/report.ts';
import { MAIN, startServer } from '../driver/server.ts';
import { FEWEST_MOVES, type Table } from '../driver/table.ts';
import { runWorkload } from '../latency/workload.ts';
import { inSeconds } from './clock.ts';
import { printSection } from './findings.ts';
import { openTable, playWithinLimits, watchForMishaps } from './live-tables.ts';
import { OVERTIME_SECONDS, type Round, secondsOf } from './plan.ts';
import { type Noise, startNoise } from './start-noise.ts';

const WARM_UP_SECONDS = 2;
const WITH_FEW_DESCRIPTORS = ['sh', '-c', 'ulimit -n 1024 && exec "$0" "$@"', process.execPath, MAIN] as const;

export interface MixedLoad {
  readonly count: number;
  readonly rounds: readonly Round[];
  readonly seconds: number;
  readonly headStart: number;
  readonly limitMs: number;
  readonly random: Random;
}

export async function measureMixed(load: MixedLoad): Promise<void> {
  const { count, rounds, seconds, headStart, random } = load;
  const mostMoves = WARM_UP_SECONDS + sum(rounds.map((round) => secondsOf(round, seconds) + OVERTIME_SECONDS));
  const furthest = Math.min(headStart, FEWEST_MOVES - mostMoves);
  const dataDir = scratchFolder();
  const server = await startServer({ dataDir, flags: ['--trust-proxy'], command: WITH_FEW_DESCRIPTORS });
  const pinned = pinApart(server.child.pid as number);
  heading(`The mixed load: the server has its limits on, 1,024 descriptors and ${pinned ? 'one core' : 'any core'}`);
  console.log(`Warming up: games are stored, and each match plays up to ${furthest} moves ahead`);

  const tables: Table[] = [];
  while (tables.length < count) tables.push(await openTable(server.url, random));
  const [noise] = await Promise.all([
    startNoise({ url: server.url, dataDir, rounds, seconds }),
    ...tables.map((table, index) => playWithinLimits(table, Math.floor((furthest * (index + 1)) / count))),
  ]);
  await runWorkload(tables, WARM_UP_SECONDS, random);

  for (const round of rounds) {
    // A table whose move was lost is stuck, and would count against every later round.
    const playing = tables.filter((table) => !table.isWaiting);
    await measureRound(round, playing, noise, load);
  }

  noise.stop();
  for (const table of tables) table.leave();
  await server.stop();
  unpin();
}

async function measureRound(round: Round, tables: readonly Table[], noise: Noise, load: MixedLoad): Promise<void> {
  const { limitMs, random } = load;
  const seconds = secondsOf(round, load.seconds);
  const longest = seconds + OVERTIME_SECONDS;
  heading(`${tables.length} matches beside ${round === 'together' ? 'all the loads together' : `the load "${round}"`}`);
  const stopWatching = watchForMishaps(tables);
  let isNoisy = true;
  const [sections, { latencies, lags, skipped, unseen, slowestAt }] = await Promise.all([
    noise.next(longest).finally(() => {
      isNoisy = false;
    }),
    runWorkload(tables, seconds, random, (second) => isNoisy && second < longest),
  ]);
  const { refused, dropped } = stopWatching();
  const slowest = percentile(latencies, 100);

  figure('Moves timed', latencies.length);
  figure('Move to last screen, p50', ms(percentile(latencies, 50)));
  figure('Move to last screen, p99', ms(percentile(latencies, 99)));
  check('Move to last screen, maximum', ms(slowest), `under ${limitMs} ms`, slowest < limitMs);
  figure('The slowest move was sent at', inSeconds(slowestAt));
  checkNone('Moves refused', refused);
  checkNone('Moves never seen on all four screens', unseen);
  checkNone('Moves skipped because the last was late', skipped);
  checkNone("Players' sockets dropped", dropped);
  figure("The generator's own lag", spread(lags));
  for (const section of sections) printSection(section);
}
