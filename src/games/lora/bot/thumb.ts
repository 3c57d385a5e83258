import { above, below, type CardIndex, type CardSet, highest, lowest, ranksIn, size, suitSet } from './bits.ts';
import type { Model } from './model.ts';

type Appeal = (model: Model, card: CardIndex) => number;

/** The rules of thumb that a regular player would teach. */
export function byThumb(model: Model, legal: CardSet): CardIndex {
  if (model.terms.isLayout) return mostAppealing(model, legal, model.startingRank < 0 ? toOpen : toLay);
  const wantsTricks = model.terms.pointsATrick < 0;
  if (model.trick === 0) return mostAppealing(model, legal, wantsTricks ? toLeadAndWin : toLeadAndLose);
  if ((legal & suitSet(model.best >> 3)) === 0) return mostAppealing(model, legal, wantsTricks ? toSpare : toShed);
  return wantsTricks ? followToWin(model, legal) : followToLose(model, legal);
}

function mostAppealing(model: Model, legal: CardSet, appeal: Appeal): CardIndex {
  let best = 0;
  let most = -Infinity;
  for (let rest = legal; rest !== 0; rest &= rest - 1) {
    const value = appeal(model, lowest(rest));
    if (value <= most) continue;
    best = lowest(rest);
    most = value;
  }
  return best;
}

function mine(model: Model, card: CardIndex): number {
  return ranksIn(model.hand, card >> 3);
}

function theirs(model: Model, card: CardIndex): number {
  return ranksIn(model.held & ~model.hand, card >> 3);
}

function isPenalty(model: Model, card: CardIndex): boolean {
  return (model.terms.penalties & (1 << card)) !== 0;
}

/** Duck as high as possible. If the trick is yours anyway, spend a high card on it, but not a penalty card. */
function followToLose(model: Model, legal: CardSet): CardIndex {
  const { penalties, pointsATrick, penalisedTrick } = model.terms;
  const losing = legal & ((1 << model.best) - 1);
  if (losing & penalties) return highest(losing & penalties);
  const harmless = legal & ~penalties || legal;
  const last = size(model.trick) === 3;
  const free = pointsATrick === 0 && (model.trick & penalties) === 0 && model.tricksDone + 1 !== penalisedTrick;
  if (last && (free || losing === 0)) return highest(harmless);
  return losing ? highest(losing) : lowest(harmless);
}

/** Win as cheaply as is sure, or else play low. */
function followToWin(model: Model, legal: CardSet): CardIndex {
  const rivals = size(model.trick) === 3 ? 0 : model.held & ~model.hand & suitSet(model.best >> 3);
  const sure = legal & (-2 << highest(rivals | (1 << model.best)));
  return lowest(sure || legal);
}

/** Lead a card that others must beat, from a short suit. */
function toLeadAndLose(model: Model, card: CardIndex): number {
  const higher = size(above(theirs(model, card), card & 7));
  const lower = size(below(theirs(model, card), card & 7));
  const catches = below(ranksIn(model.terms.penalties & model.held & ~model.hand, card >> 3), card & 7) !== 0;
  return (
    (higher === 0 ? -40 : 0) - 4 * lower - size(mine(model, card)) - (isPenalty(model, card) || catches ? 6 * lower : 0)
  );
}

/** Cash sure winners, and otherwise lead low from length. */
function toLeadAndWin(model: Model, card: CardIndex): number {
  const sure = above(theirs(model, card), card & 7) === 0;
  return (sure ? 100 : -(card & 7)) + 4 * size(mine(model, card));
}

/** Be rid of penalty cards, then of the cards most likely to win a trick. */
function toShed(model: Model, card: CardIndex): number {
  const lower = size(below(theirs(model, card), card & 7));
  return (isPenalty(model, card) ? 100 : 0) + 4 * lower - 3 * size(below(mine(model, card), card & 7)) + (card & 7) / 8;
}

function toSpare(model: Model, card: CardIndex): number {
  return 4 * size(above(theirs(model, card), card & 7)) - size(mine(model, card)) - (card & 7) / 8;
}

/** Start where your own cards come early in their rows. */
function toOpen(model: Model, card: CardIndex): number {
  let waiting = 0;
  for (let suit = 0; suit < 4; suit++) waiting += (highest(model.inRowOrder(model.hand, suit, card & 7)) + 1) ** 2;
  return toLay(model, card) - 4 * waiting;
}

/** Move the row in which you have furthest to go, and sit on cards that only help the others. */
function toLay(model: Model, card: CardIndex): number {
  const start = model.startingRank < 0 ? card & 7 : model.startingRank;
  const place = ((card & 7) - start) & 7;
  const later = above(model.inRowOrder(model.hand, card >> 3, start), place);
  return later ? 8 + highest(later) - place : place;
}
