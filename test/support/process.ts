import { type ChildProcess, spawn } from 'node:child_process';
import { fileURLToPath } from 'node:url';

const COMMAND = fileURLToPath(new URL('../../dist/main.js', import.meta.url));
/** No server outlives a test run that died before it could clean up. */
const LIFETIME_MS = 60_000;

export interface Ending {
  readonly code: number | null;
  readonly signal: NodeJS.Signals | null;
  readonly stdout: string;
  readonly stderr: string;
}

export interface Launched {
  readonly child: ChildProcess;
  readonly ended: Promise<Ending>;
}

/** The built command, bound to loopback, with none of the caller's environment. Later flags win. */
export function launch(flags: readonly string[], env: Record<string, string> = {}): Launched {
  const options = { env, timeout: LIFETIME_MS, killSignal: 'SIGKILL' } as const;
  const child = spawn(process.execPath, [COMMAND, '--host', '127.0.0.1', ...flags], options);
  const output = { stdout: '', stderr: '' };
  for (const stream of ['stdout', 'stderr'] as const) {
    child[stream].setEncoding('utf8').on('data', (text: string) => {
      output[stream] += text;
    });
  }
  const ended = new Promise<Ending>((resolve) => {
    child.on('close', (code, signal) => resolve({ code, signal, ...output }));
  });
  return { child, ended };
}

/** Resolves once the server has printed its address. */
export async function serve(flags: readonly string[]): Promise<Launched & { readonly port: number }> {
  const { child, ended } = launch(['--port', '0', ...flags]);
  const printed = await new Promise<string>((resolve, reject) => {
    child.stdout?.once('data', resolve);
    ended.then(({ stderr }) => reject(new Error(`The server ended: ${stderr}`)));
  });
  return { child, ended, port: Number(/:(\d+)\n/.exec(printed)?.[1]) };
}
