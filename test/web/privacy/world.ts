import { readdirSync, readFileSync } from 'node:fs';
import { join, relative } from 'node:path';
import { vi } from 'vitest';
import type { Fields } from '../../../src/core/game.ts';
import { seeded } from '../../../src/core/random.ts';
import type { GameServer } from '../../../src/match/actor/game-server.ts';
import { parseCommand } from '../../../src/match/model/commands.ts';
import type { Collector } from '../../games/crystecks/sets/collector.ts';
import { playedRound } from '../../games/random-play.ts';
import { unwrap } from '../../match/table.ts';
import type { TestSite } from '../../support/site.ts';
import { usualMove } from '../../support/variants.ts';
import { redirectOf } from '../circles/club.ts';

export const NAME = 'Zvezdana';
export const SHORT_LORA = { 'short-game': 'on' };
export const LEISURE_DICE = { game: 'liars-dice', manner: 'leisure', rounds: '2' };

const MOST_STEPS = 3000;

/** Every file under a folder, as its path and its bytes. */
export function filesIn(folder: string): Map<string, string> {
  const files = readdirSync(folder, { recursive: true, withFileTypes: true }).filter((entry) => entry.isFile());
  const paths = files.map((entry) => join(entry.parentPath, entry.name));
  return new Map(paths.map((path) => [relative(folder, path).replaceAll('\\', '/'), readFileSync(path, 'utf8')]));
}

/** What surrounds each trace, by file, so that a failure says where it is. */
export function tracesIn(folder: string, needles: string[]): string[] {
  return [...filesIn(folder)].flatMap(([path, text]) =>
    needles.flatMap((needle) => {
      const at = `${path} ${text}`.indexOf(needle);
      return at < 0 ? [] : `${path}: ${`${path} ${text}`.slice(Math.max(0, at - 100), at + 100)}`;
    }),
  );
}

/** The paths of the files that hold any of these, in their name or their bytes. */
export function filesWith(folder: string, ...needles: string[]): string[] {
  const holds = (text: string): boolean => needles.some((needle) => text.includes(needle));
  return [...filesIn(folder)].flatMap(([path, text]) => (holds(path) || holds(text) ? path : []));
}

export async function serverAt(site: TestSite, address: string): Promise<GameServer> {
  return unwrap(await site.registry.find(address.replace('/m/', '')));
}

export async function send(server: GameServer, { player }: { player?: string }, frame: Fields): Promise<void> {
  unwrap(await server.receive(player, unwrap(parseCommand(frame, server.match))));
}

/** The first hosts. Any game that can start, does. */
export async function seat(people: [Collector, string][], form = {}, starts = true): Promise<GameServer> {
  const [[host, name], ...guests] = people;
  const code = await host.create(name, form);
  for (const [guest, nickname] of guests) redirectOf(await guest.join(code, nickname));
  const server = await serverAt(host.site, code);
  for (const [person] of starts ? people : [])
    if (server.room.phase === 'lobby' && server.room.asksReady) await send(server, person, { event: 'ready' });
  return server;
}

/** Plays on the actor as the usual bot would, to the end or for so many steps. It needs a faked clock. */
export async function play(server: GameServer, steps = Infinity): Promise<void> {
  const random = seeded(1);
  for (let step = 0; step < steps && server.room.phase === 'playing'; step++) {
    if (step === MOST_STEPS) throw new Error('The game never ended');
    const { seats, playthrough } = server.match;
    // In a race both always may move, so they take turns to go first.
    const mover = (step % 2 ? seats : seats.toReversed()).find(
      (each) => each?.player && !each.bot && server.sceneFor(each.player).prompt,
    );
    const round = !mover && playedRound(server.game, playthrough?.state, random);
    if (mover) {
      const { view, prompt } = server.sceneFor(mover.player);
      const move = usualMove(server.game, view, random);
      await server.receive(mover.player, { type: 'move', move, prompt });
    } else if (round) await server.report(round);
    else await vi.advanceTimersByTimeAsync(1000);
  }
}
