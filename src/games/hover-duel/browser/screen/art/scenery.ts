import type { ArenaMap } from '../../../sim/map.ts';
import { SIGNS } from '../../../sim/tiles.ts';
import type { View } from '../view.ts';
import { paintDecks, paintRampsAndPillars } from './decks.ts';
import { paintGround } from './ground.ts';
import { areaOf } from './layout.ts';
import { newSheet } from './pen.ts';
import { paintSky } from './sky.ts';
import { Sprites } from './sprites.ts';

/** All that is painted once for a map and a size. The two layers are as large as the canvas. */
export interface Scenery {
  readonly mapId: string;
  readonly view: View;
  readonly ground: HTMLCanvasElement;
  readonly decks: HTMLCanvasElement;
  readonly bridges: Path2D;
  readonly sprites: Sprites;
}

export function paintScenery(map: ArenaMap, view: View): Scenery {
  const { width, height, scale, left, top } = view;
  const [ground, decks] = [newSheet(width, height, false), newSheet(width, height)];
  paintSky(ground, view);
  for (const pen of [ground, decks]) pen.setTransform(scale, 0, 0, scale, left, top);
  paintGround(ground, map);
  paintRampsAndPillars(ground, map);
  paintDecks(decks, map);
  return {
    ...{ mapId: map.id, view, ground: ground.canvas, decks: decks.canvas },
    ...{ bridges: areaOf(map, SIGNS.bridge), sprites: new Sprites(scale) },
  };
}
