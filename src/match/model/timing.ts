import { isBlank, parseTick, parseWhole } from '../../core/fields.ts';
import type { Fields } from '../../core/game.ts';

/** Seconds for a move. 0 is no clock. */
export const CLOCKS = [0, 15, 30, 60] as const;
export type Clock = (typeof CLOCKS)[number];

/** The options about time, which belong to the table whatever its game. */
export interface Timing {
  readonly clock: Clock;
  /** For one person among bots, no countdown runs. */
  readonly unhurried: boolean;
}

export const UNTIMED: Timing = { clock: 0, unhurried: false };

export function parseClock(input: unknown): Clock | undefined {
  return isBlank(input) ? 0 : CLOCKS.find((seconds) => seconds === parseWhole(input));
}

export function parseTiming(input: Fields): Timing | undefined {
  const [clock, unhurried] = [parseClock(input.clock), parseTick(input.unhurried)];
  return clock === undefined || unhurried === undefined ? undefined : { clock, unhurried };
}
