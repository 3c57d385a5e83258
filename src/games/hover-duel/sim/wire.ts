import type { Craft } from './craft.ts';
import type { ArenaMap } from './map.ts';
import { MAPS } from './maps.ts';
import type { Shot } from './shots.ts';
import type { World } from './world.ts';

/** Each field is multiplied by its scale and rounded down, which keeps a place on the map and an angle below a turn. */
type Scales<Value> = readonly (readonly [keyof Value, number])[];

const BODY = { x: 32, y: 32, floor: 1, vx: 1024, vy: 1024 };
const CRAFT = scalesOf<Craft>({ ...BODY, angle: 4096, turning: 1, health: 1, ammo: 1, reload: 1, keys: 1 });
const SHOT = scalesOf<Shot>({ ...BODY, owner: 1, firedAt: 1, bounces: 1 });

export function encodeWorld({ map, tick, taken, crafts, shots }: World): number[] {
  const numbers = [MAPS.indexOf(map), tick, taken];
  for (const craft of crafts) for (const [field, scale] of CRAFT) numbers.push(Math.trunc(craft[field] * scale));
  for (const shot of shots) for (const [field, scale] of SHOT) numbers.push(Math.trunc(shot[field] * scale));
  return numbers;
}

export function decodeWorld(numbers: ArrayLike<number>): World {
  let at = 0;
  const next = (): number => numbers[at++] as number;
  const read = <Value>(scales: Scales<Value>): Value =>
    Object.fromEntries(scales.map(([field, scale]) => [field, next() / scale])) as Value;
  const [map, tick, taken] = [MAPS[next()] as ArenaMap, next(), next()];
  const crafts = [read(CRAFT), read(CRAFT)] as const;
  const shots: Shot[] = [];
  while (at < numbers.length) shots.push(read(SHOT));
  return { map, tick, crafts, shots, taken };
}

function scalesOf<Value>(scales: Record<keyof Value, number>): Scales<Value> {
  return Object.entries<number>(scales) as unknown as Scales<Value>;
}
