import type { Random } from '../../src/core/random.ts';
import { pinApart, unpin } from '../driver/cores.ts';
import { scratchFolder } from '../driver/lifetime.ts';
import { aimBelow, check, checkNone, figure, heading, ms, percentile, spread, sum } from '../driver/report.ts';
import { startServer } from '../driver/server.ts';
import { FEWEST_MOVES, Table } from '../driver/table.ts';
import { CONNECTIONS, REQUESTS_A_PAGE, startPageLoad } from './page-load.ts';
import { prepareReaders } from './readers.ts';
import { runWorkload } from './workload.ts';

const WARM_UP_SECONDS = 2;
const TABLES_LOADED = 50;
const P99_MS = { goal: 10, floor: 18 };
const MAXIMUM_MS = { goal: 50, floor: 100 };
/** Of the pages that are asked for. A server that served fewer would have had an easier time with its moves. */
const LEAST_SHARE = 0.95;

export interface MatchLoad {
  readonly count: number;
  readonly seconds: number;
  readonly pageRate: number;
  readonly headStart: number;
  readonly pins: boolean;
  readonly random: Random;
}

export async function measureWithPages({
  count,
  seconds,
  pageRate,
  headStart,
  pins,
  random,
}: MatchLoad): Promise<void> {
  const dataDir = scratchFolder();
  const server = await startServer({ dataDir, flags: ['--no-rate-limit'] });
  const { url } = server;
  const read = prepareReaders(url, dataDir, seconds);
  const pinned = pins && pinApart(server.child.pid as number);
  console.log(pinned ? 'The server has one core, and the generator the rest' : 'The processes are not pinned to cores');

  const tables: Table[] = [];
  while (tables.length < count) tables.push(await Table.open(url, random));
  const players = tables.flatMap((table) => table.players);

  // Spread over the whole game, the matches meet every contract and a full score sheet, not just the first deal.
  const furthest = Math.min(headStart, FEWEST_MOVES - WARM_UP_SECONDS - seconds);
  console.log(`Warming up: each match plays up to ${furthest} moves ahead`);
  await Promise.all(tables.map((table, index) => table.play(Math.floor((furthest * (index + 1)) / count))));
  const visitors = tables.slice(-TABLES_LOADED).flatMap((table) => table.players.slice(0, 1));
  const load = { url, players: visitors, perSecond: pageRate };
  const warmPages = await startPageLoad({ ...load, seconds: WARM_UP_SECONDS });
  await Promise.all([runWorkload(tables, WARM_UP_SECONDS, random), warmPages.result]);

  heading(`${count} matches on ${players.length} sockets, one move a second each, for ${seconds} s`);
  const pageLoad = await startPageLoad({ ...load, seconds });
  const acceptedBefore = await server.metric('lora_move_latency_seconds_count');
  for (const player of players) player.bytesReceived = 0;
  const [{ latencies, lags, skipped, unseen }, reportReaders] = await Promise.all([
    runWorkload(tables, seconds, random),
    read(),
  ]);
  const bytes = sum(players.map((player) => player.bytesReceived));
  const accepted = (await server.metric('lora_move_latency_seconds_count')) - acceptedBefore;

  check('Moves timed', latencies.length, `the server accepted ${accepted}`, latencies.length === accepted);
  figure('Move to last screen, p50', ms(percentile(latencies, 50)));
  aimBelow('Move to last screen, p99', percentile(latencies, 99), P99_MS, ms);
  aimBelow('Move to last screen, maximum', percentile(latencies, 100), MAXIMUM_MS, ms);
  checkNone('Moves never seen on all four screens', unseen);
  checkNone('Moves skipped because the last was late', skipped);
  figure("The generator's own lag", spread(lags));
  figure('Bytes a move a player', Math.round(bytes / latencies.length / 4));

  heading(`Meanwhile: ${pageRate} pages a second and as many assets and polls, on ${CONNECTIONS} connections`);
  const pages = await pageLoad.result;
  const [rate, least] = [pages['2xx'] / pages.duration / REQUESTS_A_PAGE, LEAST_SHARE * pageRate];
  check('Pages served per second', rate.toFixed(0), `at least ${least.toFixed(0)}`, rate >= least);
  checkNone('Pages that failed', pages.non2xx + pages.errors);
  reportReaders();

  for (const table of tables) table.leave();
  await server.stop();
  // A pinned server would search on the core that serves its tables, which no host's does.
  unpin();
}
