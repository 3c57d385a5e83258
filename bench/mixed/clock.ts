import { setTimeout as sleep } from 'node:timers/promises';

export function sleepUntil(time: number): Promise<void> {
  return sleep(Math.max(0, time - performance.now()));
}

export function inSeconds(ms: number): string {
  return `${(ms / 1000).toFixed(1)} s`;
}
