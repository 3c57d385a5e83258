import { describe, expect, it } from 'vitest';
import { Table } from '../positions.ts';

/** Both players hold a card, so the turn waits after the combat. */
const facing = (mine: string[], theirs: string[], hand: string[] = []) =>
  new Table({ play: mine, hand: ['Held 9R 1/1'] }, { play: theirs, hand, energy: 'P' });

describe('attacking', () => {
  it('waits a turn after arriving, unless the fiend is Eager', () => {
    const table = new Table({ hand: ['Elk 2/2', 'Hare 1/1: eager'] }).cast('Elk').cast('Hare');
    expect(table.offers.filter((move) => move.do === 'attack')).toMatchObject([{ fiend: table.id('Hare') }]);
  });

  it('exhausts a fiend until its owner’s upkeep, so that it cannot block, unless it is Tireless', () => {
    const table = facing(['Elk 2/2', 'Guard 1/3: tireless'], ['Ox 1/1']).attack('Elk', 'Guard').block().end();
    expect(table.attack('Ox').offers).toMatchObject([{ do: 'block', fiend: table.id('Guard') }, { do: 'done' }]);
    expect(table.block().end().piece('Elk').exhausted).toBe(false);
  });

  it('asks nothing of a defender who has no blocker', () => {
    const table = facing(['Elk 2/2', 'Kite 3/1: drifting'], ['Ox 1/1']).attack('Kite');
    expect([table.asked, table.health]).toEqual(['1 play', [20, 17]]);
  });

  it('lets the Drifting be blocked by the Drifting and the Towering alone', () => {
    const table = facing(['Kite 3/1: drifting'], ['Ox 1/1', 'Bat 1/1: drifting', 'Oak 1/1: towering']).attack('Kite');
    expect(table.offers.map(({ fiend }) => fiend)).toEqual([table.id('Bat'), table.id('Oak'), undefined]);
  });
});

describe('damage', () => {
  it('is simultaneous', () => {
    const table = facing(['Elk 2/2'], ['Ox 2/2']).attack('Elk').block(['Ox', 'Elk']);
    expect([table.logged('died'), table.health]).toEqual([
      ['Elk', 'Ox'],
      [20, 20],
    ]);
  });

  it.each([
    [['Ox', 'Rat'], ['Ox'], undefined, '1/1'],
    [['Rat', 'Ox'], ['Rat'], '1/1', undefined],
  ])('is lethal to blockers in the order %j', (order, died, ox, rat) => {
    const table = facing(['Elk 4/9'], ['Ox 1/3', 'Rat 1/2']).attack('Elk');
    table.block(...order.map((name): [string, string] => [name, 'Elk']));
    expect([table.logged('died'), table.numbers('Ox'), table.numbers('Rat')]).toEqual([died, ox, rat]);
    expect(table.numbers('Elk')).toBe('4/7');
  });

  it('spills over from the Surging, past a shield too', () => {
    const table = facing(['Elk 6/9: surging'], ['Ox 1/2']);
    table.piece('Ox').shield = 1;
    expect(table.attack('Elk').block(['Ox', 'Elk']).health).toEqual([20, 17]);
  });

  it.each([
    ['Elk 2/2: keen', 'Ox 2/2', ['Ox']],
    ['Elk 2/2', 'Ox 2/2: keen', ['Elk']],
    ['Elk 2/2: keen', 'Ox 2/2: keen', ['Elk', 'Ox']],
    ['Elk 2/2: keen', 'Ox 2/3', ['Elk']],
  ])('comes first from the Keen, and only once: %s against %s', (elk, ox, died) => {
    expect(facing([elk], [ox]).attack('Elk').block(['Ox', 'Elk']).logged('died')).toEqual(died);
  });

  it('heals the player of the Leeching by what it deals', () => {
    const table = facing(['Bat 3/3: leeching'], ['Tick 2/1: leeching']).attack('Bat').block(['Tick', 'Bat']);
    expect(table.health).toEqual([23, 22]);
  });
});

describe('a fiend that leaves in mid-combat', () => {
  it.each([
    ['Elk 4/4', 20],
    ['Elk 4/4: surging', 16],
  ])('leaves %s blocked', (elk, health) => {
    const table = facing([elk], ['Ox 1/1'], ['Flee cantrip: dismiss ownFiend']).attack('Elk').pass();
    expect(table.block(['Ox', 'Elk']).cast('Flee').health).toEqual([20, health]);
  });

  it('has no neighbour exhausted or hurt in its place', () => {
    const table = facing(['Left 1/1', 'Elk 4/4', 'Right 1/1'], ['Ox 3/3'], ['Doom cantrip: destroy']);
    table.attack('Elk').pass().block(['Ox', 'Elk']).cast('Doom', 'Elk');
    expect(table.duel.pieces).toMatchObject(Array(3).fill({ exhausted: false, damage: 0 }));
    expect([table.logged('hurt'), table.health]).toEqual([[], [20, 20]]);
  });

  it('is out of it when it changes sides', () => {
    const table = facing(['Elk 4/4'], [], ['Steal cantrip: borrow']).attack('Elk').cast('Steal');
    expect(table.health).toEqual([20, 20]);
  });
});

it.each([
  ['Ox', 'Bear'],
  ['Bear', 'Ox'],
])('Leeching heals after every blow has landed, with %s declared before %s', (...attackers) => {
  const table = new Table({ play: ['Ox 2/3', 'Bear 4/4'] }, { play: ['Swan 3/3: leeching'], health: 30 });
  expect(table.attack(...attackers).block(['Swan', 'Ox']).health).toEqual([20, 29]);
});
