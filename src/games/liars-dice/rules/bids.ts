import type { Seat } from '../../../core/game.ts';
import { accept, type Result, refuse } from '../../../core/result.ts';
import { type Cup, countOf, FACES, type Face } from './dice.ts';

/** "At least `count` of all the dice show `face`." */
export interface Bid {
  readonly seat: Seat;
  readonly count: number;
  readonly face: Face;
}

/** A finished round, with nothing hidden. */
export interface Reveal {
  readonly round: number;
  readonly cups: readonly Cup[];
  readonly bids: readonly Bid[];
  /** The last of the bids. */
  readonly bid: Bid;
  readonly challenger: Seat;
  readonly found: number;
  /** Who gets the beer. */
  readonly loser: Seat;
}

export type BidRefusal = 'no-such-face' | 'count-below-one' | 'count-not-raised' | 'count-too-high' | 'only-challenge';

/** The counts that may be bid next, with any face. None at the ceiling. */
export function legalCounts(bids: readonly Bid[], diceInPlay: number): number[] {
  const standing = bids.at(-1)?.count ?? 0;
  return Array.from({ length: diceInPlay - standing }, (_, index) => standing + index + 1);
}

export function checkBid(
  { seat, count, face: named }: { readonly seat: Seat; readonly count: number; readonly face: number },
  bids: readonly Bid[],
  diceInPlay: number,
): Result<Bid, BidRefusal> {
  const standing = bids.at(-1)?.count ?? 0;
  const face = FACES.find((each) => each === named);
  if (standing === diceInPlay) return refuse('only-challenge');
  if (!face) return refuse('no-such-face');
  if (count < 1) return refuse('count-below-one');
  if (count <= standing) return refuse('count-not-raised');
  if (count > diceInPlay) return refuse('count-too-high');
  return accept({ seat, count, face });
}

/** A bid is true when at least that many dice show its face. */
export function revealOf(round: number, cups: readonly Cup[], bids: readonly Bid[], challenger: Seat): Reveal {
  const bid = bids.at(-1) as Bid;
  const found = countOf(cups.flat(), bid.face);
  return { round, cups, bids, bid, challenger, found, loser: found >= bid.count ? challenger : bid.seat };
}
