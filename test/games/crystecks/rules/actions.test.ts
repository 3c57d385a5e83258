import { describe, expect, it } from 'vitest';
import { ACTIONS } from '../../../../src/games/crystecks/rules/cats/actions.ts';
import { keywordsOf } from '../../../../src/games/crystecks/rules/cats/keywords.ts';
import { TARGETS } from '../../../../src/games/crystecks/rules/cats/targets.ts';
import { CROWDED } from '../../../../src/games/crystecks/rules/duel/state.ts';
import { type Seated, spectrum, Table } from '../positions.ts';

/** Casts a Red spell with this effect. Elk is the caster's and Ox the opponent's. */
function casting(effect: string, targets: string[] = [], one: Seated = {}, two: Seated = {}): Table {
  const hand = [`Test R spell: ${effect}`, 'Held 9G 1/1'];
  const table = new Table({ hand, play: ['Elk 2/2'], energy: 'R', ...one }, { play: ['Ox 3/3'], ...two });
  return table.cast('Test', ...targets);
}

/** A fiend now, and in the next turn. */
const lasting = (table: Table, look: (table: Table) => unknown) => [look(table), look(table.end())];
const numbersOf = (effect: string, name: string) => lasting(casting(effect), (table) => table.numbers(name));
const keywordsAfter = (effect: string) =>
  lasting(casting(effect), (table) => keywordsOf(table.piece('Elk')).map(({ id }) => id));

/** One for each action: what is seen, and what should be. */
const CASES: Record<string, () => [unknown, unknown]> = {
  heal: () => [casting('heal 3').health, [23, 20]],
  draw: () => [
    casting('draw 2', [], { deck: ['A 1/1', 'B 1/1', 'C 1/1'] })
      .names(1, 'hand')
      .sort(),
    ['A', 'B', 'Held'],
  ],
  damage: () => [
    [casting('damage 2', ['Ox']).numbers('Ox'), casting('damage 2', ['two']).health],
    ['3/1', [20, 18]],
  ],
  discard: () => [
    casting('discard 3', [], {}, { hand: ['A 1/1', 'B 1/1'] })
      .names(2, 'fallen')
      .sort(),
    ['A', 'B'],
  ],
  strengthen: () => [numbersOf('strengthen 2', 'Elk'), ['4/4', '2/2']],
  grow: () => [numbersOf('grow 2', 'Elk'), ['4/4', '4/4']],
  weaken: () => [
    [...numbersOf('weaken 2', 'Ox'), casting('weaken 3').numbers('Ox')],
    ['1/1', '3/3', undefined],
  ],
  wither: () => [numbersOf('wither 2', 'Ox'), ['1/1', '1/1']],
  enrage: () => [numbersOf('enrage 2', 'Elk'), ['4/2', '2/2']],
  sharpen: () => [numbersOf('sharpen 2', 'Elk'), ['4/2', '4/2']],
  dull: () => [numbersOf('dull 5', 'Ox'), ['0/3', '0/3']],
  lend: () => [keywordsAfter('lend keen'), [['keen'], []]],
  teach: () => [keywordsAfter('teach keen'), [['keen'], ['keen']]],
  exhaust: () => [lasting(casting('exhaust'), (table) => table.piece('Ox').exhausted), [true, false]],
  lull() {
    const table = casting('lull').end();
    return [
      [table.piece('Ox').exhausted, table.end().end().piece('Ox').exhausted],
      [true, false],
    ];
  },
  ready: () => [
    casting('lull ownFiend, ready').piece('Elk'),
    expect.objectContaining({ exhausted: false, lulled: false }),
  ],
  dismiss: () => [casting('dismiss').names(2, 'hand'), ['Ox']],
  destroy: () => [casting('shield enemyFiend 5, destroy').names(2, 'fallen'), ['Ox']],
  revive() {
    const table = casting('revive', [], { fallen: ['Bolt spell: heal', 'Owl 1/1: heal 2'] });
    return [
      [table.names(1, 'play'), table.names(1, 'fallen'), table.health],
      [
        ['Elk', 'Owl'],
        ['Bolt', 'Test'],
        [22, 20],
      ],
    ];
  },
  recall: () => [casting('recall', [], { fallen: ['Owl 1/1'] }).names(1, 'hand'), ['Held', 'Owl']],
  make: () => [casting('make 2').names(1, 'play'), ['Elk', 'Wisp', 'Wisp']],
  attune: () => [
    casting('attune 2').side(1),
    expect.objectContaining({ attunement: spectrum('RRR'), energy: spectrum('') }),
  ],
  charge: () => [
    casting('charge 2').side(1),
    expect.objectContaining({ attunement: spectrum('R'), energy: spectrum('RR') }),
  ],
  cancel() {
    const table = casting('heal', [], {}, { hand: ['Nope cantrip: cancel'], energy: 'P' }).cast('Nope');
    return [
      [table.health, table.names(1, 'fallen')],
      [[20, 20], ['Test']],
    ];
  },
  shield() {
    const table = casting('shield 2, damage ownFiend 3, shield you 5, damage you 3');
    return [
      [table.numbers('Elk'), table.health, table.side(1).shield],
      ['2/1', [20, 20], 2],
    ];
  },
  drain: () => [casting('shield opponent, drain opponent 3').health, [22, 18]],
  borrow() {
    const table = casting('exhaust, borrow').attack('Ox');
    return [
      [table.health, table.end().names(2, 'play')],
      [[20, 17], ['Ox']],
    ];
  },
  shatter: () => [casting('shatter', [], {}, { play: ['Well battlefield: upkeep heal'] }).names(2, 'fallen'), ['Well']],
};

it.each(Object.keys(ACTIONS))('the action %s', (id) => {
  const [seen, expected] = CASES[id]();
  expect(seen).toEqual(expected);
});

describe('made fiends', () => {
  it('cease to be when they leave', () => {
    const table = casting('make 2, dismiss allFiends');
    expect([table.names(1, 'hand'), table.names(1, 'play')]).toEqual([['Held', 'Elk'], []]);
  });

  it('stop coming when the player has ten fiends', () => {
    expect(casting('make 4', [], { play: Array(CROWDED - 1).fill('Elk 2/2') }).names(1, 'play')).toHaveLength(CROWDED);
  });
});

describe('the targets that reach several', () => {
  it.each([
    ['allFiends', ['Elk', 'Imp', 'Ox', 'Rat', 'Owl']],
    ['allies', ['Elk', 'Imp']],
    ['enemyFiends', ['Ox', 'Rat']],
    ['kin wrath', ['Imp']],
    ['players', [1, 2]],
  ])('%s', (target, reached) => {
    const table = new Table(
      { hand: [`Owl 1/5 wrath: damage ${target}`], play: ['Elk 2/2', 'Imp 2/2 wrath'] },
      { play: ['Ox 3/3: veiled', 'Rat 2/2 wrath'] },
    );
    expect(table.cast('Owl').logged('hurt')).toEqual(reached);
  });

  it('include the usual one of each action', () => {
    const unfit = Object.values(ACTIONS).filter(
      ({ usual, takes }) => !TARGETS[usual].things.every((thing) => takes.includes(thing)),
    );
    expect(unfit).toEqual([]);
  });
});
