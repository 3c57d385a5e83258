import type { Viewer } from '../../../src/core/game.ts';
import { type Random, shuffled } from '../../../src/core/random.ts';
import { sorted } from '../../../src/games/lora/rules/deck.ts';
import { lora } from '../../../src/games/lora/rules/game.ts';
import { HOUSE_RULES } from '../../../src/games/lora/rules/house-rules.ts';
import { bySeat, ofSeat, SEATS } from '../../../src/games/lora/rules/seats.ts';
import type { LoraState } from '../../../src/games/lora/rules/state.ts';
import { offeredMoves } from '../../support/autoplay.ts';
import { battery } from '../battery.ts';

/** The other seats swap the cards they hold, and the state's memory of what was dealt follows. */
function reshuffleUnseen(state: LoraState, viewer: Viewer, random: Random): LoraState {
  const { deal } = state;
  const unseen = shuffled(
    SEATS.flatMap((seat) => (seat === viewer ? [] : ofSeat(deal.hands, seat))),
    random,
  );
  const hands = bySeat((seat) => {
    const held = ofSeat(deal.hands, seat);
    return seat === viewer ? held : sorted(unseen.splice(0, held.length));
  });
  const dealt = bySeat((seat) => {
    const gone = ofSeat(state.dealt, seat).filter((card) => !ofSeat(deal.hands, seat).includes(card));
    return sorted([...gone, ...ofSeat(hands, seat)]);
  });
  return { ...state, dealt, deal: { ...deal, hands } };
}

battery({
  game: lora,
  tables: {
    'the standard game': { seatCount: 4, form: {} },
    'every house rule': { seatCount: 4, form: Object.fromEntries(HOUSE_RULES.map((rule) => [rule, 'on'])) },
    'family rules': { seatCount: 4, form: { preset: 'hearts-first', dealers: '2', 'leader-chooses': 'on' } },
  },
  mostSteps: 2000,
  offeredMoves,
  reshuffleUnseen,
});
