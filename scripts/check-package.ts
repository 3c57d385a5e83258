// Packs the package, installs it outside the checkout, and plays a whole game on the installed `lora` command.
import assert from 'node:assert/strict';
import { execFileSync } from 'node:child_process';
import { readdirSync } from 'node:fs';
import { join } from 'node:path';
import { BotTable, searchesOf } from '../bench/driver/bot-table.ts';
import { scratchFolder } from '../bench/driver/lifetime.ts';
import { startServer } from '../bench/driver/server.ts';
import { FEWEST_MOVES, Table } from '../bench/driver/table.ts';
import { seeded } from '../src/core/random.ts';

function npm(...args: string[]): void {
  execFileSync('npm', [...args, '--loglevel=error'], { stdio: 'inherit' });
}

function install(): string {
  const folder = scratchFolder();
  npm('pack', '--pack-destination', folder);
  npm('install', '--global', '--prefix', folder, ...readdirSync(folder).map((tarball) => join(folder, tarball)));
  return join(folder, 'bin', 'lora');
}

async function load(url: string, cookie = ''): Promise<string> {
  const response = await fetch(url, { headers: { cookie } });
  assert.equal(response.status, 200, url);
  return response.text();
}

// An argument names a `lora` that was installed in some other way.
const lora = process.argv[2] ?? install();
assert.match(execFileSync(lora, ['--help'], { encoding: 'utf8' }), /--data-dir/);

const server = await startServer({ command: [lora], dataDir: scratchFolder(), flags: ['--no-rate-limit'] });
const table = await Table.open(server.url, seeded(1));
for (const { tableUrl, cookie } of table.players) {
  const assets = (await load(tableUrl, cookie)).match(/(?<=")\/assets\/[^"]+/g) ?? [];
  assert.ok(assets.some((path) => path.endsWith('/table.js')));
  for (const path of assets) await load(server.url + path);
}
await table.play(2 * FEWEST_MOVES);
assert.ok(table.isFinished, 'the game did not end');
table.leave();

const lone = await BotTable.open(server.url, seeded(1));
await lone.playAhead(1);
lone.leave();
const { searched } = await searchesOf(server);
assert.ok(searched > 0, "no expert's search came back from a worker");
assert.equal(await server.stop(), 0);
console.log('The installed command served its pages and a whole game, and its experts searched in a worker.');
