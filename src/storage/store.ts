import type { Eventually } from '../core/eventually.ts';
import type { Leases } from './sharing/leases.ts';

/** Lists of lines that only grow, each under a match code. Any method throws or rejects when the store fails. */
export interface Journals {
  /**
   * Adds a line only if the journal has exactly `sequence` lines, and says whether it did. So 0 creates a journal,
   * and of two writers the one who has not seen the other's line is refused.
   */
  append(code: string, sequence: number, line: string): Eventually<boolean>;
  /** 0 for a journal that is not there. */
  lengthOf(code: string): Eventually<number>;
  /** Leaves out the lines before `from`. */
  read(code: string, from?: number): Promise<string[] | undefined>;
  /** The last line that is not blank, without the cost of reading the rest. */
  lastLine(code: string): Promise<string | undefined>;
  /** Replaces each line with another, all at once. No line that is appended meanwhile is lost. */
  rewrite(code: string, change: (line: string) => string): Promise<void>;
  /** Turns the journal into the document `damaged/CODE.jsonl`. False when there is no such journal. */
  setAside(code: string): Promise<boolean>;
  remove(code: string): Promise<void>;
  codes(): AsyncIterable<string>;
}

/** Texts under a key, in named collections. Calls about one key take effect in the order in which they were made. */
export interface Documents {
  get(collection: string, key: string): Promise<string | undefined>;
  /** Compare-and-set: stores the text only if the document is still `expected`, and says whether it did. */
  replace(collection: string, key: string, expected: string | undefined, text: string): Promise<boolean>;
  remove(collection: string, key: string): Promise<void>;
  keys(collection: string): AsyncIterable<string>;
}

/** All that the server keeps. `test/storage/contract.ts` is the suite that any store must pass. */
export interface Store {
  readonly journals: Journals;
  readonly documents: Documents;
  /** Whether what it holds outlives the process. */
  readonly lasting: boolean;
  /** Only a store that several servers may share has them. */
  readonly leases?: Leases;
  /** Rejects when nothing could be stored just now. */
  check(): Promise<void>;
  /** Tells it how many file descriptors it may keep open from now on. */
  spare?(descriptors: number): void;
  close?(): Promise<void>;
}

/** A store could not be opened, for a reason that its host can mend. */
export class UnusableStore extends Error {}

/** The database did not do what it was asked. That is no bug, and it may a moment later. */
export class StoreFailure extends Error {
  readonly code: string | undefined;

  constructor(cause: NodeJS.ErrnoException) {
    // A host name with several addresses fails with a code and no message.
    super(cause.message || cause.code, { cause });
    this.code = cause.code;
  }
}

export const DAMAGED = 'damaged';

export function damagedKey(code: string): string {
  return `${code}.jsonl`;
}
