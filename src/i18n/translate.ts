import { toCyrillic } from './cyrillic.ts';
import { en } from './en.ts';
import { homeEn } from './home-en.ts';
import { homeSr } from './home-sr.ts';
import type { Language } from './languages.ts';
import { liarsDiceEn } from './liars-dice/en.ts';
import { liarsDiceSr } from './liars-dice/sr.ts';
import { loraEn } from './lora/en.ts';
import { loraSr } from './lora/sr.ts';
import { refusalsEn } from './refusals-en.ts';
import { refusalsSr } from './refusals-sr.ts';
import { speedEn } from './speed/en.ts';
import { speedSr } from './speed/sr.ts';
import { sr } from './sr.ts';
import type { Plural, Text } from './texts.ts';

const ENGLISH = { ...en, ...homeEn, ...refusalsEn, ...loraEn, ...speedEn, ...liarsDiceEn };
const SERBIAN: Record<Key, Text> = { ...sr, ...homeSr, ...refusalsSr, ...loraSr, ...speedSr, ...liarsDiceSr };

export type Key = keyof typeof ENGLISH;
export type Values = Readonly<Record<string, string | number>>;

/** `values.count` picks the plural form. Values are filled in last, so they are never transliterated. */
export interface Translate {
  (key: Key, values?: Values): string;
  readonly language: Language;
  /** In UTC, for a browser without scripts. Any other rewrites them in its own zone. */
  readonly dates: Intl.DateTimeFormat;
  readonly lists: Intl.ListFormat;
}

export const KEYS = Object.keys(ENGLISH) as Key[];

export const TRANSLATORS: Readonly<Record<Language, Translate>> = {
  en: translator('en', ENGLISH, (text) => text),
  'sr-Latn': translator('sr-Latn', SERBIAN, (text) => text),
  'sr-Cyrl': translator('sr-Cyrl', SERBIAN, toCyrillic),
};

export function isKey(text: string): text is Key {
  return Object.hasOwn(ENGLISH, text);
}

function translator(language: Language, texts: Record<Key, Text>, spell: (text: string) => string): Translate {
  const plurals = new Intl.PluralRules(language);
  const forms = new Map<number, keyof Plural>();
  const formFor = (count: number): keyof Plural => {
    const form = forms.get(count) ?? (plurals.select(count) as keyof Plural);
    forms.set(count, form);
    return form;
  };
  // Wording is on the path of every move, so each text is cut at its placeholders once: the odd pieces are their names.
  const cut = (text: string): string[] =>
    spell(text)
      .replaceAll('`', '')
      .split(/\{(\w+)\}/);
  const prepared = new Map<string, string[] | Record<keyof Plural, string[]>>(
    Object.entries(texts).map(([key, text]) => [
      key,
      typeof text === 'string'
        ? cut(text)
        : { one: cut(text.one), few: cut(text.few ?? text.other), other: cut(text.other) },
    ]),
  );
  const translate = (key: Key, values?: Values): string => {
    const text = prepared.get(key);
    if (text === undefined) throw new Error(`No text for ${key}`);
    const pieces = Array.isArray(text) ? text : text[formFor(Number(values?.count))];
    let worded = pieces[0] as string;
    for (let index = 1; index < pieces.length; index += 2) {
      const value = values?.[pieces[index] as string];
      if (value === undefined) throw new Error(`No value for {${pieces[index]}} in ${key}`);
      worded += `${value}${pieces[index + 1]}`;
    }
    return worded;
  };
  const locale = language === 'en' ? 'en-GB' : language;
  const dates = new Intl.DateTimeFormat(locale, {
    ...{ day: 'numeric', month: 'short', year: 'numeric', hour: '2-digit', minute: '2-digit' },
    ...{ timeZone: 'UTC', timeZoneName: 'short' },
  });
  return Object.assign(translate, { language, dates, lists: new Intl.ListFormat(locale) });
}
