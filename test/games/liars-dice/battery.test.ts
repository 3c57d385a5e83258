import { MANNERS, type Viewer } from '../../../src/core/game.ts';
import type { Random } from '../../../src/core/random.ts';
import { rollCup } from '../../../src/games/liars-dice/rules/dice.ts';
import { liarsDice } from '../../../src/games/liars-dice/rules/game.ts';
import type { DiceState } from '../../../src/games/liars-dice/rules/state.ts';
import { battery } from '../battery.ts';
import { offeredMoves } from './play.ts';

/** Every cup that is down is rolled again. On one device that is the viewer's too, unless they have lifted it. */
function reshuffleUnseen(state: DiceState, viewer: Viewer, random: Random): DiceState {
  if (state.stage !== 'bidding') return state;
  const looking = state.options.manner !== 'one-device' || (state.turn === viewer && state.lifted);
  return { ...state, cups: state.cups.map((cup, index) => (looking && index + 1 === viewer ? cup : rollCup(random))) };
}

battery({
  game: liarsDice,
  tables: Object.fromEntries(
    MANNERS.flatMap((manner) =>
      [2, 6].map((seatCount) => [`${seatCount} seats, ${manner}`, { seatCount, form: { manner, rounds: '12' } }]),
    ),
  ),
  mostSteps: 1000,
  offeredMoves,
  reshuffleUnseen,
});
