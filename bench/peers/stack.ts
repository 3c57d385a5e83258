import { fileURLToPath } from 'node:url';
import type { Random } from '../../src/core/random.ts';
import { scratchFolder } from '../driver/lifetime.ts';
import { MAIN, type Server, startServer } from '../driver/server.ts';
import { Table } from '../driver/table.ts';

/** All that the workload needs of a match. */
export type Match = Pick<Table, 'isWaiting' | 'move'>;

export type OpenMatch = (url: string, random: Random) => Promise<Match>;

export const STACKS = {
  lora: 'Lora',
  ws: 'Bare ws',
  'ws-laden': 'ws, 900 B and a journal',
  boardgame: 'boardgame.io',
  colyseus: 'Colyseus, 50 ms patches',
  'colyseus-immediate': 'Colyseus, immediate',
} as const;

export type StackName = keyof typeof STACKS;

const PROFILER = new URL('./profiler.js', import.meta.url).href;

export function startStack(name: StackName, profiled: boolean): Promise<Server> {
  const dataDir = scratchFolder();
  if (name === 'lora') {
    const preload = profiled ? ['--import', PROFILER] : [];
    return startServer({ dataDir, command: [process.execPath, ...preload, MAIN], flags: ['--no-rate-limit'] });
  }
  // Node strips the types itself: tsx would add a thread and rewrite the code that is measured.
  const script = fileURLToPath(peerFile(name, 'server'));
  return startServer({
    dataDir,
    command: [process.execPath, '--experimental-strip-types', '--disable-warning=ExperimentalWarning', script],
    flags: name
      .split('-')
      .slice(1)
      .map((variant) => `--${variant}`),
  });
}

/** A peer's client is found at run time, so that this compiles where the peers are not installed. */
export async function clientOf(name: StackName): Promise<OpenMatch> {
  if (name === 'lora') return (url, random) => Table.open(url, random);
  const client: { openMatch: OpenMatch } = await import(peerFile(name, 'client').href);
  return client.openMatch;
}

function peerFile(name: StackName, side: 'server' | 'client'): URL {
  return new URL(`./stacks/${name.split('-')[0]}-${side}.ts`, import.meta.url);
}
