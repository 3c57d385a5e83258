import { describe, expect, it } from 'vitest';
import { CATALOG } from '../../src/catalog.ts';
import { CONTRACTS } from '../../src/games/lora/rules/contracts.ts';
import { RANKS, SUITS } from '../../src/games/lora/rules/deck.ts';
import { circlesEn } from '../../src/i18n/circles-en.ts';
import { circlesSr } from '../../src/i18n/circles-sr.ts';
import { toCyrillic } from '../../src/i18n/cyrillic.ts';
import { decisionsEn } from '../../src/i18n/decisions-en.ts';
import { decisionsSr } from '../../src/i18n/decisions-sr.ts';
import { en } from '../../src/i18n/en.ts';
import { homeEn } from '../../src/i18n/home-en.ts';
import { homeSr } from '../../src/i18n/home-sr.ts';
import { privacyEn } from '../../src/i18n/privacy/en.ts';
import { privacySr } from '../../src/i18n/privacy/sr.ts';
import { refusalsEn } from '../../src/i18n/refusals-en.ts';
import { refusalsSr } from '../../src/i18n/refusals-sr.ts';
import { sr } from '../../src/i18n/sr.ts';
import type { Text } from '../../src/i18n/texts.ts';
import type { Key } from '../../src/i18n/translate.ts';
import { KEYS, TRANSLATORS } from '../support/translators.ts';

const ENGLISH_FILES = [
  en,
  decisionsEn,
  homeEn,
  refusalsEn,
  circlesEn,
  privacyEn,
  ...CATALOG.map(({ texts }) => texts.english),
];
const SERBIAN_FILES = [
  sr,
  decisionsSr,
  homeSr,
  refusalsSr,
  circlesSr,
  privacySr,
  ...CATALOG.map(({ texts }) => texts.serbian),
];
const ENGLISH: Record<Key, Text> = Object.assign({}, ...ENGLISH_FILES);
const SERBIAN: Record<Key, Text> = Object.assign({}, ...SERBIAN_FILES);
const PLACEHOLDER = /\{\w+\}/g;

const formsOf = (text: Text): string[] => (typeof text === 'string' ? [text] : Object.values(text));
const serbianKeysWhere = (faulty: (form: string) => boolean): Key[] =>
  KEYS.filter((key) => formsOf(SERBIAN[key]).some(faulty));

describe('every text', () => {
  it('exists in both languages, in one file of each', () => {
    expect(ENGLISH_FILES.flatMap(Object.keys).sort()).toEqual(KEYS.toSorted());
    expect(SERBIAN_FILES.flatMap(Object.keys).sort()).toEqual(KEYS.toSorted());
  });

  it('has the same placeholders in every language and plural form', () => {
    const differing = KEYS.filter((key) => {
      const forms = [...formsOf(ENGLISH[key]), ...formsOf(SERBIAN[key]), ...formsOf(SERBIAN[key]).map(toCyrillic)];
      return new Set(forms.map((form) => [...new Set(form.match(PLACEHOLDER))].sort().join())).size > 1;
    });
    expect(differing).toEqual([]);
  });
});

describe('every Serbian text', () => {
  it('keeps no Latin letter in Cyrillic, outside placeholders and backticks', () => {
    const words = (form: string): string =>
      toCyrillic(form)
        .replace(PLACEHOLDER, '')
        .replace(/`[^`]*`/g, '');
    expect(serbianKeysWhere((form) => /[\p{Script=Latin}\p{Mark}`]/u.test(words(form)))).toEqual([]);
  });

  it('is written without Cyrillic letters, which the Latin pages would show', () => {
    expect(serbianKeysWhere((form) => /\p{Script=Cyrillic}/u.test(form))).toEqual([]);
  });

  it('avoids "ruka", which players also say for a trick, except in Crystecks, which has no tricks', () => {
    const keys = serbianKeysWhere((form) => /\bru(k[aeu]|ci|kom|kama)\b/i.test(form));
    expect(keys.filter((key) => !key.startsWith('crystecks.'))).toEqual([]);
  });
});

describe('the Serbian terms of the game', () => {
  const t = TRANSLATORS['sr-Latn'];

  it('name the suits and ranks', () => {
    expect(SUITS.map((suit) => t(`card.suit.${suit}`)).join(' ')).toBe('pik herc tref karo');
    expect(RANKS.map((rank) => t(`card.rank.${rank}`)).join(' ')).toBe(
      'sedmica osmica devetka desetka žandar dama kralj kec',
    );
  });

  it('name the contracts', () => {
    expect(CONTRACTS.map((contract) => t(`lora.contract.${contract}.name`)).join(', ')).toBe(
      'Minimum, Maksimum, Dame, Herc, Žandar tref, Kralj herc i poslednji štih, Lora',
    );
  });

  it('keep the label "Dalje" for passing alone', () => {
    expect(serbianKeysWhere((form) => form === 'Dalje')).toEqual(['lora.pass']);
  });
});
