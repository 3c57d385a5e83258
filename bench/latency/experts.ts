import { setTimeout as sleep } from 'node:timers/promises';
import type { Random } from '../../src/core/random.ts';
import { BotTable, searchesOf } from '../driver/bot-table.ts';
import { eventually, scratchFolder } from '../driver/lifetime.ts';
import { check, checkNone, figure, heading, ms, percentile } from '../driver/report.ts';
import { startServer } from '../driver/server.ts';

const FLAGS = ['--no-rate-limit'];
/** About what one person makes in a round of the seven contracts. */
const MOVES_A_ROUND = 58;
/** A person looks up this often, give or take a half, and plays if it is their turn. */
const GLANCE_MS = 500;
const STRAGGLER_MS = 3000;

export interface ExpertLoad {
  readonly count: number;
  readonly seconds: number;
  readonly headStart: number;
  readonly limitMs: number;
  readonly random: Random;
}

export async function measureWithExperts({ count, seconds, headStart, limitMs, random }: ExpertLoad): Promise<void> {
  // Searches differ in cost by contract, so the tables are first spread over all seven, on a server with no pauses.
  const furthest = Math.min(headStart, MOVES_A_ROUND);
  console.log(`\nWarming up: each person plays up to ${furthest} moves ahead against the experts`);
  const dataDir = scratchFolder();
  const hurried = await startServer({ dataDir, flags: [...FLAGS, '--pace', '0'] });
  const tables: BotTable[] = [];
  while (tables.length < count) tables.push(await BotTable.open(hurried.url, random));
  await Promise.all(tables.map((table, index) => table.playAhead(Math.floor((furthest * (index + 1)) / count))));
  for (const table of tables) table.leave();
  await hurried.stop();

  const server = await startServer({ dataDir, port: hurried.port, flags: FLAGS });
  for (const table of tables) await table.connect();
  heading(
    `${count} tables of one person, three experts and a spectator, at the default pace and unpinned, for ${seconds} s`,
  );
  const latencies = await playFor(tables, seconds, random);
  const { searched, fallback } = await searchesOf(server);
  const p99 = percentile(latencies, 99);

  figure("People's moves timed", latencies.length);
  figure('Move to last screen, p50', ms(percentile(latencies, 50)));
  check('Move to last screen, p99', ms(p99), `under ${limitMs} ms`, p99 < limitMs);
  figure('Move to last screen, maximum', ms(percentile(latencies, 100)));
  checkNone('Moves never seen on both screens', tables.filter((table) => table.isWaiting).length);
  check('Searches run', searched, 'must be some', searched > 0);
  figure('Searches that fell back to medium', fallback);

  for (const table of tables) table.leave();
  await server.stop();
}

async function playFor(tables: readonly BotTable[], seconds: number, random: Random): Promise<number[]> {
  const latencies: number[] = [];
  const end = performance.now() + seconds * 1000;
  const drive = async (table: BotTable): Promise<void> => {
    while (performance.now() < end) {
      await sleep(GLANCE_MS / 2 + random(GLANCE_MS));
      if (table.isOnTurn && !table.isWaiting) void table.move().then((latency) => latencies.push(latency));
    }
  };
  await Promise.all(tables.map(drive));
  await eventually(STRAGGLER_MS, () => tables.every((table) => !table.isWaiting));
  return latencies;
}
