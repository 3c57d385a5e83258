import { toCyrillic } from './cyrillic.ts';
import { en } from './en.ts';
import type { Language } from './languages.ts';
import { loraEn } from './lora/en.ts';
import { loraSr } from './lora/sr.ts';
import { refusalsEn } from './refusals-en.ts';
import { refusalsSr } from './refusals-sr.ts';
import { sr } from './sr.ts';
import type { Plural, Text } from './texts.ts';

const ENGLISH = { ...en, ...refusalsEn, ...loraEn };
const SERBIAN: Record<Key, Text> = { ...sr, ...refusalsSr, ...loraSr };

export type Key = keyof typeof ENGLISH;
export type Values = Readonly<Record<string, string | number>>;

/** `values.count` picks the plural form. Values are filled in last, so they are never transliterated. */
export interface Translate {
  (key: Key, values?: Values): string;
  readonly language: Language;
  /** For dates and lists. */
  readonly locale: string;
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
  const finish = (text: string): string => spell(text).replaceAll('`', '');
  const spelled = new Map<string, Text>(
    Object.entries(texts).map(([key, text]) => [
      key,
      typeof text === 'string'
        ? finish(text)
        : { one: finish(text.one), few: finish(text.few ?? text.other), other: finish(text.other) },
    ]),
  );
  const translate = (key: Key, values?: Values): string => {
    const text = spelled.get(key);
    if (text === undefined) throw new Error(`No text for ${key}`);
    const form =
      typeof text === 'string' ? text : (text[plurals.select(Number(values?.count)) as keyof Plural] as string);
    return form.replace(/\{(\w+)\}/g, (_, name: string) => {
      if (values?.[name] === undefined) throw new Error(`No value for {${name}} in ${key}`);
      return String(values[name]);
    });
  };
  return Object.assign(translate, { language, locale: language === 'en' ? 'en-GB' : language });
}
