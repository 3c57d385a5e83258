// A journal's names are copied into results and summaries. These bring a copy into line with the rewritten journal.
// They only ever write an alias, so a roster that is out of date cannot bring a name back.
import { freeAlias, isAlias } from '../../match/stored/forgetting/aliases.ts';
import type { Leaver } from '../../match/stored/forgetting/revision.ts';
import type { Roster, Stay } from '../../match/stored/forgetting/roster.ts';
import type { GameResult } from '../../match/stored/results.ts';
import type { Played, Summary } from '../summary.ts';

type Seating = readonly (Stay | undefined)[];

export function resultAfter(result: GameResult, { finals }: Roster): GameResult {
  const names = aliased(
    result.seats.map(({ name }) => name),
    finals.get(result.id),
  );
  return { ...result, seats: result.seats.map((seat, index) => ({ ...seat, name: names[index] as string })) };
}

/** With no roster the journal is gone, and only the leaver's record says where they sat. */
export function summaryAfter(summary: Summary, code: string, roster: Roster | undefined, leaver: Leaver): Summary {
  const games = summary.games.map((row) => {
    if (row.code !== code) return row;
    const names = roster ? aliased(row.names, seatingOf(row, roster)) : withoutSeat(row, leaver);
    return names.some((name, index) => name !== row.names[index]) ? { ...row, names } : row;
  });
  return games.some((row, index) => row !== summary.games[index]) ? { ...summary, games } : summary;
}

function aliased(names: readonly string[], seating: Seating = []): string[] {
  return names.map((name, index) => {
    const now = seating[index]?.name ?? '';
    return name && isAlias(now) ? now : name;
  });
}

/** The row of someone who lost their seat shows the table as it was then. */
function seatingOf({ names, roundId = '', outcome, lost }: Played, { finals, seatings }: Roster): Seating | undefined {
  if (outcome) return finals.get(roundId);
  const fits = (seating: Seating, isFree: (name: string) => boolean): boolean =>
    names.every((name, index) => {
      const sitting = seating[index]?.name ?? '';
      return sitting === name || (name !== '' && isFree(sitting));
    });
  const unchanged = lost && seatings.find((seating) => fits(seating, () => false));
  return unchanged || seatings.findLast((seating) => fits(seating, isAlias));
}

function withoutSeat({ names, roundId = '' }: Played, { seats }: Leaver): string[] {
  return names.map((name, index) => (index + 1 === seats[roundId] && !isAlias(name) ? freeAlias(names) : name));
}
