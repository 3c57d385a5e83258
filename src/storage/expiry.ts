import { setTimeout as sleep } from 'node:timers/promises';
import type { Log } from '../core/log.ts';
import { DAY_MS } from '../core/time.ts';
import type { Documents } from './store.ts';

/** How long something is kept after it was first found expired. A clock that was wrong for a while deletes nothing. */
export const SPARED_MS = 7 * DAY_MS;

export const MARKS = 'expiring';
const LOOKS_A_SECOND = 200;

/** `undated` is for what holds no time of its own. It is kept for the whole retention from when it is first seen. */
export type Verdict = 'kept' | 'expired' | 'undated';

/** One kind of stored thing, such as journals. */
export interface Perishable {
  readonly kind: string;
  names(): AsyncIterable<string>;
  judge(name: string): Promise<Verdict>;
  remove(name: string): Promise<void>;
}

export interface Retention {
  readonly documents: Documents;
  readonly keepMs: number;
  readonly log: Log;
}

/** Marks what has expired, deletes what has been marked for long enough, and unmarks the rest. */
export async function expire(things: Perishable, { documents, keepMs, log }: Retention): Promise<void> {
  const { kind } = things;
  const needless = new Set<string>();
  for await (const key of documents.keys(MARKS)) if (key.startsWith(`${kind}.`)) needless.add(key);

  /** Undefined when the mark is made only now: there was none, or one from a clock that was ahead. */
  async function ageOfMark(key: string): Promise<number | undefined> {
    needless.delete(key);
    const mark = await documents.get(MARKS, key);
    const ageMs = Date.now() - Number(mark);
    if (ageMs >= 0) return ageMs;
    await documents.replace(MARKS, key, mark, `${Date.now()}`);
    return undefined;
  }

  await visitEach(things.names(), log, async (name) => {
    const [seenKey, expiredKey] = [`${kind}.seen.${name}`, `${kind}.${name}`];
    const verdict = await things.judge(name);
    if (verdict === 'kept' || (verdict === 'undated' && ((await ageOfMark(seenKey)) ?? 0) <= keepMs)) return;
    const expiredMs = await ageOfMark(expiredKey);
    if (expiredMs === undefined) log.info({ kind, name }, 'expired, and kept for a week more');
    else if (expiredMs >= SPARED_MS) {
      await things.remove(name);
      needless.add(seenKey).add(expiredKey);
      log.info({ kind, name }, 'deleted');
    }
  });
  for (const key of needless) await documents.remove(MARKS, key);
}

/** Goes slowly, so that a large store does not hold up the rush after a restart. One failure shields no other name. */
export async function visitEach(
  names: AsyncIterable<string>,
  log: Log,
  visit: (name: string) => Promise<void>,
): Promise<void> {
  let visited = 0;
  for await (const name of names) {
    if (++visited % LOOKS_A_SECOND === 0) await sleep(1000, undefined, { ref: false });
    await visit(name).catch((error: unknown) => log.error({ err: error, name }, 'sweep failed'));
  }
}
