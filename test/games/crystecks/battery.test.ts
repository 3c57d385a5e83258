import type { Viewer } from '../../../src/core/game.ts';
import { type Random, shuffled } from '../../../src/core/random.ts';
import type { Duel } from '../../../src/games/crystecks/rules/duel/state.ts';
import { crystecks } from '../../../src/games/crystecks/rules/game.ts';
import { VANILLA_SETS } from '../../../src/games/crystecks/rules/sets/vanilla.ts';
import { battery } from '../battery.ts';

const CARDS = VANILLA_SETS.flatMap(({ cards }) => cards);

/** Both decks get a new order. The opponent gets other cards altogether, another setting, and loses a half-made choice. */
function reshuffleUnseen(duel: Duel, viewer: Viewer, random: Random): Duel {
  const [one, two] = duel.sides.map((side, index) => {
    if (index + 1 === viewer) return { ...side, deck: shuffled(side.deck, random) };
    const unseen = shuffled([...side.hand, ...side.deck], random).map((copy) => ({ ...copy, card: CARDS[random(90)] }));
    return {
      ...{ ...side, hand: unseen.splice(0, side.hand.length), deck: unseen, autoPass: !side.autoPass },
      deckName: duel.ending ? side.deckName : { name: 'Another' },
    };
  });
  return { ...duel, sides: [one, two], draft: duel.question?.seat === viewer ? duel.draft : undefined };
}

battery({
  game: crystecks,
  tables: {
    together: { seatCount: 2, form: {} },
    'guided, at leisure': { seatCount: 2, form: { manner: 'leisure', guided: 'on' } },
  },
  mostSteps: 3000,
  offeredMoves: ({ own }) => [...own.moves, ...own.retreats],
  reshuffleUnseen,
});
