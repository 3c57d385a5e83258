import { describe, expect, it } from 'vitest';
import { seeded } from '../../../../src/core/random.ts';
import { FIRST_HAND } from '../../../../src/games/crystecks/rules/duel/state.ts';
import { crystecks } from '../../../../src/games/crystecks/rules/game.ts';
import { STARTERS } from '../../../../src/games/crystecks/rules/sets/starters.ts';
import { spectrum, Table } from '../positions.ts';

function opened(seed = 1, form = {}, bots = []) {
  const table = new Table();
  const loadouts = [STARTERS[0], STARTERS[1]];
  const setup = { seatCount: 2, options: crystecks.parseOptions(form), rematches: 0, bots, loadouts };
  table.duel = crystecks.start(setup, seeded(seed));
  return table;
}

describe('the start', () => {
  it('deals each player a hand from their own deck', () => {
    const table = opened();
    for (const seat of [1, 2]) {
      const { hand, deck } = table.side(seat);
      const listed = STARTERS[seat - 1].lines.flatMap(({ card, copies }) => Array(copies).fill(card.name));
      expect(hand).toHaveLength(FIRST_HAND);
      expect([...hand, ...deck].map(({ card }) => card.name).sort()).toEqual(listed.sort());
    }
    expect(table.health).toEqual([20, 20]);
  });

  it('allows one redraw, of a whole hand, and leaves the other player their prompt', () => {
    const table = opened();
    const [before, prompt] = [table.side(1).hand, crystecks.prompt(table.duel, 2)];
    table.move({ do: 'redraw' }, 1);
    expect(table.side(1).hand).toHaveLength(FIRST_HAND);
    expect(table.side(1).hand).not.toEqual(before);
    expect(table.refusal({ do: 'redraw' }, 1)).toBe('not-your-move');
    expect(crystecks.prompt(table.duel, 2)).toBe(prompt);
  });

  it('lets chance pick who starts, and they skip the first draw', () => {
    const starters = [1, 2, 3, 4, 5, 6].map((seed) => {
      const table = opened(seed).move({ do: 'keep' }, 1).move({ do: 'keep' }, 2);
      const { active } = table.duel;
      expect(table.side(active).hand).toHaveLength(FIRST_HAND);
      expect(table.end().side(3 - active).hand).toHaveLength(FIRST_HAND + 1);
      return active;
    });
    expect(new Set(starters)).toEqual(new Set([1, 2]));
  });

  it('numbers the copies by chance, so an id gives away neither the list nor the order', () => {
    const [a, b] = [opened(1), opened(2)].map((table) => [...table.side(1).hand, ...table.side(1).deck]);
    const byId = (copies) => copies.toSorted((x, y) => x.id - y.id);
    expect(byId(a).map(({ card }) => card.name)).not.toEqual(byId(b).map(({ card }) => card.name));
    expect(a).not.toEqual(byId(a));
  });

  it('has auto-pass on for a person against a bot and at leisure, and off between friends', () => {
    const settings = (table) => table.duel.sides.map(({ autoPass }) => autoPass);
    expect(settings(opened())).toEqual([false, false]);
    expect(settings(opened(1, {}, [2]))).toEqual([true, false]);
    expect(settings(opened(1, { manner: 'leisure' }))).toEqual([true, true]);
  });
});

describe('attuning', () => {
  it('gives the energy at once, and happens once a turn', () => {
    const table = new Table({ hand: ['Fox R 2/1', 'Elk G 1/1', 'Imp R 1/1'], energy: '' }).attune('Fox', 1);
    expect(table.side(1)).toMatchObject({ attunement: spectrum('R'), energy: spectrum('R') });
    expect(table.names(1, 'attuned')).toEqual(['Fox']);
    expect(table.refusal({ do: 'attune', card: table.held('Elk'), crystal: 2 })).toBe('already-attuned');
  });

  it('offers the colours in the cost, and Prism only when there is no other', () => {
    const table = new Table({ hand: ['Jester 1RM 1/1', 'Golem 2 2/2'], energy: '' });
    expect(table.offers.filter((move) => move.do === 'attune').map(({ crystal }) => crystal)).toEqual([1, 5, 0]);
  });

  it('is still possible after combat, where no second attack is', () => {
    const table = new Table({ hand: ['Fox 9R 2/1'], play: ['Elk 1/1', 'Ox 1/1'] }).attack('Elk');
    expect(table.duel.phase).toBe('post-combat');
    expect(table.offers.map((move) => move.do)).toEqual(['attune', 'end']);
  });
});

