import { ownsCard } from '../../../../src/games/crystecks/collection/collection.ts';
import { NEW_WALLET } from '../../../../src/games/crystecks/collection/wallet.ts';
import { keyOf } from '../../../../src/games/crystecks/decks/card-pool.ts';
import { VANILLA_SETS } from '../../../../src/games/crystecks/rules/sets/vanilla.ts';
import { Client } from '../../../support/client.ts';

/** Those that a new player owns. */
export const CARDS = VANILLA_SETS.flatMap(({ cards }) => cards).filter((card) => ownsCard(NEW_WALLET, card));
export const KEYS = CARDS.map(keyOf);

/** Two each of fifteen cards, from this one on. */
export function listOf(from = 0): string {
  return CARDS.slice(from, from + 15)
    .map(({ name }) => `2 ${name}`)
    .join('\n');
}

/** A browser at the pages under /crystecks. */
export class Visitor extends Client {
  /** Returns the new deck's id. */
  async newDeck(form: Record<string, string> = {}): Promise<string> {
    const { status, headers, alert } = await this.post('/crystecks/decks', form);
    if (status !== 303) throw new Error(`Making a deck got ${status}: ${alert}`);
    return headers.location.split('/').at(-1);
  }

  async save(id: string, fields: Record<string, string>) {
    const { status, body } = await this.post(`/crystecks/decks/${id}/state`, fields);
    return { status, ...JSON.parse(body) };
  }

  async deck(id: string) {
    return JSON.parse((await this.get(`/crystecks/decks/${id}/state`)).body).deck;
  }

  async deckNames(): Promise<string[]> {
    return (await this.get('/crystecks')).page.all('[aria-labelledby=my-decks] h3 a').map(({ text }) => text);
  }
}
