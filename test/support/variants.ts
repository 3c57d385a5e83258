import { CATALOG } from '../../src/catalog.ts';
import { type Fields, type Game, MANNERS, type MannerName } from '../../src/core/game.ts';
import type { Random } from '../../src/core/random.ts';
import type { PadState } from '../../src/games/lora/rules/pad/state.ts';
import { nextMove } from '../games/lora/pad/moves.ts';

/** A game in one of the manners that it can be played in. */
export interface Variant {
  readonly name: string;
  readonly game: Game;
  readonly manner: MannerName;
  readonly form: Record<string, string>;
}

/** Options for a short game that still has every kind of move and pause. */
const SHORT: Readonly<Record<string, Record<string, string>>> = {
  lora: { 'short-game': 'on', 'leader-chooses': 'on' },
  'lora-pad': { 'short-game': 'on', 'leader-chooses': 'on' },
  speed: { rounds: '3' },
  'liars-dice': { rounds: '2' },
  'hover-duel': { rounds: '3', map: 'all' },
};

export const VARIANTS: readonly Variant[] = CATALOG.flatMap(({ game }) =>
  MANNERS.flatMap((manner) => {
    const form = { ...SHORT[game.id], game: game.id, manner };
    const options = game.parseOptions(form);
    const isOffered = options !== undefined && (game.manner?.(options) ?? 'together') === manner;
    return isOffered ? [{ name: `${game.id}, ${manner}`, game, manner, form }] : [];
  }),
);

/** What the usual bot would do. A score pad has none, and gets its next deal. */
export function usualMove({ bots }: Game, view: unknown, random: Random): Fields {
  return bots ? (bots.move(view, bots.usual, random) as Fields) : nextMove(view as PadState);
}
