import type { Translate } from '../../../../i18n/translate.ts';
import { type Ending, other, total } from '../../rules/duel/state.ts';
import type { TableView } from '../../rules/view.ts';
import { namingOf } from '../card-text.ts';
import { wordLine } from './log.ts';
import type { Names } from './scene.ts';

const COLUMNS = [
  ...(['sheet.player', 'side.deck', 'sheet.health', 'sheet.attunement'] as const),
  ...(['side.hand', 'sheet.undrawn', 'side.fallen', 'sheet.turns'] as const),
] as const;

/** How a duel stands or ended, with its last `lines` lines. A deck has no name until the end. */
export function recordOf(table: TableView, names: Names, lines: number, t: Translate): object {
  return {
    turn: Math.max(1, table.turn),
    ending: table.ending && wordEnding(table.ending, names, t),
    players: table.sides.map(({ deckName }, index) => ({
      seat: index + 1,
      name: names[index],
      deck: deckName && namingOf(deckName, t).name,
    })),
    isCut: (table.log[0]?.serial ?? 1) > 1,
    lines: table.log.slice(-lines).map((line) => ({ ...line, words: wordLine(line, names, t) })),
  };
}

/** A row for each player. */
export function sheetRows({ sides, turn, first }: TableView, names: Names, t: Translate): (string | number)[][] {
  return [
    COLUMNS.map((column) => t(`crystecks.${column}`)),
    ...sides.map(({ deckName, health, attunement, handSize, deckSize, fallen }, index) => [
      ...[names[index] as string, deckName ? namingOf(deckName, t).name : ''],
      ...[Math.max(0, health), total(attunement), handSize, deckSize, fallen.length],
      index + 1 === first ? Math.ceil(turn / 2) : Math.floor(turn / 2),
    ]),
  ];
}

function wordEnding({ winner, why }: Ending, names: Names, t: Translate): string {
  if (why === 'stopped') return t('crystecks.ending.stopped');
  return winner
    ? t(`crystecks.ending.${why}`, { name: names[other(winner) - 1] as string })
    : t('crystecks.ending.both');
}
