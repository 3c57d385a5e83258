import { budgetOf, priceOf } from '../../rules/cards/budget.ts';
import type { CardRules } from '../../rules/cards/card.ts';

const MUCH = 0.25;

/** Such a card is legal, but likely to be weak for its cost. */
export function leavesMuchUnspent(card: CardRules): boolean {
  return priceOf(card) < (1 - MUCH) * budgetOf(card);
}
