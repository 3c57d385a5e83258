import Negotiator from 'negotiator';

/** Each under its own name, for the switch. */
export const LANGUAGES = { en: 'English', 'sr-Latn': 'Srpski', 'sr-Cyrl': 'Српски' } as const;

export type Language = keyof typeof LANGUAGES;

/** Readers of these are at home with Serbian in Latin letters. */
const NEIGHBOURS = ['bs', 'hr', 'cnr', 'sh'];

export function parseLanguage(input: unknown): Language | undefined {
  return (Object.keys(LANGUAGES) as Language[]).find((language) => language === input);
}

export function preferredLanguage(acceptLanguage: string | undefined): Language {
  const tags = new Negotiator({ headers: { 'accept-language': acceptLanguage } }).languages();
  return tags.map(languageFor).find((language) => language !== undefined) ?? 'en';
}

function languageFor(tag: string): Language | undefined {
  const [base = '', ...subtags] = tag.toLowerCase().split('-');
  if (base === 'sr') return subtags[0] === 'latn' || subtags[0] === 'me' ? 'sr-Latn' : 'sr-Cyrl';
  if (NEIGHBOURS.includes(base)) return 'sr-Latn';
  return base === 'en' ? 'en' : undefined;
}
