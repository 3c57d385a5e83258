import { expect, it } from 'vitest';
import { speed } from '../../../src/games/speed/rules/game.ts';
import type { SpeedView } from '../../../src/games/speed/rules/view.ts';
import { OPEN, raceUntil, stacked } from '../../games/speed/table.ts';
import { ENGINES } from '../engines.ts';
import { openTable } from '../table.ts';

const HAND = 'button[name=card]';
const TOPS = '[data-centre] [data-card]';
const MOST_STEPS = 200;

function hooksOf({ table, hand }: SpeedView) {
  return {
    '[data-stage]': [table.stage],
    '[data-wins]': [table.wins.join()],
    '[data-left]': table.sides.map(({ held, stock }) => held + stock),
    [TOPS]: table.piles.flatMap(({ top }) => top ?? []),
    [`${HAND}[value]`]: hand.cards.filter(Boolean),
  };
}

it.for(ENGINES)('$name wins a round of Speed, by dragging and by clicking', async (engine) => {
  const table = await openTable<SpeedView>(engine, { game: speed, guests: ['Đorđe'], random: stacked(OPEN) });
  const mine = () => table.viewAt(1);
  table.move(2, { event: 'ready' });
  await table.play('#play button[value=ready]');
  await table.expectHooks(hooksOf(mine()));
  await table.expectDrawn(HAND, 5);
  await table.expectDrawn(TOPS, 2);

  await table.play(`${HAND}[value=QD]`, '[data-centre="2"]');
  await table.expectHooks({ ...hooksOf(mine()), [TOPS]: ['6S', 'QD'] });
  await table.savePicture();

  for (let step = 0; step < MOST_STEPS && mine().table.stage === 'racing'; step++) {
    raceUntil(table.server, ({ stage, stuck }) => stage !== 'racing' || stuck || mine().hand.plays.length > 0);
    await table.expectHooks(hooksOf(mine()));
    const [play] = mine().hand.plays;
    if (play) await table.play(`${HAND}[value="${play.card}"]`);
    else if (mine().table.stuck) {
      table.move(2, { event: 'flip' });
      await table.play('#play button[value=flip]');
    }
  }

  expect(mine().table).toMatchObject({ stage: 'won', wins: [1, 0] });
  await table.expectHooks(hooksOf(mine()));
  await table.openAndCloseSettings();
});
