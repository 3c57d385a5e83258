import { type ChildProcess, fork } from 'node:child_process';
import { once } from 'node:events';
import { fileURLToPath } from 'node:url';
import { owned } from './lifetime.ts';

/** Resolves once each has said that it is ready. */
export async function startWorkers(script: URL, count: number): Promise<ChildProcess[]> {
  const workers = Array.from({ length: count }, () => owned(fork(fileURLToPath(script))));
  await Promise.all(workers.map((worker) => once(worker, 'message')));
  return workers;
}

/** Hands each job to the next free worker. The answers come in no particular order. */
export async function shareOut<Answer>(workers: readonly ChildProcess[], jobs: readonly object[]): Promise<Answer[]> {
  const left = [...jobs];
  const answers: Answer[] = [];
  await Promise.all(
    workers.map(async (worker) => {
      for (let job = left.pop(); job; job = left.pop()) {
        worker.send(job);
        answers.push((await once(worker, 'message'))[0]);
      }
    }),
  );
  return answers;
}
