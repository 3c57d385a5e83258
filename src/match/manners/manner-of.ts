import type { Game, MannerName } from '../../core/game.ts';
import { leisure } from './leisure.ts';
import type { Manner } from './manner.ts';
import { oneDevice } from './one-device.ts';
import { race, sharedRace } from './race.ts';
import { together } from './together.ts';

const BY_NAME: Readonly<Record<MannerName, Manner>> = { together, 'one-device': oneDevice, leisure };

export function mannerOf({ game, options }: { readonly game: Game; readonly options: unknown }): Manner {
  const manner = BY_NAME[game.manner?.(options) ?? 'together'];
  if (!game.race) return manner;
  return manner.sharesDevice ? sharedRace : race;
}
