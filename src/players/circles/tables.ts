import { LRUCache } from 'lru-cache';
import type { Log } from '../../core/log.ts';
import type { Result } from '../../core/result.ts';
import type { Answer } from '../../match/actor/desk.ts';
import type { GameServer } from '../../match/actor/game-server.ts';
import type { Listener } from '../../match/announcements.ts';
import { mannerOf } from '../../match/manners/manner-of.ts';
import { type Match, type Playthrough, phaseOf, playthroughsOf } from '../../match/model/match.ts';
import { people } from '../../match/model/seats.ts';
import type { Registry, Sighting } from '../../match/registry.ts';
import type { Follower } from '../../match/stored/results.ts';
import { Lanes } from '../../storage/lanes.ts';
import { type Circle, memberAt } from './circle.ts';
import type { Circles } from './circles.ts';
import { withResult } from './evening.ts';
import { countedGame, hasMember, withNewcomers } from './games.ts';

/** An evening's ten tables, three rounds over. A finished one gives way, or else the oldest, whose results count all the same. */
export const MOST_TABLES = 30;

export interface CircleTable extends Sighting {
  readonly code: string;
}

/**
 * Ties tables to their circles, and counts their results. A crash can come between a game's last move and its counting,
 * so a circle lists its tables and goes over them whenever it is read.
 */
export class CircleTables {
  readonly #circles: Circles;
  readonly #registry: Registry;
  readonly #log: Log;
  readonly #lanes = new Lanes();
  /** Spares reading a whole book to learn that a playthrough is in it. */
  readonly #counted = new LRUCache<string, true>({ max: 10_000 });

  constructor(circles: Circles, registry: Registry, log: Log) {
    this.#circles = circles;
    this.#registry = registry;
    this.#log = log;
  }

  /** The games that the table has finished already count too. */
  async enrol(server: GameServer, { id }: Circle): Promise<Answer> {
    // Listed first, so that the circle finds those games even if nothing after the event happens.
    await this.#list(id, server.code);
    const enrolled = await server.enrol(id);
    if (enrolled.ok) await this.count(server.match);
    return enrolled;
  }

  readonly listener: Listener = ({ type }, code, { circle }) => {
    if (!circle || (type !== 'woke' && type !== 'started')) return;
    this.#list(circle, code).catch((error) => this.#log.error({ err: error, code }, 'circle not saved'));
  };

  readonly follower: Follower = (_, match) => this.count(match);

  /** Counts each finished playthrough that is not counted yet. */
  async count(match: Match): Promise<void> {
    const { circle } = match;
    if (!circle) return;
    const due = playthroughsOf(match).filter(({ id, outcomes }) => outcomes && !this.#counted.has(id));
    for (const playthrough of due.reverse())
      await this.#lanes.run(circle, () => this.#count(circle, match, playthrough));
  }

  /** The tables at which a game is under way or awaited, once the results of all its tables are counted. */
  async inPlay({ id, tables: codes }: Circle): Promise<CircleTable[]> {
    const reads = await this.#registry.survey(codes);
    const live: CircleTable[] = [];
    const done: string[] = [];
    for (const [index, code] of codes.entries()) {
      const read = reads[index] as Result<Sighting>;
      if (!read.ok && read.refusal === 'not-loaded') continue;
      const table = read.ok && read.value.match.circle === id ? read.value : undefined;
      if (table) await this.count(table.match);
      if (table && isInPlay(table.match)) live.push({ code, ...table });
      else if (!table?.attendance) done.push(code);
    }
    // One that is awake could start again before this is stored.
    const isOver = (code: string): boolean => done.includes(code) && !this.#registry.awake(code);
    if (codes.some(isOver))
      await this.#circles.update(id, (circle) => ({
        ...circle,
        tables: circle.tables.filter((code) => !isOver(code)),
      }));
    return live;
  }

  idle(): Promise<void> {
    return this.#lanes.idle();
  }

  #list(id: string, code: string): Promise<void> {
    return this.#circles.update(id, (circle) => {
      const { tables } = circle;
      if (tables.includes(code)) return circle;
      const spare =
        tables.length < MOST_TABLES ? undefined : (tables.find((each) => this.#isSettled(each)) ?? tables[0]);
      return { ...circle, tables: [...tables.filter((each) => each !== spare), code] };
    });
  }

  #isSettled(code: string): boolean {
    return this.#counted.has(this.#registry.awake(code)?.match.playthrough?.id ?? '');
  }

  /** Each step can be taken again. Members come before the game, which names them. */
  async #count(id: string, match: Match, playthrough: Playthrough): Promise<void> {
    const before = await this.#read(id);
    if (!before || this.#counted.has(playthrough.id)) return;
    if (!hasMember(before, match, playthrough)) return;
    const known = await this.#circles.books.gamesOf(before);
    // Its names may have been changed since, and must not come back.
    if (!known?.some((game) => game.id === playthrough.id))
      await this.#circles.update(id, (circle) => ({
        ...withNewcomers(circle, match, playthrough),
        usedAt: Date.now(),
      }));
    const circle = (await this.#read(id)) ?? before;
    const game = countedGame(circle, match, playthrough);
    const games = await this.#circles.books.add(circle, game);
    await this.#circles.update(id, (each) => withResult(games > each.games ? { ...each, games } : each, game));
    for (const player of new Set([
      ...(playthrough.finishers ?? []),
      ...match.seats.map((occupant) => occupant?.player),
    ]))
      if (player && memberAt(circle, player)) await this.#circles.list(player, id);
    this.#counted.set(playthrough.id, true);
  }

  async #read(id: string): Promise<Circle | undefined> {
    const read = await this.#circles.read(id);
    if (!read.ok && read.refusal === 'newer-format') throw new Error('A newer release has written this circle');
    return read.ok ? read.value : undefined;
  }
}

function isInPlay(match: Match): boolean {
  const phase = phaseOf(match);
  if (phase !== 'lobby') return phase === 'playing';
  return !match.isClosed && people(match.seats).length > 0 && Date.now() - match.changedAt < mannerOf(match).lobbyMs;
}
