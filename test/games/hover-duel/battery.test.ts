import { hoverDuel } from '../../../src/games/hover-duel/rules/game.ts';
import { battery } from '../battery.ts';

battery({
  game: hoverDuel,
  tables: {
    'one duel': { seatCount: 2, form: { rounds: '1' } },
    'best of five at one keyboard': { seatCount: 2, form: { rounds: '5', manner: 'one-device', map: 'all' } },
  },
  mostSteps: 100,
  offeredMoves: () => [{ event: 'ready' }],
});
