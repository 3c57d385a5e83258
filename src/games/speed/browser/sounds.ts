import { all, first, mySeat } from '../../../browser/dom.ts';
import type { Sound } from '../../../browser/table/sound.ts';
import { handCards, isStuck, PILES, stage, topOf } from './parts.ts';
import { MY_CARD, PAUSE, REVEAL, ROUND_LOST, ROUND_WON, STUCK } from './tunes.ts';

/** What the page shows. Motion and sound come from the difference between two of these. */
export interface Audible {
  readonly stage: string | undefined;
  readonly tops: readonly (string | undefined)[];
  readonly reserves: readonly number[];
  readonly hand: readonly string[];
  readonly stuck: boolean;
}

export function readAudible(): Audible {
  return {
    stage: stage(),
    tops: PILES.map((pile) => topOf(pile)?.dataset.card),
    reserves: all('.reserve').map(({ textContent }) => Number(textContent)),
    hand: handCards().map(({ value }) => value),
    stuck: isStuck(),
  };
}

export function isFlip(before: Audible, now: Audible): boolean {
  return before.stuck && now.stage === 'racing' && `${now.reserves}${now.tops}` !== `${before.reserves}${before.tops}`;
}

export function soundOf(before: Audible, now: Audible): Sound | undefined {
  if (now.stage !== before.stage) {
    if (now.stage === 'racing') return REVEAL;
    if (now.stage === 'dealt') return 'deal';
    if (now.stage === 'won') return first('.news.won') || !mySeat() ? ROUND_WON : ROUND_LOST;
    return PAUSE;
  }
  if (isFlip(before, now)) return REVEAL;
  if (now.stuck && !before.stuck) return STUCK;
  if (`${now.hand}` !== `${before.hand}`) return MY_CARD;
  return `${now.tops}` !== `${before.tops}` ? 'card' : undefined;
}
