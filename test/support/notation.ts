import type { Action, Hands } from '../../src/games/lora/rules/deal.ts';
import { type Card, parseCard } from '../../src/games/lora/rules/deck.ts';
import { type HouseRule, type HouseRules, parseHouseRules } from '../../src/games/lora/rules/house-rules.ts';
import { EMPTY_LAYOUT, type Layout, laid } from '../../src/games/lora/rules/layout.ts';
import { bySeat } from '../../src/games/lora/rules/seats.ts';
import type { Play } from '../../src/games/lora/rules/tricks.ts';

export function words(text: string): string[] {
  return text.split(/\s+/).filter((word) => word !== '');
}

export function card(text: string): Card {
  const parsed = parseCard(text);
  if (!parsed) throw new Error(`${text} is not a card`);
  return parsed;
}

/** `7D AS` */
export function cards(text: string): Card[] {
  return words(text).map(card);
}

/** `7D AS | 8D | | AH`, in seat order. */
export function hands(text: string): Hands {
  return bySeat((seat) => cards(text.split('|')[seat - 1] ?? ''));
}

/** `2:QS 3:pass` */
export function turns(text: string): { seat: number; action: Action }[] {
  return words(text).map((word) => {
    const [seat, action = ''] = word.split(':');
    return { seat: Number(seat), action: action === 'pass' ? action : card(action) };
  });
}

/** `2:7D 3:AS 4:8D 1:AH` */
export function trick(text: string): Play[] {
  return turns(text).map(({ seat, action }) => ({ seat, card: card(action) }));
}

/** `QS KS AS`, in the order in which they were laid. */
export function layout(text: string): Layout {
  return cards(text).reduce(laid, EMPTY_LAYOUT);
}

export function rules(...ticked: HouseRule[]): HouseRules {
  return parseHouseRules(Object.fromEntries(ticked.map((rule) => [rule, true]))) as HouseRules;
}
