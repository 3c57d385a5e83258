import { setTimeout as sleep } from 'node:timers/promises';
import { type Random, seeded } from '../../src/core/random.ts';
import { searchesOf } from '../driver/bot-table.ts';
import { scratchFolder, within } from '../driver/lifetime.ts';
import type { Player } from '../driver/player.ts';
import { check, checkNone, figure, heading, ms, percentile, spread, sum } from '../driver/report.ts';
import { isRefusal } from '../driver/screen.ts';
import { codeOf, submit } from '../driver/seating.ts';
import { startServer } from '../driver/server.ts';

const LIMIT_MS = 100;
const MOVE_MS = 1000;
const ANSWER_MS = 10_000;
/** Two people play at most this many untimed moves first, so that the tables are spread over the duel. */
const HEAD_START = 120;
const REGION = /<div id="([^"]+)" hx-swap-oob="[^"]*">(.*?)(?=<div id="[^"]+" hx-swap-oob=|$)/gs;
/** These leave a choice half made, or may do so, and then only the mover's screen changes. */
const QUIET = ['attack', 'attack-all', 'block', 'against', 'cast', 'aim', 'pay'];

/** One person's page, as the regions last pushed to it. */
class Duellist {
  readonly player: Player;
  readonly #regions = new Map<string, string>();
  #heard: (frame: string) => void = () => undefined;

  constructor(player: Player) {
    this.player = player;
    player.onFrame = (frame) => {
      for (const [, id, html] of frame.matchAll(REGION)) this.#regions.set(id as string, html as string);
      this.#heard(frame);
    };
  }

  get prompt(): string | undefined {
    return /name="prompt" value="([^"]+)"/.exec(this.#page)?.[1];
  }

  get moves(): { readonly do: string }[] {
    return Array.from(this.#page.matchAll(/data-move="([^"]+)"/g), ([, json]) =>
      JSON.parse(json?.replaceAll('&quot;', '"') ?? ''),
    );
  }

  get #page(): string {
    return [...this.#regions.values()].join('');
  }

  /** When the next frame comes, and what it holds. */
  nextFrame(): Promise<{ readonly at: number; readonly frame: string }> {
    return new Promise((resolve) => {
      this.#heard = (frame) => resolve({ at: performance.now(), frame });
    });
  }
}

interface Tally {
  readonly latencies: number[];
  readonly lags: number[];
  readonly bytes: number[];
  refusals: number;
}

export async function measureDuels(count: number, seconds: number, seed: number): Promise<void> {
  for (const against of ['friend', 'expert'] as const) {
    heading(
      `${count} duels at once, ${against === 'friend' ? 'between two people' : 'against the expert'}, for ${seconds} s`,
    );
    const server = await startServer({ dataDir: scratchFolder(), flags: ['--no-rate-limit'] });
    const random = seeded(seed);
    const [tally, untimed] = [newTally(), newTally()];
    const tables: Duellist[][] = [];
    while (tables.length < count) {
      const table = await openDuel(server.url, against);
      for (let left = against === 'friend' ? random(HEAD_START) : 0; left > 0; left--)
        await move(table, random, untimed);
      tables.push(table);
    }
    const began = performance.now();
    const drive = async (table: Duellist[], index: number): Promise<void> => {
      for (let due = began + (index * MOVE_MS) / count; due < began + seconds * 1000; due += MOVE_MS) {
        await sleep(due - performance.now());
        tally.lags.push(performance.now() - due);
        await move(table, random, tally);
      }
    };
    await Promise.all(tables.map(drive));

    const p99 = percentile(tally.latencies, 99);
    figure('Moves timed', tally.latencies.length);
    figure('Move to last screen', spread(tally.latencies));
    check('Move to last screen, p99', ms(p99), `under ${LIMIT_MS} ms`, p99 < LIMIT_MS);
    figure("The generator's own lag", spread(tally.lags));
    figure('Bytes per move, to the mover', Math.round(sum(tally.bytes) / tally.bytes.length));
    checkNone('Moves refused', tally.refusals);
    if (against === 'expert')
      figure('Searches run, and fallen back to medium', Object.values(await searchesOf(server)).join(', '));
    for (const { player } of tables.flat()) player.leave();
    await server.stop();
  }
}

function newTally(): Tally {
  return { latencies: [], lags: [], bytes: [], refusals: 0 };
}

async function openDuel(url: string, against: 'friend' | 'expert'): Promise<Duellist[]> {
  const form = { game: 'crystecks', nickname: 'Mila' };
  const players = [await submit(`${url}/${against === 'friend' ? 'matches' : 'play'}`, { ...form, level: 'expert' })];
  if (against === 'friend')
    players.push(await submit(`${url}/join`, { code: codeOf(players[0] as Player), nickname: 'Vuk' }));
  const table = players.map((player) => new Duellist(player));
  for (const player of players) await player.connect();
  // Each connection is told to those who are there, and that frame must not be taken for an answer.
  await sleep(20);
  return table;
}

/** Makes a move, if a person has one, and times it to the last screen that it changes. After a duel comes a rematch. */
async function move(table: readonly Duellist[], random: Random, tally: Tally): Promise<void> {
  if (table[0]?.player.screen.phase === 'finished') {
    for (const each of table) {
      const frames = table.map((person) => person.nextFrame());
      each.player.send({ event: 'rematch' });
      await within(ANSWER_MS, 'a rematch', Promise.all(frames));
    }
    return;
  }
  const mover = table.find(({ moves }) => moves.length > 0);
  if (!mover) return;
  const { moves, prompt } = mover;
  const casts = moves.filter((each) => each.do === 'cast');
  const among = casts.length > 0 && random(2) ? casts : moves;
  const made = among[random(among.length)] as { readonly do: string };
  const frames = table.map((person) => person.nextFrame());
  const sentAt = performance.now();
  mover.player.send({ ...made, prompt });
  const own = await within(ANSWER_MS, 'an answer', frames[table.indexOf(mover)] as (typeof frames)[number]);
  const isPrivate = isRefusal(own.frame) || (QUIET.includes(made.do) && mover.prompt === prompt);
  const seen = isPrivate ? [own] : await within(ANSWER_MS, `every screen to show ${made.do}`, Promise.all(frames));
  tally.latencies.push(Math.max(...seen.map(({ at }) => at)) - sentAt);
  tally.bytes.push(own.frame.length);
  if (isRefusal(own.frame)) tally.refusals++;
}
