import { reducedMotion } from '../../../../browser/table/flight.ts';
import type { Pen } from './art/pen.ts';
import { paintScenery, type Scenery } from './art/scenery.ts';
import { Effects } from './effects.ts';
import type { Frame } from './frame.ts';
import { Watch } from './happenings.ts';
import { announce } from './noises.ts';
import { drawScene } from './scene.ts';
import { Trails } from './trails.ts';
import { watchView } from './view.ts';

export interface Screen {
  /** Returns whether it wants another frame even if nothing moves, as while sparks fade. */
  draw(frame: Frame): boolean;
}

/** What is remembered over frames that follow one another. */
interface Run {
  readonly watch: Watch;
  readonly effects: Effects;
  readonly trails: Trails;
  readonly isCalm: boolean;
}

/** The stars do not leap after a longer wait for a frame. */
const MOST_DRIFT_MS = 100;

/** `redraw` asks for a frame, as after a change of size. */
export function openScreen(canvas: HTMLCanvasElement, redraw: () => void): Screen {
  const pen = canvas.getContext('2d', { alpha: false }) as Pen;
  const currentView = watchView(canvas, redraw);
  let scenery: Scenery | undefined;
  let run: Run | undefined;
  let [driftedMs, lastMs] = [0, 0];

  // A phone that is short of memory may wipe every canvas of a page in the background.
  canvas.addEventListener('contextrestored', () => {
    scenery = undefined;
    redraw();
  });

  return {
    draw(frame) {
      const { map } = frame.picture;
      const isCalm = reducedMotion.matches;
      if (!run?.watch.leadsTo(frame) || run.isCalm !== isCalm)
        run = { watch: new Watch(frame), effects: new Effects(map, isCalm), trails: new Trails(), isCalm };
      const { watch, effects, trails } = run;
      const happenings = watch.see(frame);
      announce(happenings, frame.seats);
      effects.advance(frame, happenings);
      if (!isCalm) trails.advance(frame, watch.tracks);
      if (!isCalm && frame.isMoving) driftedMs += Math.min(MOST_DRIFT_MS, frame.nowMs - lastMs);
      lastMs = frame.nowMs;

      const view = currentView();
      if (!view) return false;
      if (scenery?.view !== view || scenery.mapId !== map.id) scenery = paintScenery(map, view);
      drawScene(pen, { ...frame, scenery, sprites: scenery.sprites, effects, trails, isCalm }, driftedMs);
      return !effects.isOver || !trails.isEmpty;
    },
  };
}
