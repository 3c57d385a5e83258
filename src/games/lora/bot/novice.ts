import { type CardIndex, type CardSet, indicesIn, suitSet } from './bits.ts';
import type { Model } from './model.ts';

/** A beginner's habits: low to lose, high to win, and the worst card thrown when out of a suit. Nothing is counted. */
export function byHabit({ terms, trick, best }: Model, legal: CardSet): CardIndex {
  const discarding = trick !== 0 && (legal & suitSet(best >> 3)) === 0;
  const wantsTricks = terms.pointsATrick < 0;
  const byRank = indicesIn((discarding && legal & terms.penalties) || legal).sort((a, b) => (a & 7) - (b & 7));
  return byRank.at(wantsTricks === discarding ? 0 : -1) as CardIndex;
}