describe('a turn', () => {
  it('sets the energy to the attunement at upkeep, and leaves what is left through the other turn', () => {
    const table = new Table({ hand: ['Fox R 2/1', 'Ox 9 1/1'], energy: 'RRY' }).cast('Fox').end();
    expect([table.asked, table.side(1).energy]).toEqual(['2 play', spectrum('RY')]);
    expect(table.end().side(1).energy).toEqual(spectrum('RRY'));
  });

  it('ends with discarding down to eight', () => {
    const table = new Table({ hand: Array(10).fill('Ox 9R 1/1') }).end();
    table.move({ do: 'discard', card: table.held('Ox') });
    expect(table.asked).toBe('1 discard');
    table.move({ do: 'discard', card: table.held('Ox') });
    expect([table.asked, table.side(1).hand.length, table.side(1).fallen.length]).toEqual(['2 play', 8, 2]);
  });

  it('ends by itself when no choice is left', () => {
    const table = new Table({ hand: ['Fox 9R 2/1', 'Ox 9R 1/1'] }).attune('Fox', 1);
    expect(table.asked).toBe('1 play');
    expect(table.cast('Ox').asked).toBe('2 play');
  });

  it('without auto-pass waits while the opponent could not tell that no choice is left', () => {
    const seated = { hand: ['Fox R 2/1', 'Ox 9G 1/1'], energy: '' };
    expect(new Table(seated).attune('Fox', 1).asked).toBe('2 play');
    expect(new Table({ ...seated, autoPass: false }).attune('Fox', 1).asked).toBe('1 play');
  });

  it('heals damage and ends boosts together', () => {
    const table = new Table({ hand: ['Aid spell: strengthen 3, damage ownFiend 4', 'Ox 9R 1/1'], play: ['Elk 2/2'] });
    expect(table.cast('Aid').numbers('Elk')).toBe('5/1');
    expect(table.end().numbers('Elk')).toBe('2/2');
  });
});

describe('the end of a duel', () => {
  const ending = (table) => [
    table.duel.ending,
    crystecks.outcomes(table.duel).map(({ place, score }) => [place, score]),
  ];

  it('comes at 0 health', () => {
    expect(ending(new Table({ hand: ['Bolt spell: damage opponent 8'] }, { health: 5 }).cast('Bolt'))).toEqual([
      { winner: 1, why: 'health' },
      [
        [1, 20],
        [2, 0],
      ],
    ]);
  });

  it('comes on having to draw from an empty deck, and not on emptying it', () => {
    const table = new Table({ hand: ['Ox 9R 1/1'] }, { deck: ['Ox 9 1/1'] }).end();
    expect(table.duel.ending).toBeUndefined();
    expect(table.end().end().duel.ending).toEqual({ winner: 1, why: 'deck' });
  });

  it('is a draw when both lose at once', () => {
    const table = new Table({ hand: ['Storm spell: damage players 3'], health: 3 }, { health: 2 }).cast('Storm');
    expect(ending(table)).toEqual([
      { winner: undefined, why: 'health' },
      [
        [1, 0],
        [1, 0],
      ],
    ]);
  });

  it('comes by conceding, out of turn too', () => {
    const table = new Table({ hand: ['Ox 1/1'], health: 1 }).move({ do: 'concede' }, 2);
    expect(ending(table)).toEqual([
      { winner: 1, why: 'conceded' },
      [
        [1, 1],
        [2, 20],
      ],
    ]);
    expect(table.refusal({ do: 'concede' }, 1)).toBe('over');
  });

  it('goes to whoever has more health when it is stopped', () => {
    const { duel } = new Table({ hand: ['Ox 1/1'], health: 7 });
    expect(crystecks.outcomes(crystecks.stop(duel))).toMatchObject([{ place: 2, endedEarly: true }, { place: 1 }]);
  });
});

it('what a death at the very end of a turn sets off wears off with that turn', () => {
  const hand = ['Spring cantrip: strengthen 3', 'Wilt cantrip: wither ownFiend 2', 'Held 9R 1/1'];
  const table = new Table({ hand, play: ['Imp 2/1: dies damage enemyFiend 2, dies make'] }, { play: ['Ox 2/3'] });
  table.cast('Spring').cast('Wilt').end();
  expect([table.duel.turn, table.numbers('Ox'), table.piece('Wisp').fresh]).toEqual([4, '2/3', false]);
});

describe('a take-back', () => {
  const start = () => new Table({ play: ['Elk 2/2'], hand: ['Ox 1/1'] }, { play: ['Wall 0/5'] });

  it('undoes an attack, and keeps the setting that a player has changed since', () => {
    const table = start();
    const earlier = table.duel;
    table.attack('Elk').move({ do: 'auto-pass', on: false }, 2);
    const restored = crystecks.takeBack.restore(earlier, table.duel);
    expect(restored).toMatchObject({ phase: 'play', sides: [{ autoPass: true }, { autoPass: false }] });
  });

  it('is not possible once auto-pass has shown that the opponent holds a cantrip', () => {
    const table = new Table({ play: ['Elk 2/2'] }, { hand: ['Trick cantrip: heal'], energy: 'P' });
    const earlier = table.duel;
    expect(crystecks.takeBack.restore(earlier, table.attack('Elk').duel)).toBeUndefined();
  });

  it.each([
    ['cast', (table) => table.cast('Ox')],
    ['attuned', (table) => table.attune('Ox')],
    ['drawn', (table) => table.end()],
  ])('is not possible once a card has been %s', (_, show) => {
    const table = start().attack('Elk').block();
    const earlier = table.duel;
    expect(crystecks.takeBack.restore(earlier, show(table).duel)).toBeUndefined();
  });
});
