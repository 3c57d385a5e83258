// Builds each page's script and each stylesheet into dist/assets, in syntax that every supported browser reads.
// Then it compresses every asset that is text, so that no request has to.
import { mkdirSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { dirname } from 'node:path';
import { gzipSync } from 'node:zlib';
import { build, type Plugin } from 'esbuild';
import { GZIPPED, isText, readAssets } from '../src/web/http/assets.ts';
import { filesUnder, packagePath } from '../src/web/package-files.ts';
import { forest, sprite } from './crystecks/sprite.ts';

/** The oldest supported browsers. `.outdated` in public/styles/overrides.css tells older ones so. */
const BROWSERS = ['ios16', 'safari16', 'chrome111', 'edge111', 'firefox121'];
/** A script named for its folder is that page's own. A game has one for its table, and may have one for each of its other pages. */
const SHARED_SCRIPT = /^browser\/(page|home|circle)\/\1\.ts$/;
const GAME_SCRIPT = /^games\/(.+)\/browser\/(table|replay|decks|printer|lab)\.ts$/;
/** A game's score pad is listed as `ID-pad`. */
const PAD_SCRIPT = /^games\/(.+)\/browser\/pad\/table\.ts$/;

const outdir = packagePath('dist/assets');

const scripts = filesUnder('src', '.ts').flatMap((file) => {
  const named = file.replace(PAD_SCRIPT, 'games/$1-pad/browser/table.ts');
  const out = (SHARED_SCRIPT.exec(named) ?? GAME_SCRIPT.exec(named))?.slice(1).join('/');
  return out ? { in: packagePath('src', file), out } : [];
});

const spriteLoader = { in: packagePath('src/games/crystecks/browser/sprite.ts'), out: 'crystecks/sprite' };

const styles = filesUnder('public/styles', 'index.css').map((file) => ({
  in: packagePath('public/styles', file),
  out: file.includes('/') ? dirname(file) : 'site',
}));

/** esbuild would write `width < 40rem` with a `not`, which Safari reads only from 16.4. It writes `<=` as `max-width`. */
const inclusiveRanges: Plugin = {
  name: 'inclusive-ranges',
  setup: ({ onLoad }) =>
    onLoad({ filter: /\.css$/ }, ({ path }) => ({
      loader: 'css',
      contents: readFileSync(path, 'utf8').replace(/ < (\d+)rem/g, (_, limit) => ` <= ${limit - 1}.99rem`),
    })),
};

rmSync(outdir, { recursive: true, force: true });
await build({
  entryPoints: [...scripts, spriteLoader, ...styles],
  outdir,
  target: BROWSERS,
  bundle: true,
  minify: true,
  format: 'esm',
  charset: 'utf8',
  external: ['*.woff2', 'crystecks/forest.svg'],
  loader: { '.svg': 'dataurl' },
  plugins: [inclusiveRanges],
});
writeFileSync(packagePath('dist/assets/crystecks/sprite.svg'), sprite());
writeFileSync(packagePath('dist/assets/crystecks/forest.svg'), forest());

rmSync(packagePath(GZIPPED), { recursive: true, force: true });
for (const [name, bytes] of readAssets()) {
  if (!isText(name)) continue;
  const path = packagePath(GZIPPED, `${name}.gz`);
  mkdirSync(dirname(path), { recursive: true });
  writeFileSync(path, gzipSync(bytes, { level: 9 }));
}
