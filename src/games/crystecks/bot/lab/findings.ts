import type { PrintedCard } from '../../rules/cards/card.ts';
import { MOST_COST } from '../../rules/cards/check.ts';
import { crystalsOf } from '../../rules/cards/crystals.ts';
import { type Estimate, type Interval, intervalOf, shareOf } from './statistics.ts';

/** Thirty intervals this wide all hold together 95 times in 100. */
export const Z_OF_THIRTY = 3.14;
export const Z_OF_ONE = 1.96;
/** An effect smaller than this, in share of duels won, is not worth changing a card for. */
export const FAIR_WITHIN = 0.04;
/** A card is unplayed if it is surely cast in fewer than this share of the duels in which it is drawn. */
const HARDLY_EVER = 0.1;

export type Verdict = 'strong' | 'weak' | 'unplayed' | 'unflagged';

/** What has been measured of one card. */
export interface Evidence {
  readonly card: PrintedCard;
  readonly effect: Estimate;
  /** What one energy less adds to its effect. */
  readonly slope: number;
  readonly drawn: number;
  readonly cast: number;
}

export interface Finding {
  readonly card: PrintedCard;
  /** The share of duels that it wins more than a fair card would, when both copies are in the top half of the deck. */
  readonly effect: Interval;
  /** The share of the duels in which it was drawn that saw it cast. */
  readonly played: number;
  readonly verdict: Verdict;
  /** The cost at which it would be fair, for a card that is too strong or too weak, if there is one. */
  readonly cost: number | undefined;
}

export function findingOf({ card, effect: estimate, slope, drawn, cast }: Evidence): Finding {
  const effect = intervalOf(estimate, Z_OF_THIRTY);
  const played = shareOf(cast, drawn, Z_OF_THIRTY);
  const verdict = verdictOf(effect, played);
  const isPriced = (verdict === 'strong' || verdict === 'weak') && slope > 0;
  const cost = isPriced ? fairCost(card, effect.value, slope) : undefined;
  return { card, effect, played: played.value, verdict, cost };
}

function verdictOf(effect: Interval, played: Interval): Verdict {
  if (played.high < HARDLY_EVER) return 'unplayed';
  if (effect.low > FAIR_WITHIN) return 'strong';
  return effect.high < -FAIR_WITHIN ? 'weak' : 'unflagged';
}

/** The allowed cost that comes nearest to taking away this surplus of energy, by a change of one at least. */
export function costWithout({ cost }: PrintedCard, surplus: number): number {
  const change = Math.sign(surplus) * Math.max(1, Math.round(Math.abs(surplus)));
  return Math.min(MOST_COST, Math.max(crystalsOf(cost).length, cost.length + change));
}

function fairCost(card: PrintedCard, effect: number, slope: number): number | undefined {
  const cost = costWithout(card, effect / slope);
  const left = Math.sign(effect) * (effect - slope * (cost - card.cost.length));
  return left > Math.max(FAIR_WITHIN, slope / 2) || cost === card.cost.length ? undefined : cost;
}
