import { expect, it } from 'vitest';
import { lora } from '../../../src/games/lora/rules/game.ts';
import type { LoraView } from '../../../src/games/lora/rules/view.ts';
import { playUntil } from '../../support/autoplay.ts';
import { ENGINES } from '../engines.ts';
import { openTable } from '../table.ts';

const HAND = 'button[name=card]';

function hooksOf({ table, hand }: LoraView) {
  return {
    '[data-deal]': [table.number],
    '[data-turn]': [table.turn ?? ''],
    '[data-totals]': [table.totals.join()],
    [`${HAND}[value]`]: hand.cards,
    [`${HAND}:not([aria-disabled=true])[value]`]: hand.cards.filter((card) => hand.legal.includes(card)),
  };
}

it.for(ENGINES)('$name plays a deal of Lora, and goes on to the next', async (engine) => {
  const table = await openTable<LoraView>(engine, { game: lora, guests: ['Đorđe', 'Љиљана', 'Vuk'] });
  const mine = () => table.viewAt(1);

  for (let held = 8; held > 0; held--) {
    playUntil(table.server, ({ turn }) => turn === 1);
    await table.expectHooks(hooksOf(mine()));
    await table.expectDrawn(HAND, held);
    if (held === 8) {
      await table.expectDrawn('[data-centre] [data-card]', 3);
      await table.savePicture();
    }
    const [card] = mine().hand.legal;
    await table.play(`${HAND}[value="${card}"]`);
    expect(mine().hand.cards).not.toContain(card);
  }

  playUntil(table.server, ({ stage }) => stage === 'summary');
  expect(mine().table.totals).not.toEqual([0, 0, 0, 0]);
  await table.expectHooks(hooksOf(mine()));
  await table.openAndCloseSettings();

  for (const seat of [2, 3, 4]) table.move(seat, { event: 'ready' });
  await table.play('button[value=ready]');
  await table.expectHooks({ ...hooksOf(mine()), '[data-deal]': [2] });
});
