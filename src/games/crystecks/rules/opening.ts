import type { Seat, Setup } from '../../../core/game.ts';
import { type Random, shuffled } from '../../../core/random.ts';
import { DECK_SIZE, type Deck } from './cards/deck.ts';
import { NO_ENERGY } from './duel/energy.ts';
import { note } from './duel/log.ts';
import { type Copy, type Duel, FIRST_HAND, type Id, SEATS, type Side, START_HEALTH, sideOf } from './duel/state.ts';
import { advance } from './duel/turn.ts';
import type { DuelOptions } from './input.ts';
import { anyStarter } from './sets/starters.ts';

/** The ids below this are the players'. */
const FIRST_COPY: Id = 11;

export function startDuel({ options, bots = [], loadouts = [] }: Setup<DuelOptions>, random: Random): Duel {
  const autoPass = bots.length > 0 || options.manner === 'leisure';
  const [one, two] = SEATS.map((seat): Side => {
    const deck = (loadouts[seat - 1] as Deck | undefined) ?? anyStarter(random);
    return {
      ...{ deckName: { name: deck.name, serbian: deck.serbian }, ...dealt(copiesOf(deck, seat, random), random) },
      ...{ health: START_HEALTH, shield: 0, attunement: NO_ENERGY, energy: NO_ENERGY, attuned: [], fallen: [] },
      // A bot is asked in every window, since it costs nobody a press and its pause then gives nothing away.
      ...{ hasKept: false, mayAttune: false, autoPass: autoPass && !bots.includes(seat), overdrawn: false },
    };
  });
  const first = 1 + random(SEATS.length);
  return {
    ...{ sides: [one as Side, two as Side], first, guided: options.guided, turn: 0, active: first },
    ...{ phase: 'upkeep', next: 'upkeep', pieces: [], waiting: [], triggers: [], events: [], fired: [] },
    ...{ combat: undefined, window: undefined, unpassed: [], question: undefined, asked: 0, draft: undefined },
    ...{ shown: 0, lastId: FIRST_COPY + SEATS.length * DECK_SIZE, log: [], ending: undefined },
  };
}

/** The second hand has to be kept. */
export function keepHand(duel: Duel, seat: Seat, redraws: boolean, random: Random): void {
  const side = sideOf(duel, seat);
  if (redraws) Object.assign(side, dealt([...side.deck, ...side.hand], random));
  side.hasKept = true;
  note(duel, { what: redraws ? 'redrew' : 'kept', subject: { id: seat } });
  if (duel.sides.every(({ hasKept }) => hasKept)) advance(duel, random);
}

/** They are numbered in a shuffle of their own, so that an id says nothing of the deck's list or of its order. */
function copiesOf({ lines }: Deck, owner: Seat, random: Random): Copy[] {
  const cards = lines.flatMap(({ card, copies }) => Array.from({ length: copies }, () => card));
  return shuffled(cards, random).map((card, index) => ({
    id: FIRST_COPY + (owner - 1) * DECK_SIZE + index,
    owner,
    card,
  }));
}

function dealt(copies: readonly Copy[], random: Random): Pick<Side, 'deck' | 'hand'> {
  const order = shuffled(copies, random);
  return { hand: order.slice(0, FIRST_HAND), deck: order.slice(FIRST_HAND) };
}
