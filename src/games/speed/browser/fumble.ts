import { aroundSwaps } from '../../../browser/dom.ts';
import { felt, handCards, pilesFor } from './parts.ts';

/** Long enough that trying every card is slower than looking at them. */
const FUMBLE_MS = 1000;
/** A hand that is already moving cannot be stopped sooner. */
const REACTION_MS = 1000;
/** The second half of a double click lands on the card that has just been drawn. */
const DOUBLE_CLICK_MS = 300;
const FUMBLING = 'data-local-fumbling';

/** The timer that ends each card's excuse for not fitting. */
const excuses = new Map<string, number>();
let recovery: number | undefined;
let hasSlipped = false;

/** One slip is free. With no price for the next, pressing every key in turn would beat the best player. */
export function fumbleUnlessExcused(card: string): void {
  if (excuses.has(card)) return;
  felt.toggleAttribute(FUMBLING, hasSlipped);
  hasSlipped = true;
  clearTimeout(recovery);
  recovery = setTimeout(() => {
    hasSlipped = false;
    felt.removeAttribute(FUMBLING);
  }, FUMBLE_MS);
}

export function isFumbling(): boolean {
  return felt.hasAttribute(FUMBLING);
}

/** After a lost race, the rest of the run that it was to begin costs nothing either. */
export function excuseHand(): void {
  for (const { value } of handCards()) excuse(value, REACTION_MS);
}

/** Excuses a card whose pile has just been covered, and one that has only just been drawn. */
export function followExcuses(): void {
  aroundSwaps(readFits, (before) => {
    for (const [card, fits] of readFits()) {
      if (before.get(card) && !fits) excuse(card, REACTION_MS);
      else if (before.size > 0 && !before.has(card)) excuse(card, DOUBLE_CLICK_MS);
    }
  });
}

function readFits(): Map<string, boolean> {
  return new Map(handCards().map((button) => [button.value, pilesFor(button).length > 0]));
}

function excuse(card: string, ms: number): void {
  clearTimeout(excuses.get(card));
  const timer = setTimeout(() => excuses.delete(card), ms);
  excuses.set(card, timer);
}
