import { CATALOG } from '../../../../src/catalog.ts';
import type { Code } from '../../../../src/games/lora/coach/reason.ts';
import { coachWhyEn } from '../../../../src/games/lora/texts/coach-why-en.ts';
import { reasonWords } from '../../../../src/games/lora/web/reasons.ts';
import type { Language } from '../../../../src/i18n/languages.ts';
import { translatorsFor } from '../../../../src/i18n/translate.ts';
import { rules } from '../../../support/notation.ts';

export const TRANSLATORS = translatorsFor(CATALOG);

export const CODES = Object.keys(coachWhyEn)
  .map((key) => key.replace('lora.why.', ''))
  .filter((code) => code !== 'card' && !code.includes('.')) as Code[];

/** Each kind of reason, with the longest words that can fill it. */
export function everySentence(language: Language, names: readonly string[]): string[] {
  const cards = { best: 'TC', other: '9C', card: 'JC', top: '7C', suit: 'C' } as const;
  const figures = { count: 2, otherCount: 12, withBest: 25, withOther: 100 };
  return CODES.map((code) =>
    reasonWords(
      { code, seat: 3, prize: 'last-trick', ...cards, ...figures },
      { rules: rules(), names },
      TRANSLATORS[language],
    ),
  );
}
