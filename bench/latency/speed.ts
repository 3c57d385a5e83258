import { setTimeout as sleep } from 'node:timers/promises';
import type { Random } from '../../src/core/random.ts';
import { scratchFolder } from '../driver/lifetime.ts';
import { check, figure, heading, ms, percentile, spread, sum } from '../driver/report.ts';
import { startServer } from '../driver/server.ts';
import { SpeedTable, type Timed } from './speed-table.ts';

/** The pause between rounds is for looking, and would hold the rate down. */
const FLAGS = ['--no-rate-limit', '--pace', '0'];
const PLAYS_A_SECOND = 5;
const LEAST_RATE = 4.9;
/** About the length of a match of three rounds. */
const HEAD_START = 90;
const ACCEPTED = 'lora_move_latency_seconds_count';

export interface SpeedLoad {
  readonly count: number;
  readonly seconds: number;
  readonly limitMs: number;
  readonly random: Random;
}

export async function measureSpeed({ count, seconds, limitMs, random }: SpeedLoad): Promise<void> {
  const server = await startServer({ dataDir: scratchFolder(), flags: FLAGS });
  const tables: SpeedTable[] = [];
  while (tables.length < count) tables.push(await SpeedTable.open(server.url, random));
  const players = tables.flatMap((table) => table.players);
  // Spread over a match, the tables do not all deal or end at the same moment.
  console.log(`\nWarming up: each Speed match plays up to ${HEAD_START} cards ahead`);
  await Promise.all(
    tables.map(async (table, index) => {
      for (let played = 0; played < (HEAD_START * (index + 1)) / count; played++) await table.playCard();
    }),
  );

  heading(`${count} Speed matches, ${PLAYS_A_SECOND} plays a second each, unpinned, for ${seconds} s`);
  const acceptedBefore = await server.metric(ACCEPTED);
  for (const player of players) player.bytesReceived = 0;
  const { timed, lags, elapsed } = await playFor(tables, seconds, random);
  const bytes = sum(players.map((player) => player.bytesReceived));
  const accepted = (await server.metric(ACCEPTED)) - acceptedBefore;
  const moves = timed.filter(({ event }) => event !== 'rematch').length;
  const plays = timed.filter(({ event }) => event === 'play_card').map((each) => each.ms);
  const others = timed.filter(({ event }) => event !== 'play_card').map((each) => each.ms);
  const rate = plays.length / count / elapsed;
  const p99 = percentile(plays, 99);

  check('Moves timed', moves, `the server accepted ${accepted}`, moves === accepted);
  check('Plays a second a match', rate.toFixed(2), `at least ${LEAST_RATE}`, rate >= LEAST_RATE);
  figure('Play to last screen, p50', ms(percentile(plays, 50)));
  check('Play to last screen, p99', ms(p99), `under ${limitMs} ms`, p99 < limitMs);
  figure('Play to last screen, maximum', ms(percentile(plays, 100)));
  figure(`Readies, flips and rematch votes (${others.length})`, others.length > 0 ? spread(others) : 'none');
  figure('Lateness of plays against their schedule', spread(lags));
  figure('Bytes a move a player', Math.round(bytes / timed.length / 2));

  for (const player of players) player.leave();
  await server.stop();
}

/** Each table keeps to its own schedule. One that falls behind catches up, and its lateness is reported. */
async function playFor(
  tables: readonly SpeedTable[],
  seconds: number,
  random: Random,
): Promise<{ timed: Timed[]; lags: number[]; elapsed: number }> {
  const timed: Timed[] = [];
  const lags: number[] = [];
  const gapMs = 1000 / PLAYS_A_SECOND;
  const start = performance.now();
  const drive = async (table: SpeedTable): Promise<void> => {
    const phase = random(gapMs);
    for (let play = 0; play < seconds * PLAYS_A_SECOND; play++) {
      const due = start + phase + play * gapMs;
      await sleep(Math.max(0, due - performance.now()));
      lags.push(Math.max(0, performance.now() - due));
      timed.push(...(await table.playCard()));
    }
  };
  await Promise.all(tables.map(drive));
  return { timed, lags, elapsed: Math.max(seconds, (performance.now() - start) / 1000) };
}
