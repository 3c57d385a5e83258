import { type ChildProcess, spawn } from 'node:child_process';
import { once } from 'node:events';
import { createInterface } from 'node:readline';
import type { Readable } from 'node:stream';
import { fileURLToPath } from 'node:url';
import { owned, within } from './lifetime.ts';

export const MAIN = fileURLToPath(new URL('../../dist/main.js', import.meta.url));

const PATIENCE_MS = 30_000;
const ROUTINE_LOG = /^\{"level":[123]0,/;

export interface Launch {
  readonly dataDir?: string;
  readonly port?: number;
  readonly flags?: readonly string[];
  readonly command?: readonly [string, ...string[]];
  /** Gets each warning and error, in place of the console. */
  readonly onLog?: (line: string) => void;
}

export interface Server {
  readonly url: string;
  readonly port: number;
  readonly child: ChildProcess;
  /** Resolves with the exit code, which is null when the signal itself ended the process. */
  stop(signal?: NodeJS.Signals): Promise<number | null>;
  metric(name: string): Promise<number>;
}

/** The real command in a process of its own, on loopback. Its warnings and errors are passed on. */
export async function startServer({
  dataDir,
  port = 0,
  flags = [],
  command,
  onLog = console.error,
}: Launch): Promise<Server> {
  const [program, ...args] = command ?? [process.execPath, MAIN];
  args.push('--host', '127.0.0.1', '--port', `${port}`, ...(dataDir ? ['--data-dir', dataDir] : []), ...flags);
  const env = Object.fromEntries(Object.entries(process.env).filter(([name]) => !name.startsWith('LORA_')));
  const child = owned(spawn(program, args, { env, stdio: ['ignore', 'pipe', 'pipe', 'ipc'] }));
  const exited = once(child, 'exit').then(() => child.exitCode);
  createInterface(child.stderr as Readable).on('line', (line) => ROUTINE_LOG.test(line) || onLog(line));

  const greeting = Promise.race([once(createInterface(child.stdout as Readable), 'line'), exited]);
  const url = /http:\/\/127\.0\.0\.1:\d+/.exec(String(await within(PATIENCE_MS, 'the server to start', greeting)))?.[0];
  if (!url) throw new Error('The server printed no address');

  return {
    url,
    port: Number(new URL(url).port),
    child,
    stop(signal = 'SIGTERM') {
      child.kill(signal);
      return within(PATIENCE_MS, 'the server to exit', exited);
    },
    metric: (name) => readMetric(url, name),
  };
}

export async function readMetric(url: string, name: string): Promise<number> {
  const text = await (await fetch(`${url}/metrics`)).text();
  const line = text.split('\n').find((each) => each.startsWith(`${name} `));
  if (line === undefined) throw new Error(`/metrics has no ${name}`);
  return Number(line.slice(name.length));
}
