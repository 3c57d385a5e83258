import { memoryStore } from '../../src/storage/memory.ts';
import { type Store, StoreFailure } from '../../src/storage/store.ts';

export const WRITES = /^(append|replace|check)\b/;

export interface FaultyStore extends Store {
  /** Every call so far, as its method and arguments: `append K7M2QX 5 {"at":…}`. */
  readonly calls: string[];
  /** Calls that match fail from now on. */
  fail(calls: RegExp): void;
  /** Calls that match wait from now on. */
  hold(calls: RegExp): void;
  /** The next call that matches takes effect, and then fails all the same. */
  loseAnswer(call: RegExp): void;
  /** Ends all three, and lets the waiting calls go on. */
  mend(): void;
}

/** Any store, with faults on demand. It counts as lasting, so that a second server can be opened on it. */
export function faultyStore(inner: Store = memoryStore()): FaultyStore {
  const calls: string[] = [];
  const waiting: (() => void)[] = [];
  let failing: RegExp | undefined;
  let held: RegExp | undefined;
  let losing: RegExp | undefined;

  const spoil = <Part extends object>(part: Part): Part =>
    new Proxy(part, {
      get: (target, method: string) =>
        method === 'id'
          ? target[method]
          : (...args: unknown[]) => {
              const call = [method, ...args].join(' ');
              const answer = () => {
                if (losing?.test(call)) {
                  losing = undefined;
                  return Promise.resolve(target[method](...args)).then(() =>
                    Promise.reject(new StoreFailure(new Error('ECONNRESET'))),
                  );
                }
                if (!failing?.test(call)) return target[method](...args);
                if (['append', 'lengthOf', 'keys', 'codes'].includes(method))
                  throw new StoreFailure(new Error('ENOSPC'));
                return Promise.reject(new StoreFailure(new Error('ENOSPC')));
              };
              calls.push(call);
              return held?.test(call) ? new Promise<void>((resolve) => waiting.push(resolve)).then(answer) : answer();
            },
    });

  return {
    journals: spoil(inner.journals),
    documents: spoil(inner.documents),
    leases: inner.leases && spoil(inner.leases),
    lasting: true,
    check: () => spoil(inner).check(),
    calls,
    fail(pattern) {
      failing = pattern;
    },
    hold(pattern) {
      held = pattern;
    },
    loseAnswer(pattern) {
      losing = pattern;
    },
    mend() {
      [failing, held, losing] = [];
      for (const resume of waiting.splice(0)) resume();
    },
  };
}

/** A store that never answers at once, like one across a network. */
export function distantStore(inner: Store = memoryStore()): Store {
  const later = () => new Promise(setImmediate);
  const { journals } = faultyStore(inner);
  return {
    ...inner,
    lasting: true,
    journals: new Proxy(journals, {
      get: (target, method: string) =>
        method === 'codes' ? target.codes : (...args: unknown[]) => later().then(() => target[method](...args)),
    }),
  };
}

export async function listed(names: AsyncIterable<string>): Promise<string[]> {
  const all: string[] = [];
  for await (const name of names) all.push(name);
  return all.sort();
}
