// Printed sets depend on all that version-1.json holds. If this fails, give the change a new code or a new price list.
import { readFileSync } from 'node:fs';
import { describe, expect, it } from 'vitest';
import { budgetOf, priceOf } from '../../../../src/games/crystecks/rules/cards/budget.ts';
import { checkCard } from '../../../../src/games/crystecks/rules/cards/check.ts';
import { TRAITS } from '../../../../src/games/crystecks/rules/cards/crystals.ts';
import { ACTIONS } from '../../../../src/games/crystecks/rules/cats/actions.ts';
import { MOMENTS, PROVISOS } from '../../../../src/games/crystecks/rules/cats/conditions.ts';
import { KEYWORDS } from '../../../../src/games/crystecks/rules/cats/keywords.ts';
import { TARGETS } from '../../../../src/games/crystecks/rules/cats/targets.ts';
import { PRICE_LISTS } from '../../../../src/games/crystecks/rules/prices/versions.ts';
import { rulesFrom } from '../../../../src/games/crystecks/rules/sets/notation.ts';
import { cardText } from '../../../../src/games/crystecks/web/card-text.ts';
import { TRANSLATORS } from '../../../support/translators.ts';

interface Pinned {
  readonly prices: object;
  readonly traits: readonly string[];
  readonly entries: Readonly<Record<string, string>>;
  readonly cards: readonly (readonly [head: string, codes: string, price: number, budget: number, text: string])[];
}

const PINNED: Pinned = JSON.parse(readFileSync(new URL('version-1.json', import.meta.url), 'utf8'));
const TABLES = { C: { ...MOMENTS, ...PROVISOS }, E: ACTIONS, T: TARGETS, K: KEYWORDS };

/** What a row is, who may print it, and where. What it does in a duel is tested under its id. */
function meaningOf({
  id,
  code: _code,
  en,
  sr: _sr,
  toYou: _toYou,
  help,
  logsItself: _logs,
  refills: _refills,
  ...rest
}): string {
  const facts = Object.entries(rest).filter(([, value]) => value !== undefined && typeof value !== 'function');
  return [id, help?.en ?? en, ...facts.map(([name, value]) => `${name} ${[value].flat().sort()}`).sort()].join(' | ');
}

describe('version 1', () => {
  it('keeps its price list', () => {
    expect(PRICE_LISTS[0]).toEqual(PINNED.prices);
  });

  it('keeps the meaning of every code, and no two entries share one', () => {
    const entries = Object.entries(TABLES).flatMap(([letter, rows]) =>
      Object.values(rows).map((row) => [`${letter}${row.code}`, meaningOf(row)]),
    );
    const today = Object.fromEntries(entries);
    expect(today).toMatchObject(PINNED.entries);
    expect(Object.keys(today)).toHaveLength(entries.length);
    expect(TRAITS.slice(0, PINNED.traits.length)).toEqual(PINNED.traits);
  });

  it('has every entry that it prices pinned, and on a pinned card', () => {
    const { actions, conditions, targets, keywords } = PRICE_LISTS[0];
    const pinned = Object.values(PINNED.entries).map((meaning) => meaning.split(' ')[0]);
    expect(pinned.sort()).toEqual([actions, conditions, targets, keywords].flatMap(Object.keys).sort());
    const used = new Set(PINNED.cards.flatMap(([, codes]) => codes.match(/[CETK]\d+/g) ?? []));
    expect([...used].sort()).toEqual(Object.keys(PINNED.entries).sort());
  });

  it.each(PINNED.cards)('reads, prices and passes %s %s as ever', (head, codes, price, budget, text) => {
    const card = { ...rulesFrom(head), effects: codes.split(' '), name: 'Pinned', art: {} };
    const { keywords, effects } = cardText(card, TRANSLATORS.en);
    expect([...keywords.map(({ name }) => `${name}.`), ...effects].join(' ')).toBe(text);
    expect([priceOf(card, 1), budgetOf(card, 1), checkCard(card, 1)]).toEqual([price, budget, []]);
  });
});
