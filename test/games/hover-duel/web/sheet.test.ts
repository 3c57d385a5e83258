import { expect, it } from 'vitest';
import { hoverDuelListing } from '../../../../src/games/hover-duel/index.ts';
import { finish, startMatch } from '../../../../src/games/hover-duel/rules/state.ts';
import { sheetOf, sheetRows } from '../../../../src/games/hover-duel/web/sheet.ts';
import { translatorsFor } from '../../../../src/i18n/translate.ts';
import { render } from '../../../../src/web/render/templates.ts';

const t = translatorsFor([hoverDuelListing]).en;
const begun = startMatch({ options: { rounds: 5, manner: 'together', map: 'all' }, seatCount: 2, rematches: 0 });
const results = [
  { health: [0, 120], ticks: 3900 },
  { health: [0, 0], ticks: 89 },
];
const sheet = sheetOf(finish({ ...begun, results }, { by: 'walkover', winner: 1 }), ['Mila', '<b>Vuk']);

it('lists a win, a draw and a walkover', () => {
  expect(sheetRows(sheet, t)).toEqual([
    ['Duel', 'Winner', 'Health left', 'Seconds'],
    [1, '<b>Vuk', 120, 65],
    [2, 'Draw', 0, 1],
    ['Walkover', 'Mila', '', ''],
  ]);
});

it('shows lengths in minutes, and names as text', () => {
  const html = render('hover-duel/sheet', sheet, t);
  for (const part of ['<td>1:05</td>', '&lt;b&gt;Vuk', 'Mila wins by walkover.']) expect(html).toContain(part);
});
