import { setFlagsFromString } from 'node:v8';

/**
 * Each move leaves a little state that lives until the next. Left to itself, V8 answers that with a young generation of
 * 128 MB, which takes 20 ms to collect, and an old one four times the size of what is alive.
 */
export function keepHeapSmall(): void {
  setFlagsFromString('--semi-space-growth-factor=1');
  setFlagsFromString('--heap-growing-percent=110');
}
