import { above, below, type CardIndex, highest, lowest, ranksIn, size } from './bits.ts';
import type { Model } from './model.ts';

export const CARD_FEATURES = 7;
export const MOST_TABLE_FEATURES = 12;

/** Features are rows of the network's weights. Each group below owns a block of rows, one for each value. */
function blocks<Name extends string>(sizes: Record<Name, number>): Record<Name | 'end', number> {
  let end = 0;
  const starts = Object.entries<number>(sizes).map(([name, rows]) => {
    end += rows;
    return [name, end - rows];
  });
  return { ...Object.fromEntries(starts), end };
}

/** Leading, following and discarding each have their own copy of these. */
const ROLE = blocks({
  trick: 16,
  stage: 16,
  penalties: 25,
  sweep: 5,
  rivals: 36,
  shape: 32,
  left: 20,
  contest: 32,
  penalty: 40,
  voids: 32,
  guard: 20,
});
const SUIT = blocks({ roles: 3 * ROLE.end, danger: 180, tops: 40 });
const ROW = blocks({ pattern: 512, moved: 256, race: 64, next: 32 });

export const TRICK_ROWS = SUIT.end;
export const LAYOUT_ROWS = ROW.end;

const { min } = Math;

/** What bears on every card alike. Returns how many features it wrote. */
export function tableFeatures(model: Model, into: Int32Array): number {
  if (model.terms.isLayout) return 0;
  const { hand, terms } = model;
  const others = model.held & ~hand;
  const role = roleOf(model);
  into[0] = role + ROLE.trick + size(model.trick) * 4 + min(size(model.trick & terms.penalties), 3);
  into[1] = role + ROLE.stage + model.tricksDone + (terms.penalisedTrick === 6 ? 8 : 0);
  into[2] = role + ROLE.penalties + min(size(others & terms.penalties), 4) * 5 + min(size(hand & terms.penalties), 4);
  into[3] = role + ROLE.sweep + (terms.sweeps ? sweepState(model) : Number(terms.doubleKing));
  for (let suit = 0; suit < 4; suit++) {
    const mine = ranksIn(hand, suit);
    const theirs = ranksIn(others, suit);
    const shape = min(size(mine), 4) * 2 + holdsPenalty(model, suit);
    into[4 + suit] = SUIT.danger + (shape * 6 + min(size(theirs), 5)) * 3 + min(underLowest(mine, theirs), 2);
    into[8 + suit] = SUIT.tops + shape * 4 + (mine ? min(size(above(theirs, highest(mine))), 3) : 0);
  }
  return MOST_TABLE_FEATURES;
}

export function cardFeatures(model: Model, card: CardIndex, into: Int32Array, at: number): void {
  if (model.terms.isLayout) layoutFeatures(model, card, into, at);
  else trickFeatures(model, card, into, at);
}

/** Ranks count only against the cards that others hold, so two cards that are as good as each other look alike. */
function trickFeatures(model: Model, card: CardIndex, into: Int32Array, at: number): void {
  const suit = card >> 3;
  const rank = card & 7;
  const theirs = ranksIn(model.held & ~model.hand, suit);
  const kept = ranksIn(model.hand, suit) & ~(1 << rank);
  const higher = size(above(theirs, rank));
  const out = size(theirs);
  const position = size(model.trick);
  const winning = position === 0 || (suit === model.best >> 3 && card > model.best) ? 1 : 0;
  const yetToPlay = ((((1 << (3 - position)) - 1) * 0x11) >> (3 - model.turn)) & 15;
  const role = roleOf(model);
  into[at] = role + ROLE.rivals + (out * (out + 1)) / 2 + higher;
  into[at + 1] =
    role +
    ROLE.shape +
    (min(size(below(kept, rank)), 3) * 4 + min(size(above(kept, rank)), 3)) * 2 +
    holdsPenalty(model, suit);
  into[at + 2] = role + ROLE.left + min(size(kept), 4) * 4 + min(underLowest(kept, theirs), 3);
  into[at + 3] = role + ROLE.contest + (position * 2 + winning) * 4 + min(higher, 3);
  into[at + 4] = role + ROLE.penalty + (position * 2 + winning) * 5 + penaltyState(model, card, kept, theirs);
  into[at + 5] = role + ROLE.voids + size((model.voids >> (suit * 4)) & yetToPlay) * 8 + out;
  into[at + 6] =
    role +
    ROLE.guard +
    min(underLowest(kept & (kept - 1), theirs), 4) * 4 +
    (kept ? min(size(above(theirs, highest(kept))), 3) : 0);
}

/** The hand as it would be after the card: in each row, which of the places still open are mine. */
function layoutFeatures(model: Model, card: CardIndex, into: Int32Array, at: number): void {
  const start = model.startingRank < 0 ? card & 7 : model.startingRank;
  const hand = model.hand & ~(1 << card);
  const held = model.held & ~(1 << card);
  for (let suit = 0; suit < 4; suit++) {
    const open = size(ranksIn(held, suit));
    const pattern = (model.inRowOrder(hand, suit, start) | 0x100) >> (8 - open);
    into[at + suit] = ROW.pattern + pattern;
    if (suit === card >> 3) into[at + 4] = ROW.moved + pattern;
  }
  const next = size(model.hands[(model.turn + 1) & 3] as number);
  const fewest = min(
    next,
    size(model.hands[(model.turn + 2) & 3] as number),
    size(model.hands[(model.turn + 3) & 3] as number),
  );
  into[at + 5] = ROW.race + size(hand) * 8 + fewest - 1;
  into[at + 6] = ROW.next + ((next - 1) * 2 + model.terms.pointsAPass) * 2 + Number(model.startingRank < 0);
}

function roleOf(model: Model): number {
  if (model.trick === 0) return 0;
  return (ranksIn(model.hand, model.best >> 3) ? 1 : 2) * ROLE.end;
}

function underLowest(mine: number, theirs: number): number {
  return mine ? size(below(theirs, lowest(mine))) : 0;
}

function holdsPenalty(model: Model, suit: number): number {
  return ranksIn(model.held & model.terms.penalties, suit) ? 1 : 0;
}

/** The card is a penalty; or one is out below it, or out above it, or in my hand; or the suit has none. */
function penaltyState(model: Model, card: CardIndex, kept: number, theirs: number): number {
  const penalties = ranksIn(model.terms.penalties, card >> 3);
  if (penalties & (1 << (card & 7))) return 0;
  if (penalties & theirs) return below(penalties & theirs, card & 7) ? 1 : 2;
  return penalties & kept ? 3 : 4;
}

/** No heart is taken; or only I have any; or only one other, who is winning this trick or is not; or they are split. */
function sweepState({ takers, turn, trick, winner }: Model): number {
  if (takers === 0) return 0;
  if (takers & (takers - 1)) return 4;
  if (takers === 1 << turn) return 1;
  return trick !== 0 && takers === 1 << winner ? 2 : 3;
}
