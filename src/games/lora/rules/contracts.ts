import { type Card, DECK, rankOf, suitOf } from './deck.ts';

/** In the order in which each dealer deals them. */
export const CONTRACTS = ['minimum', 'maximum', 'queens', 'hearts', 'jack-of-clubs', 'king-and-last', 'lora'] as const;

export type Contract = (typeof CONTRACTS)[number];

/** The cards that cost points to take. */
export const PENALTY_CARDS: Readonly<Record<Contract, readonly Card[]>> = {
  minimum: [],
  maximum: [],
  queens: DECK.filter((card) => rankOf(card) === 'Q'),
  hearts: DECK.filter((card) => suitOf(card) === 'H'),
  'jack-of-clubs': ['JC'],
  'king-and-last': ['KH'],
  lora: [],
};

/** Contracts in which no score can change once the penalty cards are gone. */
export const SETTLED_BY_CARDS: readonly Contract[] = ['queens', 'hearts', 'jack-of-clubs'];

export function penaltiesAmong(cards: readonly Card[], contract: Contract): Card[] {
  return cards.filter((card) => PENALTY_CARDS[contract].includes(card));
}

export function parseContract(input: unknown): Contract | undefined {
  return CONTRACTS.find((contract) => contract === input);
}
