import { setTimeout as sleep } from 'node:timers/promises';
import { scratchFolder } from '../driver/lifetime.ts';
import type { Player } from '../driver/player.ts';
import { aimBelow, figure, heading, ms } from '../driver/report.ts';
import { seatFour } from '../driver/seating.ts';
import { cpuMicroseconds } from '../peers/meters.ts';
import { startPinned } from './pinned.ts';

const CPU_MS = { goal: 2, floor: 5.5 };
const TABLES = 1000;
/** For what the server writes in the background. */
const SETTLE_MS = 1500;

/** One table at a time, so that no two requests share a write. The first thousand only warm the server up. */
export async function measureSeating(): Promise<void> {
  heading(`Creating a table and seating four newcomers, ${TABLES} times`);
  const server = await startPinned({ dataDir: scratchFolder() });
  const cpuMsOf = async (task: () => Promise<unknown>): Promise<number> => {
    const before = cpuMicroseconds(server);
    for (let count = 0; count < TABLES; count++) await task();
    await sleep(SETTLE_MS);
    return (cpuMicroseconds(server) - before) / TABLES / 1000;
  };
  const [tables, open]: [Player[][], Player[]] = [[], []];
  const seat = async (): Promise<unknown> => tables.push(await seatFour(server.url));
  const connect = (): Promise<unknown> =>
    Promise.all((tables.pop() as Player[]).map((player) => open.push(player) && player.connect()));
  await cpuMsOf(seat);
  await cpuMsOf(connect);
  aimBelow('CPU per table', await cpuMsOf(seat), CPU_MS, ms);
  figure('Opening its four sockets, besides', ms(await cpuMsOf(connect)));
  for (const player of open) player.leave();
  await server.stop('SIGKILL');
}
