import { isBlank, parseWhole } from '../../../core/fields.ts';
import { type Fields, MANNERS, type MannerName } from '../../../core/game.ts';

const MOST_ROUNDS = 100;

export interface DiceOptions {
  readonly manner: MannerName;
  /** 0 plays on until the table calls it a day. */
  readonly rounds: number;
}

const PLAIN_EVENTS = ['challenge', 'ready', 'lift', 'call_it_a_day', 'play_on'] as const;

/** A bid's numbers are only known to be whole. The rules judge them, so that a refusal can say what is wrong. */
export type DiceMove =
  | { readonly event: 'bid'; readonly count: number; readonly face: number }
  | { readonly event: (typeof PLAIN_EVENTS)[number] };

export function parseOptions(input: Fields): DiceOptions | undefined {
  const manner = isBlank(input.manner) ? 'together' : MANNERS.find((each) => each === input.manner);
  const rounds = isBlank(input.rounds) ? 0 : parseWhole(input.rounds);
  return manner && rounds !== undefined && rounds >= 0 && rounds <= MOST_ROUNDS ? { manner, rounds } : undefined;
}

export function parseMove(input: Fields): DiceMove | undefined {
  if (input.event === 'bid') {
    const count = parseWhole(input.count);
    const face = parseWhole(input.face);
    return count === undefined || face === undefined ? undefined : { event: 'bid', count, face };
  }
  const event = PLAIN_EVENTS.find((each) => each === input.event);
  return event && { event };
}
