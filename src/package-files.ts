import { readdirSync } from 'node:fs';
import { join, sep } from 'node:path';
import { fileURLToPath } from 'node:url';

/** One folder up from both `src` and `dist`. */
const ROOT = new URL('../', import.meta.url);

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

/** Where the build puts a module. A worker thread runs that, even when the server runs from source. */
export function compiledUrl({ href }: URL): string {
  return href.replace(`${ROOT}src/`, `${ROOT}dist/`).replace(/\.ts$/, '.js');
}
