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

export interface Screen {
  /** Returns whether it wants another frame even if nothing moves, as while sparks fade. */
  draw(frame: Frame): boolean;
}

/** `redraw` asks for a frame, as after a change of size. */
export function openScreen(canvas: HTMLCanvasElement, redraw: () => void): Screen {
  const context = canvas.getContext('2d') as CanvasRenderingContext2D;
  [canvas.width, canvas.height] = [1000, 700];
  redraw();
  return {
    draw({ picture }) {
      context.clearRect(0, 0, 1000, 700);
      context.fillStyle = 'white';
      for (const { from, to } of picture.map.walls.flat())
        context.fillRect(from.x, from.y, to.x - from.x + 2, to.y - from.y + 2);
      for (const { x, y } of [...picture.crafts, ...picture.shots]) context.fillRect(x - 15, y - 15, 30, 30);
      return false;
    },
  };
}
