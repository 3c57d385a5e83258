import { loraPad } from '../../../../src/games/lora/rules/pad/game.ts';
import { battery } from '../../battery.ts';
import { offeredMoves } from './moves.ts';

const ticked = { 'leader-chooses': 'on', 'passing-costs': 'on', 'sixth-trick': 'on', 'double-king': 'on' };

battery({
  game: loraPad,
  tables: {
    'the standard game': { seatCount: 4, form: {} },
    'family rules': { seatCount: 4, form: { ...ticked, preset: 'all-eight', dealers: '2' } },
  },
  mostSteps: 100,
  offeredMoves,
});
