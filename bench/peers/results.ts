import { check, checkNone, figure, heading, ms, percentile, sum } from '../driver/report.ts';
import { STACKS, type StackName } from './stack.ts';
import { type Figures, isGeneratorBound } from './trial.ts';

export interface Row extends Figures {
  readonly stack: StackName;
  readonly matches: number;
}

const TARGET_MATCHES = 2000;
const NAME_WIDTH = 24;

const COLUMNS: Readonly<Record<string, (row: Row) => string>> = {
  'p50 ms': (row) => row.p50.toFixed(2),
  'p99 ms': (row) => row.p99.toFixed(1),
  'CPU µs/move': (row) => whole(row.cpuMicroseconds),
  'kB/match': (row) => whole(row.kilobytes),
  'B/move/player': (row) => whole(row.bytes),
  'Server busy': (row) => `${whole(row.serverBusy * 100)}%`,
  'Generator busy': (row) => `${whole(row.generatorBusy * 100)}%`,
  'Its lag p99': (row) => row.lagP99.toFixed(1),
};

export function whole(value: number): string {
  return Math.round(value).toLocaleString('en');
}

/** Medians, except that faults are added up: one bad repeat must not vanish. */
export function combine(repeats: readonly Figures[]): Figures {
  const all = (name: keyof Figures): number[] => repeats.map((figures) => figures[name]);
  const median = (name: keyof Figures): number => {
    const upper = -percentile(
      all(name).map((value) => -value),
      50,
    );
    return (percentile(all(name), 50) + upper) / 2;
  };
  return {
    p50: median('p50'),
    p99: median('p99'),
    cpuMicroseconds: median('cpuMicroseconds'),
    kilobytes: median('kilobytes'),
    bytes: median('bytes'),
    lagP99: median('lagP99'),
    serverBusy: median('serverBusy'),
    generatorBusy: median('generatorBusy'),
    skipped: sum(all('skipped')),
    lost: sum(all('lost')),
  };
}

/** The rows are those of one match count. */
export function printTable(rows: readonly Row[]): void {
  const titles = Object.keys(COLUMNS);
  const line = (name: string, cells: readonly string[]): string =>
    `  ${name.padEnd(NAME_WIDTH)}${cells.map((cell, index) => cell.padStart((titles[index]?.length ?? 0) + 2)).join('')}`;
  heading(`${whole(rows[0]?.matches ?? 0)} matches`);
  console.log(line('Stack', titles));
  for (const row of rows) {
    const cells = Object.values(COLUMNS).map((cell) => cell(row));
    console.log([line(STACKS[row.stack], cells), ...warningsOf(row)].join('  ! '));
  }
}

function warningsOf(row: Row): string[] {
  const warnings = isGeneratorBound(row) ? ["the p99 may be the generator's"] : [];
  if (row.skipped > 0) warnings.push(`${row.skipped} moves skipped`);
  if (row.lost > 0) warnings.push(`${row.lost} moves lost`);
  return warnings;
}

export function printTargets(rows: readonly Row[]): void {
  const rowOf = (name: StackName): Row | undefined => rows.find(({ stack }) => stack === name);
  const lora = rowOf('lora');
  if (!lora) return;
  const caveat = lora.matches === TARGET_MATCHES ? '' : ` (they are set for ${whole(TARGET_MATCHES)})`;
  heading(`Lora's targets at ${whole(lora.matches)} matches${caveat}`);

  const against = (
    name: string,
    measure: 'cpuMicroseconds' | 'kilobytes',
    peers: readonly StackName[],
    [bound, limit]: readonly ['at most' | 'below', number],
  ): void => {
    const theirs = peers.flatMap((peer) => rowOf(peer)?.[measure] ?? []);
    const ratio = lora[measure] / Math.min(...theirs);
    const met = ratio > 0 && (bound === 'below' ? ratio < limit : ratio <= limit);
    if (theirs.length < peers.length) figure(name, `not judged: needs ${peers.join(' and ')}`);
    else check(name, `${ratio.toFixed(2)} times`, `${bound} ${limit}`, met);
  };
  const colyseus = ['colyseus', 'colyseus-immediate'] as const;
  const twiceFloor = 2 * (rowOf('ws')?.p99 ?? 0);
  const p99Target = twiceFloor > 20 ? `at most twice bare ws, ${ms(twiceFloor)}` : 'at most 20 ms';

  against('CPU a move, against bare ws', 'cpuMicroseconds', ['ws'], ['at most', 1.3]);
  against('CPU a move, against boardgame.io', 'cpuMicroseconds', ['boardgame'], ['at most', 0.5]);
  against('CPU a move, against Colyseus at its best', 'cpuMicroseconds', colyseus, ['below', 1]);
  check('Move to last screen, p99', ms(lora.p99), p99Target, lora.p99 <= Math.max(20, twiceFloor));
  check('Memory a match', `${whole(lora.kilobytes)} kB`, 'at most 100 kB', lora.kilobytes <= 100);
  against('Memory a match, against boardgame.io', 'kilobytes', ['boardgame'], ['below', 1]);
  against('Memory a match, against Colyseus at its best', 'kilobytes', colyseus, ['below', 1]);
  check('Bytes a move a player', whole(lora.bytes), 'at most 1,000', lora.bytes <= 1000);
  checkNone('Moves skipped or lost', lora.skipped + lora.lost);
}
