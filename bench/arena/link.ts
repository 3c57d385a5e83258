import { once } from 'node:events';
import { type AddressInfo, connect, createServer, type Socket } from 'node:net';
import { setTimeout as sleep } from 'node:timers/promises';
import { type Random, seeded } from '../../src/core/random.ts';
import { TICK_MS } from '../../src/core/ticks.ts';
import { Prediction } from '../../src/games/hover-duel/net/prediction.ts';
import { CRAFT_RADIUS } from '../../src/games/hover-duel/sim/craft.ts';
import { between } from '../../src/games/hover-duel/sim/tiles.ts';
import type { World } from '../../src/games/hover-duel/sim/world.ts';
import { scratchFolder } from '../driver/lifetime.ts';
import type { Player } from '../driver/player.ts';
import { check, figure, heading, percentile, sum } from '../driver/report.ts';
import { startServer } from '../driver/server.ts';
import { anyKeys, nextChangeMs, seatRacers } from './racer.ts';

const ROUND_TRIP_MS = 150;
/** Either way, and in each direction. */
const JITTER_MS = 30;
const ARENAS = 5;
/** A collision is foreseen, or not, for about a round trip, which is this many snapshots. */
const SNAPSHOTS_A_TRIP = 6;

interface Sample {
  readonly correction: number;
  /** The craft was hit, or touched the other. */
  readonly collided: boolean;
}

export async function measureLink(seconds: number, seed: number): Promise<void> {
  heading(
    `${2 * ARENAS} pages through a proxy with a ${ROUND_TRIP_MS} ms round trip and ±${JITTER_MS} ms each way, for ${seconds} s`,
  );
  const random = seeded(seed);
  const server = await startServer({ dataDir: scratchFolder() });
  const proxy = createServer({ noDelay: true }, (page) => {
    const upstream = connect({ host: '127.0.0.1', port: server.port, noDelay: true });
    relay(page, upstream, random);
    relay(upstream, page, random);
  }).listen(0, '127.0.0.1');
  await once(proxy, 'listening');
  const via = `http://127.0.0.1:${(proxy.address() as AddressInfo).port}`;
  const tables = await Promise.all(Array.from({ length: ARENAS }, () => seatRacers(server.url, undefined, via)));
  const pages = await Promise.all(
    tables.flatMap((racers) => racers.map((racer, index) => fly(racer, index + 1, seconds, random))),
  );
  await server.stop();
  proxy.close();

  const near = (samples: Sample[], at: number): Sample[] =>
    samples.slice(Math.max(0, at - SNAPSHOTS_A_TRIP), at + SNAPSHOTS_A_TRIP);
  const calm = pages.map((samples) => samples.filter((_, at) => !near(samples, at).some(({ collided }) => collided)));
  const sizesOf = (samples: Sample[]): number[] => samples.map(({ correction }) => correction);
  const trips = calm.flatMap((samples) =>
    samples.map((_, at) => sum(sizesOf(samples.slice(at, at + SNAPSHOTS_A_TRIP)))),
  );
  const [all, counted] = [sizesOf(pages.flat()), sizesOf(calm.flat())];
  const units = (sizes: number[], percent: number): string => percentile(sizes, percent).toFixed(2);
  const limit = CRAFT_RADIUS / 4;
  figure('Snapshots in play, and away from collisions', `${all.length}, ${counted.length}`);
  check('Correction to my craft, p95', units(counted, 95), `under ${limit} units`, percentile(counted, 95) < limit);
  figure('Correction, p99 and maximum', `${units(counted, 99)}, ${units(counted, 100)}`);
  figure('Corrections summed over a round trip, p95', units(trips, 95));
  figure('With hits and bumps, p95 and p99', `${units(all, 95)}, ${units(all, 99)}`);
}

/** Runs the page's own prediction, with keys pressed at random. */
async function fly(racer: Player, seat: number, seconds: number, random: Random): Promise<Sample[]> {
  const samples: Sample[] = [];
  const prediction = new Prediction([seat], (input) => racer.send(input));
  racer.onSnapshot = (bytes) => {
    const before = prediction.confirmed;
    const correction = prediction.receive(new Uint8Array(bytes).buffer, performance.now());
    const after = prediction.confirmed as World;
    if (!before || after.tick <= before.tick) return;
    const { x, y } = between(...after.crafts);
    const wasHit = Number(after.crafts[seat - 1]?.health) < Number(before.crafts[seat - 1]?.health);
    samples.push({ correction, collided: wasHit || Math.hypot(x, y) < 2.2 * CRAFT_RADIUS });
  };
  await racer.connect();
  const frames = setInterval(() => prediction.flush(performance.now()), TICK_MS);
  for (const until = performance.now() + seconds * 1000; performance.now() < until; await sleep(nextChangeMs(random)))
    prediction.press([anyKeys(random)], performance.now());
  clearInterval(frames);
  racer.leave();
  return samples;
}

/** As in TCP, nothing overtakes what was sent before it. */
function relay(from: Socket, to: Socket, random: Random): void {
  let queue = Promise.resolve();
  from.on('data', (chunk) => {
    const due = sleep(ROUND_TRIP_MS / 2 + random(2 * JITTER_MS + 1) - JITTER_MS);
    queue = Promise.all([queue, due]).then(() => void to.write(chunk));
  });
  from.on('close', () => to.destroy());
  // A close follows every error.
  from.on('error', () => undefined);
}
