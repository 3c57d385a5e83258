import type { Fields, Simulation } from '../../../core/game.ts';
import { pilotOf } from '../bot/pilot.ts';
import { FULL_HEALTH, KEYS_BELOW } from '../sim/craft.ts';
import type { ArenaMap } from '../sim/map.ts';
import { MAPS } from '../sim/maps.ts';
import { encodeWorld } from '../sim/wire.ts';
import { beginWorld, isOver, step, type World } from '../sim/world.ts';
import { type DuelResult, type HoverState, SEATS, withResult } from './state.ts';

export const simulation: Simulation<HoverState, World> = {
  keysBelow: KEYS_BELOW,
  round: ({ round }) => round,
  motion: ({ stage }) => (stage === 'racing' ? 'moving' : stage === 'countdown' ? 'counting' : 'still'),
  begin: (state) => beginWorld(mapOf(state, state.round)),
  pilot: pilotOf,
  step,
  result: (world) =>
    isOver(world) ? { health: world.crafts.map(({ health }) => health), ticks: world.tick } : undefined,
  record(state, round, fields) {
    const result = parseResult(fields);
    return result && withResult(state, round, result);
  },
  encode: encodeWorld,
};

export function mapOf({ map }: Pick<HoverState, 'map'>, round: number): ArenaMap {
  return MAPS.find(({ id }) => id === map) ?? (MAPS[(round - 1) % MAPS.length] as ArenaMap);
}

function parseResult({ health, ticks }: Fields): DuelResult | undefined {
  const isCount = (value: unknown): value is number => Number.isSafeInteger(value) && (value as number) >= 0;
  if (!isCount(ticks) || !Array.isArray(health) || health.length !== SEATS.length) return undefined;
  return health.includes(0) && health.every((each) => isCount(each) && each <= FULL_HEALTH)
    ? { health, ticks }
    : undefined;
}
