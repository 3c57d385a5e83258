import type { Seat, Viewer } from '../../../core/game.ts';
import type { CastRefusal } from './duel/casting.ts';
import type { LogLine } from './duel/log.ts';
import { type Copy, type Draft, type Duel, type Side, sideOf } from './duel/state.ts';
import { type DuelMove, moveOf } from './input.ts';
import { castRefusalOf } from './moves.ts';
import { isAsked, offersTo, retreatsFrom } from './offers.ts';

export interface OpenSide extends Omit<Side, 'deck' | 'hand' | 'autoPass' | 'deckName'> {
  readonly deckSize: number;
  readonly handSize: number;
  /** Undefined until the duel is over, since a name can give a deck away. */
  readonly deckName: Side['deckName'] | undefined;
}

/** What everyone can see. */
export interface TableView extends Readonly<Omit<Duel, 'sides' | 'draft' | 'events' | 'shown' | 'log'>> {
  readonly sides: readonly [OpenSide, OpenSide];
  readonly log: readonly LogLine[];
}

/** What one player knows besides. */
export interface OwnView {
  readonly seat: Seat;
  readonly deckName: Side['deckName'];
  readonly hand: readonly { readonly copy: Copy; readonly refusal: CastRefusal | undefined }[];
  /** The cards that are still in the deck, by id and not in their order. */
  readonly undrawn: readonly Copy[];
  readonly autoPass: boolean;
  readonly draft: Draft | undefined;
  readonly moves: readonly DuelMove[];
  /** The moves that take back all or part of the draft. */
  readonly retreats: readonly DuelMove[];
}

export interface DuelView {
  readonly table: TableView;
  /** Undefined for a spectator. */
  readonly own: OwnView | undefined;
}

export function viewOf(duel: Duel, viewer: Viewer, open?: DuelView): DuelView {
  return { table: open?.table ?? tableOf(duel), own: viewer === 'spectator' ? undefined : ownOf(duel, viewer) };
}

function tableOf(duel: Duel): TableView {
  const { first, guided, turn, active, phase, next, pieces, waiting, triggers, fired, combat, window } = duel;
  const { unpassed, question, asked, lastId, log = [], ending, sides } = duel;
  return {
    ...{ first, guided, turn, active, phase, next, pieces, waiting, triggers, fired, combat, window },
    ...{ unpassed, question, asked, lastId, log, ending },
    sides: [openSide(sides[0], duel), openSide(sides[1], duel)],
  };
}

function openSide(side: Side, { ending }: Duel): OpenSide {
  const { health, shield, attunement, energy, attuned, fallen, hasKept, mayAttune, overdrawn } = side;
  return {
    ...{ health, shield, attunement, energy, attuned, fallen, hasKept, mayAttune, overdrawn },
    ...{ deckSize: side.deck.length, handSize: side.hand.length, deckName: ending && side.deckName },
  };
}

function ownOf(duel: Duel, seat: Seat): OwnView {
  const { deckName, hand, deck, autoPass } = sideOf(duel, seat);
  const draft = isAsked(duel, seat) ? duel.draft : undefined;
  return {
    ...{ seat, deckName, autoPass, draft },
    hand: hand.map((copy) => ({ copy, refusal: castRefusalOf(duel, seat, copy.id) })),
    undrawn: deck.toSorted((a, b) => a.id - b.id),
    moves: offersTo(duel, seat).map(moveOf),
    retreats: retreatsFrom(draft).map(moveOf),
  };
}
