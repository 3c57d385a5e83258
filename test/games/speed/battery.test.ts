import type { Viewer } from '../../../src/core/game.ts';
import { type Random, shuffled } from '../../../src/core/random.ts';
import type { Card } from '../../../src/games/speed/rules/deck.ts';
import { speed } from '../../../src/games/speed/rules/game.ts';
import { isStuck, type Layout } from '../../../src/games/speed/rules/layout.ts';
import { at, pairOf } from '../../../src/games/speed/rules/pair.ts';
import type { SpeedState } from '../../../src/games/speed/rules/state.ts';
import { battery } from '../battery.ts';
import { offeredMoves } from './positions.ts';

function withUnseen({ stage, layout }: SpeedState, viewer: Viewer, swap: (card: Card) => Card): Layout {
  const faceDown = stage === 'dealt' || stage === 'paused';
  return {
    sides: pairOf((seat) => {
      const { hand, stock } = at(layout.sides, seat);
      return {
        hand: seat === viewer && !faceDown ? hand : hand.map((card) => card && swap(card)),
        stock: stock.map(swap),
      };
    }),
    piles: pairOf((number) => {
      const pile = at(layout.piles, number);
      return {
        ...pile,
        cards: faceDown ? (pile.cards.map(swap) as [Card]) : pile.cards,
        reserve: pile.reserve.map(swap),
      };
    }),
  };
}

/** Everyone is told when a flip is due, so a rearrangement must agree with that. */
function reshuffleUnseen(state: SpeedState, viewer: Viewer, random: Random): SpeedState {
  const unseen: Card[] = [];
  withUnseen(state, viewer, (card) => unseen[unseen.push(card) - 1] as Card);
  for (let tries = 0; tries < 50; tries++) {
    const others = shuffled(unseen, random);
    const layout = withUnseen(state, viewer, () => others.pop() as Card);
    if (state.stage !== 'racing' || isStuck(layout) === isStuck(state.layout)) return { ...state, layout };
  }
  return state;
}

battery({
  game: speed,
  tables: {
    'one round': { seatCount: 2, form: { rounds: '1' } },
    'best of five': { seatCount: 2, form: { rounds: '5' } },
  },
  mostSteps: 2000,
  offeredMoves,
  reshuffleUnseen,
});
