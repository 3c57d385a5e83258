import { defineParameterType } from '@cucumber/cucumber';
import type { Contract } from '../../src/games/lora/rules/contracts.ts';
import type { Card } from '../../src/games/lora/rules/deck.ts';
import { card, words } from '../../test/support/notation.ts';

/** In seat order. */
export const PLAYERS = ['Ana', 'Boris', 'Ceca', 'Dule'] as const;

/** A name comes before any that it begins with, so that the longer is matched first. */
export const CONTRACT_NAMES: Readonly<Record<string, Contract>> = {
  Minimum: 'minimum',
  Maximum: 'maximum',
  Queens: 'queens',
  Hearts: 'hearts',
  'Jack of Clubs and Last Trick': 'jack-and-last',
  'Jack of Clubs': 'jack-of-clubs',
  'King of Hearts and Last Trick': 'king-and-last',
  Lora: 'lora',
};

const SUIT_LETTERS: Readonly<Record<string, string>> = { '♠': 'S', '♥': 'H', '♣': 'C', '♦': 'D' };
const CARD = '(?:10|[789JQKA])[♠♥♣♦]';

export function readCard(text: string): Card {
  return card(text.replace('10', 'T').replace(/[♠♥♣♦]/, (suit) => SUIT_LETTERS[suit] ?? suit));
}

export function readCards(text: string): Card[] {
  return words(text).map(readCard);
}

export function readPoints(text = ''): number {
  return Number(text.replace('−', '-'));
}

export function seatOf(name = ''): number {
  return (PLAYERS as readonly string[]).indexOf(name) + 1;
}

export function nameAt(seat: number | undefined): string {
  return PLAYERS[(seat ?? 0) - 1] ?? 'nobody';
}

defineParameterType({ name: 'player', regexp: /Ana|Boris|Ceca|Dule|Ema/, transformer: (name) => name });
defineParameterType({
  name: 'players',
  regexp: /[A-Z][a-z]+(?:, [A-Z][a-z]+)* and [A-Z][a-z]+|Ana|Boris|Ceca|Dule|Ema/,
  transformer: (names) => names.split(/, | and /),
});
defineParameterType({ name: 'card', regexp: new RegExp(CARD), transformer: readCard });
defineParameterType({ name: 'cards', regexp: new RegExp(`${CARD}(?: ${CARD})*`), transformer: readCards });
defineParameterType({
  name: 'contract',
  regexp: new RegExp(Object.keys(CONTRACT_NAMES).join('|')),
  transformer: (name) => CONTRACT_NAMES[name],
});
defineParameterType({
  name: 'scores',
  regexp: new RegExp(PLAYERS.map((name) => `${name} ([+−]?\\d+)`).join(', ')),
  transformer: (...points: string[]) => points.map((text) => readPoints(text)),
});
