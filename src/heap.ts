import { setFlagsFromString } from 'node:v8';

/**
 * Each move leaves a little state that lives until the next, which V8 takes for a reason to let the young generation
 * grow to 128 MB, with pauses of 30 ms, and the old to four times what is alive. docs/performance.md has the figures.
 */
export function keepHeapSmall(): void {
  setFlagsFromString('--semi-space-growth-factor=1');
  setFlagsFromString('--heap-growing-percent=120');
}
