import { ACTIONS } from '../rules/cats/actions.ts';
import { MOMENTS, PROVISOS } from '../rules/cats/conditions.ts';
import { KEYWORDS } from '../rules/cats/keywords.ts';
import { TARGETS } from '../rules/cats/targets.ts';

/** The words of the CAT tables, as texts. */
export function catTexts(language: 'en' | 'sr'): Record<`crystecks.cat.${string}`, string> {
  const named = [
    ...Object.values({ ...MOMENTS, ...PROVISOS }).map((row) => [`condition.${row.id}`, row] as const),
    ...Object.values(TARGETS).map((row) => [`target.${row.id}`, row] as const),
    ...Object.values(ACTIONS).map((row) => [`action.${row.id}`, row] as const),
    ...Object.values(ACTIONS).map((row) => [`to-you.${row.id}`, row.toYou] as const),
    ...Object.values(KEYWORDS).map((row) => [`keyword.${row.id}`, row] as const),
    ...Object.values(KEYWORDS).map((row) => [`help.${row.id}`, row.help] as const),
  ];
  return Object.fromEntries(
    named.flatMap(([name, words]) => (words ? [[`crystecks.cat.${name}`, words[language]]] : [])),
  );
}
