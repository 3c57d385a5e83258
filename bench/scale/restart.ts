import { setTimeout as sleep } from 'node:timers/promises';
import { type Random, seeded } from '../../src/core/random.ts';
import { eventually, scratchFolder } from '../driver/lifetime.ts';
import type { Player } from '../driver/player.ts';
import { aimBelow, checkNone, figure, heading, percentile } from '../driver/report.ts';
import { Table } from '../driver/table.ts';
import { cpuMicroseconds, residentBytes } from '../peers/meters.ts';
import { whole } from '../peers/results.ts';
import { copyMatch } from './copies.ts';
import { UNHURRIED } from './cost.ts';
import { startPinned } from './pinned.ts';

const SECONDS = { goal: 15, floor: 25 };
const GIVE_UP_MS = 90_000;
const REDIAL_MS = 250;
const MIDDLE_DEAL = '15';
const CARDS_INTO_DEAL = 14;

interface Rush {
  over: boolean;
  redials: number;
}

export async function measureRestart(count: number): Promise<void> {
  heading(`${whole(count)} matches in deal ${MIDDLE_DEAL}, all reconnecting at once after a restart`);
  const random = seeded(1);
  const dataDir = scratchFolder();
  const first = await startPinned({ dataDir, flags: UNHURRIED });
  const original = await Table.open(first.url, random);
  while (original.players[0]?.screen.deal !== MIDDLE_DEAL) await original.play(1);
  await original.play(CARDS_INTO_DEAL);
  const position = positionOf(original.players);
  await first.stop('SIGKILL');
  const matches = copyMatch(dataDir, original.players, count);

  const began = performance.now();
  const seconds = (): number => (performance.now() - began) / 1000;
  const server = await startPinned({ dataDir, port: first.port });
  figure('From starting the process to listening', `${seconds().toFixed(1)} s`);

  const rush: Rush = { over: false, redials: 0 };
  const times: number[] = [];
  let misplaced = 0;
  const resume = async (players: readonly Player[]): Promise<void> => {
    await Promise.all(players.map((player) => dial(player, rush)));
    if (rush.over) return;
    if (positionOf(players) === position) playCard(players, random, () => times.push(seconds()));
    else misplaced++;
  };
  for (const players of matches) void resume(players);
  await eventually(GIVE_UP_MS, () => times.length + misplaced === count);
  rush.over = true;

  const last = times.length === count ? percentile(times, 100) : Number.POSITIVE_INFINITY;
  figure(
    'Until half have made a move',
    `${(times[Math.ceil(count / 2) - 1] ?? Number.POSITIVE_INFINITY).toFixed(1)} s`,
  );
  aimBelow('Until all have made a move', last, SECONDS, (each) => `${each.toFixed(1)} s`);
  figure("The server's CPU time meanwhile", `${(cpuMicroseconds(server) / 1e6).toFixed(1)} s`);
  figure('Resident memory afterwards', `${whole(residentBytes(server) / 1e6)} MB`);
  figure('Sockets that had to dial again', rush.redials);
  checkNone('Matches that woke at another position', misplaced);
  checkNone('Matches that never moved', count - times.length);
  for (const player of matches.flat()) player.leave();
  await server.stop('SIGKILL');
}

function positionOf(players: readonly Player[]): string {
  return JSON.stringify(players.map(({ screen }) => [screen.deal, screen.turn, screen.prompt, screen.cards]));
}

async function dial(player: Player, rush: Rush): Promise<void> {
  while (!rush.over && !(await player.connect().catch(() => false))) {
    player.leave();
    rush.redials++;
    await sleep(REDIAL_MS);
  }
}

/** Calls back once the card is on all four screens. */
function playCard(players: readonly Player[], random: Random, landed: () => void): void {
  const mover = players.find(({ screen }) => screen.prompt);
  const move = mover?.screen.chooseMove(random);
  if (!mover || move?.event !== 'play_card') throw new Error('Nobody has a card to play');
  const unseenBy = new Set(players);
  for (const player of players) {
    player.onFrame = () => {
      if (player.screen.hasInCentre(move.card) && unseenBy.delete(player) && unseenBy.size === 0) landed();
    };
  }
  mover.send(move);
}
