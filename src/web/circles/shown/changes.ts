import { currentMember } from '../../../players/circles/circle.ts';
import { recordsOf } from '../../../players/circles/records.ts';
import { isWin, type Line, linesOf, rankOf } from '../../../players/circles/standings.ts';
import { type CircleGames, headlineOf, mainGames, wordRecord } from './figures.ts';

/** What one game did to the standings of all time. Undefined for a game that the circle does not have. */
export function changesOf({ site, circle, games, t }: CircleGames, id: string): object | undefined {
  const index = games.findLastIndex((each) => each.id === id);
  const game = games[index];
  if (!game) return undefined;
  const isMain = mainGames(site, [game]).length > 0;
  const earlier = games.slice(0, index).filter((each) => each.game === game.game);
  const [before, after] = [earlier, [...earlier, game]].map((each) => linesOf(circle, each, isMain)) as [
    Line[],
    Line[],
  ];
  const held = isMain ? recordsOf(circle, earlier).map(({ feat }) => feat) : [];
  const beaten = recordsOf(circle, [...earlier, game]).filter((best) => best.game === game && held.includes(best.feat));
  return {
    early: game.early,
    records: beaten.map((best) => wordRecord(best, t)),
    lines: after.flatMap((line) => {
      const seat = game.seats.find(({ member }) => currentMember(circle, member) === line.member);
      if (!seat) return [];
      const now = headlineOf(line, after);
      const was = rankOf(before.find(({ member }) => member === line.member) as Line, before);
      // The other games are ranked by nothing but their wins, and a lower score may be the worse one.
      const ranks = isMain ? { climbed: was && now.rank ? was - now.rank : 0 } : { rank: undefined, climbed: 0 };
      return { ...now, ...ranks, mostlyBot: seat.mostlyBot, won: !seat.mostlyBot && isWin(game, seat) };
    }),
  };
}
