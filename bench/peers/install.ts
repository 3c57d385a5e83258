import { spawnSync } from 'node:child_process';
import { existsSync, readFileSync, writeFileSync } from 'node:fs';
import { fileURLToPath } from 'node:url';

const LOCKFILE = new URL('./package-lock.json', import.meta.url);
const INSTALLED = new URL('./node_modules/.installed-lock', import.meta.url);

/** Colyseus asks for 22, and the peers' servers rely on the type stripping that came in 22.6. */
export function requireNewNode(): void {
  const [major = 0, minor = 0] = process.versions.node.split('.').map(Number);
  if (major > 22 || (major === 22 && minor >= 6)) return;
  console.error(
    `Colyseus needs Node 22 or newer, and all the stacks must run on the same one. This is ${process.version}.`,
  );
  console.error('Run this again on Node 22.6 or later, or measure Lora alone with `-- --stacks lora`.');
  process.exit(2);
}

export function installPeers(): void {
  const lock = readFileSync(LOCKFILE, 'utf8');
  if (existsSync(INSTALLED) && readFileSync(INSTALLED, 'utf8') === lock) return;
  console.error('Installing the peers in bench/peers…');
  const folder = fileURLToPath(new URL('.', import.meta.url));
  const { status } = spawnSync('npm', ['ci', '--ignore-scripts', '--no-audit', '--no-fund', '--prefix', folder], {
    stdio: ['ignore', process.stderr, process.stderr],
  });
  if (status !== 0) process.exit(status ?? 1);
  writeFileSync(INSTALLED, lock);
}
