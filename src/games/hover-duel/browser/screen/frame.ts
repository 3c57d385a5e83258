import type { World } from '../../sim/world.ts';

export interface Frame {
  /** Where to draw everything. */
  readonly picture: World;
  /** The server's latest word, for what must not be taken back: hits, and the end. */
  readonly confirmed: World;
  /** The page's own. */
  readonly seats: readonly number[];
  readonly isMoving: boolean;
  readonly nowMs: number;
}
