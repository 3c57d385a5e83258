import { setTimeout as sleep } from 'node:timers/promises';
import { type Random, seeded } from '../../../src/core/random.ts';
import { LEASE_MS } from '../../../src/storage/sharing/leases.ts';
import { eventually } from '../../driver/lifetime.ts';
import type { Player } from '../../driver/player.ts';
import { check, checkNone, figure, heading, ms, percentile, sum } from '../../driver/report.ts';
import { codeOf } from '../../driver/seating.ts';
import type { Server } from '../../driver/server.ts';
import type { RoughTable } from '../rough-table.ts';
import { playOut, reportPlay, type Storm, startTables } from '../storm.ts';
import { Fleet } from './fleet.ts';

const STOPPED_MS = 2000;
const KILLED_MS = 10_000;
const PATIENCE_MS = 30_000;
const FROZEN_MS = 3 * LEASE_MS;
const OUTAGE_MS = LEASE_MS + 2000;

/** The tables of a run. Finished ones are replaced, so that every fault falls in the middle of play. */
class Room {
  readonly tables: RoughTable[] = [];
  readonly #fleet: Fleet;
  readonly #storm: Storm;
  readonly #random: Random;

  constructor(fleet: Fleet, storm: Storm) {
    this.#fleet = fleet;
    this.#storm = storm;
    this.#random = seeded(storm.seed);
  }

  get playing(): RoughTable[] {
    return this.tables.filter((table) => !table.hasEnded);
  }

