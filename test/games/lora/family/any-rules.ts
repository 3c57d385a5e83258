import fc from 'fast-check';
import type { Fields } from '../../../../src/core/game.ts';
import { ALL_CONTRACTS } from '../../../../src/games/lora/rules/contracts.ts';
import {
  HOUSE_RULES,
  type HouseRules,
  MOST_POINTS,
  pointsOption,
  readHouseRules,
} from '../../../../src/games/lora/rules/house-rules.ts';
import { accepted } from '../play.ts';

export function family(form: Fields): HouseRules {
  return accepted(readHouseRules(form));
}

export const anyRules: fc.Arbitrary<HouseRules> = fc
  .tuple(
    fc.shuffledSubarray([...ALL_CONTRACTS], { minLength: 1 }),
    fc.dictionary(fc.constantFrom(...ALL_CONTRACTS.map(pointsOption)), fc.integer({ min: 1, max: MOST_POINTS })),
    fc.subarray([...HOUSE_RULES]),
    fc.constantFrom(1, 2, 4),
  )
  .map(([contracts, points, ticked, dealers]) =>
    family({
      contracts,
      ...points,
      ...Object.fromEntries(ticked.map((rule) => [rule, true])),
      dealers: ticked.includes('short-game') ? 1 : dealers,
    }),
  );
