import type { Duel } from '../../../../src/games/crystecks/rules/duel/state.ts';
import { VANILLA_SETS } from '../../../../src/games/crystecks/rules/sets/vanilla.ts';
import { position, type Seated } from '../../../games/crystecks/positions.ts';
import { clickAndConfirm, openDrawer } from '../../support/browser.ts';
import { type DuelTable, openDuel, openLobby } from '../../support/duel-table.ts';
import { LONG_NAMES } from '../../support/table.ts';
import { PHONE_IN_SERBIAN, type Stop, type Tour, visitEnd, visitRoom } from '../tour.ts';

const setup = { profile: PHONE_IN_SERBIAN, names: [LONG_NAMES[0], LONG_NAMES[1]] } as const;
const LONGEST_NAMED = VANILLA_SETS.flatMap(({ cards }) => cards).toSorted(
  (a, b) => b.serbian.name.length - a.serbian.name.length,
);

const several = (count: number, card: (nth: number) => string): string[] =>
  Array.from({ length: count }, (_, index) => card(index + 1));

/** The cards keep their rules, and borrow the pictures and the longest Serbian names of real ones. */
function dressed(one: Seated, two: Seated, guided = false): Duel {
  const duel = position(one, two);
  const copies = [
    ...duel.pieces.map(({ copy }) => copy),
    ...duel.sides.flatMap((side) => [...side.hand, ...side.fallen]),
  ];
  for (const [index, copy] of copies.entries()) {
    const { art, serbian } = LONGEST_NAMED[index];
    Object.assign(copy.card, { art, serbian });
  }
  return { ...duel, guided };
}

async function stopEnlarged(stop: Stop, name: string, table: DuelTable, card: string): Promise<void> {
  await table.page.click(table.card(card), { button: 'right' });
  await table.page.mouse.move(0, 0);
  await stop(name, table.page);
  await table.page.keyboard.press('Escape');
  await table.page.evaluate(() => (document.activeElement as HTMLElement).blur());
  await table.page.mouse.click(0, 0);
}

export const crystecks: Tour = {
  async 'a guided opening'(stop) {
    const table = await openLobby(undefined, { ...setup, form: { guided: 'on' } });
    const { page, server } = table;
    await stop('lobby', page);
    await table.seatOpponent(setup.names[1]);
    await stop('first hand', page);
    await table.move(1, { do: 'keep' });
    await stop('kept', page);
    await table.move(2, { do: 'keep' });
    if (table.duel.active === 2) await table.move(2, { do: 'end' });
    await stop('first turn', page);
    await openDrawer(page, 'decide');
    await clickAndConfirm(page, '#concede');
    await visitEnd(stop, page, server);
  },

  async 'a duel'(stop) {
    const table = await openDuel(
      dressed(
        {
          hand: [
            'Bolt 1R spell: damage 2, draw',
            'Twin 1RG 3/3: eager, damage',
            'Giant 6BB 8/8',
            'Raise 1 spell: recall',
            'Trick G cantrip: strengthen 2',
            'Dear 2YY cantrip: shield 2',
          ],
          play: ['Bear 2G 3/3: surging', 'Crown 1Y fiend: standing grow itself', 'Owl 1C 1/2: drifting'],
          fallen: ['Moth 1M 1/1', 'Toad 1G 2/2'],
          energy: 'RRRGGYM',
        },
        {
          hand: ['Gust C cantrip: dismiss', 'Stone 9 1/1'],
          play: ['Wall 2Y 1/5: towering', 'Imp 1R 2/1: keen', 'Flag 2Y battlefield: upkeep heal'],
          energy: 'CCY',
          health: 4,
        },
        true,
      ),
      setup,
    );
    const { page, server } = table;
    await stop('my turn', page);
    await stopEnlarged(stop, 'two colours enlarged', table, 'Twin');
    await stopEnlarged(stop, 'unplayable enlarged', table, 'Giant');
    await table.move(1, { do: 'cast', card: table.id('Raise') });
    await stop('choosing a fallen fiend', page);
    await table.move(1, { do: 'cancel' });
    await table.move(1, { do: 'cast', card: table.id('Bolt') });
    await stop('aiming', page);
    await table.move(1, { do: 'cancel' });
    await table.move(1, { do: 'attack', fiend: table.id('Bear') });
    await stop('picking attackers', page);
    await table.move(1, { do: 'done' });
    await table.move(1, { do: 'pass' });
    await table.move(2, { do: 'cast', card: table.id('Gust') });
    await table.move(2, { do: 'aim', target: table.id('Bear'), nth: 0 });
    await stop('answering', page);
    await stopEnlarged(stop, 'attacker enlarged', table, 'Bear');
    await visitRoom(stop, page, server);
  },

  async 'paying and discarding'(stop) {
    const hand = ['Golem 1 2/2', ...['R', 'G', 'B', 'C', 'M', 'Y'].map((colour) => `Of${colour} ${colour} 1/1`)];
    const spare = several(4, (nth) => `Spare${nth} 9 1/1`);
    const table = await openDuel(dressed({ hand: [...hand, ...spare], energy: 'RGBCMY' }, {}), setup);
    await table.move(1, { do: 'cast', card: table.id('Golem') });
    await stop('paying', table.page);
    await table.move(1, { do: 'cancel' });
    await table.move(1, { do: 'end' });
    await stop('discarding', table.page);
  },

  async 'a crowd'(stop) {
    const keywords = ['keen', 'towering, leeching', 'eager, surging, tireless', 'veiled'];
    const army = (side: string) => several(12, (nth) => `${side}${nth} 2G ${nth}/${13 - nth}: ${keywords[nth % 4]}`);
    const table = await openDuel(
      dressed(
        {
          hand: several(10, (nth) => `Held${nth} 1RG cantrip: shield 3`),
          play: [...army('Mine'), 'Crown 1Y fiend: standing grow itself'],
          energy: 'PPRRRGGGBBCCMY',
          health: 30,
        },
        { play: [...army('Theirs'), 'Hex 1M player: upkeep damage charmedPlayer'], energy: 'RRRRRRGGGGGG' },
      ),
      setup,
    );
    const { page } = table;
    await stop('crowded', page);
    await table.move(1, { do: 'end' });
    for (const nth of [1, 2]) await table.move(1, { do: 'discard', card: table.id(`Held${nth}`) });
    await table.move(2, { do: 'attack-all' });
    await table.move(2, { do: 'done' });
    await table.move(1, { do: 'pass' });
    for (const [blocker, attacker] of [
      [1, 12],
      [2, 12],
      [7, 3],
    ]) {
      await table.move(1, { do: 'block', fiend: table.id(`Mine${blocker}`) });
      await table.move(1, { do: 'against', fiend: table.id(`Theirs${attacker}`) });
    }
    await table.move(1, { do: 'block', fiend: table.id('Mine9') });
    await stop('crowded blocks', page);
  },
};