  async playOn(): Promise<void> {
    const { matches, drops } = this.#storm;
    const missing = matches - this.playing.length;
    for (const table of this.tables) if (table.isFinished) table.leave();
    this.tables.push(...(await startTables(this.#fleet.nginx.url, missing, (drops * missing) / matches, this.#random)));
    await sleep(500 + this.#random(1000));
  }

  /** The tables in play on each server. */
  async byOwner(): Promise<RoughTable[][]> {
    const owners = await this.#fleet.owners();
    const ownerOf = ({ players: [player] }: RoughTable): number | undefined => player && owners.get(codeOf(player));
    return this.#fleet.servers.map((_, index) => this.playing.filter((table) => ownerOf(table) === index));
  }

  /** The server that has the most to lose. */
  async busiest(): Promise<{ index: number; server: Server; tables: RoughTable[] }> {
    const all = await this.byOwner();
    const tables = all.reduce((most, each) => (each.length > most.length ? each : most));
    return { index: all.indexOf(tables), server: this.#fleet.servers[all.indexOf(tables)] as Server, tables };
  }
}

export async function runFleetStorm(storm: Storm): Promise<void> {
  heading(`${storm.matches} matches at a time play on three servers behind nginx`);
  const fleet = await Fleet.start();
  const room = new Room(fleet, storm);
  await killInTurn(fleet, room, storm.kills);
  await freeze(room);
  await restartDatabase(fleet, room);
  await upgrade(fleet, room);
  const stuck = await playOut(room.tables);
  await fleet.stop();

  figure('Matches played to the end', room.tables.length - stuck);
  reportPlay(room.tables, storm.drops, stuck);
  for (const [message, count] of fleet.errors) figure(`Logged: ${message}`.slice(0, 45), count);
}

/** Every other server stays down until its matches are elsewhere. The rest are started again at once, as by systemd. */
async function killInTurn(fleet: Fleet, room: Room, kills: number): Promise<void> {
  const [leftDown, restarted]: [number[], number[]] = [[], []];
  let orphans = 0;
  for (let kill = 0; kill < kills; kill++) {
    await room.playOn();
    const { index, server, tables } = await room.busiest();
    const staysDown = kill % 2 === 0;
    const back = timeHandOver(tables);
    await server.stop('SIGKILL');
    if (staysDown) await back;
    await fleet.restart(index);
    (staysDown ? leftDown : restarted).push(await back);
    orphans += tables.length;
  }
  figure('Server kills; matches that lost their owner', `${kills}; ${orphans}`);
  if (leftDown.length > 0) checkTimes('Killed and left down', leftDown, KILLED_MS);
  if (restarted.length > 0) checkTimes('Killed and started again', restarted, KILLED_MS);
}

/** nginx goes on sending it a third of all new sockets, which hang until their pages give up on them. */
async function freeze(room: Room): Promise<void> {
  await room.playOn();
  const { server, tables } = await room.busiest();
  server.child.kill('SIGSTOP');
  await sleep(LEASE_MS / 2);
  const hasMoved = watchMoves(tables);
  await sleep(FROZEN_MS - LEASE_MS / 2);
  const moved = hasMoved().filter(Boolean).length;
  check(
    `Frozen for ${FROZEN_MS / 1000} s: matches that moved elsewhere`,
    `${moved} of ${tables.length}`,
    'at least 1',
    moved > 0,
  );
  server.child.kill('SIGCONT');
  checkResumed('Woken', await timeUntilAll(watchMoves(room.playing)));
}

async function restartDatabase(fleet: Fleet, room: Room): Promise<void> {
  await room.playOn();
  const [before, tables] = [await fleet.owners(), room.playing];
  const refusals = (): number => sum(room.tables.map(({ notSaved }) => notSaved));
  const earlier = refusals();
  await fleet.postgres.crash();
  await sleep(OUTAGE_MS);
  const hasMoved = watchMoves(tables);
  await fleet.postgres.start();
  checkResumed(`Database down ${OUTAGE_MS / 1000} s`, await timeUntilAll(hasMoved));
  check('Refusals that said why', refusals() - earlier, 'at least 1', refusals() > earlier);
  const after = await fleet.owners();
  checkNone(
    'Matches that changed owner for it',
    [...before].filter(([code, owner]) => after.get(code) !== owner).length,
  );
}

async function upgrade(fleet: Fleet, room: Room): Promise<void> {
  const [old] = await fleet.versions();
  fleet.installNextRelease();
  const times: number[] = [];
  for (const [index, server] of fleet.servers.entries()) {
    await room.playOn();
    const back = timeHandOver((await room.byOwner())[index] as RoughTable[]);
    await server.stop();
    times.push(await back);
    await fleet.restart(index);
  }
  await room.playOn();
  checkTimes('Stopped for an upgrade', times, STOPPED_MS);
  checkNone('Servers still on the old release', (await fleet.versions()).filter((version) => version === old).length);
}

/** From now until each player at these tables has been shown it on a new socket. Only another server can do that. */
function timeHandOver(tables: readonly RoughTable[]): Promise<number> {
  const showing = ({ screen, socket }: Player): unknown => screen.phase && socket;
  const pages = tables.flatMap(({ players }) =>
    players.map((player) => ({ player, old: showing(player), isBack: false })),
  );
  return timeUntilAll(() =>
    pages.map((page) => {
      page.isBack ||= Boolean(showing(page.player)) && showing(page.player) !== page.old;
      return page.isBack;
    }),
  );
}

/** Says of each table whether it has moved since this call. */
function watchMoves(tables: readonly RoughTable[]): () => boolean[] {
  const seen = tables.map(({ ledger }) => ledger.length);
  return () => tables.map((table, index) => table.hasEnded || table.ledger.length > (seen[index] as number));
}

async function timeUntilAll(look: () => readonly boolean[]): Promise<number> {
  const began = performance.now();
  await eventually(PATIENCE_MS, () => !look().includes(false));
  return performance.now() - began;
}

/** Checked here, since the upgrade at the end would free any match that this fault had left stuck. */
function checkResumed(name: string, tookMs: number): void {
  check(`${name}: all move again in`, ms(tookMs), `${KILLED_MS} ms`, tookMs <= KILLED_MS);
}

function checkTimes(name: string, times: readonly number[], limitMs: number): void {
  const worst = percentile(times, 100);
  check(
    `${name}: all pages back in`,
    `median ${ms(percentile(times, 50))}, worst ${ms(worst)}`,
    `${limitMs} ms`,
    worst <= limitMs,
  );
}
