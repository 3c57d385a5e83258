import type { Pilot, Seat } from '../../../core/game.ts';
import type { Random } from '../../../core/random.ts';
import { KEYS_BELOW } from '../sim/craft.ts';
import type { World } from '../sim/world.ts';

export const LEVELS = ['easy', 'medium', 'expert'] as const;

export function pilotOf(_seat: Seat, _level: string, random: Random): Pilot<World> {
  let keys = 0;
  return {
    keys({ tick }) {
      if (tick % 20 === 0) keys = random(KEYS_BELOW);
      return keys;
    },
  };
}
