import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { createInterface } from 'node:readline';
import { onTestFinished, vi } from 'vitest';

const START_MS = 45_000;
const END_MS = 5000;

/** Ends its own process group when the command ends or the input closes, as it does however the test's process dies. */
const TETHER = 'exec 3<&0; (read -r _ <&3; kill -TERM -$$) & "$@" </dev/null 3<&-; kill -TERM -$$';

export interface Tethered {
  /** What the command and its children have printed. */
  readonly lines: string[];
  /** Repeats the attempt until it does not throw. A failure shows what was printed. */
  whenUp<Value>(attempt: () => Value): Promise<Awaited<Value>>;
}

/** Runs a command, apart from the user's desktop and settings, until the current test is over. */
export function tether(command: readonly string[], home: string, variables: Record<string, string>): Tethered {
  const env = { PATH: process.env.PATH, HOME: home, TMPDIR: home, DBUS_SESSION_BUS_ADDRESS: 'disabled:', ...variables };
  const child = spawn('sh', ['-c', TETHER, 'sh', ...command], { env, detached: true });
  const lines: string[] = [];
  for (const stream of [child.stdout, child.stderr]) createInterface(stream).on('line', (line) => lines.push(line));

  // The children share the pipes, so these close only when the last of them has gone.
  const closed = once(child, 'close');
  onTestFinished(async () => {
    child.stdin.destroy();
    const overdue = setTimeout(() => process.kill(-(child.pid as number), 'SIGKILL'), END_MS);
    await closed;
    clearTimeout(overdue);
  });

  const ended = closed.then(() => Promise.reject(new Error('It ended')));
  ended.catch(() => undefined);
  return {
    lines,
    whenUp: (attempt) =>
      Promise.race([vi.waitFor(attempt, { timeout: START_MS }), ended]).catch((cause) => {
        throw new Error(`${command.join(' ')} did not start:\n${lines.join('\n')}`, { cause });
      }),
  };
}
