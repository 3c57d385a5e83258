import { readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import type { Random } from '../../src/core/random.ts';
import { seeded } from '../../src/core/random.ts';
import { eventually, scratchFolder } from '../driver/lifetime.ts';
import { check, checkNone, figure, heading, sum } from '../driver/report.ts';
import { codeOf, seatFour } from '../driver/seating.ts';
import { startServer } from '../driver/server.ts';
import { FEWEST_POSITIONS, RoughTable } from './rough-table.ts';

const STORM_MS = 20 * 60_000;

export interface Storm {
  readonly matches: number;
  readonly drops: number;
  readonly kills: number;
  readonly seed: number;
  readonly chop: number;
}

export async function startTables(url: string, matches: number, drops: number, random: Random): Promise<RoughTable[]> {
  const seated = await Promise.all(Array.from({ length: matches }, () => seatFour(url)));
  return seated.map((players) => new RoughTable(players, Math.ceil(drops / matches), seeded(random(2 ** 31))));
}

/** Resolves with how many matches got stuck. */
export async function playOut(tables: readonly RoughTable[]): Promise<number> {
  await eventually(STORM_MS, () => areOver(tables));
  for (const table of tables) table.leave();
  return tables.filter((table) => !table.isFinished).length;
}

export async function runStorm({ matches, drops, kills, seed, chop }: Storm): Promise<void> {
  heading(`${matches} matches play to the end through drops, bad frames, motions and kills`);
  const random = seeded(seed);
  const launch = { dataDir: scratchFolder(), flags: ['--no-rate-limit'] };
  let server = await startServer(launch);
  const tables = await startTables(server.url, matches, drops, random);

  // Kills go by progress rather than by the clock, so that on any machine they all fall in the middle of play.
  const stretch = Math.ceil((matches * FEWEST_POSITIONS) / (kills + 1));
  let killed = 0;
  for (; killed < kills; killed++) {
    const due = killed * stretch + stretch / 2 + random(stretch) / 2;
    await eventually(STORM_MS, () => sum(tables.map(({ ledger }) => ledger.length)) >= due || areOver(tables));
    if (areOver(tables)) break;
    await server.stop('SIGKILL');
    if (chop > 0) for (const table of tables) chopJournal(launch.dataDir, table, chop);
    server = await startServer({ ...launch, port: server.port });
  }
  const stuck = await playOut(tables);
  await server.stop();

  check('Server kills', killed, `${kills} planned`, killed === kills);
  reportPlay(tables, drops, stuck);
}

export function reportPlay(tables: readonly RoughTable[], drops: number, stuck: number): void {
  const total = (count: (table: RoughTable) => number): number => sum(tables.map(count));
  const dropped = total(({ faults }) => faults.drops);
  figure(
    'Positions seen',
    total(({ ledger }) => ledger.length),
  );
  check('Sockets dropped, apart from the kills', dropped, `at least ${drops}`, dropped >= drops);
  figure(
    'Moves sent more than once',
    total(({ faults }) => faults.duplicates),
  );
  figure(
    'Legal cards sent with an old prompt',
    total(({ faults }) => faults.stale),
  );
  figure(
    'Junk frames',
    total(({ faults }) => faults.junk),
  );
  for (const motion of ['pause', 'take-back'] as const) {
    const carried = total((table) => table.carried[motion]);
    check(`Motions carried: ${motion}`, carried, 'at least 1', carried > 0);
  }
  checkNone(
    'Pauses seen by all and then lost',
    total(({ pausesLost }) => pausesLost),
  );
  checkNone(
    'Moves or take-backs seen and then lost',
    total(({ ledger }) => ledger.lost),
  );
  checkNone(
    'Cards played twice, stale or in a pause',
    total(({ ledger }) => ledger.unintended),
  );
  checkNone(
    'Hands that changed with no move',
    total(({ ledger }) => ledger.altered),
  );
  checkNone('Matches stuck', stuck);
}

function areOver(tables: readonly RoughTable[]): boolean {
  return tables.every((table) => table.isFinished || table.isStuck);
}

function chopJournal(dataDir: string, { players: [player] }: RoughTable, lines: number): void {
  const path = join(dataDir, 'matches', `${player && codeOf(player)}.jsonl`);
  const kept = readFileSync(path, 'utf8').trimEnd().split('\n').slice(0, -lines);
  writeFileSync(path, `${kept.join('\n')}\n`);
}
