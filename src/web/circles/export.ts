import { giveWay } from '../../match/give-way.ts';
import { type CountedGame, GAMES_A_PAGE } from '../../players/circles/book.ts';
import { currentMember } from '../../players/circles/circle.ts';
import { linesOf, rankOf } from '../../players/circles/standings.ts';
import { csvOf, type Row, sendCsv } from '../render/csv.ts';
import { gameName } from '../render/standings.ts';
import { mainGames, nameAt } from './shown/figures.ts';
import { type CircleRouter, readGames, type Visit } from './visit.ts';

const GAME_COLUMNS = ['number', 'time', 'game', 'name', 'place', 'score', 'counts', 'notes'] as const;
const STANDING_COLUMNS = ['rank', 'name', 'games', 'wins', 'points', 'scored'] as const;

/** Both files hold only whole numbers, since a decimal mark would depend on the spreadsheet's language. */
export function addExportRoutes(route: CircleRouter): void {
  route.open('GET', '/games.csv', async (visit) => {
    const { reply, t } = visit;
    const games = await readGames(visit);
    let csv = csvOf([GAME_COLUMNS.map((column) => t(`circle.column.${column}`))], t);
    for (let from = 0; from < games.length; from += GAMES_A_PAGE) {
      await giveWay();
      const slice = games.slice(from, from + GAMES_A_PAGE);
      csv += csvOf(
        slice.flatMap((game, index) => seatRows(visit, game, from + index + 1)),
        t,
      );
    }
    return sendCsv(reply, 'circle-games', Date.now(), csv);
  });

  route.open('GET', '/standings.csv', async (visit) => {
    const { site, reply, circle, t } = visit;
    const lines = linesOf(circle, mainGames(site, await readGames(visit)), true);
    const rows = lines.map((line) => [
      rankOf(line, lines) ?? '',
      line.member.name,
      line.games,
      line.wins,
      line.points,
      line.scored,
    ]);
    const heads = STANDING_COLUMNS.map((column) => t(`circle.column.${column}`));
    return sendCsv(reply, 'circle-standings', Date.now(), csvOf([heads, ...rows], t));
  });
}

function seatRows({ circle, t }: Visit, game: CountedGame, number: number): Row[] {
  const time = new Date(game.at).toISOString().slice(0, 16).replace('T', ' ');
  return game.seats.map((seat) => {
    const marks = [
      game.pad && t('circle.mark.pad'),
      game.early && t('circle.mark.early'),
      seat.mostlyBot && t('circle.mark.mostly-bot'),
    ];
    const counts = !game.early && !seat.mostlyBot && currentMember(circle, seat.member) ? 1 : 0;
    const notes = marks.filter(Boolean).join(', ');
    return [number, time, gameName(game.game, t), nameAt(circle, seat, t), seat.place, seat.score, counts, notes];
  });
}
