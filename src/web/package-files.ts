import { readdirSync } from 'node:fs';
import { join, sep } from 'node:path';
import { fileURLToPath } from 'node:url';

/** The same from `src` and from `dist`. */
const ROOT = new URL('../../', import.meta.url);

export function packagePath(...parts: string[]): string {
  return join(fileURLToPath(ROOT), ...parts);
}

/** Relative to the folder, sorted, with forward slashes on every system. */
export function filesUnder(folder: string, extension: string): string[] {
  return readdirSync(packagePath(folder), { recursive: true, encoding: 'utf8' })
    .filter((name) => name.endsWith(extension))
    .map((name) => name.replaceAll(sep, '/'))
    .sort();
}
