import { linkSync, readdirSync } from 'node:fs';
import { join } from 'node:path';
import { seeded } from '../../src/core/random.ts';
import { newCode } from '../../src/match/codes.ts';
import { scratchFolder } from '../driver/lifetime.ts';
import { check, figure, heading, ms, percentile } from '../driver/report.ts';
import { startServer } from '../driver/server.ts';
import { FEWEST_MOVES, Table } from '../driver/table.ts';

/** Leaves room for the noise between two starts of the same program. */
const MOST_RATIO = 1.25;

export async function measureStartUp(stored: number, repeats: number): Promise<void> {
  heading(`From starting the process to its first answer, median of ${repeats}`);
  const empty = scratchFolder();
  const full = scratchFolder();
  const code = await fill(full, stored);
  const emptyTimes: number[] = [];
  const fullTimes: number[] = [];
  for (let round = 0; round < repeats; round++) {
    emptyTimes.push(await timeStart(empty, '/healthz'));
    fullTimes.push(await timeStart(full, `/m/${code}`));
  }
  const base = percentile(emptyTimes, 50);
  const loaded = percentile(fullTimes, 50);
  figure('With no stored match', ms(base));
  check(`With ${stored} stored matches`, ms(loaded), `at most ${MOST_RATIO} times that`, loaded <= base * MOST_RATIO);
}

/** One whole game's journal under many codes. Hard links spare the disk gigabytes. Returns one of the codes. */
async function fill(dataDir: string, count: number): Promise<string> {
  const server = await startServer({ dataDir, flags: ['--no-rate-limit'] });
  const table = await Table.open(server.url, seeded(1));
  await table.play(2 * FEWEST_MOVES);
  table.leave();
  await server.stop();

  const folder = join(dataDir, 'matches');
  const [original = ''] = readdirSync(folder);
  const codes = new Set<string>();
  while (codes.size < count - 1) {
    const code = newCode();
    if (!original.startsWith(code)) codes.add(code);
  }
  for (const code of codes) linkSync(join(folder, original), join(folder, `${code}.jsonl`));
  return [...codes][0] as string;
}

/** `proof` is loaded off the clock, to show that the server really has those matches. */
async function timeStart(dataDir: string, proof: string): Promise<number> {
  const began = performance.now();
  const server = await startServer({ dataDir });
  await load(`${server.url}/healthz`);
  const took = performance.now() - began;
  await load(server.url + proof);
  await server.stop();
  return took;
}

async function load(url: string): Promise<void> {
  const response = await fetch(url);
  await response.arrayBuffer();
  if (!response.ok) throw new Error(`${url} answered ${response.status}`);
}
