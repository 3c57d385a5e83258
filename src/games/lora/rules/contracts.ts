import { type Card, DECK, rankOf, suitOf } from './deck.ts';

export const ALL_CONTRACTS = [
  'minimum',
  'maximum',
  'queens',
  'hearts',
  'jack-of-clubs',
  'jack-and-last',
  'king-and-last',
  'lora',
] as const;

export type Contract = (typeof ALL_CONTRACTS)[number];

/** The seven of the standard game, in the order in which each dealer deals them. */
export const CONTRACTS: readonly Contract[] = ALL_CONTRACTS.filter((contract) => contract !== 'jack-and-last');

/** For a trick, a penalty card, each half of a two-part contract, or going out in Lora. */
export const USUAL_POINTS: Readonly<Record<Contract, number>> = {
  minimum: 1,
  maximum: 1,
  queens: 2,
  hearts: 1,
  'jack-of-clubs': 8,
  'jack-and-last': 4,
  'king-and-last': 4,
  lora: 8,
};

/** The cards that cost points to take. */
export const PENALTY_CARDS: Readonly<Record<Contract, readonly Card[]>> = {
  minimum: [],
  maximum: [],
  queens: DECK.filter((card) => rankOf(card) === 'Q'),
  hearts: DECK.filter((card) => suitOf(card) === 'H'),
  'jack-of-clubs': ['JC'],
  'jack-and-last': ['JC'],
  'king-and-last': ['KH'],
  lora: [],
};

/** Contracts in which no score can change once the penalty cards are gone. */
export const SETTLED_BY_CARDS: readonly Contract[] = ['queens', 'hearts', 'jack-of-clubs'];

export function penaltiesAmong(cards: readonly Card[], contract: Contract): Card[] {
  return cards.filter((card) => PENALTY_CARDS[contract].includes(card));
}

export function parseContract(input: unknown): Contract | undefined {
  return ALL_CONTRACTS.find((contract) => contract === input);
}
