import { sameNickname } from '../../model/text.ts';

/** As chess books and Serbian both write a name that is not known. A stored name cannot follow its reader's language. */
const ALIAS = 'N. N.';

export function isAlias(name: string): boolean {
  return /^N\. N\.( \d+)?$/.test(name);
}

/** What stands in place of a forgotten name, among these others. */
export function freeAlias(taken: readonly string[]): string {
  for (let number = 1; ; number++) {
    const alias = number === 1 ? ALIAS : `${ALIAS} ${number}`;
    if (!taken.some((name) => sameNickname(name, alias))) return alias;
  }
}

/** For JSON that cannot be parsed, and may stop short. It replaces each string that is one of the names. */
export function withAliases(text: string, names: readonly string[]): string {
  return names.reduce((each, name) => {
    const quoted = JSON.stringify(name);
    const opened = quoted.slice(0, -1);
    if (!each.includes(opened)) return each;
    const alias = freeAlias(each.match(/N\. N\.( \d+)?/g) ?? []);
    // A key is followed by a colon, and someone may be called "name".
    const whole = each
      .split(quoted)
      .reduce((before, after) => `${before}${after.startsWith(':') ? quoted : `"${alias}"`}${after}`);
    return whole.endsWith(opened) ? `${whole.slice(0, -opened.length)}"${alias}` : whole;
  }, text);
}
