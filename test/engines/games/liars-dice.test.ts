import { expect, it } from 'vitest';
import { liarsDice } from '../../../src/games/liars-dice/rules/game.ts';
import type { DiceView } from '../../../src/games/liars-dice/rules/view.ts';
import { ENGINES } from '../engines.ts';
import { openTable } from '../table.ts';

const GUESTS = ['Đorđe', 'Љиљана'];

it.for(ENGINES)("$name bids and challenges in a round of Liar's Dice", async (engine) => {
  const table = await openTable<DiceView>(engine, { game: liarsDice, guests: GUESTS });
  const state = () => table.viewAt(1).table;
  const othersRaise = (): void => {
    while (state().turn !== 1)
      table.move(state().turn as number, { event: 'bid', count: state().bids.length + 1, face: 2 });
  };

  for (const guest of table.server.match.seats.slice(1))
    table.server.receive(guest?.player, { type: 'ready', ready: true });
  await table.play('button[name=event][value=ready]');
  await table.expectHooks({ '[data-stage]': ['opening'] });
  for (const seat of [2, 3]) table.move(seat, { event: 'ready' });
  await table.play('#play button[value=ready]');

  othersRaise();
  const cups = [1, 2, 3].map((seat) => table.viewAt(seat).hand.dice);
  await table.expectHooks({ '[data-turn]': [1], '[data-hand]': [cups[0]?.join()] });
  await table.expectDrawn('[data-hand] [data-die]', 5);
  await table.pick('input[name=face][value="5"]', 'input[name=face][value="5"]:checked');
  await table.play('#play button[value=bid]');
  expect(state().bids.at(-1)).toMatchObject({ seat: 1, face: 5 });

  othersRaise();
  const count = state().bids.length;
  await table.expectHooks({ '[data-turn]': [1], '[data-bid]': [`${count}x2`] });
  await table.savePicture();
  await table.play('#play button[value=challenge]');

  const twos = cups.flat().filter((face) => face === 2).length;
  expect(state().beers).toEqual(twos >= count ? [1, 0, 0] : [0, 0, 1]);
  await table.expectHooks({
    '[data-stage]': ['reveal'],
    '[data-totals]': [state().beers.join()],
    '.middle [data-found]': [twos],
    '.middle [data-loser]': [state().beers.indexOf(1) + 1],
    '[data-cup] [data-die]': cups.flat(),
  });
  await table.openAndCloseSettings();
});
