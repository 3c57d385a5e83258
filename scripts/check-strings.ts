// The compiler checks the keys that TypeScript uses, and that every language has them all. This checks the templates.
import { readFileSync } from 'node:fs';
import { CATALOG } from '../src/catalog.ts';
import { translatorsFor } from '../src/i18n/translate.ts';
import { filesUnder, packagePath } from '../src/web/package-files.ts';

const KEYS = translatorsFor(CATALOG).en.keys;

/** A quoted, dotted name in a template's code. A `${…}` in it stands for any one part. */
const QUOTED_KEY = /(['`])((?:[a-z-]+|\$\{[^}]+\})(?:\.(?:[\w-]+|\$\{[^}]+\}))+)\1/g;
/** Whatever is quoted straight after `t(`, dotted or not. */
const TRANSLATED = /\bt\(\s*(['"])([\w.-]+)\1/g;

export function missingKeys(template: string): string[] {
  const matches = [...template.matchAll(QUOTED_KEY), ...template.matchAll(TRANSLATED)];
  return [...new Set(matches.map((match) => match[2] as string))].filter((key) => {
    const parts = key.replace(/\$\{[^}]+\}/g, '*').split('.');
    const pattern = new RegExp(`^${parts.map((part) => (part === '*' ? '[^.]+' : part)).join('\\.')}$`);
    return !KEYS.some((known) => pattern.test(known));
  });
}

for (const file of filesUnder('views', '.eta')) {
  for (const key of missingKeys(readFileSync(packagePath('views', file), 'utf8'))) {
    console.error(`views/${file}: no text has the key ${key}`);
    process.exitCode = 1;
  }
}
