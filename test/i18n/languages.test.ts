import { describe, expect, it } from 'vitest';
import { parseLanguage, preferredLanguage } from '../../src/i18n/languages.ts';

describe('the language for an Accept-Language header', () => {
  it.each([
    ['en-GB,en;q=0.9', 'en'],
    ['sr', 'sr-Cyrl'],
    ['sr-RS,sr;q=0.9,en;q=0.8', 'sr-Cyrl'],
    ['sr-Cyrl-ME', 'sr-Cyrl'],
    ['sr-Latn-RS,sr;q=0.9', 'sr-Latn'],
    ['SR-LATN', 'sr-Latn'],
    ['sr-ME', 'sr-Latn'],
    ['hr-HR,en;q=0.5', 'sr-Latn'],
    ['bs', 'sr-Latn'],
    ['en,sr', 'en'],
    ['en;q=0.4,sr-Latn;q=0.9', 'sr-Latn'],
    ['de,fr;q=0.9,sr;q=0.2', 'sr-Cyrl'],
    ['sr;q=0,de', 'en'],
  ])('%s is %s', (header, language) => {
    expect(preferredLanguage(header)).toBe(language);
  });

  it.each([undefined, '', '*', 'de', 'srn', ';;=,'])('falls back to English for %j', (header) => {
    expect(preferredLanguage(header)).toBe('en');
  });
});

describe('a language picked with the switch', () => {
  it.each(['en', 'sr-Latn', 'sr-Cyrl'])('may be %s', (language) => {
    expect(parseLanguage(language)).toBe(language);
  });

  it.each(['sr', 'de', 'constructor', '', undefined])('may not be %j', (input) => {
    expect(parseLanguage(input)).toBeUndefined();
  });
});
