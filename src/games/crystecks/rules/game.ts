import type { Game, Outcome, Seat } from '../../../core/game.ts';
import { bots } from '../bot/bot.ts';
import { parseDeck } from './cards/parse.ts';
import { type Duel, SEATS, type Side, sideOf } from './duel/state.ts';
import { type DuelMove, type DuelOptions, parseMove, parseOptions } from './input.ts';
import { playMove } from './moves.ts';
import { isAsked } from './offers.ts';
import { startDuel } from './opening.ts';
import { anyDeck } from './sets/allowed.ts';
import { type DuelView, viewOf } from './view.ts';

/** A card duel with six crystals. docs/games/crystecks.md is the rule book. */
export const crystecks: Game<Duel, DuelMove, DuelView, DuelOptions> = {
  id: 'crystecks',
  seats: { min: 2, max: 2 },
  loadouts: { parse: parseDeck, any: anyDeck },
  takeBack: { covers: (move) => ['done', 'end'].includes(move.do), restore },
  parseOptions,
  manner: ({ manner }) => manner,
  parseMove,
  start: startDuel,
  play: playMove,
  stop,
  view: viewOf,
  // A half-made choice keeps its prompt, so it restarts no clock that the opponent could watch.
  prompt: (duel, seat) => (isAsked(duel, seat) ? `${duel.turn}.${duel.asked}` : undefined),
  timer: () => undefined,
  progress: ({ turn }) => ({ part: Math.max(1, turn), parts: undefined }),
  outcomes,
  bots,
};

function restore(earlier: Duel, now: Duel): Duel | undefined {
  if (now.shown !== earlier.shown || now.ending) return undefined;
  const withSetting = (seat: Seat): Side => ({ ...sideOf(earlier, seat), autoPass: sideOf(now, seat).autoPass });
  return { ...earlier, sides: [withSetting(1), withSetting(2)] };
}

/** Whoever has more health leads. */
function stop(duel: Duel): Duel {
  const [one, two] = duel.sides;
  const winner = one.health === two.health ? undefined : one.health > two.health ? 1 : 2;
  return duel.ending ? duel : { ...duel, question: undefined, draft: undefined, ending: { winner, why: 'stopped' } };
}

function outcomes(duel: Duel): Outcome[] | undefined {
  const { ending, turn } = duel;
  if (!ending) return undefined;
  return SEATS.map((seat) => ({
    place: (ending.winner ?? seat) === seat ? 1 : 2,
    score: turn === 0 ? 0 : Math.max(0, sideOf(duel, seat).health),
    endedEarly: ending.why === 'stopped',
    parts: {},
  }));
}
