import { vi } from 'vitest';
import { CATALOG } from '../../src/catalog.ts';
import { runCommand } from '../../src/command/program.ts';
import { LOOK_MS } from '../../src/match/stored/errands.ts';
import type { Services } from '../../src/services.ts';

/** The command, in this process. `served` is the configuration that it would have served with. */
export async function lora(args: string[], env: Record<string, string> = {}) {
  const [out, err, serve] = [vi.fn(), vi.fn(), vi.fn()];
  const code = await runCommand(args, env, { catalog: CATALOG, terminal: { out, err }, serve });
  return { code, out: out.mock.calls.join(''), err: err.mock.calls.join(''), served: serve.mock.lastCall?.[0] };
}

/** Under a faked clock, which moves only once the command is waiting, and after the server, if any, has had its look. */
export async function closeTable(dataDir: string, typed: string, server?: Services) {
  const timers = vi.spyOn(globalThis, 'setTimeout');
  let isDone = false;
  const running = lora(['close', ...typed.split(' '), '--data-dir', dataDir]).finally(() => {
    isDone = true;
  });
  while (!isDone) {
    await new Promise(setImmediate);
    if (!timers.mock.calls.some(([, ms]) => ms === LOOK_MS)) continue;
    timers.mockClear();
    await server?.errands.collect();
    vi.advanceTimersByTime(LOOK_MS);
  }
  timers.mockRestore();
  return running;
}
