import type { Seat } from '../../../core/game.ts';
import { type Random, shuffled } from '../../../core/random.ts';
import type { PrintedCard } from '../rules/cards/card.ts';
import { PRISM } from '../rules/cards/crystals.ts';
import { WISP } from '../rules/cards/wisp.ts';
import type { Copy, Duel, Side } from '../rules/duel/state.ts';
import type { DuelView, OpenSide, OwnView } from '../rules/view.ts';

/** What a bot takes an unseen card for: a plain fiend, of each cost in turn. It assumes no set. */
const STRANGERS: readonly PrintedCard[] = [3, 2, 4, 1, 3, 5, 2].map((energy) => ({
  ...WISP,
  cost: Array.from({ length: energy }, () => PRISM),
  power: energy,
  health: energy + (energy < 3 ? 1 : 0),
}));

/** A duel that fits the view, with the bot's own deck in some order and no choice half made. */
export function imagine({ table, own }: DuelView, random: Random): Duel {
  const { seat, hand, undrawn, deckName } = own as OwnView;
  let { lastId } = table;
  let drawn = random(STRANGERS.length);
  const strangers = (count: number, owner: Seat): Copy[] =>
    Array.from({ length: count }, () => ({
      id: ++lastId,
      owner,
      card: STRANGERS[drawn++ % STRANGERS.length] as PrintedCard,
    }));
  const sideFor = (open: OpenSide, owner: Seat): Side => {
    const { health, shield, attunement, energy, attuned, fallen, hasKept, mayAttune, overdrawn } = open;
    return {
      deckName,
      deck: owner === seat ? shuffled(undrawn, random) : strangers(open.deckSize, owner),
      hand: owner === seat ? hand.map(({ copy }) => copy) : strangers(open.handSize, owner),
      ...{ health, shield, attunement, energy, attuned, fallen, hasKept, mayAttune, autoPass: true, overdrawn },
    };
  };
  const sides = [sideFor(table.sides[0], 1), sideFor(table.sides[1], 2)] as const;
  return { ...table, sides, lastId, events: [], draft: undefined, shown: 0, log: undefined };
}
