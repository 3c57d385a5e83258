import { setTimeout as sleep } from 'node:timers/promises';
import { type Random, seeded } from '../../src/core/random.ts';
import { decodeSnapshot, TICKS_A_SECOND } from '../../src/core/ticks.ts';
import { decodeWorld } from '../../src/games/hover-duel/sim/wire.ts';
import { pinApart, unpin } from '../driver/cores.ts';
import { scratchFolder } from '../driver/lifetime.ts';
import type { Player } from '../driver/player.ts';
import { check, checkNone, figure, heading, ms, percentile, spread, sum } from '../driver/report.ts';
import { type Server, startServer } from '../driver/server.ts';
import { Table } from '../driver/table.ts';
import { runWorkload } from '../latency/workload.ts';
import { anyKeys, nextChangeMs, seatRacers } from './racer.ts';

const LORA_MATCHES = 50;
/** An arena rests between duels, so more are opened than are to be running. */
const SPARE = 1.22;
const WARM_UP_SECONDS = 10;
const LIMITS = { lateMs: 8, moveMs: 100, bytes: 10_000 };
/** Of a snapshot on the socket, and of its share of the pings. */
const FRAMING_BYTES = 5;
const LATENESS = 'lora_tick_lateness_seconds';

export async function measureArenas(count: number, seconds: number, seed: number): Promise<void> {
  for (const level of [undefined, 'expert']) {
    heading(
      `${count} arenas ${level ? 'against the expert' : 'of two people'} and ${LORA_MATCHES} Lora matches, for ${seconds} s`,
    );
    const flags = ['--no-rate-limit', '--max-arenas', `${2 * count}`];
    const server = await startServer({ dataDir: scratchFolder(), flags });
    figure('The server has one core to itself', pinApart(server.child.pid as number) ? 'yes' : 'no');
    const random = seeded(seed);
    const tables: Table[] = [];
    while (tables.length < LORA_MATCHES) tables.push(await Table.open(server.url, random));
    await Promise.all(tables.map((table, index) => table.play(index * 10)));
    const racers: Player[] = [];
    for (let arena = 0; arena < count * SPARE; arena++) racers.push(...(await seatRacers(server.url, level)));
    for (const racer of racers) await racer.connect();

    const until = performance.now() + (WARM_UP_SECONDS + seconds) * 1000;
    const driving = Promise.all(racers.map((racer) => drive(racer, until, random)));
    await runWorkload(tables, WARM_UP_SECONDS, random);
    await measure(server, count, racers, () => runWorkload(tables, seconds, random));
    await driving;
    checkNone('Sockets closed', racers.filter((racer) => !racer.isConnected).length);
    for (const player of [...racers, ...tables.flatMap(({ players }) => players)]) player.leave();
    await server.stop();
    unpin();
  }
}

async function measure(
  server: Server,
  count: number,
  racers: readonly Player[],
  playLora: () => ReturnType<typeof runWorkload>,
): Promise<void> {
  const [before, cpuBefore, began] = [
    await latenessOf(server),
    await server.metric('process_cpu_seconds_total'),
    performance.now(),
  ];
  const motion = { ticks: 0, ms: 0 };
  for (const racer of racers) follow(racer, motion);
  const { latencies, lags, unseen } = await playLora();
  const seconds = (performance.now() - began) / 1000;
  const bytes = racers.map(({ bytesReceived }) => Math.round(bytesReceived / seconds));
  const buckets = (await latenessOf(server)).map(
    ([limit, ticks], at) => [limit, ticks - (before[at]?.[1] ?? 0)] as const,
  );
  const ticks = buckets.at(-1)?.[1] ?? 0;
  const within = (share: number): number =>
    (buckets.find(([, below]) => below >= share * ticks)?.[0] ?? Infinity) * 1000;
  const running = ticks / TICKS_A_SECOND / seconds;
  const hertz = (1000 * motion.ticks) / motion.ms;
  const slowest = percentile(latencies, 100);

  check('Arenas running, mean', running.toFixed(1), `at least ${count}`, running >= count);
  check('Steps per second, as the pages saw them', hertz.toFixed(2), `${TICKS_A_SECOND}`, hertz > TICKS_A_SECOND - 0.1);
  figure('Tick lateness, p50 and p99.9, at most', `${ms(within(0.5))}, ${ms(within(0.999))}`);
  check('Tick lateness, p99, at most', ms(within(0.99)), `under ${LIMITS.lateMs} ms`, within(0.99) <= LIMITS.lateMs);
  figure(
    "The server's CPU",
    `${((((await server.metric('process_cpu_seconds_total')) - cpuBefore) / seconds) * 100).toFixed(0)}% of a core`,
  );
  figure('Bytes per player per second, mean', Math.round(sum(bytes) / bytes.length));
  check(
    'Bytes per second, busiest player',
    Math.max(...bytes),
    `at most ${LIMITS.bytes}`,
    Math.max(...bytes) <= LIMITS.bytes,
  );
  figure('Lora, move to last screen', spread(latencies));
  check('Lora, slowest move', ms(slowest), `under ${LIMITS.moveMs} ms`, slowest < LIMITS.moveMs);
  checkNone('Lora moves never seen', unseen);
  figure("The generator's own lag", spread(lags));
}

/** Counts the bytes that the player gets from now on, and adds up how far its duels moved in how long. */
function follow(racer: Player, motion: { ticks: number; ms: number }): void {
  let last: { readonly tick: number; readonly at: number } | undefined;
  racer.bytesReceived = 0;
  racer.onSnapshot = (bytes) => {
    racer.bytesReceived += FRAMING_BYTES;
    const { isMoving, world } = decodeSnapshot(new Uint8Array(bytes).buffer);
    const now = isMoving ? { tick: decodeWorld(world).tick, at: performance.now() } : undefined;
    if (now && last) {
      motion.ticks += now.tick - last.tick;
      motion.ms += now.at - last.at;
    }
    last = now;
  };
}

async function drive(racer: Player, until: number, random: Random): Promise<void> {
  while (performance.now() < until) {
    racer.send({ event: 'input', keys: [anyKeys(random)], tick: 0, at: 0 });
    await sleep(nextChangeMs(random));
  }
}

/** The histogram's buckets: a limit in seconds, and the ticks within it. */
async function latenessOf({ url }: Server): Promise<(readonly [number, number])[]> {
  const text = await (await fetch(`${url}/metrics`)).text();
  const lines = text.matchAll(new RegExp(`^${LATENESS}_bucket\\{le="(.+)"\\} (\\d+)$`, 'gm'));
  return Array.from(lines, ([, limit, ticks]) => [limit === '+Inf' ? Infinity : Number(limit), Number(ticks)] as const);
}
