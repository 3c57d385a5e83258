// Installs and builds, each only when needed. It is plain JavaScript because it runs before anything is installed.
import { spawnSync } from 'node:child_process';
import { createHash } from 'node:crypto';
import { existsSync, mkdirSync, readdirSync, readFileSync, rmSync, statSync, writeFileSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { fileURLToPath } from 'node:url';

const INPUTS = ['src', 'views', 'public', 'scripts', 'tsconfig.json', 'package-lock.json'];
const STAMP = 'node_modules/.cache/lora-build';

/** The flags undo what an outer `npm install --global`, `--omit=dev` or `npm pack --dry-run` hands down. */
const INSTALL = 'npm ci --ignore-scripts --global=false --include=dev --dry-run=false --no-audit --no-fund';
const COMPILE = [
  'node node_modules/typescript/bin/tsc',
  'node node_modules/typescript/bin/tsc -p src/browser',
  'node --import tsx scripts/bundle.ts',
  'node --import tsx scripts/check-strings.ts',
];

/**
 * Standard output is left to the server's address and to `npm pack --json`.
 * @param {string} command
 */
function run(command) {
  const { status } = spawnSync(command, { shell: true, stdio: ['ignore', process.stderr, process.stderr] });
  if (status !== 0) process.exit(status ?? 1);
}

/** @param {string} path */
function read(path) {
  return existsSync(path) ? readFileSync(path, 'utf8') : undefined;
}

/**
 * @param {string} path
 * @returns {string[]}
 */
function filesAt(path) {
  const stats = statSync(path, { throwIfNoEntry: false });
  if (!stats?.isDirectory()) return stats ? [path] : [];
  return readdirSync(path).flatMap((name) => filesAt(join(path, name)));
}

/** @param {string[]} paths */
function hashOf(paths) {
  const hash = createHash('sha256');
  for (const file of paths.flatMap(filesAt).sort()) hash.update(`${file}\0`).update(readFileSync(file));
  return hash.digest('hex');
}

function isInstalled() {
  /** @type {Record<string, { version: string, optional?: boolean }>} */
  const locked = JSON.parse(readFileSync('package-lock.json', 'utf8')).packages;
  return Object.entries(locked).every(([folder, { version, optional }]) => {
    const manifest = read(join(folder, 'package.json'));
    return folder === '' || (manifest ? JSON.parse(manifest).version === version : optional);
  });
}

/** The compiler leaves the output of a deleted module behind, and it would be served and packed. */
function removeOrphans() {
  for (const file of filesAt('dist')) {
    if (!existsSync(file.replace(/^dist/, 'src').replace(/\.js$/, '.ts'))) rmSync(file);
  }
}

process.chdir(fileURLToPath(new URL('..', import.meta.url)));

if (!isInstalled()) {
  console.error('Installing dependencies…');
  run(INSTALL);
}

// `npm start` needs `exec`, or Debian's sh would keep signals from the server. Windows has no such command.
if (process.platform === 'win32') writeFileSync('node_modules/.bin/exec.cmd', '@%*\r\n');

const inputs = hashOf(INPUTS);
if (!process.argv.includes('--install-only') && read(STAMP) !== inputs + hashOf(['dist'])) {
  console.error('Building…');
  removeOrphans();
  for (const command of COMPILE) run(command);
  mkdirSync(dirname(STAMP), { recursive: true });
  writeFileSync(STAMP, inputs + hashOf(['dist']));
}
