import { spawnSync } from 'node:child_process';
import { pinApart } from '../driver/cores.ts';
import { type Launch, type Server, startServer } from '../driver/server.ts';

const ALL_CORES = spawnSync('taskset', ['-p', `${process.pid}`], { encoding: 'utf8' })
  .stdout?.trim()
  .split(' ')
  .at(-1);

/** Gives this process back the core that an earlier server took. */
export function unpin(): void {
  if (ALL_CORES) spawnSync('taskset', ['--all-tasks', '-p', ALL_CORES, `${process.pid}`]);
}

export async function startPinned({ flags = [], ...launch }: Launch): Promise<Server> {
  unpin();
  const server = await startServer({ ...launch, flags: ['--no-rate-limit', ...flags] });
  if (!pinApart(server.child.pid as number)) console.log('  The processes are not pinned to cores');
  return server;
}
