import { spawnSync } from 'node:child_process';

const ALLOWED = allowedCores();

/**
 * Gives the server one core, and this process and its later children the others.
 * False where that cannot be done: on one core, or without Linux's `taskset`.
 */
export function pinApart(serverPid: number): boolean {
  const [own, ...others] = ALLOWED;
  return own !== undefined && others.length > 0 && pin(serverPid, [own]) && pin(process.pid, others);
}

/** Gives this process and its later children every core again. */
export function unpin(): void {
  if (ALLOWED.length > 1) pin(process.pid, ALLOWED);
}

function allowedCores(): number[] {
  const { status, stdout } = spawnSync('taskset', ['-p', `${process.pid}`], { encoding: 'utf8' });
  if (status !== 0) return [];
  const bits = BigInt(`0x${stdout.trim().split(' ').at(-1)}`).toString(2);
  return [...bits].reverse().flatMap((bit, core) => (bit === '1' ? [core] : []));
}

function pin(pid: number, cores: readonly number[]): boolean {
  return spawnSync('taskset', ['--all-tasks', '--cpu-list', '--pid', cores.join(), `${pid}`]).status === 0;
}
