import { monitorEventLoopDelay } from 'node:perf_hooks';
import type { FastifyInstance } from 'fastify';
import { Counter, Gauge, Histogram, Registry as Prometheus } from 'prom-client';
import type { BotPool } from '../../bots/pool.ts';
import type { Services } from '../../services.ts';

const LAG_RESOLUTION_MS = 20;

export interface Metrics {
  readonly sockets: Gauge;
  readonly moveSeconds: Histogram;
}

export function addMetrics(app: FastifyInstance, { registry, arenas }: Services, pool: BotPool): Metrics {
  const prometheus = new Prometheus();
  const registers = [prometheus];
  const delay = monitorEventLoopDelay({ resolution: LAG_RESOLUTION_MS });
  delay.enable();
  app.addHook('onClose', async () => delay.disable());

  const gauge = (name: string, help: string, read: () => number): Gauge =>
    new Gauge({
      name,
      help,
      registers,
      collect(): void {
        this.set(read());
      },
    });
  gauge('lora_matches', 'Matches in memory.', () => registry.size);
  gauge('lora_arenas', 'Arenas that are running.', () => arenas.running);
  const tickSeconds = new Histogram({
    name: 'lora_tick_lateness_seconds',
    help: "From when an arena's tick was due until it was done.",
    buckets: [0.001, 0.002, 0.003, 0.004, 0.005, 0.006, 0.007, 0.008, 0.012, 0.017, 0.033, 0.1],
    registers,
  });
  arenas.onTick((lateMs) => tickSeconds.observe(lateMs / 1000));
  gauge('lora_event_loop_lag_seconds', '99th percentile of event-loop lag since the last scrape.', () => {
    const lagMs = delay.percentile(99) / 1e6 - LAG_RESOLUTION_MS;
    delay.reset();
    return Math.max(0, lagMs) / 1000;
  });
  gauge('process_resident_memory_bytes', 'Resident memory.', () => process.memoryUsage.rss());
  gauge('nodejs_heap_size_used_bytes', 'Heap in use.', () => process.memoryUsage().heapUsed);
  new Counter({
    name: 'process_cpu_seconds_total',
    help: 'User and system CPU time.',
    registers,
    collect(): void {
      const { user, system } = process.cpuUsage();
      this.reset();
      this.inc((user + system) / 1e6);
    },
  });
  new Counter({
    name: 'lora_bot_searches_total',
    help: 'Bot decisions that called for a search, by whether they got one or a fallback.',
    labelNames: ['outcome'],
    registers,
    collect(): void {
      this.reset();
      for (const [outcome, count] of Object.entries(pool.moves)) this.inc({ outcome }, count);
    },
  });

  app.get('/metrics', async (_, reply) => reply.type(prometheus.contentType).send(await prometheus.metrics()));

  return {
    sockets: new Gauge({ name: 'lora_sockets', help: 'Open table sockets.', registers }),
    moveSeconds: new Histogram({
      name: 'lora_move_latency_seconds',
      help: 'From reading an accepted move to writing its frame to the last socket.',
      buckets: [0.00025, 0.0005, 0.001, 0.0025, 0.005, 0.01, 0.025, 0.05, 0.1, 0.5],
      registers,
    }),
  };
}
