import type { Fields } from '../core/game.ts';
import type { Log } from '../core/log.ts';
import type { Listener } from '../match/announcements.ts';
import { mannerOf } from '../match/manners/manner-of.ts';
import { isArrangedTable, type Match, rematchesOf } from '../match/model/match.ts';
import { exitOf } from '../match/model/seating.ts';
import { namesOf, seatOf } from '../match/model/seats.ts';
import { isForgotten, type PlayerId } from '../match/secrets.ts';
import type { Follower, GameResult } from '../match/stored/results.ts';
import type { Change } from './documents.ts';
import type { Summaries } from './summaries.ts';
import {
  changeGames,
  type GivenAway,
  isExpired,
  NEWCOMER,
  type Played,
  type Summary,
  withGames,
  withoutGames,
} from './summary.ts';

/** What the server remembers of each browser. It is a convenience, so a failure here never refuses a move. */
export class Players {
  readonly #summaries: Summaries;
  readonly #keepMs: number;
  readonly #log: Log;

  constructor(summaries: Summaries, keepMs: number, log: Log) {
    this.#summaries = summaries;
    this.#keepMs = keepMs;
    this.#log = log;
  }

  /**
   * Expired games are only hidden here. The sweep deletes them, once it is sure.
   * When the store fails it is a newcomer's, with `isUnread`, which a page must not show as all that the player has.
   */
  async summaryOf(player: PlayerId): Promise<Summary & { readonly isUnread?: true }> {
    try {
      const summary = (await this.#summaries.read(player)) ?? NEWCOMER;
      return withoutGames(summary, (played) => isExpired(played, this.#keepMs));
    } catch (error) {
      this.#log.error({ err: error }, 'player summary unreadable');
      return { ...NEWCOMER, isUnread: true };
    }
  }

  rememberOptions(player: PlayerId, game: string, options: Fields): void {
    this.#update(player, (summary) => ({ ...summary, options: { ...summary.options, [game]: options } }));
  }

  rememberNickname(player: PlayerId, nickname: string): void {
    this.#update(player, (summary) => ({ ...summary, nickname }));
  }

  /** For a browser that a journal names though it has never sat. Only one with a summary can ask to be forgotten. */
  remember(player: PlayerId): void {
    this.#update(player, (summary) => ({ ...summary }));
  }

  /** Takes a game off the player's own list, or brings it back. The match and the player's record stay as they are. */
  putAway(player: PlayerId, code: string, rematches: number, isAway: boolean): Promise<void> {
    const isMeant = (row: Played): boolean => row.code === code && row.rematches === rematches;
    return this.#summaries.update(player, (summary) => changeGames(summary, isMeant, { putAway: isAway || undefined }));
  }

  noteGivenAway(player: PlayerId, roundId: string, givenAway: GivenAway): Promise<void> {
    const isMeant = (row: Played): boolean => row.roundId === roundId;
    return this.#summaries.update(player, (summary) => changeGames(summary, isMeant, { givenAway }));
  }

  readonly listener: Listener = (announcement, code, match) => {
    const { type } = announcement;
    if (match.isClosed && !match.playthrough) return this.#dropLobby(code, match);
    if (type === 'assists') this.#rememberAssists(announcement.player, match);
    if (type === 'seating') {
      this.#rememberAssists(announcement.came, match);
      this.#forgetSeat(announcement.left, code, match);
    }
    // A crash may have come between the journal and the summaries, so waking counts too. The end counts although the
    // result will follow, so that a player who goes straight home finds it there.
    if (type !== 'assists' && type !== 'slept' && !isArrangedTable(match)) this.#rememberSeats(code, match);
  };

  readonly follower: Follower = async (results, match) => {
    if (isArrangedTable(match)) return;
    const players = new Set(results.flatMap(({ seats }) => seats.flatMap(({ player }) => player ?? [])));
    await Promise.all(
      Array.from(players, (player) => {
        if (isForgotten(player)) return undefined;
        const rows = results.flatMap((result) => rowOf(result, player));
        return this.#summaries.update(player, (summary) => withGames(summary, rows));
      }),
    );
  };

  /** Someone who did not leave of their own accord is told what happened. */
  #forgetSeat(player: PlayerId | undefined, code: string, match: Match): void {
    const lost = exitOf(match, player)?.why;
    const isMeant = (row: Played): boolean => row.code === code && !row.outcome;
    this.#update(player, (summary) =>
      lost ? changeGames(summary, isMeant, { lost }) : withoutGames(summary, isMeant),
    );
    // The results came with a seat that was not theirs.
    if (lost === 'retaken')
      this.#update(player, (summary) => withoutGames(summary, (row) => row.code === code && row.outcome !== undefined));
  }

  #dropLobby(code: string, { seats }: Match): void {
    const isMeant = (row: Played): boolean => row.code === code && !row.outcome;
    for (const occupant of seats) this.#update(occupant?.player, (summary) => withoutGames(summary, isMeant));
  }

  #rememberAssists(player: PlayerId | undefined, { seats }: Match): void {
    const assists = seats.find((occupant) => occupant?.player === player)?.assists ?? [];
    this.#update(player, (summary) => ({ ...summary, assists }));
  }

  #rememberSeats(code: string, match: Match): void {
    const { game, playthrough, seats } = match;
    for (const [index, occupant] of seats.entries()) {
      // A browser that holds several seats remembers the game as its first.
      if (seatOf(seats, occupant?.player) !== index + 1) continue;
      const row: Played = {
        code,
        rematches: rematchesOf(match),
        game: game.id,
        at: playthrough?.movedAt ?? match.changedAt,
        seat: index + 1,
        names: namesOf(seats),
        roundId: playthrough?.id,
        leisure: mannerOf(match).goesOnUnattended || undefined,
        outcome: playthrough?.outcomes?.[index],
      };
      this.#update(occupant?.player, (summary) => withGames(summary, [row]));
    }
  }

  #update(player: PlayerId | undefined, change: Change<Summary>): void {
    if (!player || isForgotten(player)) return;
    this.#summaries
      .update(player, change)
      .catch((error) => this.#log.error({ err: error }, 'player summary not saved'));
  }
}

function rowOf({ code, rematches, game, at, id, seats }: GameResult, player: PlayerId): Played[] {
  const seat = seats.findIndex((each) => each.player === player) + 1;
  const names = seats.map(({ name }) => name);
  return seat ? [{ code, rematches, game, at, seat, names, roundId: id, outcome: seats[seat - 1]?.outcome }] : [];
}
