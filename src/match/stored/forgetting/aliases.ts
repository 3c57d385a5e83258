import { folded } from '../../model/text.ts';

/** As chess books and Serbian both write a name that is not known. A stored name cannot follow its reader's language. */
const ALIAS = 'N. N.';

export function isAlias(name: string): boolean {
  return /^N\. N\.( \d+)?$/.test(name);
}

/** Gives one alias after another, each unlike these names and those before it. */
export function aliasesAmong(names: Iterable<string>): () => string {
  const taken = new Set(Array.from(names, folded));
  let number = 0;
  return () => {
    for (;;) {
      const alias = ++number === 1 ? ALIAS : `${ALIAS} ${number}`;
      if (!taken.has(folded(alias))) return alias;
    }
  };
}

/** What stands in place of a forgotten name, among these others. */
export function freeAlias(taken: readonly string[]): string {
  return aliasesAmong(taken)();
}

const STRING = String.raw`"((?:[^"\\]|\\.)*)("|$)`;

/**
 * For JSON that cannot be parsed, and may stop short. Someone may be called "move" or "lora", so it looks only at the
 * fields that hold a name or a list of names.
 */
export function withAliases(text: string, names: readonly string[], fields: readonly string[]): string {
  const written = new Set(names.map((name) => JSON.stringify(name).slice(1, -1)));
  const nextAlias = aliasesAmong(text.match(/N\. N\.( \d+)?/g) ?? []);
  const aliases = new Map<string, string>();
  const aliased = (whole: string, name: string, end: string): string => {
    if (!written.has(name)) return whole;
    if (!aliases.has(name)) aliases.set(name, nextAlias());
    return `"${aliases.get(name)}${end}`;
  };
  // What follows a link is a circle's title.
  const key = String.raw`"(?<!"link":"[\w-]*",")(?:${fields.join('|')})"\s*:\s*`;
  const field = new RegExp(String.raw`(${key})(${STRING}|\[(?:[\s,]*${STRING})*)`, 'g');
  return text.replace(field, (_, start, value) => start + value.replace(new RegExp(STRING, 'g'), aliased));
}
