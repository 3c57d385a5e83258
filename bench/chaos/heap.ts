import { once } from 'node:events';
import { seeded } from '../../src/core/random.ts';
import { eventually, scratchFolder, within } from '../driver/lifetime.ts';
import { check, checkNone, figure, heading } from '../driver/report.ts';
import { MAIN, type Server, startServer } from '../driver/server.ts';
import { playOut, type Storm, startTables } from './storm.ts';

const PROBE = new URL('./heap-probe.js', import.meta.url).href;
const MOST_GROWTH = 0.1;
const PATIENCE_MS = 30_000;

/**
 * A kill would wipe out any leak, so this is a second storm, on one process that is left alive.
 * The target is held against the warmed heap: a cold one has compiled none of the code that plays a game.
 */
export async function measureHeap({ matches, drops, seed }: Storm): Promise<void> {
  heading(`The heap after forced collection, around ${matches} more matches with the same faults but no kills`);
  const random = seeded(seed);
  const server = await startServer({
    command: [process.execPath, '--expose-gc', '--import', PROBE, MAIN],
    dataDir: scratchFolder(),
    flags: ['--no-rate-limit', '--idle-seconds', '1'],
  });
  let stuck = 0;
  const heapAfter = async (count: number): Promise<number> => {
    stuck += await playOut(await startTables(server.url, count, (drops * count) / matches, random));
    await eventually(PATIENCE_MS, async () => (await leftovers(server)) === 0);
    return heapOf(server);
  };

  const warmUp = Math.ceil(matches / 5);
  const cold = await heapOf(server);
  const warmed = await heapAfter(warmUp);
  const end = await heapAfter(matches);

  figure('Cold: listening, before any request', megabytes(cold));
  figure(`Warmed: ${warmUp} played and reaped`, megabytes(warmed));
  figure(`End: ${matches} more played and reaped`, megabytes(end));
  figure('End against cold', `${growth(cold, end).padEnd(12)} not a target`);
  check('End against warmed', growth(warmed, end), `at most ${MOST_GROWTH * 100}%`, end <= warmed * (1 + MOST_GROWTH));
  checkNone('Matches and sockets left in memory', await leftovers(server));
  checkNone('Matches stuck', stuck);
  await server.stop();
}

async function leftovers(server: Server): Promise<number> {
  return (await server.metric('lora_matches')) + (await server.metric('lora_sockets'));
}

async function heapOf({ child }: Server): Promise<number> {
  child.send('measure');
  const [bytes] = await within(PATIENCE_MS, 'the heap probe', once(child, 'message'));
  return Number(bytes);
}

function megabytes(bytes: number): string {
  return `${(bytes / 1e6).toFixed(2)} MB`;
}

function growth(from: number, to: number): string {
  return `${to > from ? '+' : ''}${((to / from - 1) * 100).toFixed(1)}%`;
}
