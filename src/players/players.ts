import { renameSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { z } from 'zod';
import type { Fields } from '../core/game.ts';
import type { Log } from '../core/log.ts';
import { timeSchema } from '../match/model/events.ts';
import { mannerOf } from '../match/model/lobby.ts';
import type { Match } from '../match/model/match.ts';
import { namesOf, seatOf } from '../match/model/seats.ts';
import { DAY_MS, LOBBY_MS } from '../match/retention.ts';
import type { PlayerId } from '../match/secrets.ts';
import { PRIVATE_FILE, privateFolder, readIfPresent, sweepFolder } from '../storage/files/files.ts';

/** Keeps a summary small enough to read on every visit to the home page. */
const MOST_GAMES = 500;
const VERSION = 1;

const playedSchema = z.object({
  code: z.string(),
  rematches: z.int(),
  game: z.string(),
  at: timeSchema,
  seat: z.int(),
  names: z.array(z.string()).readonly(),
  roundId: z.string().optional(),
  leisure: z.literal(true).optional(),
  outcome: z
    .object({
      place: z.int(),
      score: z.number(),
      endedEarly: z.boolean(),
      parts: z.record(z.string(), z.array(z.number()).readonly()),
    })
    .optional(),
});

const summarySchema = z.object({
  version: z.literal(VERSION),
  nickname: z.string(),
  assists: z.array(z.string()).readonly(),
  options: z.record(z.string(), z.record(z.string(), z.unknown())),
  games: z.array(playedSchema).readonly(),
});

/** One game, as one of its players remembers it. In the lobby it has no `roundId`. */
export type Played = z.infer<typeof playedSchema>;
export type Summary = z.infer<typeof summarySchema>;

const NEWCOMER: Summary = { version: VERSION, nickname: '', assists: [], options: {}, games: [] };

/** What the server remembers of each browser. It is a convenience, so a failure here never refuses a move. */
export class Players {
  readonly #folder: string | undefined;
  readonly #unsaved = new Map<PlayerId, Summary>();
  readonly #keepMs: number;
  readonly #log: Log;

  constructor(dataDir: string | undefined, keepMs: number, log: Log) {
    this.#folder = dataDir && privateFolder(dataDir, 'players');
    this.#keepMs = keepMs;
    this.#log = log;
  }

  summaryOf(player: PlayerId): Summary {
    try {
      return this.#current(this.#load(player));
    } catch (error) {
      this.#log.error({ err: error }, 'player summary unreadable');
      return NEWCOMER;
    }
  }

  rememberOptions(player: PlayerId, game: string, options: Fields): void {
    this.#update(player, (summary) => ({ ...summary, options: { ...summary.options, [game]: options } }));
  }

  rememberNickname(player: PlayerId, nickname: string): void {
    this.#update(player, (summary) => ({ ...summary, nickname }));
  }

  /** Brings up to date everyone who sits in the match, or sat in it `before`. */
  follow(code: string, before: Match, match: Match): void {
    const { game, playthrough, seats } = match;
    const rematches = match.earlier.length;
    const isOther = (played: Played): boolean => played.code !== code || played.rematches !== rematches;
    for (const occupant of before.seats) {
      if (!occupant?.player || seatOf(seats, occupant.player)) continue;
      this.#update(occupant.player, (summary) => ({
        ...summary,
        games: summary.games.filter((played) => isOther(played) || played.outcome),
      }));
    }
    for (const [index, occupant] of seats.entries()) {
      // A browser that holds several seats remembers the game as its first.
      if (!occupant?.player || seatOf(seats, occupant.player) !== index + 1) continue;
      const earlier = before.seats[index];
      const arrived = earlier?.player !== occupant.player;
      const reassisted = earlier?.assists !== occupant.assists;
      if (before !== match && playthrough && playthrough === before.playthrough && !arrived && !reassisted) continue;
      const at = playthrough?.movedAt ?? match.changedAt;
      const played: Played = {
        ...{ code, rematches, game: game.id, at, seat: index + 1, names: namesOf(seats) },
        roundId: playthrough?.id,
        leisure: mannerOf(match) === 'leisure' || undefined,
        outcome: playthrough?.outcomes?.[index],
      };
      this.#update(occupant.player, (summary) => {
        // A restart wakes every match at once, and hardly any has news for its players.
        if (before === match && summary.games.some((known) => isAsGood(known, played))) return undefined;
        return {
          ...summary,
          ...((arrived || reassisted) && { assists: occupant.assists }),
          games: [played, ...summary.games.filter(isOther)].sort((a, b) => b.at - a.at).slice(0, MOST_GAMES),
        };
      });
    }
  }

  async sweep(): Promise<void> {
    if (this.#folder) await sweepFolder(this.#folder, ({ ageMs }) => ageMs > this.#keepMs);
    for (const [player, summary] of this.#unsaved) {
      if (this.#current(summary).games.length === 0) this.#unsaved.delete(player);
    }
  }

  #current(summary: Summary): Summary {
    const isKept = ({ at, roundId }: Played): boolean => Date.now() - at < (roundId ? this.#keepMs : LOBBY_MS);
    return { ...summary, games: summary.games.filter(isKept) };
  }

  #update(player: PlayerId, change: (summary: Summary) => Summary | undefined): void {
    try {
      const stored = this.#load(player);
      const summary = change(this.#current(stored));
      if (!summary) return;
      const text = JSON.stringify(summary);
      if (!this.#folder) this.#unsaved.set(player, summary);
      else if (text !== JSON.stringify(stored)) replaceFile(join(this.#folder, `${player}.json`), text);
    } catch (error) {
      this.#log.error({ err: error }, 'player summary not saved');
    }
  }

  #load(player: PlayerId): Summary {
    if (!this.#folder) return this.#unsaved.get(player) ?? NEWCOMER;
    const path = join(this.#folder, `${player}.json`);
    const text = readIfPresent(path)?.toString();
    if (text === undefined) return NEWCOMER;
    try {
      const stored = JSON.parse(text);
      if (!(stored.version > VERSION)) return summarySchema.parse(stored);
    } catch {
      renameSync(path, `${path}.damaged`);
      this.#log.error({}, 'player summary set aside');
      return NEWCOMER;
    }
    throw new Error('The summary is in a newer format, and is left alone');
  }
}

function isAsGood(known: Played, played: Played): boolean {
  return played.at - known.at < DAY_MS && JSON.stringify({ ...known, at: played.at }) === JSON.stringify(played);
}

function replaceFile(path: string, text: string): void {
  writeFileSync(`${path}.new`, text, { mode: PRIVATE_FILE });
  renameSync(`${path}.new`, path);
}
