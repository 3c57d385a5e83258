import { isDeepStrictEqual } from 'node:util';
import { z } from 'zod';
import { DAY_MS } from '../core/time.ts';
import { timeSchema } from '../match/model/events.ts';
import { EXITS } from '../match/model/match.ts';
import { LEISURE_LOBBY_MS, LOBBY_MS } from '../match/retention.ts';

/** Keeps a summary small enough to read on every visit to the home page. */
export const MOST_GAMES = 500;
export const SUMMARY_VERSION = 2;

const playedSchema = z.object({
  code: z.string(),
  rematches: z.int(),
  game: z.string(),
  at: timeSchema,
  seat: z.int(),
  names: z.array(z.string()).readonly(),
  roundId: z.string().optional(),
  leisure: z.literal(true).optional(),
  /** Why the seat is no longer this browser's. */
  lost: z.enum(EXITS).optional(),
  putAway: z.literal(true).optional(),
  outcome: z
    .object({
      place: z.int(),
      score: z.number(),
      endedEarly: z.boolean(),
      parts: z.record(z.string(), z.array(z.number()).readonly()),
    })
    .optional(),
  /** The points that the coach found given away in each part, once the player has asked for their record. */
  givenAway: z.record(z.string(), z.array(z.number()).readonly()).optional(),
});

export const summarySchema = z.object({
  // Version 2 only added fields.
  version: z.literal([1, SUMMARY_VERSION]).transform(() => SUMMARY_VERSION),
  nickname: z.string(),
  assists: z.array(z.string()).readonly(),
  options: z.record(z.string(), z.record(z.string(), z.unknown())),
  games: z.array(playedSchema).readonly(),
  /** The hash of the secret in the player's key. */
  key: z.string().optional(),
});

/** One game, as one of its players remembers it. In the lobby it has no `roundId`. */
export type Played = z.infer<typeof playedSchema>;
export type GivenAway = NonNullable<Played['givenAway']>;
export type Summary = z.infer<typeof summarySchema>;

export const NEWCOMER: Summary = { version: SUMMARY_VERSION, nickname: '', assists: [], options: {}, games: [] };

/** A result is never replaced, and nor is a row that says the same and is less than a day older. */
export function withGames(summary: Summary, played: readonly Played[]): Summary {
  const byKey = new Map(summary.games.map((known) => [keyOf(known), known]));
  const news = played.flatMap((told) => {
    const known = byKey.get(keyOf(told));
    const row = known?.putAway ? { ...told, putAway: known.putAway } : told;
    return known && (known.outcome || isAsGood(known, row)) ? [] : [row];
  });
  if (news.length === 0) return summary;
  for (const row of news) byKey.delete(keyOf(row));
  return { ...summary, games: [...news, ...byKey.values()].sort((a, b) => b.at - a.at).slice(0, MOST_GAMES) };
}

export function withoutGames(summary: Summary, isDropped: (played: Played) => boolean): Summary {
  return summary.games.some(isDropped)
    ? { ...summary, games: summary.games.filter((row) => !isDropped(row)) }
    : summary;
}

export function changeGames(summary: Summary, isMeant: (played: Played) => boolean, change: Partial<Played>): Summary {
  if (!summary.games.some(isMeant)) return summary;
  return { ...summary, games: summary.games.map((row) => (isMeant(row) ? { ...row, ...change } : row)) };
}

export function isExpired({ at, roundId, leisure }: Played, keepMs: number): boolean {
  return Date.now() - at >= (roundId ? keepMs : leisure ? LEISURE_LOBBY_MS : LOBBY_MS);
}

function keyOf({ code, rematches }: Played): string {
  return `${code} ${rematches}`;
}

function isAsGood(known: Played, played: Played): boolean {
  return played.at - known.at < DAY_MS && isDeepStrictEqual(asStored({ ...known, at: played.at }), asStored(played));
}

function asStored(played: Played): unknown {
  return JSON.parse(JSON.stringify(played));
}
