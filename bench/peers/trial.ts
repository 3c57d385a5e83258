import { fork } from 'node:child_process';
import { once } from 'node:events';
import type { StackName } from './stack.ts';

/** 32 cards and four readies. */
export const DEAL_MOVES = 36;
export const WARM_UP_SECONDS = 2;

/** A few matches must each go further, or the compiler would still be warming up when the clock starts. */
const WARM_UP_MOVES = 4500;
const MOST_WARM_UP_DEALS = 5;

/** The generator's own pauses would count against the server: these keep the minor ones short and the major ones away. */
const STEADY_HEAP = ['--max-semi-space-size=8', '--initial-old-space-size=3072', '--no-memory-reducer', '--expose-gc'];

/** From V8 13 the buffers of received frames would bring on a full collection every few seconds. */
if (Number.parseInt(process.versions.v8, 10) >= 13) STEADY_HEAP.push('--external-memory-accounted-in-global-limit');

export interface Trial {
  readonly stack: StackName;
  readonly matches: number;
  readonly seconds: number;
  readonly headStart: number;
  readonly seed: number;
  /** The server, with V8's helper threads, has one core, and the generator the rest. */
  readonly pins: boolean;
  /** Where to save a CPU profile of the server. */
  readonly profile?: string;
}

export interface Figures {
  readonly p50: number;
  readonly p99: number;
  readonly slowest: number;
  readonly cpuMicroseconds: number;
  readonly kilobytes: number;
  readonly bytes: number;
  readonly lagP99: number;
  /** Shares of one core. */
  readonly serverBusy: number;
  readonly generatorBusy: number;
  /** Moves that were not made, because their match's last one was still on its way. */
  readonly skipped: number;
  /** Moves that never reached all four screens, or did without the server having counted them. */
  readonly lost: number;
}

export type News = { readonly step: string } | { readonly figures: Figures };

export function usualHeadStart(matches: number): number {
  return DEAL_MOVES * Math.min(MOST_WARM_UP_DEALS, Math.ceil((2 * WARM_UP_MOVES) / matches / DEAL_MOVES));
}

/** Timers are a millisecond or two late even on an idle core. */
export function isGeneratorBound({ lagP99, p99, generatorBusy }: Figures): boolean {
  return lagP99 > Math.max(2.5, p99 / 2) || generatorBusy > 0.9;
}

/** Each trial has a new generator as well as a new server, so that none inherits another's heap. */
export async function runTrial(trial: Trial, label: string): Promise<Figures> {
  // Not `owned`: a kill would orphan its server. It ends itself when this process goes.
  const generator = fork(new URL('./generator.ts', import.meta.url), [JSON.stringify(trial)], {
    execArgv: [...process.execArgv, ...STEADY_HEAP],
    env: { ...process.env, NODE_ENV: 'production' },
    serialization: 'advanced',
  });
  const began = performance.now();
  let figures: Figures | undefined;
  process.stderr.write(`${label}:`);
  generator.on('message', (news: News) => {
    if ('figures' in news) figures = news.figures;
    else process.stderr.write(` ${news.step}…`);
  });
  await once(generator, 'close');
  process.stderr.write(` ${((performance.now() - began) / 1000).toFixed(0)} s\n`);
  if (!figures) throw new Error(`${label} ended without figures`);
  return figures;
}
