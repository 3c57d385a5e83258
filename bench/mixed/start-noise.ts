import { fork } from 'node:child_process';
import { once } from 'node:events';
import { owned, within } from '../driver/lifetime.ts';
import type { Section } from './findings.ts';
import type { Plan } from './plan.ts';

const PREPARE_MS = 90_000;

export interface Noise {
  /** Runs the plan's next round, and fails if that takes longer than so many seconds. */
  next(seconds: number): Promise<Section[]>;
  stop(): void;
}

/** Resolves once the loads have stored their games and seated their tables. */
export async function startNoise(plan: Plan): Promise<Noise> {
  const child = owned(fork(new URL('./noise.ts', import.meta.url)));
  const exited = once(child, 'exit');
  const ask = async (message: Plan | 'next'): Promise<unknown> => {
    child.send(message);
    const reply = await Promise.race([once(child, 'message'), exited.then(() => undefined)]);
    if (!reply) throw new Error('The mixed load exited early');
    return reply[0];
  };
  await within(PREPARE_MS, 'the mixed load to be ready', ask(plan));
  return {
    next: (seconds) => within(seconds * 1000, 'a round of the mixed load to end', ask('next') as Promise<Section[]>),
    stop: () => child.disconnect(),
  };
}
