import { expect, it, vi } from 'vitest';
import { seeded } from '../../../../src/core/random.ts';
import { LEVELS, pilotOf } from '../../../../src/games/hover-duel/bot/pilot.ts';
import { MAPS } from '../../../../src/games/hover-duel/sim/maps.ts';
import type * as Motion from '../../../../src/games/hover-duel/sim/motion.ts';
import { beginWorld, step, type World } from '../../../../src/games/hover-duel/sim/world.ts';
import { mashing } from '../sim/scenes.ts';

const effort = vi.hoisted(() => ({ shifts: 0 }));

// Nearly all of a bot's time goes on moving imagined craft and shots, so those moves are what is counted.
vi.mock('../../../../src/games/hover-duel/sim/motion.ts', async (original) => {
  const motion = await original<typeof Motion>();
  const shift: typeof motion.shift = (...parameters) => {
    effort.shifts++;
    return motion.shift(...parameters);
  };
  return { ...motion, shift };
});

it.each(LEVELS)(
  'keeps the %s bot to few imagined moves, even against a craft that never runs out of shots',
  (level) => {
    const shifts = MAPS.flatMap((map) => {
      const [pilot, nextKeys] = [pilotOf(1, level, seeded(1)), mashing(seeded(2))];
      let world = beginWorld(map);
      return Array.from({ length: 3000 }, () => {
        effort.shifts = 0;
        const keys = pilot.keys(world);
        const spent = effort.shifts;
        const supplied = world.crafts.map((craft) => ({
          ...craft,
          health: 200,
          ammo: 8,
        })) as unknown as World['crafts'];
        world = step({ ...world, crafts: supplied }, [keys, nextKeys()[1] as number]);
        return spent;
      });
    });
    expect(shifts.reduce((total, spent) => total + spent) / shifts.length).toSatisfy(
      (mean: number) => mean > 5 && mean < 100,
    );
    expect(Math.max(...shifts)).toBeLessThan(1500);
  },
);
