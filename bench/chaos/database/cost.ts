import { readdirSync, readFileSync } from 'node:fs';
import { type Random, seeded } from '../../../src/core/random.ts';
import { scratchFolder } from '../../driver/lifetime.ts';
import { Player } from '../../driver/player.ts';
import { sql } from '../../driver/postgres.ts';
import { checkNone, figure, heading, ms, percentile, spread, sum } from '../../driver/report.ts';
import { codeOf, seatFour } from '../../driver/seating.ts';
import { type Server, startServer } from '../../driver/server.ts';
import { Table } from '../../driver/table.ts';
import { runWorkload } from '../../latency/workload.ts';
import { Fleet } from './fleet.ts';

const TICK_MICROSECONDS = 10_000;
const WARM_UP_SECONDS = 8;

export interface Cost {
  readonly tables: number;
  readonly seconds: number;
  readonly seed: number;
}

interface Trial {
  readonly name: string;
  /** Where the tables are made, and where their sockets go. */
  readonly madeAt: string;
  readonly playedAt: string;
  /** The processes whose CPU time is reported under each name. */
  readonly processes: Readonly<Record<string, readonly (number | undefined)[]>>;
}

/** Each match moves once per second. Nothing is pinned, since the processes outnumber the cores of a small machine. */
export async function measureCost(cost: Cost): Promise<void> {
  const random = seeded(cost.seed);
  const alone = await startServer({ dataDir: scratchFolder(), flags: ['--no-rate-limit'] });
  const processes = { server: [alone.child.pid] };
  await measure({ name: 'one server with a folder', madeAt: alone.url, playedAt: alone.url, processes }, cost, random);
  await alone.stop();

  const fleet = await Fleet.start();
  const [owner, other] = fleet.servers as [Server, Server];
  const { nginx, postgres } = fleet;
  const direct = { owner: [owner.child.pid], PostgreSQL: [postgres.pid] };
  const all = {
    'three servers': fleet.servers.map(({ child }) => child.pid),
    PostgreSQL: [postgres.pid],
    nginx: [nginx.child.pid],
  };
  const trials: Trial[] = [
    { name: 'sockets at the owner', madeAt: owner.url, playedAt: owner.url, processes: direct },
    {
      name: 'all four sockets forwarded',
      madeAt: owner.url,
      playedAt: other.url,
      processes: { ...direct, forwarder: [other.child.pid] },
    },
    { name: 'spread by nginx', madeAt: nginx.url, playedAt: nginx.url, processes: all },
  ];
  for (const trial of trials) await measure(trial, cost, random);

  const [stored] = await sql<{ table: number; log: number }>(
    postgres.url,
    `SELECT pg_total_relation_size('lora_lines') / count(*) AS table, (SELECT wal_bytes FROM pg_stat_wal) / count(*) AS log
     FROM lora_lines`,
  );
  heading('In the database');
  figure('Bytes per line, indexes included', Math.round(Number(stored?.table)));
  figure('Write-ahead log per line, all work included', Math.round(Number(stored?.log)));
  await fleet.stop();
}

async function measure({ name, madeAt, playedAt, processes }: Trial, cost: Cost, random: Random): Promise<void> {
  heading(`A move at ${cost.tables} matches, ${name}`);
  const tables: Table[] = [];
  for (let made = 0; made < cost.tables; made++) {
    const players = (await seatFour(madeAt)).map(
      (player) => new Player(`${playedAt}/m/${codeOf(player)}`, player.cookie),
    );
    tables.push(new Table(players, random));
  }
  for (const table of tables) await table.connect();
  await runWorkload(tables, WARM_UP_SECONDS, random);
  const used = (): number[] =>
    Object.values(processes).map((pids) => sum(pids.map((pid) => cpuMicroseconds(`${pid}`))));
  const before = used();
  const { latencies, lags, skipped, unseen } = await runWorkload(tables, cost.seconds, random);
  const after = used();
  for (const table of tables) table.leave();

  figure('Latency', spread(latencies));
  figure("Generator's lag, p99", ms(percentile(lags, 99)));
  for (const [index, each] of Object.keys(processes).entries())
    figure(
      `CPU per move: ${each}`,
      `${Math.round(((after[index] as number) - (before[index] as number)) / latencies.length)} µs`,
    );
  checkNone('Moves skipped or never seen', skipped + unseen);
}

/** With that of its children, living and ended: PostgreSQL has a process for each connection. It needs Linux. */
function cpuMicroseconds(pid: string): number {
  const fieldsOf = (each: string): string[] => {
    try {
      return (readFileSync(`/proc/${each}/stat`, 'utf8').split(') ').at(-1) as string).split(' ');
    } catch {
      return [];
    }
  };
  const children = readdirSync('/proc')
    .map(fieldsOf)
    .filter(([, parent]) => parent === pid);
  return sum([fieldsOf(pid), ...children].flatMap((fields) => fields.slice(11, 15).map(Number))) * TICK_MICROSECONDS;
}
