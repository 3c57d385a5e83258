// One trial: starts a server, drives it, and sends the figures to the parent process.
import { once } from 'node:events';
import { setTimeout as sleep } from 'node:timers/promises';
import { seeded } from '../../src/core/random.ts';
import { pinApart } from '../driver/cores.ts';
import { within } from '../driver/lifetime.ts';
import { percentile } from '../driver/report.ts';
import type { Table } from '../driver/table.ts';
import { runWorkload, type Timings } from '../latency/workload.ts';
import { openMatches, stagger } from './crowd.ts';
import { cpuMicroseconds, meterSockets, residentBytes } from './meters.ts';
import { clientOf, startStack } from './stack.ts';
import { type News, type Trial, WARM_UP_SECONDS } from './trial.ts';

const SETTLE_MS = 300;
const PROFILER_MS = 60_000;

process.on('disconnect', () => process.exit(1));

const trial: Trial = JSON.parse(process.argv[2] as string);
const socketBytes = meterSockets();
const [server, open] = await Promise.all([startStack(trial.stack, Boolean(trial.profile)), clientOf(trial.stack)]);

function tell(news: News): Promise<unknown> {
  return new Promise((resolve) => process.send?.(news, resolve));
}

async function orderProfiler(order: 'start' | { saveAs: string }): Promise<void> {
  server.child.send(order);
  await within(PROFILER_MS, 'the profiler', once(server.child, 'message'));
}

/** Only Lora keeps a count. A peer's client sees a move when, and only when, the server has accepted it. */
async function acceptedSoFar(): Promise<number> {
  return trial.stack === 'lora' ? server.metric('lora_move_latency_seconds_count') : 0;
}

function counters(): Record<'at' | 'server' | 'generator' | 'bytes', number> {
  const { user, system } = process.cpuUsage();
  return {
    at: performance.now() * 1000,
    server: cpuMicroseconds(server),
    generator: user + system,
    bytes: socketBytes(),
  };
}

if (trial.pins && !pinApart(server.child.pid as number)) await tell({ step: 'NOT PINNED to cores' });
await sleep(SETTLE_MS);
const idleBytes = residentBytes(server);

await tell({ step: 'seating' });
const matches = await openMatches(open, server.url, trial.matches, seeded(trial.seed));
// The same seed gives each match the same phase in the warm-up as afterwards.
const workload = (seconds: number): Promise<Timings> => runWorkload(matches as Table[], seconds, seeded(trial.seed));

await tell({ step: 'staggering' });
await stagger(matches, trial.headStart);
// Seating leaves hundreds of megabytes here, which must not be collected while the clock runs.
globalThis.gc?.();
await tell({ step: 'warming up' });
await workload(WARM_UP_SECONDS);

await tell({ step: 'measuring' });
const acceptedBefore = await acceptedSoFar();
if (trial.profile) await orderProfiler('start');
const before = counters();
const { latencies, lags, skipped, unseen } = await workload(trial.seconds);
const after = counters();
const loadedBytes = residentBytes(server);
if (trial.profile) await orderProfiler({ saveAs: trial.profile });
const accepted = trial.stack === 'lora' ? (await acceptedSoFar()) - acceptedBefore : latencies.length;
const spent = (counter: keyof typeof before): number => after[counter] - before[counter];
if (spent('bytes') === 0) throw new Error('No bytes were counted on the sockets');

await tell({
  figures: {
    p50: percentile(latencies, 50),
    p99: percentile(latencies, 99),
    slowest: percentile(latencies, 100),
    cpuMicroseconds: spent('server') / accepted,
    kilobytes: (loadedBytes - idleBytes) / trial.matches / 1000,
    bytes: spent('bytes') / accepted / 4,
    lagP99: percentile(lags, 99),
    serverBusy: spent('server') / spent('at'),
    generatorBusy: spent('generator') / spent('at'),
    skipped,
    lost: Math.max(unseen, Math.abs(accepted - latencies.length)),
  },
});
await server.stop('SIGKILL');
process.exit(0);
