import { createHash } from 'node:crypto';
import { readFileSync } from 'node:fs';
import { createRequire } from 'node:module';
import { basename, extname } from 'node:path';
import type { FastifyInstance } from 'fastify';
import Negotiator from 'negotiator';
import { filesUnder, packagePath } from '../package-files.ts';

const TYPES: Readonly<Record<string, string>> = {
  '.css': 'text/css; charset=utf-8',
  '.js': 'text/javascript; charset=utf-8',
  '.svg': 'image/svg+xml',
  '.png': 'image/png',
  '.jpg': 'image/jpeg',
  '.woff2': 'font/woff2',
};

const OWN_FILES = ['favicon.svg', 'touch-icon.png', 'preview.jpg'];

/** package.json pins htmx, or an install could differ from the copies that the build has compressed. */
const INSTALLED_FILES = [
  'htmx.org/dist/htmx.min.js',
  'htmx.org/dist/ext/hx-ws.min.js',
  ...['latin', 'latin-ext', 'cyrillic'].flatMap((subset) => [
    `@fontsource/lora/files/lora-${subset}-600-normal.woff2`,
    `@fontsource-variable/manrope/files/manrope-${subset}-wght-normal.woff2`,
  ]),
];

export interface Assets {
  /** Part of every asset's URL, so browsers may keep them for good. An open page reloads when it changes. */
  readonly version: string;
  readonly files: ReadonlyMap<string, Buffer>;
  readonly gzipped: ReadonlyMap<string, Buffer>;
}

/** Where the build leaves a compressed copy of each asset that is text. */
export const GZIPPED = 'dist/gzipped';

export function isText(name: string): boolean {
  return /\.(css|js|svg)$/.test(name);
}

export function loadAssets(): Assets {
  const files = readAssets();
  const texts = [...files.keys()].filter(isText);
  const gzipped = new Map(texts.map((name) => [name, readFileSync(packagePath(GZIPPED, `${name}.gz`))]));
  return { version: versionOf(files.values()), files, gzipped };
}

export function readAssets(): Map<string, Buffer> {
  const { resolve } = createRequire(import.meta.url);
  const files = new Map<string, Buffer>();
  for (const name of OWN_FILES) files.set(name, readFileSync(packagePath('public', name)));
  for (const name of INSTALLED_FILES) files.set(basename(name), readFileSync(resolve(name)));
  for (const name of ['.css', '.js', '.svg'].flatMap((extension) => filesUnder('dist/assets', extension))) {
    files.set(name, readFileSync(packagePath('dist/assets', name)));
  }
  return files;
}

/** Templates and the server's own code count too: a page is as much theirs as its scripts'. */
function versionOf(assets: Iterable<Buffer>): string {
  const hash = createHash('sha256');
  for (const body of assets) hash.update(body);
  for (const [folder, extension] of Object.entries({ views: '.eta', dist: '.js' })) {
    for (const name of filesUnder(folder, extension)) hash.update(readFileSync(packagePath(folder, name)));
  }
  return hash.digest('hex').slice(0, 10);
}

export function addAssets(app: FastifyInstance, { version, files, gzipped }: Assets): void {
  app.get<{ Params: { version: string; '*': string } }>('/assets/:version/*', { compress: false }, (request, reply) => {
    const name = request.params['*'];
    const body = files.get(name);
    if (!body) return reply.callNotFound();
    const smaller = new Negotiator(request).encoding(['gzip']) ? gzipped.get(name) : undefined;
    if (smaller) reply.header('content-encoding', 'gzip');
    if (isText(name)) reply.header('vary', 'accept-encoding');
    return reply
      .header('cache-control', request.params.version === version ? 'public, max-age=31536000, immutable' : 'no-cache')
      .header('cross-origin-resource-policy', 'cross-origin')
      .type(TYPES[extname(name)] as string)
      .send(smaller ?? body);
  });
  app.get('/favicon.ico', (_, reply) => reply.redirect(`/assets/${version}/favicon.svg`));
}
