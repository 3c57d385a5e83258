import { circlesEn } from './circles-en.ts';
import { circlesSr } from './circles-sr.ts';
import { toCyrillic } from './cyrillic.ts';
import { decisionsEn } from './decisions-en.ts';
import { decisionsSr } from './decisions-sr.ts';
import { en } from './en.ts';
import { homeEn } from './home-en.ts';
import { homeSr } from './home-sr.ts';
import type { Language } from './languages.ts';
import { privacyEn } from './privacy/en.ts';
import { privacySr } from './privacy/sr.ts';
import { refusalsEn } from './refusals-en.ts';
import { refusalsSr } from './refusals-sr.ts';
import { sr } from './sr.ts';
import type { GameKeys, Plural, Text, Texts } from './texts.ts';

const SHARED = {
  english: { ...en, ...decisionsEn, ...homeEn, ...refusalsEn, ...circlesEn, ...privacyEn },
  serbian: { ...sr, ...decisionsSr, ...homeSr, ...refusalsSr, ...circlesSr, ...privacySr },
} satisfies Texts;

export type Key = keyof typeof SHARED.english | GameKeys[keyof GameKeys];
export type Values = Readonly<Record<string, string | number>>;

/** `values.count` picks the plural form. Values are filled in last, so they are never transliterated. */
export interface Translate {
  (key: Key, values?: Values): string;
  readonly language: Language;
  readonly keys: readonly Key[];
  has(key: string): key is Key;
  /** In UTC, for a browser without scripts. Any other rewrites them in its own zone. */
  readonly dates: Intl.DateTimeFormat;
  readonly lists: Intl.ListFormat;
}

export type Translators = Readonly<Record<Language, Translate>>;

/** Words the shared texts, and those of these games. */
export function translatorsFor(games: readonly { readonly texts: Texts }[]): Translators {
  const merged = (source: keyof Texts): Texts[keyof Texts] =>
    Object.assign({}, SHARED[source], ...games.map(({ texts }) => texts[source]));
  return {
    en: translator('en', merged('english'), (text) => text),
    'sr-Latn': translator('sr-Latn', merged('serbian'), (text) => text),
    'sr-Cyrl': translator('sr-Cyrl', merged('serbian'), toCyrillic),
  };
}

function translator(
  language: Language,
  texts: Readonly<Record<string, Text>>,
  spell: (text: string) => string,
): Translate {
  const plurals = new Intl.PluralRules(language);
  // `select` takes over 1 µs, twenty times as long as looking its answer up.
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
  return Object.assign(translate, {
    language,
    keys: Object.keys(texts) as Key[],
    has: (key: string): key is Key => prepared.has(key),
    dates,
    lists: new Intl.ListFormat(locale),
  });
}

/** Works something out once for each language. */
export function perLanguage<Value>(make: (t: Translate) => Value): (t: Translate) => Value {
  const made = new WeakMap<Translate, Value>();
  return (t) => {
    return made.get(t) ?? (made.set(t, make(t)).get(t) as Value);
  };
}
