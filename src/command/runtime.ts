// How a server sets Node up. The benchmarks give the other stacks the same.
import { readdirSync } from 'node:fs';
import { constants, getPriority, setPriority } from 'node:os';
import { PerformanceObserver } from 'node:perf_hooks';
import { getHeapSpaceStatistics, setFlagsFromString } from 'node:v8';

const HELPER_NICENESS = 16;
/** Both halves. It is the most that Node 20 and 22 allow. */
const YOUNG_BYTES = 32 * 2 ** 20;

export function tuneRuntime(): void {
  // Each move leaves a little state that lives until the next. Left to itself, V8 answers that with a young generation that
  // takes 20 ms to collect, and an old one four times the size of what is alive.
  limitYoungGeneration();
  setFlagsFromString('--heap-growing-percent=50');
  // The main thread would wait for helpers, which may be waiting for a core.
  setFlagsFromString('--no-parallel-scavenge');
  // V8 guesses from start-up which objects will last, and guesses wrong for the arenas' bots: 4 MB a second went straight
  // into the old generation.
  setFlagsFromString('--no-allocation-site-pretenuring');
  if (process.platform === 'linux') putHelpersLast();
}

/** Only the command line can set its size. V8 shrinks it while the server is idle, so growth cannot simply be turned off. */
function limitYoungGeneration(): void {
  let factor: number | undefined;
  const look = (): void => {
    const young = getHeapSpaceStatistics().find((space) => space.space_name === 'new_space');
    const wanted = young && young.space_size < YOUNG_BYTES ? 2 : 1;
    if (wanted !== factor) setFlagsFromString(`--semi-space-growth-factor=${wanted}`);
    factor = wanted;
  };
  look();
  new PerformanceObserver(look).observe({ type: 'gc' });
}

/**
 * With no core to spare, the collector's four threads would take most of the time for half a second, while moves queued.
 * So they get what the tables leave, as do those that read journals, which cannot be told from them.
 * Only Linux has a priority for each thread.
 */
function putHelpersLast(): void {
  const niceness = Math.min(constants.priority.PRIORITY_LOW, getPriority() + HELPER_NICENESS);
  try {
    for (const thread of readdirSync('/proc/self/task').map(Number))
      if (thread !== process.pid) setPriority(thread, niceness);
  } catch {
    // A sandbox may forbid it, which costs only speed.
  }
}
