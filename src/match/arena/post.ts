import type { Fields, Seat } from '../../core/game.ts';
import { HEAD_BYTES, type KeyChange, MOST_LEAD, type Snapshot } from '../../core/ticks.ts';
import type { PlayerId } from '../secrets.ts';
import { clock } from './ticker.ts';

export interface Page {
  readonly player: PlayerId | undefined;
  /** A later snapshot makes an earlier one worthless, so one that cannot be sent yet may be dropped for it. */
  show(snapshot: Buffer): void;
}

/** One page's place at an arena. It keeps the keys that the page sends until their ticks come. */
export class Post {
  readonly page: Page;
  /** None for a spectator, and both at one keyboard. */
  seats: readonly Seat[] = [];
  /** The tick of its next snapshot. */
  dueAt = 0;
  /** The round and its motion when the match last changed them for this page. */
  shown = '';
  readonly #keysBelow: number;
  readonly #coming: KeyChange[] = [];
  #held: readonly number[] = [];
  #offset = Number.NaN;

  constructor(page: Page, keysBelow: number) {
    this.page = page;
    this.#keysBelow = keysBelow;
  }

  /** Each change gets a tick of its own, so a tap that arrives late still counts. More frames only change keys more often. */
  receive({ keys, tick, at }: Fields): void {
    const isKeys = (each: unknown): boolean =>
      Number.isInteger(each) && Number(each) >= 0 && Number(each) < this.#keysBelow;
    if (!Array.isArray(keys) || keys.length !== this.seats.length || !keys.every(isKeys)) return;
    if (!Number.isSafeInteger(tick) || !Number.isFinite(at)) return;
    const now = Math.floor(clock());
    this.#offset = clock() - Number(at);
    // With no ticks, as in a pause, nothing else takes the changes that are due.
    this.keysAt(now - MOST_LEAD);
    const last = this.#coming.at(-1);
    if (`${keys}` === `${last?.keys ?? this.#held}`) return;
    const from = Math.min(Math.max(Number(tick), now + 1, (last?.tick ?? 0) + 1), now + MOST_LEAD);
    if (from === last?.tick) this.#coming.pop();
    this.#coming.push({ tick: from, keys });
  }

  /** A page that is still there sends its keys again within a moment. */
  release(): void {
    this.#coming.length = 0;
    this.#held = [];
  }

  /** In the order of its seats. */
  keysAt(tick: number): readonly number[] {
    while ((this.#coming[0]?.tick ?? Infinity) <= tick) this.#held = (this.#coming.shift() as KeyChange).keys;
    return this.#held;
  }

  show({ tick, isMoving, world }: Omit<Snapshot, 'offset'>): void {
    // From Node's pool: an ArrayBuffer for each snapshot makes every minor collection several times longer.
    const bytes = Buffer.allocUnsafe(snapshotBytes(world));
    bytes.writeDoubleLE(tick, 0);
    bytes.writeDoubleLE(this.#offset, 8);
    bytes.writeInt16LE(Number(isMoving), HEAD_BYTES);
    for (let at = 0; at < world.length; at++) bytes.writeInt16LE(world[at] as number, HEAD_BYTES + 2 + 2 * at);
    this.page.show(bytes);
  }
}

export function snapshotBytes(world: ArrayLike<number>): number {
  return HEAD_BYTES + 2 * (1 + world.length);
}
