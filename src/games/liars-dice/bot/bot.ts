import type { Bots } from '../../../core/game.ts';
import type { Random } from '../../../core/random.ts';
import type { DiceMove } from '../rules/input.ts';
import type { DiceView } from '../rules/view.ts';
import { byReading } from './expert.ts';
import { byOdds } from './plain.ts';

export const LEVELS = ['easy', 'medium', 'expert'] as const;
export type Level = (typeof LEVELS)[number];

const PLAYERS: Readonly<Record<Level, (view: DiceView, random: Random) => DiceMove>> = {
  easy: (view, random) => byOdds(view, { bluffsEvery: 2, error: 45, comfort: 0.99 }, random),
  medium: (view, random) => byOdds(view, { bluffsEvery: 6, error: 5, comfort: 0.9 }, random),
  expert: byReading,
};

/** A bot gets its seat's view and nothing else. One that holds a person's seat also lifts covers and goes on. */
export const bots: Bots<DiceView, DiceMove> = {
  levels: LEVELS,
  usual: 'medium',
  searches: () => false,
  move: (view, level, random) => (view.hand.counts.length > 0 ? PLAYERS[level as Level](view, random) : anyMove(view)),
  anyMove,
};

function anyMove({ hand }: DiceView): DiceMove {
  if (hand.mayGoOn) return { event: 'ready' };
  if (hand.mayLift) return { event: 'lift' };
  return hand.mayChallenge ? { event: 'challenge' } : { event: 'bid', count: hand.counts[0] as number, face: 1 };
}
