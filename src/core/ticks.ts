// What an arena and its pages say to each other. docs/games/hover-duel.md describes both frames.

export const TICKS_A_SECOND = 60;
export const TICK_MS = 1000 / TICKS_A_SECOND;
/** An input may name a tick this far ahead, and no further. */
export const MOST_LEAD = 60;

export interface KeyChange {
  /** A number for each seat that the page holds. */
  readonly keys: readonly number[];
  /** The server's tick from which the keys are down. */
  readonly tick: number;
}

/** From a page. */
export interface Input extends KeyChange {
  readonly event: 'input';
  /** The page's own clock, in ticks. */
  readonly at: number;
}

export interface Snapshot {
  /** The server's tick. It goes on between rounds and through pauses. */
  readonly tick: number;
  readonly isMoving: boolean;
  /** The server's clock when the page's latest input arrived, less that input's `at`. NaN before the first. */
  readonly offset: number;
  readonly world: ArrayLike<number>;
}

/** The tick and the offset. `isMoving` and the world follow, in 16 bits each. */
export const HEAD_BYTES = 16;

export function decodeSnapshot(bytes: ArrayBuffer): Snapshot {
  const [tick = 0, offset = Number.NaN] = new Float64Array(bytes, 0, 2);
  const numbers = new Int16Array(bytes, HEAD_BYTES);
  return { tick, offset, isMoving: numbers[0] === 1, world: numbers.subarray(1) };
}
